//# allFunctionsCalledOnLoad
import { html } from '../elements.js';
import { say } from '../language.js';
import { ArrowLayer } from './arrows.js';
import { listenToDrawing, toggleShape } from './drawing.js';
import { cellOf } from './geometry.js';
import { Grid } from './grid.js';
import { listenToKeys } from './keyboard.js';
import { describeSelection } from './marks.js';
import { PieceLayer } from './piece-layer.js';
import { PointerInput } from './pointer.js';
import { PromotionPicker } from './promotion.js';
import { EMPTY_VIEW, canPickUp, clickSelects, findTarget } from './view.js';

/** @import {MoveAttempt, Path, Promotion, Shape, Square} from '../types.js' */
/** @import {Drop} from './piece-layer.js' */
/** @import {View} from './view.js' */

/**
 * @typedef {object} BoardHandlers
 * @property {(move: MoveAttempt) => void} [onMove] every attempt, legal or not. Call `show` before
 *   returning, or a dragged piece glides back
 * @property {(isClick: boolean) => void} [onCancel] a right-click, Escape, or a click that had
 *   nothing to do
 * @property {(square: Square) => void} [onPaint] a square was clicked while `painting`
 * @property {(square: Square) => void} [onDragOff] its piece was dropped off the board, or deleted
 * @property {(shapes: Shape[]) => void} [onDraw] all of them, after one was drawn or rubbed out
 * @property {(text: string) => void} [onAnnounce] words for a live region
 */

/**
 * A chess board that knows no rule. It is shown a view, which says what is legal, and reports what
 * the player tries. Its only state of its own is what the player has in hand.
 */
export class Board {
  #handlers;
  #grid = new Grid();
  #arrows = new ArrowLayer();
  #element = html('div', { class: 'board' }, this.#grid.element, this.#arrows.element);
  #pieces = new PieceLayer(this.#grid);
  #pointer;
  #view = EMPTY_VIEW;
  /** @type {Square | null} */
  #selected = null;
  /** @type {PromotionPicker | null} */
  #picker = null;
  #pickerTookFocus = false;
  /**
   * The shape that the right button is drawing.
   * @type {Shape | null}
   */
  #sketch = null;

