/**
 * The player's own games, their digests and exercises, and the log of practice. Each change is one
 * transaction that reads what it changes, so tabs cannot undo each other's work.
 */

import { LEARNING_STORES, READ_AT_ONCE, resultOf } from './database.js';
import { STEPS } from './learning-rows.js';

/** @import {Attempt, Digest, Exercise} from '../../pkg/engine.js' */
/** @import {Database, LearningStores} from './database.js' */
/** @import {AttemptRow, ExerciseRow, Order, OwnGame, Source} from './learning-rows.js' */

/**
 * How many games there are, how many have a digest and how many wait for each step, and how long
 * the log is.
 * @typedef {Record<'games' | 'reviewed' | 'toReview' | 'toMine' | 'attempts', number>} Counts
 */

/** Every method rejects where IndexedDB is full or blocked. */
export class LearningStore {
  #database;

  /** @param {Database} database */
  constructor(database) {
    this.#database = database;
  }

  /** @returns {Promise<(Source & {count: number})[]>} each with its number of games or puzzles */
  sources() {
    return this.#read(async ({ sources, ownGames, exercises }) => {
      const all = /** @type {Source[]} */ (await resultOf(sources.getAll()));
      const counted = all.map(async (source) => {
        const index =
          source.kind === 'puzzles' ? exercises.index('owner') : ownGames.index('sources');
        return { ...source, count: await resultOf(index.count(source.id)) };
      });
      return Promise.all(counted);
    });
  }

  /** @returns {Promise<Counts>} */
  counts() {
    return this.#read(async ({ ownGames, attempts: log }) => {
      const [games = 0, reviewed = 0, toReview = 0, toMine = 0, attempts = 0] = await Promise.all(
        [
          ownGames.count(),
          ownGames.index('reviewed').count(),
          ownGames.index('queued').count(waitingFor(STEPS.digest)),
          ownGames.index('queued').count(waitingFor(STEPS.exercises)),
          log.count(),
        ].map(resultOf),
      );
      return { games, reviewed, toReview, toMine, attempts };
    });
  }

  /**
   * @param {Omit<Source, 'updatedAt'>} source with the fields that change
   * @param {Pick<OwnGame, 'id' | 'color' | 'pgn' | 'order'>[]} games
   * @returns {Promise<number>} how many of them are new
   */
  addGames(source, games) {
    const distinct = new Map(games.map((game) => [game.id, game]));
    return this.#write(async (stores) => {
      await putSource(stores, source);
      const added = Array.from(distinct.values(), async (game) => {
        const here = /** @type {OwnGame | undefined} */ (
          await resultOf(stores.ownGames.get(game.id))
        );
        const sources = [...new Set([...(here?.sources ?? []), source.id])];
        const row = here ?? { ...game, queued: [STEPS.digest, ...game.order] };
        if (sources.length !== here?.sources.length) stores.ownGames.put({ ...row, sources });
        return !here;
      });
      return (await Promise.all(added)).filter(Boolean).length;
    });
  }

  /**
   * @param {Omit<Source, 'updatedAt'>} source
   * @param {Exercise[]} puzzles
   * @param {number} first the place in its file of the first of them
   */
  async addPuzzles(source, puzzles, first) {
    await this.#write(async (stores) => {
      await putSource(stores, source);
      // They stand after the exercises of every game.
      putExercises(stores, source.id, [0, first], puzzles);
    });
  }

  /**
   * Takes games away from a source. One that no other source has goes, with its exercises.
   * @param {string} source
   * @param {string[]} [ids] without them, the source goes with all that it has
   */
  async remove(source, ids) {
    await this.#write(async (stores) => {
      const { sources, ownGames } = stores;
      const all = ids ?? (await resultOf(ownGames.index('sources').getAllKeys(source)));
      const removals = all.map(async (id) => {
        const game = /** @type {OwnGame | undefined} */ (await resultOf(ownGames.get(id)));
        const others = game?.sources.filter((it) => it !== source) ?? [];
        if (others.length > 0) return void ownGames.put({ ...game, sources: others });
        ownGames.delete(id);
        await deleteExercises(stores, String(id));
      });
      await Promise.all(removals);
      if (ids) return;
      sources.delete(source);
      await deleteExercises(stores, source);
    });
  }

  /**
   * @param {string} id
   * @returns {Promise<OwnGame | undefined>}
   */
  game(id) {
    return this.#read(({ ownGames }) => resultOf(ownGames.get(id)));
  }

  /**
   * The newest game that waits for a step.
   * @param {number} step
   * @param {Set<string>} passedOver
   * @returns {Promise<OwnGame | undefined>}
   */
  nextFor(step, passedOver) {
    return this.#read(async ({ ownGames }) => {
      const queue = ownGames.index('queued');
      const ids = await resultOf(queue.getAllKeys(waitingFor(step), passedOver.size + 1));
      const id = ids.find((it) => !passedOver.has(String(it)));
      return id && resultOf(ownGames.get(id));
    });
  }

  /**
   * @param {string} id
   * @param {Digest | null} digest `null` for a game that cannot be reviewed
   */
  putDigest(id, digest) {
    return this.#advance(id, (game) =>
      digest
        ? { ...game, digest, reviewed: game.order, queued: [STEPS.exercises, ...game.order] }
        : { ...game, digest: undefined, reviewed: undefined, queued: undefined },
    );
  }

  /**
   * @param {string} id
   * @param {Exercise[]} exercises
   */
  putExercises(id, exercises) {
    return this.#advance(id, (game, stores) => {
      putExercises(stores, id, game.order, exercises);
      return { ...game, queued: undefined };
    });
  }

  /**
   * Puts the games whose digests are of another version back in the queue.
   * @param {number} version
   */
  requeueStale(version) {
    return this.#write(async ({ ownGames }) => {
      const others = [IDBKeyRange.upperBound(version, true), IDBKeyRange.lowerBound(version, true)];
      let count = 0;
      for (const range of others) {
        for (const game of await resultOf(ownGames.index('version').getAll(range))) {
          const queued = [STEPS.digest, ...game.order];
          ownGames.put({ ...game, digest: undefined, reviewed: undefined, queued });
          count++;
        }
      }
      return count;
    });
  }

  /**
   * The digests, the newest first and a few at a time.
   * @param {string} source or `''` for all
   * @returns {AsyncGenerator<Digest[]>}
   */
  async *digests(source) {
    const ids = await this.#read(({ ownGames }) =>
      resultOf(ownGames.index('reviewed').getAllKeys()),
    );
    for (let start = 0; start < ids.length; start += READ_AT_ONCE) {
      /** @type {(OwnGame | undefined)[]} */
      const games = await this.#read(({ ownGames }) =>
        Promise.all(ids.slice(start, start + READ_AT_ONCE).map((id) => resultOf(ownGames.get(id)))),
      );
      yield games.flatMap((it) =>
        it?.digest && (!source || it.sources.includes(source)) ? [it.digest] : [],
      );
    }
  }

  /**
   * @param {string} source of games or of puzzles, or `''` for all
   * @returns {Promise<Exercise[]>} those of the newest games first
   */
  exercises(source) {
    return this.#read(async ({ ownGames, exercises }) => {
      const games = source ? await resultOf(ownGames.index('sources').getAllKeys(source)) : [];
      const owners = new Set([source, ...games]);
      const rows = /** @type {ExerciseRow[]} */ (await resultOf(exercises.index('order').getAll()));
      return rows.filter(({ owner }) => !source || owners.has(owner)).map((it) => it.exercise);
    });
  }

  attempts() {
    return this.#read(async ({ attempts }) =>
      /** @type {AttemptRow[]} */ (await resultOf(attempts.getAll())).map((it) => it.attempt),
    );
  }

  /** @param {Attempt} attempt */
  async addAttempt(attempt) {
    const id = `${attempt.at} ${attempt.exercise}`;
    await this.#write(({ attempts }) => void attempts.put({ id, attempt }));
  }

  /**
   * A game that was removed in the meantime stays removed.
   * @param {string} id
   * @param {(game: OwnGame, stores: LearningStores) => OwnGame} change
   */
  async #advance(id, change) {
    await this.#write(async (stores) => {
      const game = await resultOf(stores.ownGames.get(id));
      if (game) stores.ownGames.put(change(game, stores));
    });
  }

  /**
   * @template T
   * @param {(stores: LearningStores) => T | Promise<T>} work
   */
  #read(work) {
    return this.#database.transactOn(LEARNING_STORES, 'readonly', work);
  }

  /**
   * @template T
   * @param {(stores: LearningStores) => T | Promise<T>} work
   */
  #write(work) {
    return this.#database.transactOn(LEARNING_STORES, 'readwrite', work);
  }
}

/** @param {number} step */
function waitingFor(step) {
  return IDBKeyRange.bound([step], [step + 1], false, true);
}

/**
 * @param {LearningStores} stores
 * @param {Omit<Source, 'updatedAt'>} source
 */
async function putSource({ sources }, source) {
  sources.put({ ...(await resultOf(sources.get(source.id))), ...source, updatedAt: Date.now() });
}

/**
 * @param {LearningStores} stores
 * @param {string} owner
 * @param {Order} order
 * @param {Exercise[]} all
 */
function putExercises({ exercises }, owner, [time, place], all) {
  for (const [index, exercise] of all.entries()) {
    const order = [time, place + index / all.length];
    exercises.put({ id: `${owner} ${exercise.id}`, owner, order, exercise });
  }
}

/**
 * @param {LearningStores} stores
 * @param {string} owner
 */
async function deleteExercises({ exercises }, owner) {
  for (const id of await resultOf(exercises.index('owner').getAllKeys(owner))) exercises.delete(id);
}
