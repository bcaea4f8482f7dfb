/** What pieces are called, in lower case. */

/** @import {Color, Piece, Role} from '../types.js' */

const ROLE_NAMES = { p: 'pawn', n: 'knight', b: 'bishop', r: 'rook', q: 'queen', k: 'king' };

/** @param {Role} role */
export function roleName(role) {
  return ROLE_NAMES[role];
}

/**
 * @param {Color} color
 * @returns {string}
 */
export function colorName(color) {
  return color === 'w' ? 'white' : 'black';
}

/**
 * For example "white knight".
 * @param {Piece} piece
 */
export function pieceName(piece) {
  return `${colorName(piece.color)} ${roleName(piece.type)}`;
}

/**
 * For example "wn". Two pieces are alike when their codes are.
 * @param {Piece} piece
 */
export function pieceCode(piece) {
  return piece.color + piece.type;
}

/** @param {string} text */
export function capitalized(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
