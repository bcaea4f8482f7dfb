/**
 * All that is known of the player, for the views to draw: the games, how far their review has got,
 * the insights and the exercises. It tells its listeners of each change, in any tab.
 */

import { causeOf } from '../refusal.js';
import { LEARNING } from '../settings.js';
import { fetchSiteFile } from '../site-file.js';
import { LearningStore } from '../storage/learning-store.js';
import { WorkerQueue } from '../worker/worker-queue.js';
import { Choices } from './choices.js';
import { ReviewQueue } from './review-queue.js';

/** @import {Attempt, Cause, Exercise, Insights} from '../../pkg/engine.js' */
/** @import {GameStore} from '../storage/game-store.js' */
/** @import {Source} from '../storage/learning-rows.js' */
/** @import {Counts} from '../storage/learning-store.js' */
/** @import {Preferences} from '../storage/preferences.js' */

/**
 * What to practise: today's set, or more after it, one weakness, or one file of puzzles.
 * @typedef {{more?: boolean, focus?: Cause, puzzles?: string}} Wanted
 */

const DAY_MS = 24 * 3600 * 1000;
/** While games are reviewed, the insights wait for this many times more, which keeps time linear. */
const GROWTH = 1.3;

export class Learner {
  #preferences;
  #channel = new BroadcastChannel('kibitzer.learn');
  /** @type {(() => void)[]} */
  #listeners = [];
  /** @type {{key: string, reviewed: number, insights: Promise<Insights>} | null} */
  #tallied = null;
  /** @type {Uint8Array | null} */
  #puzzleList = null;
  worker = new WorkerQueue();
  /** @type {(Source & {count: number})[]} */
  sources = [];
  /** @type {Counts} */
  counts = { games: 0, reviewed: 0, toReview: 0, toMine: 0, attempts: 0 };
  /** Why the database cannot be read, if it cannot. */
  failure = '';

  /**
   * @param {GameStore} library
   * @param {Preferences} preferences
   * @param {() => boolean} isPlaying whether a game on the board needs a core for itself
   */
  constructor(library, preferences, isPlaying) {
    this.library = library;
    this.#preferences = preferences;
    this.store = new LearningStore(library.database);
    this.choices = new Choices(library.local, () => void this.#follow());
    const cores = () => navigator.hardwareConcurrency - Number(isPlaying());
    const width = () =>
      this.choices.chosen.isPaused ? 0 : Math.max(1, Math.min(cores(), LEARNING.workers));
    this.queue = new ReviewQueue(this.store, width, () => void this.changed());
    this.#channel.addEventListener('message', () => void this.#follow());
    library.addEventListener('added', () => void this.changed());
  }

  /** @param {() => void} listener */
  listen(listener) {
    this.#listeners.push(listener);
  }

  /** To be called after each change to the store. */
  changed() {
    this.#channel.postMessage(null);
    return this.#follow();
  }

  /** Reads the store, and has anything that an older version reviewed done again. */
  async start() {
    await this.#follow();
    if (this.counts.reviewed === 0) return;
    this.worker
      .ask('digestVersion')
      .then(async (version) => (await this.store.requeueStale(version)) > 0 && this.changed())
      // The views report an engine that does not load.
      .catch(() => {});
  }

  /** The sources of games, without those of puzzles. */
  get gameSources() {
    return this.sources.filter(({ kind, count }) => kind !== 'puzzles' && count > 0);
  }

  /** The one whose games are looked at, or `''` for all. */
  get source() {
    return this.gameSources.find(({ id }) => id === this.choices.chosen.source)?.id ?? '';
  }

  /** Whether more games are about to join the insights. */
  get isReviewing() {
    return this.counts.toReview > 0 && !this.choices.chosen.isPaused && !this.queue.failure;
  }

  /** The same promise, until there is reason to count again. */
  insights() {
    const { reviewed, attempts } = this.counts;
    const rating = this.#preferences.choices.ownRating || undefined;
    const key = JSON.stringify([
      this.source,
      rating,
      attempts > 0,
      this.gameSources.map(({ id }) => id),
    ]);
    const last = this.#tallied;
    const most = (last?.reviewed ?? 0) * (this.isReviewing ? GROWTH : 1);
    if (last?.key === key && reviewed >= last.reviewed && reviewed <= most) return last.insights;
    const tallied = { key, reviewed, insights: this.#tally(this.source, rating) };
    tallied.insights.catch(() => this.#tallied === tallied && (this.#tallied = null));
    return (this.#tallied = tallied).insights;
  }

  /** @param {Wanted} wanted */
  async exercisesFor({ more = false, focus, puzzles }) {
    const [{ rating, weaknesses }, attempts, own, list] = await Promise.all([
      this.insights(),
      this.store.attempts(),
      this.store.exercises(puzzles ?? this.source),
      this.#builtInPuzzles(),
    ]);
    const set = await this.worker.ask('dailySet', list, attempts, own, {
      day: today(),
      rating: rating ?? (this.#preferences.choices.ownRating || null),
      weaknesses: weaknesses.map(({ cause }) => cause),
      focus: focus ?? null,
      more,
    });
    if (!puzzles) return set;
    const ids = new Set(own.map(({ id }) => id));
    return { ...set, exercises: set.exercises.filter(({ id }) => ids.has(id)) };
  }

  /** @param {number} count of the puzzles that come with the page, near the player's rating */
  async puzzles(count) {
    const { rating } = await this.exercisesFor({});
    return this.worker.ask('puzzlesNear', await this.#builtInPuzzles(), rating, count, today());
  }

  async #builtInPuzzles() {
    return (this.#puzzleList ??= new Uint8Array(await fetchSiteFile('puzzles.csv')));
  }

  /**
   * @param {Exercise} exercise
   * @param {Pick<Attempt, 'wrongTries' | 'hints' | 'solved'>} outcome
   */
  async record({ id, rating }, outcome) {
    await this.store.addAttempt({ exercise: id, rating, at: Date.now(), day: today(), ...outcome });
    void this.library.persist();
    await this.changed();
  }

  /**
   * @param {string} source
   * @param {number | undefined} rating
   */
  #tally(source, rating) {
    const named = this.gameSources.filter(
      ({ id, kind }) => id === source || (!source && kind !== 'levels'),
    );
    const player = [...new Set(named.map(({ name }) => name))].join(', ');
    return this.worker.use(async (worker) => {
      await worker.ask('startTally', player, rating, await this.store.attempts());
      for await (const digests of this.store.digests(source))
        await worker.ask('addToTally', digests);
      return /** @type {Insights} */ (await worker.ask('finishTally'));
    });
  }

  async #follow() {
    try {
      [this.sources, this.counts] = await Promise.all([this.store.sources(), this.store.counts()]);
      this.failure = '';
    } catch (thrown) {
      this.failure = causeOf(thrown);
    }
    for (const listener of this.#listeners) listener();
    if (this.counts.toReview + this.counts.toMine > 0) void this.queue.wake();
  }
}

/** The days since 1970, by the player's own midnight. */
function today() {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS;
}
