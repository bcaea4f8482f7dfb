/** A move that is typed while the opponent thinks. */

import { Game } from '../../pkg/kibitzer.js';
import { attempt } from '../refusal.js';

/** @import {Scene} from '../../pkg/kibitzer.js' */
/** @import {MoveAttempt, Square} from '../types.js' */

/**
 * The text is a premove if it is legal after some reply, as a recapture is after one only. Otherwise
 * this throws the refusal that most replies lead to.
 * @param {Scene} scene the position in which the opponent is to move
 * @param {string} text
 * @returns {MoveAttempt & {text: string}} the squares to mark, and the text to play
 */
export function typedPremove({ fen, chess960, turn }, text) {
  const game = new Game(fen, chess960);
  const tries = game.state().legalMovesUci.map((reply) => {
    game.play(reply, turn);
    const tried = attempt(() => game.play(text, game.status().turn));
    if (tried.success) game.undo();
    game.undo();
    return tried;
  });
  game.free();

  const moves = tries.flatMap((tried) => (tried.success ? [tried.uci] : []));
  const refusals = tries.flatMap((tried) => (tried.success ? [] : [tried.error]));
  const uci = commonest(moves, (move) => move);
  if (!uci) throw commonest(refusals, ({ message }) => message);
  const [from, to] = /** @type {[Square, Square]} */ ([uci.slice(0, 2), uci.slice(2, 4)]);
  return { from, to, text };
}

/**
 * @template T
 * @param {T[]} items
 * @param {(item: T) => string} keyOf
 */
function commonest(items, keyOf) {
  /** @param {T} item */
  const count = (item) => items.filter((other) => keyOf(other) === keyOf(item)).length;
  return items.toSorted((one, other) => count(other) - count(one))[0];
}
