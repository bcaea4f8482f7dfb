/** Plays the board from the keyboard, as an ARIA grid. */

import { LAST, cellOf, squareAt } from './geometry.js';

/** @import {Color, Square} from '../types.js' */
/** @import {Cell} from './geometry.js' */
/** @import {Grid} from './grid.js' */

/**
 * @typedef {object} KeyboardActions
 * @property {() => Color} orientation
 * @property {(square: Square) => void} activate
 * @property {(square: Square) => void} remove
 */

/** @type {Record<string, (cell: Cell, withControl: boolean) => Cell>} */
const STEPS = {
  ArrowLeft: ({ column, row }) => ({ column: column - 1, row }),
  ArrowRight: ({ column, row }) => ({ column: column + 1, row }),
  ArrowUp: ({ column, row }) => ({ column, row: row - 1 }),
  ArrowDown: ({ column, row }) => ({ column, row: row + 1 }),
  Home: ({ row }, withControl) => ({ column: 0, row: withControl ? 0 : row }),
  End: ({ row }, withControl) => ({ column: LAST, row: withControl ? LAST : row }),
  PageUp: ({ column }) => ({ column, row: 0 }),
  PageDown: ({ column }) => ({ column, row: LAST }),
};

/**
 * @param {Grid} grid
 * @param {KeyboardActions} actions
 */
export function listenToKeys(grid, actions) {
  grid.element.addEventListener('keydown', (event) => {
    const square = grid.squareOf(event);
    // Alt or Command with an arrow is the browser's Back and Forward.
    if (!square || event.altKey || event.metaKey) return;

    const step = STEPS[event.key];
    if (step) {
      const orientation = actions.orientation();
      grid.focus(squareAt(step(cellOf(square, orientation), event.ctrlKey), orientation) ?? square);
    } else if (event.key === 'Enter' || event.key === ' ') {
      if (!event.repeat) actions.activate(square);
    } else if (event.key === 'Delete' || event.key === 'Backspace') {
      actions.remove(square);
    } else {
      return;
    }
    // Outside the board, the same keys step through the game.
    event.preventDefault();
    event.stopPropagation();
  });
}
