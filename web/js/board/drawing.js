/** The right button: a drag draws an arrow, and a click a circle. */

import { SIZE, squareAt } from './geometry.js';

/** @import {Color, Shape, ShapeColor} from '../types.js' */

/**
 * @typedef {object} DrawingActions
 * @property {() => Color} orientation
 * @property {() => boolean} mayDraw not while the button has something to cancel
 * @property {(shape: Shape | null) => void} preview
 * @property {(shape: Shape) => void} finish
 */

const RIGHT_BUTTON = 2;

/**
 * @param {HTMLElement} board
 * @param {DrawingActions} actions
 */
export function listenToDrawing(board, actions) {
  /** @param {PointerEvent} event */
  function squareUnder({ clientX, clientY }) {
    const { left, top, width } = board.getBoundingClientRect();
    const [column, row] = [(clientX - left) / width, (clientY - top) / width];
    return squareAt({ column: column * SIZE - 0.5, row: row * SIZE - 0.5 }, actions.orientation());
  }

  board.addEventListener('pointerdown', (start) => {
    const from = start.button === RIGHT_BUTTON && actions.mayDraw() && squareUnder(start);
    if (!from) return;
    /** @param {PointerEvent} event */
    const shapeTo = (event) => {
      const to = squareUnder(event);
      return to && { from, to, color: colorOf(start) };
    };
    const listeners = new AbortController();
    const options = { signal: listeners.signal };
    /** @param {Shape | null} shape */
    const end = (shape) => {
      listeners.abort();
      actions.preview(null);
      if (shape) actions.finish(shape);
    };
    // Captured, so that the menu which Windows opens on release comes to the board too.
    if (start.isTrusted) board.setPointerCapture(start.pointerId);
    board.addEventListener('pointermove', (event) => actions.preview(shapeTo(event)), options);
    board.addEventListener('pointerup', (event) => end(shapeTo(event)), options);
    board.addEventListener('pointercancel', () => end(null), options);
    addEventListener('blur', () => end(null), options);
    actions.preview(shapeTo(start));
  });
}

/**
 * The same shape again rubs it out, and another colour replaces it.
 * @param {readonly Shape[]} shapes
 * @param {Shape} shape
 */
export function toggleShape(shapes, shape) {
  const there = shapes.find(({ from, to }) => from === shape.from && to === shape.to);
  const others = shapes.filter((other) => other !== there);
  return there?.color === shape.color ? others : [...others, shape];
}

/**
 * @param {PointerEvent} event
 * @returns {ShapeColor}
 */
function colorOf({ shiftKey, ctrlKey, altKey, metaKey }) {
  const [first, second] = [shiftKey || ctrlKey, altKey || metaKey];
  if (first) return second ? 'yellow' : 'red';
  return second ? 'blue' : 'green';
}
