/** The review of the analysis board's main line: the stored one, or else one that workers make. */

import { reviewKey } from '../../pkg/kibitzer.js';
import { causeOf } from '../refusal.js';
import { COACH } from '../settings.js';
import { Thinker } from '../worker/thinker.js';

/** @import {Review, ReviewPart} from '../../pkg/engine.js' */
/** @import {Session} from '../game/table.js' */

export class Reviewer {
  #sheet;
  #onChange;
  /** @type {Thinker[]} */
  #workers = [];
  /** The part of the searches that is done, from 0 to 1. */
  progress = 0;
  /** @type {Review | null} */
  result = null;
  /** @type {string | null} */
  failure = null;

  /**
   * @param {Session} session
   * @param {() => void} onChange
   */
  constructor(session, onChange) {
    this.#sheet = session.sheet;
    this.#onChange = onChange;
    /** The study's node for each move. */
    this.nodes = mainLine(session);
    this.key = reviewKey(session.study.pgn());
    void this.#run(session.study.pgn());
  }

  get moves() {
    return this.result?.moves ?? this.nodes.map(() => undefined);
  }

  /**
   * Whether the session's main line is still the one that is reviewed.
   * @param {Session} session
   */
  isOf(session) {
    if (session.sheet === this.#sheet) return true;
    this.#sheet = session.sheet;
    return mainLine(session).join() === this.nodes.join();
  }

  stop() {
    for (const worker of this.#workers) worker.stop('the review was closed.');
  }

  /** @param {string} pgn */
  async #run(pgn) {
    try {
      this.result = await this.#search(pgn);
    } catch (thrown) {
      this.failure = causeOf(thrown);
    }
    this.stop();
    this.#onChange();
  }

  /** @param {string} pgn */
  async #search(pgn) {
    const first = new Thinker();
    this.#workers = [first];
    const count = await first.ask('countReviewParts', pgn);
    const most = Math.min(count, navigator.hardwareConcurrency, COACH.reviewWorkers);
    while (this.#workers.length < most) this.#workers.push(new Thinker());
    /** @type {ReviewPart[]} */
    const parts = [];
    let next = 0;
    const searches = this.#workers.map(async (worker) => {
      while (next < count) {
        parts.push(await worker.ask('searchReviewPart', pgn, next++));
        this.progress = parts.length / count;
        this.#onChange();
      }
    });
    await Promise.all(searches);
    return first.ask('finishReview', pgn, parts);
  }
}

/**
 * Its nodes, leaving out null moves as the coach does.
 * @param {Session} session
 */
export function mainLine({ sheet }) {
  return sheet.flatMap((it) =>
    'move' in it && !it.move.text.startsWith('--') ? [it.move.node] : [],
  );
}
