/** Games of the library as one PGN file. */

import { attempt } from '../refusal.js';
import { WRITTEN_AT_ONCE } from './game-store.js';
import { restore, restoreAnalysis } from './save.js';

/** @import {GameStore} from './game-store.js' */
/** @import {Save} from './save.js' */

/** An imported game without tags, or without a result, could run into its neighbour. */
const OPENING = /^\[/;
const ENDING = /\s(1-0|0-1|1\/2-1\/2|\*)$/;

/**
 * The PGN of each game that can be read: the oldest first, and each file's games in its order.
 * @param {GameStore} store
 * @param {string[]} ids
 * @param {boolean} withAnalysis whether what was added to a recorded game goes with it
 */
export async function exportGames(store, ids, withAnalysis) {
  const games = [];
  for (let start = 0; start < ids.length; start += WRITTEN_AT_ONCE) {
    for (const save of await store.read(ids.slice(start, start + WRITTEN_AT_ONCE))) {
      const pgn = save && pgnOf(save, withAnalysis);
      if (pgn) games.push({ pgn, addedAt: save.addedAt, place: save.place });
    }
  }
  games.sort((one, other) => one.addedAt - other.addedAt || one.place - other.place);
  return games.map(({ pgn }) => pgn);
}

/**
 * @param {Save} save
 * @param {boolean} withAnalysis
 */
function pgnOf(save, withAnalysis) {
  const { game, analysis } = save;
  const pgn = (withAnalysis ? undefined : analysis?.record) ?? analysis?.pgn ?? '';
  const held = pgn.trim();
  if (!game && OPENING.test(held) && ENDING.test(held)) return held;
  const written = attempt(() => {
    const session =
      game && !withAnalysis
        ? restore({ ...save, shows: 'game' }, true)
        : restoreAnalysis({ ...save, analysis: analysis && { ...analysis, pgn } });
    const text = session.study.pgn();
    session.free();
    return { text };
  });
  return written.success ? written.text.trimEnd() : null;
}
