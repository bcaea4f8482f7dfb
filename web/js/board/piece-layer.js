//# allFunctionsCalledOnLoad
import { diffPlacements } from './diff.js';
import { html } from '../elements.js';
import { cellOf } from './geometry.js';
import { fadeIn, fadeOutAndRemove, slide, stopSlide } from './motion.js';
import { pieceCode } from './names.js';
import { pieceIcon } from './pieces.js';

/** @import {Color, Piece, Square} from '../types.js' */
/** @import {Cell} from './geometry.js' */
/** @import {Grid} from './grid.js' */

/**
 * Where a hand let go of the piece that stood on `from`.
 * @typedef {{from: Square, to: Square | null, cell: Cell}} Drop
 */

const GHOST = 'board__piece--ghost';

/** Keeps an element in each occupied square, and animates the difference between placements. */
export class PieceLayer {
  #grid;
  /** @type {ReadonlyMap<Square, Piece>} */
  #pieces = new Map();
  /** @type {Map<Square, HTMLElement>} */
  #elements = new Map();
  /** @type {Color} */
  #orientation = 'w';
  /** @type {Drop | null} */
  #drop = null;
  /** @type {HTMLElement | undefined} */
  #ghost;

  /** @param {Grid} grid */
  constructor(grid) {
    this.#grid = grid;
  }

  /**
   * @param {ReadonlyMap<Square, Piece>} pieces
   * @param {Color} orientation
   */
  draw(pieces, orientation) {
    const { moved, removed, added } = diffPlacements(this.#pieces, pieces);
    const wasEmpty = this.#pieces.size === 0;
    const earlierOrientation = this.#orientation;
    this.#pieces = pieces;
    this.#orientation = orientation;

    for (const square of removed) this.#remove(square);
    // Lift all before putting any down: a king and a rook may swap squares.
    const lifted = moved.map((path) => ({ ...path, element: this.#lift(path.from) }));
    if (orientation !== earlierOrientation) {
      for (const [square, element] of this.#elements) {
        slide(element, cellOf(square, earlierOrientation), cellOf(square, orientation));
      }
    }
    for (const { from, to, element } of lifted) {
      this.#put(element, to);
      const drop = this.#takeDrop(from);
      if (drop?.to === to) continue;
      slide(element, drop?.cell ?? cellOf(from, earlierOrientation), cellOf(to, orientation));
    }
    for (const square of added) {
      const element = html('div', { class: 'board__piece' });
      this.#put(element, square);
      if (!wasEmpty) fadeIn(element);
    }
  }

  /**
   * Runs `report`, which may draw a new placement. The dropped piece then goes on from where it
   * was let go: nowhere if it landed there, and home again if nothing moved it.
   * @param {Drop} drop
   * @param {() => void} report
   */
  land(drop, report) {
    this.#drop = drop;
    try {
      report();
    } finally {
      const element = this.#takeDrop(drop.from) && this.#elements.get(drop.from);
      if (element && element !== this.#ghost) {
        slide(element, drop.cell, cellOf(drop.from, this.#orientation));
      }
    }
  }

  /**
   * Leaves only a faint trace of the piece that is in the player's hand.
   * @param {Square | null} square
   */
  showGhost(square) {
    const element = square ? this.#elements.get(square) : undefined;
    if (element === this.#ghost) return;
    this.#ghost?.classList.remove(GHOST);
    this.#ghost = element;
    if (!element) return;
    stopSlide(element);
    element.classList.add(GHOST);
  }

  /** @param {Square} from */
  #takeDrop(from) {
    const drop = this.#drop;
    if (drop?.from !== from) return null;
    this.#drop = null;
    return drop;
  }

  /** @param {Square} square */
  #lift(square) {
    const element = /** @type {HTMLElement} */ (this.#elements.get(square));
    this.#elements.delete(square);
    return element;
  }

  /**
   * @param {HTMLElement} element
   * @param {Square} square
   */
  #put(element, square) {
    const piece = /** @type {Piece} */ (this.#pieces.get(square));
    if (element.dataset.piece !== pieceCode(piece)) {
      element.dataset.piece = pieceCode(piece);
      element.replaceChildren(pieceIcon(piece, { isOnBoard: true }));
    }
    this.#grid.elementOf(square).append(element);
    this.#elements.set(square, element);
  }

  /** @param {Square} square */
  #remove(square) {
    const element = this.#lift(square);
    delete element.dataset.piece;
    // A piece that was carried away must not reappear on its square just to fade.
    if (this.#takeDrop(square) || element === this.#ghost) element.remove();
    else fadeOutAndRemove(element);
  }
}
