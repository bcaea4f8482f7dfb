/** Many saves as one PGN file. */

import { TIMINGS } from '../settings.js';
import { consult } from './save.js';

/** @import {Save} from './save.js' */

/** An imported game without tags, or without a result, could run into its neighbour. */
const OPENING = /^\[/;
const ENDING = /\s(1-0|0-1|1\/2-1\/2|\*)$/;

/**
 * The PGN of each save that can be read. The page stays alive meanwhile.
 * @param {Save[]} saves
 */
export async function exportGames(saves) {
  const games = [];
  let breathedAt = performance.now();
  for (const save of saves) {
    const pgn = pgnOf(save);
    if (pgn) games.push(pgn);
    if (performance.now() - breathedAt < TIMINGS.sliceMs) continue;
    await new Promise((resolve) => setTimeout(resolve));
    breathedAt = performance.now();
  }
  return games;
}

/** @param {Save} save */
function pgnOf(save) {
  const held = save.content.kind === 'analysis' ? save.content.pgn.trim() : '';
  if (OPENING.test(held) && ENDING.test(held)) return held;
  const written = consult(save, ({ study }) => study.pgn());
  return written.success ? written.answer.trimEnd() : null;
}
