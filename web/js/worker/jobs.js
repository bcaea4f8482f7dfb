/** The work that is too slow for the main thread. */

import * as engine from '../../pkg/engine.js';

/** @import {Budget, Effort, Report} from '../../pkg/engine.js' */

const { acceptsDraw, advise, castling, decide, explain, listGames } = engine;

export const JOBS = {
  acceptsDraw,
  advise,
  castling,
  decide,
  explain,
  listGames,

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
   * @param {Budget} budget
   */
  review: (pgn, budget) =>
    engine.review(pgn, budget, (/** @type {unknown[]} */ ...progress) => postMessage({ progress })),
};
