/** What pieces are called. */

import { say } from '../language.js';

/** @import {Piece} from '../types.js' */

/**
 * All 64 squares are named at each drawing of the board.
 * @type {Record<string, string>}
 */
const names = {};

/**
 * For example "white knight".
 * @param {Piece} piece
 */
export function pieceName(piece) {
  return (names[pieceCode(piece)] ??= say('piece', { color: piece.color, role: piece.type }));
}

/**
 * For example "wn". Two pieces are alike when their codes are.
 * @param {Piece} piece
 */
export function pieceCode(piece) {
  return piece.color + piece.type;
}
