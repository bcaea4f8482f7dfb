//# allFunctionsCalledOnLoad
import { say } from '../language.js';
import { TIMINGS } from '../settings.js';
import { html } from '../elements.js';
import { LAST, SIZE, SQUARES, cellOf, isLight } from './geometry.js';
import { appearanceOf } from './marks.js';
import { EMPTY_VIEW, canPickUp } from './view.js';

/** @import {Color, Square} from '../types.js' */
/** @import {View} from './view.js' */

/** The 64 squares: their order, coordinates, marks and names, and the one tab stop among them. */
export class Grid {
  element = html('div', { class: 'board__grid', role: 'grid' });

  #rows = Array.from({ length: SIZE }, () => html('div', { class: 'board__row', role: 'row' }));
  #squares = new Map(SQUARES.map((square, index) => [square, createSquare(square, index)]));
  /** @type {Color | null} */
  #orientation = null;
  /** @type {Square} */
  #tabStop = 'e2';
  /** @type {{view: View, selected: Square | null}} */
  #drawn = { view: EMPTY_VIEW, selected: null };
  /**
   * What each square was last given.
   * @type {Map<Square, {marks: string, label: string}>}
   */
  #written = new Map();
  /** @type {Square | null} */
  #hovered = null;

  constructor() {
    this.element.append(...this.#rows);
    this.element.style.setProperty('--board-pulse', `${TIMINGS.blamePulseMs}ms`);
    this.elementOf(this.#tabStop).tabIndex = 0;
    this.element.addEventListener('pointerover', (event) => {
      this.#hovered = event.pointerType === 'touch' ? null : this.squareOf(event);
      this.draw(this.#drawn.view, this.#drawn.selected);
    });
    // Screen readers move the focus without our keys.
    this.element.addEventListener('focusin', (event) => {
      this.#moveTabStop(this.squareOf(event) ?? this.#tabStop);
    });
  }

  /** @param {Square} square */
  elementOf(square) {
    return /** @type {HTMLElement} */ (this.#squares.get(square));
  }

  /**
   * The square on which an event happened.
   * @param {Event} event
   */
  squareOf({ target }) {
    const element = target instanceof Element ? target.closest('[data-square]') : null;
    return /** @type {Square | null} */ (element?.getAttribute('data-square') ?? null);
  }

  get hasFocus() {
    return this.element.contains(document.activeElement);
  }

  /** @param {Square} square */
  focus(square = this.#tabStop) {
    this.elementOf(square).focus();
  }

  /**
   * Writes only what changed, so that neither styles nor screen readers are disturbed for nothing.
   * @param {View} view
   * @param {Square | null} selected
   */
  draw(view, selected) {
    if (view.orientation !== this.#orientation) this.#arrange(view.orientation);
    this.#drawn = { view, selected };
    for (const [square, element] of this.#squares) {
      const { modifiers, label } = appearanceOf(square, view, selected);
      if (square === this.#hovered && canPickUp(view, square)) modifiers.push('grabbable');
      const [marks, written] = [modifiers.join(), this.#written.get(square)];
      if (marks === written?.marks && label === written.label) continue;
      this.#written.set(square, { marks, label });
      const all = [isLight(square) ? 'light' : 'dark', ...modifiers];
      element.className = ['board__square', ...all].join(' board__square--');
      element.setAttribute('aria-label', label);
    }
  }

  /**
   * Flips by reordering, not by CSS, so that the reading order is the visual order.
   * @param {Color} orientation
   */
  #arrange(orientation) {
    const hadFocus = this.hasFocus;
    this.#orientation = orientation;
    this.element.setAttribute('aria-label', say('board-label', { color: orientation }));

    for (const square of orientation === 'w' ? SQUARES : [...SQUARES].reverse()) {
      const { column, row } = cellOf(square, orientation);
      const element = this.elementOf(square);
      for (const old of element.querySelectorAll('.board__coordinate')) old.remove();
      if (row === LAST) element.append(createCoordinate('file', square.charAt(0)));
      if (column === LAST) element.append(createCoordinate('rank', square.charAt(1)));
      element.style.left = `${(100 * column) / SIZE}%`;
      this.#rows[row]?.append(element);
    }

    if (hadFocus) this.focus();
    else this.#moveTabStop(orientation === 'w' ? 'e2' : 'e7');
  }

  /** @param {Square} square */
  #moveTabStop(square) {
    this.elementOf(this.#tabStop).tabIndex = -1;
    this.elementOf(square).tabIndex = 0;
    this.#tabStop = square;
  }
}

/**
 * @param {Square} square
 * @param {number} index
 */
function createSquare(square, index) {
  const element = html('div', { role: 'gridcell', tabindex: -1, 'data-square': square });
  // Each square is cut from another part of the plank; these steps scatter the cuts evenly.
  element.style.setProperty('--board-cut', `${(index * 61) % 100}% ${(index * 37) % 100}%`);
  return element;
}

/**
 * @param {'file' | 'rank'} kind
 * @param {string} text
 */
function createCoordinate(kind, text) {
  const classes = `board__coordinate board__coordinate--${kind}`;
  return html('span', { class: classes, 'aria-hidden': 'true', 'data-text': text });
}
