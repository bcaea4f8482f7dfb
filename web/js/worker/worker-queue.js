/** A worker whose jobs wait their turn, where those of an `EngineWorker` cancel each other. */

import { EngineWorker } from './engine-worker.js';

/** @import {Jobs} from './engine-worker.js' */

export class WorkerQueue {
  #worker = new EngineWorker();
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();

  /**
   * @template {keyof Jobs} Job
   * @param {Job} job
   * @param {Parameters<Jobs[Job]>} args
   */
  ask(job, ...args) {
    return this.use((worker) => worker.ask(job, ...args));
  }

  /** Frees the worker's memory once it is idle. The next job starts it again. */
  release() {
    void this.use(async (worker) => worker.stop());
  }

  /**
   * For several jobs that no other may come between.
   * @template T
   * @param {(worker: EngineWorker) => Promise<T>} work
   */
  use(work) {
    const done = this.#last.then(() => work(this.#worker));
    this.#last = done.catch(() => {});
    return done;
  }
}
