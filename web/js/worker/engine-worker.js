/** A Web Worker that does one job at a time, and can be stopped in the middle of it. */

import { compile } from '../site-file.js';
import { say, speechOfEngine } from '../language.js';
import { causeOf } from '../refusal.js';
import { TIMINGS } from '../settings.js';

/** @typedef {typeof import('./jobs.js').JOBS} Jobs */

/**
 * Compiled, and its sentences fetched, once for all workers, when the first is started. A failure is not kept.
 * @type {Promise<[WebAssembly.Module, import('../language.js').Speech]> | null}
 */
let engine = null;
let isCompiled = false;

const WATCH_STEP_MS = 1000;

export class EngineWorker {
  /** Settles once the worker has been sent the engine. */
  #loaded = Promise.resolve();
  /** @type {Worker | null} */
  #worker = null;
  /** @type {{resolve: (answer: never) => void, reject: (error: Error) => void} | null} */
  #pending = null;
  /** @type {((progress: never) => void) | null} */
  #onProgress = null;
  #silenceLimitMs;
  #watch = 0;

  /**
   * A worker may die without an error, so a job that is silent for too long fails.
   * @param {{silenceLimitMs?: number}} options
   */
  constructor({ silenceLimitMs = TIMINGS.silentWorkerMs } = {}) {
    this.#silenceLimitMs = silenceLimitMs;
  }

  /** Starts the worker ahead of its first job. */
  start() {
    if (this.#worker) return this.#worker;
    const worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
    worker.addEventListener('message', ({ data }) => {
      if (worker !== this.#worker) return;
      if ('progress' in data) {
        this.#watchSilence();
        return this.#onProgress?.(/** @type {never} */ (data.progress));
      }
      clearInterval(this.#watch);
      const pending = this.#pending;
      this.#pending = null;
      if ('answer' in data) pending?.resolve(/** @type {never} */ (data.answer));
      else pending?.reject(new Error(data.failure));
      // After a crash the engine's memory is not to be trusted.
      if (data.hasCrashed) this.stop(data.failure);
    });
    worker.addEventListener('error', ({ message }) => {
      if (worker === this.#worker) this.stop(message || say('worker-not-loaded'));
    });
    engine ??= Promise.all([compile('engine'), speechOfEngine()]);
    this.#loaded = engine.then(
      ([module, speech]) => {
        isCompiled = true;
        worker.postMessage({ module, ...speech });
      },
      (thrown) => {
        engine = null;
        if (worker === this.#worker) this.stop(causeOf(thrown));
      },
    );
    this.#worker = worker;
    return worker;
  }

  /** @returns {Promise<void> | null} while the engine is being fetched, the end of that, good or bad */
  loading() {
    this.start();
    return isCompiled ? null : this.#loaded;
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
      const worker = this.start();
      const send = () => {
        if (worker !== this.#worker) return;
        worker.postMessage({ job, args });
        this.#watchSilence();
      };
      this.#loaded.then(send).catch(reject);
      this.#pending = { resolve, reject };
      this.#onProgress = null;
    });
  }

  /** @param {(progress: never) => void} listener hears what the job in hand reports on its way */
  onProgress(listener) {
    this.#onProgress = listener;
  }

  /** Gives up the worker, and a download of the engine that has not ended. */
  startAfresh() {
    this.stop();
    if (!isCompiled) engine = null;
  }

  /** A busy worker hears no message, so the only way to interrupt it is to end it. */
  cancel() {
    if (this.#pending) this.stop();
  }

  /**
   * Ends the worker, which frees its memory, and rejects the job in hand.
   * @param {string} [reason]
   */
  stop(reason) {
    clearInterval(this.#watch);
    this.#worker?.terminate();
    this.#pending?.reject(new Error(reason ?? say('worker-cancelled')));
    this.#worker = this.#pending = null;
  }

  /** Counts in steps, as time in which the page was frozen or asleep is not the worker's silence. */
  #watchSilence() {
    let silentMs = 0;
    clearInterval(this.#watch);
    this.#watch = setInterval(() => {
      silentMs += WATCH_STEP_MS;
      if (silentMs >= this.#silenceLimitMs) this.stop(say('worker-silent'));
    }, WATCH_STEP_MS);
  }
}