  /**
   * @param {HTMLElement} host square, and filled by the board
   * @param {BoardHandlers} handlers
   */
  constructor(host, handlers) {
    this.#handlers = handlers;
    const orientation = () => this.#view.orientation;
    this.#pointer = new PointerInput(this.#element, this.#grid, {
      orientation,
      draggablePiece: (square) =>
        !this.#picker && canPickUp(this.#view, square) ? this.#view.pieces.get(square) : undefined,
      clickSelects: (square) => clickSelects(this.#view, this.#selected, square),
      activate: (square) => this.#activate(square),
      lift: (square) => this.#select(square),
      drop: (drop) => this.#pieces.land(drop, () => this.#drop(drop)),
      cancel: () => this.#cancel(),
    });
    listenToKeys(this.#grid, {
      orientation,
      activate: (square) => this.#activate(square),
      remove: (square) => this.#remove(square),
    });
    listenToDrawing(this.#element, {
      orientation,
      mayDraw: () => !this.#selected && !this.#view.premove && !this.#view.free,
      preview: (shape) => {
        this.#sketch = shape;
        this.#drawArrows();
      },
      finish: (shape) => handlers.onDraw?.(toggleShape(this.#view.shapes, shape)),
    });
    // On the document, because a player who uses the mouse has no focus in the board.
    document.addEventListener('keydown', (event) => this.#onEscape(event));

    this.#drawMarks();
    host.append(this.#element);
  }

  /**
   * Draws the whole state. What the player has in hand stays there if it still can.
   * @param {View} view
   */
  show(view) {
    const earlier = this.#view;
    // Copied, so that a caller who edits one map in place still gets a difference.
    this.#view = { ...view, pieces: new Map(view.pieces) };

    if (this.#selected && !this.#isStillHeld(this.#selected, earlier)) {
      this.#closePicker(true);
      this.#selected = null;
      this.#pointer.abort();
    }
    if (this.#picker && !findTarget(view, this.#picker.path)?.promotes) this.#closePicker(true);

    this.#picker?.place(view.orientation);
    this.#pieces.draw(this.#view.pieces, view.orientation);
    this.#drawArrows();
    this.#drawMarks();
    this.#pointer.layoutChanged();
  }

  /** Puts the keyboard focus on the board. */
  focus() {
    (this.#picker ?? this.#grid).focus();
  }

  /**
   * @param {Square} square
   * @param {View} earlier
   */
  #isStillHeld(square, earlier) {
    const was = earlier.pieces.get(square);
    const is = this.#view.pieces.get(square);
    return canPickUp(this.#view, square) && was?.type === is?.type && was?.color === is?.color;
  }

  #drawArrows() {
    const { arrows, shapes, orientation } = this.#view;
    this.#arrows.draw(arrows, this.#sketch ? [...shapes, this.#sketch] : shapes, orientation);
  }

  #drawMarks() {
    const { classList } = this.#element;
    // This restyles every square and piece, so it waits for a selection, which is all that it colours.
    classList.toggle('board--premoving', this.#view.premoving && this.#selected !== null);
    classList.toggle('board--painting', this.#view.painting);
    classList.toggle('board--promoting', this.#picker !== null);
    this.#grid.draw(this.#view, this.#selected);
    this.#pieces.showGhost(this.#picker?.path.from ?? this.#pointer.dragged);
  }

  /**
   * A click, a tap, Enter or Space.
   * @param {Square} square
   */
  #activate(square) {
    if (this.#picker) this.#answerPicker(null, true);
    else if (this.#view.painting) this.#handlers.onPaint?.(square);
    else if (clickSelects(this.#view, this.#selected, square)) this.#select(square);
    else if (square === this.#selected) this.#deselect();
    else if (this.#selected) this.#attempt({ from: this.#selected, to: square });
    else this.#handlers.onCancel?.(true);
  }

  /**
   * @param {Square} square
   * @returns {boolean} whether the selection changed
   */
  #select(square) {
    const changed = square !== this.#selected;
    this.#selected = square;
    this.#drawMarks();
    if (changed) this.#handlers.onAnnounce?.(describeSelection(square, this.#view));
    return changed;
  }

  #deselect() {
    if (!this.#selected) return;
    this.#clearSelection();
    this.#handlers.onAnnounce?.(say('spoken-deselected'));
  }

  #clearSelection() {
    this.#selected = null;
    this.#drawMarks();
  }

  /** @param {Drop} drop */
  #drop({ from, to }) {
    if (to === from) this.#drawMarks();
    else if (to) this.#attempt({ from, to });
    else this.#remove(from);
  }

  /** @param {Square} square */
  #remove(square) {
    if (!this.#view.pieces.has(square)) return;
    this.#clearSelection();
    this.#handlers.onDragOff?.(square);
  }

  /** @param {Path} path */
  #attempt(path) {
    const pawn = this.#view.pieces.get(path.from);
    if (!pawn || !findTarget(this.#view, path)?.promotes) {
      this.#clearSelection();
      this.#handlers.onMove?.(path);
      return;
    }
    this.#pickerTookFocus = this.#grid.hasFocus;
    this.#picker = new PromotionPicker(this.#element, path, pawn.color, (choice, byPointer) =>
      this.#answerPicker(choice, !byPointer),
    );
    this.#picker.place(this.#view.orientation);
    this.#picker.focus();
    this.#drawMarks();
  }

  /**
   * @param {Promotion | null} promotion
   * @param {boolean} returnFocus
   */
  #answerPicker(promotion, returnFocus) {
    if (!this.#picker) return;
    const { path } = this.#picker;
    this.#closePicker(returnFocus);
    if (!promotion) {
      this.#handlers.onAnnounce?.(say('spoken-promotion-cancelled'));
      return;
    }
    // The chosen piece is already by its square, so it lands there as if it had been dragged.
    const drop = { ...path, cell: cellOf(path.to, this.#view.orientation) };
    this.#pieces.land(drop, () => this.#handlers.onMove?.({ ...path, promotion }));
  }

  /** @param {boolean} returnFocus */
  #closePicker(returnFocus) {
    if (!this.#picker) return;
    if (returnFocus && this.#pickerTookFocus && this.#picker.hasFocus) this.#grid.focus();
    this.#picker.close();
    this.#picker = null;
    this.#clearSelection();
  }

  #cancel() {
    this.#pointer.abort();
    this.#answerPicker(null, true);
    this.#deselect();
    this.#handlers.onCancel?.(false);
  }

  /** @param {KeyboardEvent} event */
  #onEscape(event) {
    if (event.key !== 'Escape') return;
    if (event.target instanceof Element && event.target.closest('dialog')) return;
    this.#cancel();
  }
}
