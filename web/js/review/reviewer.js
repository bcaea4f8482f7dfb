/** A review of the analysis board's main line, which fills in as a worker gets through it. */

import { causeOf } from '../refusal.js';
import { COACH } from '../settings.js';

/** @import {Explanation, Review} from '../../pkg/engine.js' */
/** @import {Session} from '../game/table.js' */
/** @import {Thinker} from '../worker/thinker.js' */

export class Reviewer {
  #thinker;
  #sheet;
  /**
   * By place in the main line, from the last move backwards.
   * @type {(Explanation | undefined)[]}
   */
  moves;
  /** @type {Review | null} */
  result = null;
  /** @type {string | null} */
  failure = null;

  /**
   * @param {Session} session
   * @param {Thinker} thinker
   * @param {() => void} onChange
   */
  constructor(session, thinker, onChange) {
    this.#thinker = thinker;
    this.#sheet = session.sheet;
    /** The study's node for each move. */
    this.nodes = mainLine(session);
    this.moves = this.nodes.map(() => undefined);
    void this.#run(session.study.pgn(), onChange);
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
    this.#thinker.stop('the review was closed.');
  }

  /**
   * @param {string} pgn
   * @param {() => void} onChange
   */
  async #run(pgn, onChange) {
    const movetimeMs = Math.round(COACH.reviewMs / Math.max(this.nodes.length, COACH.reviewPlies));
    const budget = {
      nodes: COACH.reviewNodes,
      movetimeMs: Math.max(movetimeMs, COACH.leastReviewMs),
    };
    try {
      const answer = this.#thinker.ask('review', pgn, budget);
      this.#thinker.onProgress((/** @type {[number, Explanation]} */ [place, explanation]) => {
        this.moves[place] = explanation;
        onChange();
      });
      this.result = await answer;
    } catch (thrown) {
      this.failure = causeOf(thrown);
    }
    this.stop();
    onChange();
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
