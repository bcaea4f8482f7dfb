/** The engine at the analysis board: it follows the position, and searches it in a worker. */

import { causeOf } from '../refusal.js';
import { ANALYSIS } from '../settings.js';

/** @import {Report} from '../../pkg/engine.js' */
/** @import {EngineWorker} from '../worker/engine-worker.js' */
/** @import {Controller} from './controller.js' */

/**
 * @typedef {object} Inquiry
 * @property {string} saved the game up to the position
 * @property {Report | null} report the deepest so far
 * @property {boolean} isDone
 * @property {string | null} failure
 */

export class Analyst {
  #controller;
  #worker;
  #isWanted = false;
  #onChange;
  /**
   * About the position on the board, and never another. Null while there is nothing to search.
   * @type {Inquiry | null}
   */
  inquiry = null;

  /**
   * @param {Controller} controller
   * @param {EngineWorker} worker
   * @param {(inquiry: Inquiry | null) => void} onChange
   */
  constructor(controller, worker, onChange) {
    this.#controller = controller;
    this.#worker = worker;
    this.#onChange = onChange;
    controller.listen((event) => event !== 'leaving' && this.#follow());
  }

  /** @param {boolean} isWanted whether anybody is looking */
  want(isWanted) {
    this.#isWanted = isWanted;
    this.#follow();
  }

  /** After a failure. */
  retry() {
    this.#worker.startAfresh();
    this.inquiry = null;
    this.#follow();
  }

  #follow() {
    const saved = this.#subject();
    if (saved !== this.inquiry?.saved) {
      // Between searches the worker is kept; away from the analysis board its memory is not.
      if (saved) this.#worker.cancel();
      else this.#worker.stop();
      const inquiry = saved ? { saved, report: null, isDone: false, failure: null } : null;
      this.inquiry = inquiry;
      if (inquiry) setTimeout(() => this.#search(inquiry), ANALYSIS.settleMs);
    }
    this.#onChange(this.inquiry);
  }

  #subject() {
    const { session } = this.#controller;
    return this.#isWanted && !this.#controller.game && session.movable
      ? session.gameSoFar()
      : undefined;
  }

  /** @param {Inquiry} inquiry */
  async #search(inquiry) {
    if (inquiry !== this.inquiry) return;
    /** @param {Partial<Inquiry>} news */
    const update = (news) => {
      if (inquiry === this.inquiry) this.#onChange(Object.assign(inquiry, news));
    };
    try {
      const answer = this.#worker.ask('analyse', inquiry.saved, ANALYSIS.effort, ANALYSIS.lines);
      this.#worker.onProgress((/** @type {Report} */ report) => update({ report }));
      update({ report: await answer, isDone: true });
    } catch (thrown) {
      update({ failure: causeOf(thrown), isDone: true });
    }
  }
}
