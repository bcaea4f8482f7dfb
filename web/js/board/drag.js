import { html } from '../elements.js';
import { SIZE } from './geometry.js';
import { pieceIcon } from './pieces.js';

/** @import {Piece} from '../types.js' */
/** @import {Cell} from './geometry.js' */

/** @typedef {{clientX: number, clientY: number}} Point */

/** A finger hides a piece of the ordinary size, so under one it is larger and rides higher. */
const TOUCH_GRIP = { scale: 1.6, liftSquares: 0.45 };
const MOUSE_GRIP = { scale: 1, liftSquares: 0 };

/** The picture of a drag: a piece that follows the pointer, and a frame on the square below. */
export class Drag {
  #board;
  #grip;
  #piece;
  #frame;
  /** @type {{box: DOMRect, pageWidth: number, pageHeight: number} | null} */
  #layout = null;

  /**
   * @param {HTMLElement} board
   * @param {Piece} piece
   * @param {boolean} byTouch
   */
  constructor(board, piece, byTouch) {
    this.#board = board;
    this.#grip = byTouch ? TOUCH_GRIP : MOUSE_GRIP;
    this.#piece = html('div', { class: 'board__carried' }, pieceIcon(piece, { isOnBoard: true }));
    this.#piece.style.setProperty('--board-grip', String(this.#grip.scale));
    this.#frame = html('div', { class: 'board__landing' });
    board.append(this.#frame, this.#piece);
    // This restyles every square and piece for the cursor's sake, and a finger has none.
    if (!byTouch) board.classList.add('board--dragging');
  }

  /** The board is measured once, and again only after it may have moved. */
  forgetLayout() {
    this.#layout = null;
  }

  /**
   * @param {Point} point
   * @returns {{pointer: Cell, piece: Cell}} where the pointer is, and where the piece is drawn
   */
  follow({ clientX, clientY }) {
    const { box, pageWidth, pageHeight } = (this.#layout ??= this.#measure());
    const side = box.width / SIZE;
    /** @type {(x: number, y: number) => Cell} */
    const cellAt = (x, y) => ({
      column: (x - box.left) / side - 0.5,
      row: (y - box.top) / side - 0.5,
    });

    // A piece that stuck out to the right or below would make the page scrollable.
    const { scale, liftSquares } = this.#grip;
    const reach = (side * scale) / 2;
    const piece = cellAt(
      Math.min(clientX, pageWidth - reach),
      Math.min(clientY - liftSquares * side, pageHeight - reach),
    );
    const x = (piece.column + 0.5) * side - reach;
    const y = (piece.row + 0.5) * side - reach;
    this.#piece.style.setProperty('transform', `translate(${x}px, ${y}px)`);

    const pointer = cellAt(clientX, clientY);
    this.#frameSquare(Math.round(pointer.column), Math.round(pointer.row));
    return { pointer, piece };
  }

  end() {
    this.#piece.remove();
    this.#frame.remove();
    this.#board.classList.remove('board--dragging');
  }

  /**
   * @param {number} column
   * @param {number} row
   */
  #frameSquare(column, row) {
    const onBoard = Math.min(column, row) >= 0 && Math.max(column, row) < SIZE;
    const transform = onBoard ? `translate(${column * 100}%, ${row * 100}%)` : 'scale(0)';
    this.#frame.style.setProperty('transform', transform);
  }

  #measure() {
    const { clientWidth, clientHeight } = document.documentElement;
    const box = this.#board.getBoundingClientRect();
    return { box, pageWidth: clientWidth, pageHeight: Math.max(clientHeight, box.bottom) };
  }
}
