//# allFunctionsCalledOnLoad
/** What each square shows besides its piece, for the eye and in words. */

import { capitalized, pieceName } from './names.js';
import { markedTargets } from './view.js';

/** @import {Square} from '../types.js' */
/** @import {Target, View} from './view.js' */

/**
 * @typedef {object} Appearance
 * @property {string[]} modifiers of the class `board__square`
 * @property {string} label the accessible name
 */

/**
 * @param {Square} square
 * @param {View} view
 * @param {Square | null} selected
 * @returns {Appearance}
 */
export function appearanceOf(square, view, selected) {
  const piece = view.pieces.get(square);
  const target = selected && markedTargets(view, selected).find(({ to }) => to === square);
  // Either side's pieces keep a finger from scrolling, so that a change of turn restyles none.
  const isHeld = piece && !view.painting && (view.free || view.movable);
  const modifiers = isHeld ? ['held'] : [];
  const words = [square, piece ? pieceName(piece) : 'empty'];

  /** @type {(modifier: string, word: string) => void} */
  const mark = (modifier, word) => {
    modifiers.push(modifier);
    words.push(word);
  };
  if (square === selected) mark('selected', 'selected');
  if (target) {
    // En passant captures on an empty square, and a castling rook is not captured: both get a ring.
    const shape = piece || target.kind === 'capture' ? 'ring' : 'dot';
    const word = target.kind === 'move' ? 'legal move' : target.kind;
    mark(shape, view.premoving ? 'possible premove' : word);
    modifiers.push('target');
  }
  if (square === view.check) mark('check', 'in check');
  if (square === view.lastMove?.from || square === view.lastMove?.to)
    mark('last-move', 'last move');
  if (square === view.premove?.from || square === view.premove?.to) mark('premove', 'premove');
  if (view.mentioned.includes(square)) mark('mentioned', 'named by the coach');
  if (view.blamed.includes(square)) mark('blamed', 'prevents the move');
  for (const { from, to, color } of view.shapes) {
    if (from === square) words.push(to === from ? `${color} circle` : `${color} arrow to ${to}`);
  }
  return { modifiers, label: words.join(', ') };
}

/**
 * For example "White knight on g1 selected. Moves: f3, h3."
 * @param {Square} square
 * @param {View} view
 */
export function describeSelection(square, view) {
  const piece = view.pieces.get(square);
  const selected = `${capitalized(piece ? pieceName(piece) : 'nothing')} on ${square} selected.`;
  if (view.free) return selected;

  const moves = markedTargets(view, square)
    .sort((one, other) => one.to.localeCompare(other.to))
    .map(describeTarget);
  if (moves.length === 0) return `${selected} No moves.`;
  return `${selected} ${view.premoving ? 'Premoves' : 'Moves'}: ${moves.join(', ')}.`;
}

/** @param {Target} target */
function describeTarget({ to, kind }) {
  return kind === 'move' ? to : `${kind} on ${to}`;
}
