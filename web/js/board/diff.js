/** Guesses which piece went where between two placements. A wrong guess only looks odd. */

import { distance } from './geometry.js';
import { pieceCode } from './names.js';

/** @import {Path, Piece, Square} from '../types.js' */

/** @typedef {ReadonlyMap<Square, Piece>} Placement */
/** @typedef {[Square, Piece]} Placed */

/**
 * @param {Placement} before
 * @param {Placement} after
 * @returns {{moved: Path[], removed: Square[], added: Square[]}}
 */
export function diffPlacements(before, after) {
  const left = missingFrom(after, before);
  const arrived = missingFrom(before, after);
  const removed = new Set(left.map(([square]) => square));
  const added = new Set(arrived.map(([square]) => square));

  const moved = [];
  for (const couldBe of [isAlike, isPromotion]) {
    const nearestFirst = left
      .flatMap((start) =>
        arrived.filter((end) => couldBe(start, end)).map(([to]) => ({ from: start[0], to })),
      )
      .sort((one, other) => distance(one.from, one.to) - distance(other.from, other.to));
    for (const path of nearestFirst) {
      if (!removed.has(path.from) || !added.has(path.to)) continue;
      removed.delete(path.from);
      added.delete(path.to);
      moved.push(path);
    }
  }
  return { moved, removed: [...removed], added: [...added] };
}

/**
 * The pieces of `source` that `placement` does not have on the same square.
 * @param {Placement} placement
 * @param {Placement} source
 */
function missingFrom(placement, source) {
  return [...source].filter(([square, piece]) => {
    const other = placement.get(square);
    return !other || pieceCode(other) !== pieceCode(piece);
  });
}

/** @type {(start: Placed, end: Placed) => boolean} */
function isAlike([, piece], [, other]) {
  return pieceCode(piece) === pieceCode(other);
}

/**
 * A pawn that turned into something else next door, or back again.
 * @type {(start: Placed, end: Placed) => boolean}
 */
function isPromotion([from, piece], [to, other]) {
  const involvesPawn = piece.type === 'p' || other.type === 'p';
  return involvesPawn && piece.color === other.color && from !== to && distance(from, to) < 2;
}
