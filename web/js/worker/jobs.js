/** The work that is too slow for the main thread. */

import { Game, Study, listGames } from '../../pkg/kibitzer.js';

/** @import {Budget, Effort, PlanNote, Report} from '../../pkg/kibitzer.js' */
/** @import {Color} from '../types.js' */

export const JOBS = {
  listGames,

  /**
   * @param {string} saved
   * @param {Effort} effort
   * @param {number} seed
   */
  decide: (saved, effort, seed) => withGame(saved, (game) => game.decide(effort, seed)),

  /**
   * @param {string} saved
   * @param {Color} side
   * @param {Effort} effort
   */
  acceptsDraw: (saved, side, effort) => withGame(saved, (game) => game.acceptsDraw(side, effort)),

  /**
   * @param {string} saved
   * @param {Effort} effort
   * @param {number} lines
   */
  analyse: (saved, effort, lines) =>
    withGame(saved, (game) =>
      game.analyse(effort, lines, (/** @type {Report} */ progress) => postMessage({ progress })),
    ),

  /**
   * @param {string} saved
   * @param {number} plies how far back the move lies
   * @param {Budget} budget
   */
  explain: (saved, plies, budget) => withGame(saved, (game) => game.explain(plies, budget)),

  /**
   * @param {string} saved
   * @param {number} plies
   * @param {Budget} budget
   * @param {PlanNote | undefined} plan
   */
  advise: (saved, plies, budget, plan) =>
    withGame(saved, (game) => game.advise(plies, budget, plan)),

  /**
   * @param {string} saved
   * @param {Budget} budget
   */
  castling: (saved, budget) => withGame(saved, (game) => game.castling(budget)),

  /**
   * Its worker is ended afterwards, so nothing needs freeing.
   * @param {string} pgn
   * @param {Budget} budget
   */
  review: (pgn, budget) =>
    Study.fromPgn(pgn).review(budget, (/** @type {unknown[]} */ ...progress) =>
      postMessage({ progress }),
    ),
};

/**
 * @template T
 * @param {string} saved
 * @param {(game: Game) => T} work
 */
function withGame(saved, work) {
  const game = Game.restore(saved);
  try {
    return work(game);
  } finally {
    game.free();
  }
}
