/** The work that is too slow for the main thread. */

import * as engine from '../../pkg/engine.js';

/** @import {Attempt, Digest, Effort, Report} from '../../pkg/engine.js' */

const { acceptsDraw, advise, castling, decide, explain, listGames } = engine;
const { countReviewParts, finishReview, ruleOnRetry } = engine;
const { advanceFetch, startFetch, findOwnGames, digestGame, digestVersion, findExercises } = engine;
const { basicEndings, completeExercises, dailySet, importPuzzles, puzzlesNear } = engine;
const { hintsFor, ruleOnTry, solutionOf, taskOf } = engine;

/**
 * The games come a few at a time, so that memory does not grow with their number.
 * @type {engine.RunningTally | null}
 */
let tally = null;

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
  advanceFetch,
  startFetch,
  findOwnGames,
  digestGame,
  digestVersion,
  findExercises,
  basicEndings,
  completeExercises,
  dailySet,
  importPuzzles,
  puzzlesNear,
  hintsFor,
  ruleOnTry,
  solutionOf,
  taskOf,

  /**
   * @param {string} player
   * @param {number | undefined} rating
   * @param {Attempt[]} attempts
   */
  startTally(player, rating, attempts) {
    tally?.free();
    tally = new engine.RunningTally(player, rating, attempts);
  },

  /** @param {Digest[]} digests the newest first */
  addToTally: (digests) => tally?.add(digests),

  finishTally: () => tally?.insights(),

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
