/** The review of one main line: the stored one, or else one that several workers make. */

import { wording } from '../language.js';
import { causeOf } from '../refusal.js';
import { COACH } from '../settings.js';
import { EngineWorker } from '../worker/engine-worker.js';

/** @import {Review, ReviewPart} from '../../pkg/engine.js' */

/**
 * @typedef {object} ReviewStore bound to one game
 * @property {() => Promise<unknown>} get
 * @property {(value: StoredReview) => Promise<unknown>} put
 */

/**
 * @typedef {object} StoredReview
 * @property {1} format
 * @property {string} key the version and the moves that it was made from
 * @property {Review} review
 */

export class Reviewer {
  #pgn;
  #rating;
  #store;
  #onChange;
  #lookUp;
  /** @type {EngineWorker[]} */
  #workers = [];
  #isClosed = false;
  /** @type {'unasked' | 'asked' | 'searching' | 'failed'} until there is a result */
  state = 'unasked';
  /** The part of the searches that is done, from 0 to 1. */
  progress = 0;
  /** @type {Review | null} */
  result = null;
  failure = '';

  /**
   * @param {{pgn: string, rating?: number}} game and the rating of a side that has none in its tags
   * @param {string} key its `reviewKey`
   * @param {ReviewStore} store
   * @param {() => void} onChange
   */
  constructor({ pgn, rating }, key, store, onChange) {
    this.#pgn = pgn;
    this.#rating = rating;
    this.key = key;
    this.#store = store;
    this.#onChange = () => this.#isClosed || onChange();
    this.#lookUp = store.get().then((value) => {
      const stored = /** @type {StoredReview | null} */ (value);
      if (stored?.format !== 1 || stored.key !== inLanguage(key)) return;
      this.result = stored.review;
      this.#onChange();
    });
  }

  /** Makes the review, unless it is stored. After a failure, it tries again. */
  async make() {
    if (this.result || this.state === 'asked' || this.state === 'searching') return;
    this.state = 'asked';
    await this.#lookUp;
    if (this.result || this.#isClosed) return;
    [this.state, this.progress] = ['searching', 0];
    this.#onChange();
    try {
      this.result = await this.#search();
      void this.#store.put({ format: 1, key: inLanguage(this.key), review: this.result });
    } catch (thrown) {
      [this.state, this.failure] = ['failed', causeOf(thrown)];
    }
    this.#stopWorkers();
    this.#onChange();
  }

  close() {
    this.#isClosed = true;
    this.#stopWorkers();
  }

  #stopWorkers() {
    for (const worker of this.#workers.splice(0)) worker.stop();
  }

  async #search() {
    const [pgn, first] = [this.#pgn, new EngineWorker()];
    this.#workers = [first];
    const count = await first.ask('countReviewParts', pgn);
    const most = Math.min(count, navigator.hardwareConcurrency, COACH.reviewWorkers);
    while (this.#workers.length < most) this.#workers.push(new EngineWorker());
    /** @type {ReviewPart[]} */
    const parts = [];
    let next = 0;
    const searches = this.#workers.map(async (worker) => {
      while (next < count) {
        const part = worker.ask('searchReviewPart', pgn, next++);
        worker.onProgress((/** @type {number} */ share) => {
          this.progress += share;
          this.#onChange();
        });
        parts.push(await part);
      }
    });
    await Promise.all(searches);
    return first.ask('finishReview', pgn, parts, this.#rating);
  }
}

/**
 * A review holds its sentences, so one in another language or other letters is made again.
 * @param {string} key
 */
function inLanguage(key) {
  return `${key} ${wording()}`.trimEnd();
}
