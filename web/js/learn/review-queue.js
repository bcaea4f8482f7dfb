/**
 * Reviews the player's games in the background, the newest first. The queue itself is in the
 * database, so it outlasts a reload, and a lock lets only one tab at a time work on it.
 */

import { causeOf } from '../refusal.js';
import { STEPS } from '../storage/learning-rows.js';
import { EngineWorker } from '../worker/engine-worker.js';

/** @import {OwnGame} from '../storage/learning-rows.js' */
/** @import {LearningStore} from '../storage/learning-store.js' */

const LOCK = 'kibitzer.learn.review';
/** Once this many games have given the first findings, this many give the first exercises. */
const FIRST = { findings: 20, exercises: 15 };
/** After so many failures in a row, the fault is not a game's. */
const MOST_FAILURES = 3;
/** A worker's memory only grows, with each ending that it solves, so it is replaced this often. */
const STEPS_TO_A_WORKER = 20;
/** A step reports no progress, and may take minutes on a slow phone that is busy. */
const SILENCE_LIMIT_MS = 600_000;

export class ReviewQueue {
  #store;
  #width;
  #onChange;
  #isAsked = false;
  #isRunning = false;
  /**
   * The games whose search has failed. They stay in the queue for the next visit.
   * @type {Set<string>}
   */
  #failed = new Set();
  #failuresInARow = 0;
  #cause = '';
  /** Why games are left waiting, if they are. */
  failure = '';

  /**
   * @param {LearningStore} store
   * @param {() => number} width how many workers it may use now
   * @param {() => void} onChange
   */
  constructor(store, width, onChange) {
    this.#store = store;
    this.#width = width;
    this.#onChange = onChange;
  }

  /** Does all that waits. Call it whenever there may be more. */
  async wake() {
    this.#isAsked = true;
    if (this.#isRunning) return;
    this.#isRunning = true;
    try {
      while (this.#isAsked) await navigator.locks.request(LOCK, () => this.#work());
    } catch (thrown) {
      this.#cause = causeOf(thrown);
    }
    this.#isRunning = false;
    if (this.failure === this.#cause) return;
    this.failure = this.#cause;
    this.#onChange();
  }

  tryAgain() {
    this.#failed.clear();
    this.#failuresInARow = 0;
    this.failure = this.#cause = '';
    this.#onChange();
    void this.wake();
  }

  async #work() {
    /** @type {{worker: EngineWorker, steps: number}[]} */
    const idle = [];
    /** @type {Map<string, Promise<void>>} */
    const inHand = new Map();
    try {
      while (this.#isAsked || inHand.size > 0) {
        this.#isAsked = false;
        const hasRoom = inHand.size < this.#width() && this.#failuresInARow < MOST_FAILURES;
        const game = hasRoom && (await this.#next(new Set([...this.#failed, ...inHand.keys()])));
        if (game) {
          const { worker, steps } = idle.pop() ?? {
            worker: new EngineWorker({ silenceLimitMs: SILENCE_LIMIT_MS }),
            steps: 0,
          };
          const done = this.#step(worker, game).finally(() => {
            if (steps + 1 < STEPS_TO_A_WORKER) idle.push({ worker, steps: steps + 1 });
            else worker.stop();
            inHand.delete(game.id);
            this.#isAsked = true;
          });
          inHand.set(game.id, done);
          this.#isAsked = true;
        } else if (!this.#isAsked && inHand.size > 0) await Promise.race(inHand.values());
      }
    } finally {
      await Promise.all(inHand.values());
      for (const { worker } of idle) worker.stop();
    }
  }

  /** @param {Set<string>} passedOver */
  async #next(passedOver) {
    const { reviewed, toMine } = await this.#store.counts();
    const steps = [STEPS.digest, STEPS.exercises];
    if (reviewed >= FIRST.findings && reviewed - toMine < FIRST.exercises) steps.reverse();
    for (const step of steps) {
      const game = await this.#store.nextFor(step, passedOver);
      if (game) return game;
    }
  }

  /**
   * @param {EngineWorker} worker
   * @param {OwnGame} game
   */
  async #step(worker, { id, pgn, color, digest }) {
    try {
      if (digest) await this.#store.putExercises(id, await worker.ask('findExercises', digest));
      else await this.#store.putDigest(id, await worker.ask('digestGame', pgn, color));
      this.#failuresInARow = 0;
      this.#onChange();
    } catch (thrown) {
      this.#failed.add(id);
      this.#failuresInARow++;
      this.#cause = causeOf(thrown);
    }
  }
}
