/** What the board is told to show, and the questions that it asks of that. */

/** @import {Arrow, Color, Path, Piece, Shape, Square} from '../types.js' */

/**
 * Castling is listed twice: on the king's destination and on its rook. A barred target gets no
 * mark, but a click on it is an attempt, where it would otherwise select the piece there.
 * @typedef {{to: Square, kind: 'move' | 'capture' | 'castle' | 'barred', promotes: boolean}} Target
 */

/**
 * @typedef {object} View
 * @property {ReadonlyMap<Square, Piece>} pieces
 * @property {Color} orientation the side at the bottom
 * @property {Color | null} movable whose pieces can be picked up
 * @property {Pick<ReadonlyMap<Square, readonly Target[]>, 'get'>} targets where each piece may go
 * @property {boolean} premoving the targets are candidates for a premove
 * @property {Path | null} lastMove
 * @property {Path | null} premove
 * @property {Square | null} check the king that is in check
 * @property {readonly Square[]} blamed the squares that caused a refusal
 * @property {readonly Square[]} mentioned the squares that the coach speaks of
 * @property {readonly Arrow[]} arrows the best move first
 * @property {readonly Shape[]} shapes what the player, or the game's annotator, has drawn
 * @property {boolean} free any piece goes anywhere, as in a position editor
 * @property {boolean} painting squares report `onPaint` instead of being selected
 */

/** @type {Readonly<View>} */
export const EMPTY_VIEW = {
  pieces: new Map(),
  orientation: 'w',
  movable: null,
  targets: new Map(),
  premoving: false,
  lastMove: null,
  premove: null,
  check: null,
  blamed: [],
  mentioned: [],
  arrows: [],
  shapes: [],
  free: false,
  painting: false,
};

/**
 * @param {View} view
 * @param {Square} square
 */
export function canPickUp(view, square) {
  const piece = view.pieces.get(square);
  if (!piece || view.painting) return false;
  return view.free || view.movable === piece.color;
}

/**
 * @param {View} view
 * @param {Square | null} from
 * @returns {readonly Target[]}
 */
function targetsFrom(view, from) {
  return (from && !view.free && view.targets.get(from)) || [];
}

/**
 * @param {View} view
 * @param {Square | null} from
 */
export function markedTargets(view, from) {
  return targetsFrom(view, from).filter(({ kind }) => kind !== 'barred');
}

/**
 * @param {View} view
 * @param {Path} path
 */
export function findTarget(view, { from, to }) {
  return targetsFrom(view, from).find((target) => target.to === to);
}

/**
 * Whether a click on `square` picks up the piece there, rather than sending the selected one to it.
 * @param {View} view
 * @param {Square | null} selected
 * @param {Square} square
 */
export function clickSelects(view, selected, square) {
  if (square === selected || !canPickUp(view, square)) return false;
  if (!selected) return true;
  const sameSide = view.pieces.get(selected)?.color === view.pieces.get(square)?.color;
  return sameSide && !view.free && !findTarget(view, { from: selected, to: square });
}

/**
 * @template T
 * @param {Partial<Record<Square, T>>} record
 */
export function bySquare(record) {
  return new Map(/** @type {[Square, T][]} */ (Object.entries(record)));
}
