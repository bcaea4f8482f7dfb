/** The work that is too slow for the main thread. */

import * as engine from '../../pkg/engine.js';

/** @import {Effort, Report} from '../../pkg/engine.js' */

const { acceptsDraw, advise, castling, decide, explain, listGames } = engine;
const { countReviewParts, finishReview, ruleOnRetry } = engine;

export const JOBS = {
  acceptsDraw,
  advise,
  castling,
  decide,
  explain,
  listGames,
  countReviewParts,
  finishReview,
  ruleOnRetry,

  /**
   * @param {string} saved
   * @param {Effort} effort
   * @param {number} lines
   */
  analyse: (saved, effort, lines) =>
    engine.analyse(saved, effort, lines, (/** @type {Report} */ progress) =>
      postMessage({ progress }),
    ),

  /**
   * @param {string} pgn
   * @param {number} index
   */
  searchReviewPart: (pgn, index) =>
    engine.searchReviewPart(pgn, index, (/** @type {number} */ progress) =>
      postMessage({ progress }),
    ),
};
