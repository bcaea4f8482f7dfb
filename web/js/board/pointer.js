import { Drag } from './drag.js';
import { squareAt } from './geometry.js';

/** @import {Color, Piece, Square} from '../types.js' */
/** @import {Point} from './drag.js' */
/** @import {Grid} from './grid.js' */
/** @import {Drop} from './piece-layer.js' */

/**
 * @typedef {object} PointerActions
 * @property {() => Color} orientation
 * @property {(square: Square) => Piece | undefined} draggablePiece
 * @property {(square: Square) => boolean} clickSelects
 * @property {(square: Square) => void} activate a click or a tap
 * @property {(square: Square) => boolean} lift begins a drag; true if that changed the selection
 * @property {(drop: Drop) => void} drop
 * @property {() => void} cancel
 */

/**
 * @typedef {object} Press
 * @property {PointerEvent} start
 * @property {Square} square
 * @property {Point} latest
 * @property {boolean} mayDrag
 * @property {boolean} spent it has had its effect, so letting go on the spot is not a click
 * @property {Drag | null} drag
 * @property {AbortController} listeners
 */

/** A press becomes a drag after this many pixels; fingers and pens wobble more than mice. */
const DRAG_THRESHOLD_PX = { mouse: 3, other: 6 };

/** A click this soon after a release is the browser's report of that same press. */
const CLICK_ECHO_MS = 400;

/** Turns mouse, touch and pen into clicks and drags. */
export class PointerInput {
  #board;
  #grid;
  #actions;
  /** @type {Press | null} */
  #press = null;
  /** @type {PointerEvent | null} */
  #release = null;

  /**
   * @param {HTMLElement} board
   * @param {Grid} grid
   * @param {PointerActions} actions
   */
  constructor(board, grid, actions) {
    this.#board = board;
    this.#grid = grid;
    this.#actions = actions;
    board.addEventListener('pointerdown', (event) => this.#onDown(event));
    board.addEventListener('pointerup', (event) => (this.#release = event));
    board.addEventListener('click', (event) => this.#onClick(event), { capture: true });
    board.addEventListener('contextmenu', (event) => this.#onContextMenu(event));
    // Keeps the focus out of the board, so that the arrow keys go on stepping through the game.
    board.addEventListener('mousedown', (event) => event.preventDefault());
    // A tap's late click would land on whatever the tap has just opened under the finger.
    grid.element.addEventListener('touchend', (event) => {
      if (event.cancelable) event.preventDefault();
    });
    // Chromium takes a flicked piece for a fling, and spends the next tap on stopping it.
    grid.element.addEventListener('touchmove', (event) => {
      if (this.#press?.mayDrag && event.cancelable) event.preventDefault();
    });
  }

  /** The square whose piece is being dragged. */
  get dragged() {
    return this.#press?.drag ? this.#press.square : null;
  }

  /** The page may have shifted the board under a drag. */
  layoutChanged() {
    this.#press?.drag?.forgetLayout();
  }

  /** Ends the press in progress, if any. A dragged piece goes back to its square. */
  abort() {
    const press = this.#press;
    const cell = press?.drag?.follow(press.latest).piece;
    this.#endPress();
    if (press && cell) this.#actions.drop({ from: press.square, to: press.square, cell });
  }

  /** @param {PointerEvent} event */
  #onDown(event) {
    this.#release = null;
    const square = this.#grid.squareOf(event);
    if (!square || event.button !== 0 || (event.ctrlKey && event.pointerType === 'mouse')) return;
    // A second finger means a pinch or a slip. A new first one means that we missed a release.
    const isSecondFinger = event.pointerType === 'touch' && !event.isPrimary && event.isTrusted;
    this.abort();
    if (isSecondFinger) return;
    releaseFocus(event);

    // A mouse acts at once, unless this may become a drag. A finger may be starting to scroll.
    const mayDrag = Boolean(this.#actions.draggablePiece(square));
    const actsNow = mayDrag ? this.#actions.clickSelects(square) : event.pointerType === 'mouse';
    if (actsNow) this.#actions.activate(square);
    this.#press = {
      start: event,
      square,
      latest: event,
      mayDrag,
      spent: actsNow,
      drag: null,
      listeners: this.#followPointer(event.pointerId),
    };
  }

  /**
   * Listens on the window, since a drag may leave the board.
   * @param {number} pointerId
   */
  #followPointer(pointerId) {
    const listeners = new AbortController();
    const options = { signal: listeners.signal, capture: true };
    /** @param {(press: Press, event: PointerEvent) => void} handle */
    const ours = (handle) => (/** @type {PointerEvent} */ event) => {
      if (this.#press && event.pointerId === pointerId) handle.call(this, this.#press, event);
    };
    addEventListener('pointermove', ours(this.#onMove), options);
    addEventListener('pointerup', ours(this.#onUp), options);
    addEventListener('pointercancel', ours(this.abort), options);
    addEventListener('contextmenu', (event) => this.#onContextMenu(event), options);
    addEventListener('scroll', () => this.layoutChanged(), options);
    addEventListener('resize', () => this.layoutChanged(), options);
    addEventListener('blur', () => this.abort(), { signal: listeners.signal });
    return listeners;
  }

  /**
   * @param {Press} press
   * @param {PointerEvent} event
   */
  #onMove(press, event) {
    press.latest = event;
    if (press.mayDrag && !press.drag && isBeyondThreshold(press.start, event)) {
      const piece = this.#actions.draggablePiece(press.square);
      if (!piece) return;
      press.drag = new Drag(this.#board, piece, event.pointerType === 'touch');
      if (this.#actions.lift(press.square)) press.spent = true;
    }
    press.drag?.follow(event);
  }

  /**
   * @param {Press} press
   * @param {PointerEvent} event
   */
  #onUp({ square, drag, spent }, event) {
    const place = drag?.follow(event);
    this.#endPress();

    const to = place ? squareAt(place.pointer, this.#actions.orientation()) : square;
    if (place) this.#actions.drop({ from: square, to, cell: place.piece });
    if (to === square && !spent) this.#actions.activate(square);
  }

  /**
   * Screen readers and scripts click without pressing.
   * @param {MouseEvent} event
   */
  #onClick(event) {
    const release = this.#release;
    this.#release = null;
    const isEcho =
      release?.isTrusted === event.isTrusted && event.timeStamp - release.timeStamp < CLICK_ECHO_MS;
    const square = this.#grid.squareOf(event);
    if (square && !isEcho) this.#actions.activate(square);
  }

  /** @param {MouseEvent} event */
  #onContextMenu(event) {
    if (event.defaultPrevented) return;
    event.preventDefault();
    // Android asks for the menu when a finger rests on a piece, which is only a player thinking.
    if (this.#press?.start.pointerType !== 'touch') this.#actions.cancel();
  }

  #endPress() {
    this.#press?.listeners.abort();
    this.#press?.drag?.end();
    this.#press = null;
  }
}

/**
 * @param {PointerEvent} start
 * @param {Point} point
 */
function isBeyondThreshold(start, point) {
  const travelled = Math.hypot(point.clientX - start.clientX, point.clientY - start.clientY);
  return travelled >= DRAG_THRESHOLD_PX[start.pointerType === 'mouse' ? 'mouse' : 'other'];
}

/**
 * Drops the focus, as a press on any plain part of the page would. A screen reader's imitation of
 * a press has no pressure and lands on the focused square; its user must not lose their place.
 * @param {PointerEvent} event
 */
function releaseFocus({ target, pressure }) {
  const focused = document.activeElement;
  if (focused instanceof HTMLElement && !(focused === target && pressure === 0)) focused.blur();
}
