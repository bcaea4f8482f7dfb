/** The rows that hold what is learnt from a player's games, and how a backup's join those here. */

import { LEARNING_STORES, READ_AT_ONCE, resultOf } from './database.js';

/** @import {Attempt, Bookmark, Digest, Exercise, Site} from '../../pkg/engine.js' */
/** @import {Color} from '../types.js' */
/** @import {Database, LearningStores} from './database.js' */

/**
 * Where games or puzzles came from.
 * @typedef {object} Source
 * @property {string} id
 * @property {Site | 'file' | 'levels' | 'puzzles'} kind
 * @property {string} name the player's, or that of a file of puzzles
 * @property {number} updatedAt
 * @property {Bookmark} [bookmark] how far a site's games have been fetched
 * @property {number} [most] how many of them were first asked for
 * @property {Record<string, string>} [saves] for the levels, the game that each save has become
 */

/**
 * It sorts the newest first.
 * @typedef {[negatedTime: number, place: number]} Order
 */

/**
 * One side of a game. It waits for its digest, then for its exercises, and then leaves the queue.
 * @typedef {object} OwnGame
 * @property {string} id
 * @property {string[]} sources
 * @property {Color} color
 * @property {string} pgn
 * @property {Order} order
 * @property {[step: number, ...Order]} [queued]
 * @property {Order} [reviewed] once it has a digest
 * @property {Digest} [digest]
 */

/**
 * Its owner is one of the player's games, or a file of puzzles.
 * @typedef {{id: string, owner: string, order: Order, exercise: Exercise}} ExerciseRow
 */

/** @typedef {{id: string, attempt: Attempt}} AttemptRow */
/** @typedef {[store: keyof LearningStores, row: Record<string, unknown>]} StoredRow */

export const STEPS = { digest: 0, exercises: 1 };
const SOURCE_KINDS = ['lichess', 'chesscom', 'file', 'levels', 'puzzles'];

/**
 * @param {string} gameId
 * @param {Color} color
 */
export function ownGameId(gameId, color) {
  return `${gameId} ${color}`;
}

/**
 * The engine checks the digests, exercises and attempts inside, when it reads them.
 * @param {StoredRow} stored
 */
export function isSoundRow(stored) {
  const [store, row] = Array.isArray(stored) ? stored : [];
  if (typeof row?.id !== 'string') return false;
  const { kind, name, updatedAt, sources, color, pgn, owner, order, exercise, attempt } = row;
  const isOrdered = Array.isArray(order) && order.length === 2 && order.every(Number.isFinite);
  switch (store) {
    case 'sources':
      return (
        SOURCE_KINDS.includes(String(kind)) &&
        typeof name === 'string' &&
        !Number.isNaN(new Date(Number(updatedAt)).getTime())
      );
    case 'ownGames':
      return (
        isOrdered &&
        Array.isArray(sources) &&
        typeof pgn === 'string' &&
        (color === 'w' || color === 'b')
      );
    case 'exercises':
      return isOrdered && typeof owner === 'string' && exercise instanceof Object;
    case 'attempts':
      return attempt instanceof Object;
    default:
      return false;
  }
}

/**
 * Adds rows where their keys are free. Of two copies of a game, the one that has got further stays.
 * The games come last, so that none is marked as done without its exercises.
 * @param {Database} database
 * @param {StoredRow[]} all
 */
export async function restoreRows(database, all) {
  const ordered = all.toSorted(([one], [other]) => +(one === 'ownGames') - +(other === 'ownGames'));
  for (let start = 0; start < ordered.length; start += READ_AT_ONCE) {
    await database.transactOn(LEARNING_STORES, 'readwrite', (stores) =>
      Promise.all(
        ordered.slice(start, start + READ_AT_ONCE).map(async ([name, row]) => {
          const here = await resultOf(stores[name].get(String(row.id)));
          if (!here) stores[name].put(row);
          else if (name === 'ownGames')
            stores[name].put(further(here, /** @type {OwnGame} */ (row)));
        }),
      ),
    );
  }
}

/**
 * @param {OwnGame} here
 * @param {OwnGame} other
 */
function further(here, other) {
  const step = (/** @type {OwnGame} */ game) => game.queued?.[0] ?? Infinity;
  const sources = [...new Set([...here.sources, ...other.sources])];
  return { ...(step(other) > step(here) ? other : here), sources };
}
