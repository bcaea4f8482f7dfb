//# allFunctionsCalledOnLoad
/** What each square shows besides its piece, for the eye and in words. */

import { say } from '../language.js';
import { pieceName } from './names.js';
import { markedTargets } from './view.js';

/** @import {Square} from '../types.js' */
/** @import {View} from './view.js' */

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
  const words = [square, piece ? pieceName(piece) : say('square-empty')];

  /** @type {(modifier: string, word: string) => void} */
  const mark = (modifier, word) => {
    modifiers.push(modifier);
    words.push(word);
  };
  if (square === selected) mark('selected', say('square-selected'));
  if (target) {
    // En passant captures on an empty square, and a castling rook is not captured: both get a ring.
    const shape = piece || target.kind === 'capture' ? 'ring' : 'dot';
    mark(shape, say('square-target', { kind: view.premoving ? 'premove' : target.kind }));
    modifiers.push('target');
  }
  if (square === view.check) mark('check', say('square-check'));
  if (square === view.lastMove?.from || square === view.lastMove?.to)
    mark('last-move', say('square-last-move'));
  if (square === view.premove?.from || square === view.premove?.to)
    mark('premove', say('square-premove'));
  if (view.mentioned.includes(square)) mark('mentioned', say('square-mentioned'));
  if (view.blamed.includes(square)) mark('blamed', say('square-blamed'));
  for (const { from, to, color } of view.shapes) {
    if (from === square)
      words.push(
        to === from
          ? say('square-circle', { ink: color })
          : say('square-arrow', { ink: color, to }),
      );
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
  if (!piece) return '';

  const selected = say('spoken-selected', { color: piece.color, role: piece.type, square });
  if (view.free) return selected;

  const moves = markedTargets(view, square)
    .sort((one, other) => one.to.localeCompare(other.to))
    .map(({ to, kind }) => say('spoken-target', { kind, to }));
  if (moves.length === 0) return say('spoken-no-moves', { selected });
  return say(view.premoving ? 'spoken-premoves' : 'spoken-moves', {
    selected,
    moves: moves.join(', '),
  });
}
