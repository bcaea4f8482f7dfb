/** Where squares are on the screen. */

/** @import {Color, Square} from '../types.js' */

/**
 * A place on the board as drawn, counted in squares from the top left. Fractions lie between
 * squares.
 * @typedef {{column: number, row: number}} Cell
 */

export const SIZE = 8;
export const LAST = SIZE - 1;

const FILES = 'abcdefgh';

/** Every square in reading order from White's side: a8, b8, ... h1. */
export const SQUARES = /** @type {readonly Square[]} */ (
  [...'87654321'].flatMap((rank) => [...FILES].map((file) => file + rank))
);

/**
 * @param {Square} square
 * @param {Color} orientation the side at the bottom
 * @returns {Cell}
 */
export function cellOf(square, orientation) {
  const column = FILES.indexOf(square.charAt(0));
  const row = SIZE - Number(square.charAt(1));
  return orientation === 'w' ? { column, row } : { column: LAST - column, row: LAST - row };
}

/**
 * The square nearest to a cell, or null off the board.
 * @param {Cell} cell
 * @param {Color} orientation
 * @returns {Square | null}
 */
export function squareAt(cell, orientation) {
  const column = Math.round(cell.column);
  const row = Math.round(cell.row);
  if (column < 0 || column > LAST || row < 0 || row > LAST) return null;
  const index = row * SIZE + column;
  return SQUARES.at(orientation === 'w' ? index : -1 - index) ?? null;
}

/** @param {Square} square */
export function isLight(square) {
  const { column, row } = cellOf(square, 'w');
  return (column + row) % 2 === 0;
}

/**
 * The straight-line distance, in squares.
 * @param {Square} from
 * @param {Square} to
 */
export function distance(from, to) {
  const start = cellOf(from, 'w');
  const end = cellOf(to, 'w');
  return Math.hypot(end.column - start.column, end.row - start.row);
}
