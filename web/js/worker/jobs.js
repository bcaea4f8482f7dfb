/** The work that is too slow for the main thread. */

import { Game, listGames } from '../../pkg/kibitzer.js';

/** @import {Effort, Report} from '../../pkg/kibitzer.js' */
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
