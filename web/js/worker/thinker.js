/** A Web Worker that does one job at a time, and can be stopped in the middle of it. */

/** @typedef {typeof import('./jobs.js').JOBS} Jobs */

export class Thinker {
  #module;
  /** @type {Worker | null} */
  #worker = null;
  /** @type {{resolve: (answer: never) => void, reject: (error: Error) => void} | null} */
  #pending = null;
  /** @type {((progress: never) => void) | null} */
  #onProgress = null;

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.#module = module;
  }

  /** Starts the worker ahead of its first job. */
  start() {
    if (this.#worker) return this.#worker;
    const worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
    worker.addEventListener('message', ({ data }) => {
      if (worker !== this.#worker) return;
      if ('progress' in data) return this.#onProgress?.(/** @type {never} */ (data.progress));
      const pending = this.#pending;
      this.#pending = null;
      if ('answer' in data) pending?.resolve(/** @type {never} */ (data.answer));
      else pending?.reject(new Error(data.failure));
    });
    worker.addEventListener('error', ({ message }) => {
      if (worker === this.#worker) this.stop(message || 'its worker could not be loaded.');
    });
    worker.postMessage({ module: this.#module });
    this.#worker = worker;
    return worker;
  }

  /**
   * Cancels the job in hand, if there is one, and starts this one.
   * @template {keyof Jobs} Job
   * @param {Job} job
   * @param {Parameters<Jobs[Job]>} args
   * @returns {Promise<ReturnType<Jobs[Job]>>}
   */
  ask(job, ...args) {
    this.cancel();
    return new Promise((resolve, reject) => {
      this.start().postMessage({ job, args });
      this.#pending = { resolve, reject };
      this.#onProgress = null;
    });
  }

  /** @param {(progress: never) => void} listener hears what the job in hand reports on its way */
  onProgress(listener) {
    this.#onProgress = listener;
  }

  /** A busy worker hears no message, so the only way to interrupt it is to end it. */
  cancel() {
    if (this.#pending) this.stop('it was cancelled.');
  }

  /**
   * Ends the worker, which frees its memory, and rejects the job in hand.
   * @param {string} reason
   */
  stop(reason) {
    this.#worker?.terminate();
    this.#pending?.reject(new Error(reason));
    this.#worker = this.#pending = null;
  }
}
