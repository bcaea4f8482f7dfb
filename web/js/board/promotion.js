import { html, svg } from '../elements.js';
import { say, typedLetter } from '../language.js';
import { SIZE, cellOf } from './geometry.js';
import { pieceIcon } from './pieces.js';

/** @import {Color, Path, Promotion} from '../types.js' */

/** @type {readonly Promotion[]} */
const CHOICES = ['q', 'n', 'r', 'b'];

/** @type {Record<string, number>} */
const ARROW_STEPS = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };

/** A column of pieces that starts on the promotion square. It exists only while it is open. */
export class PromotionPicker {
  #element;
  #buttons;
  #onAnswer;
  #listeners = new AbortController();
  #growsUpwards = false;

  /**
   * @param {HTMLElement} board
   * @param {Path} path
   * @param {Color} color
   * @param {(choice: Promotion | null, byPointer: boolean) => void} onAnswer null when cancelled
   */
  constructor(board, path, color, onAnswer) {
    /** @readonly */
    this.path = path;
    this.#onAnswer = onAnswer;
    this.#buttons = [
      ...CHOICES.map((type) => this.#choiceButton(type, color)),
      this.#closeButton(),
    ];
    const label = say('promotion-label', { square: path.to });
    this.#element = html('div', { class: 'promotion', role: 'dialog', 'aria-label': label });
    this.#element.append(...this.#buttons);
    this.#element.addEventListener('keydown', (event) => this.#onKey(event));
    board.append(this.#element);

    // Presses on the board itself reach us through it, so that they do nothing else as well.
    document.addEventListener(
      'pointerdown',
      (event) => {
        if (!event.composedPath().includes(board)) onAnswer(null, true);
      },
      { signal: this.#listeners.signal },
    );
  }

  get hasFocus() {
    return this.#element.contains(document.activeElement);
  }

  focus() {
    this.#buttons[0]?.focus({ preventScroll: true });
  }

  /** @param {Color} orientation */
  place(orientation) {
    const { column, row } = cellOf(this.path.to, orientation);
    this.#growsUpwards = row >= SIZE / 2;
    this.#element.style.setProperty('--promotion-column', String(column));
    this.#element.classList.toggle('promotion--upwards', this.#growsUpwards);
  }

  close() {
    this.#listeners.abort();
    this.#element.remove();
  }

  /**
   * @param {Promotion} type
   * @param {Color} color
   */
  #choiceButton(type, color) {
    const button = this.#button(
      type,
      say('role-title', { role: type }),
      pieceIcon({ type, color }),
    );
    button.className = 'promotion__choice';
    button.dataset.promotion = type;
    return button;
  }

  #closeButton() {
    const cross = svg(
      'svg',
      { class: 'promotion__cross', viewBox: '0 0 12 12', 'aria-hidden': 'true' },
      svg('path', { d: 'M2 2 10 10M10 2 2 10' }),
    );
    const button = this.#button(null, say('promotion-cancel'), cross);
    button.className = 'promotion__cancel';
    return button;
  }

  /**
   * @param {Promotion | null} answer
   * @param {string} label
   * @param {Element} icon
   */
  #button(answer, label, icon) {
    const button = html('button', { type: 'button', 'aria-label': label }, icon);
    button.addEventListener('click', (event) => this.#onAnswer(answer, event.detail > 0));
    return button;
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const choice = CHOICES.find((type) => typedLetter(type) === event.key.toUpperCase());
    const next = this.#indexAfter(event);
    if (choice) this.#onAnswer(choice, false);
    else if (next !== null) this.#buttons.at(next % this.#buttons.length)?.focus();
    // The Enter that opened the picker must not choose a queen by being held down.
    else if (!event.repeat) return;
    event.preventDefault();
    event.stopPropagation();
  }

  /**
   * The button to which a key moves the focus, counted round the ends.
   * @param {KeyboardEvent} event
   */
  #indexAfter({ key, shiftKey, target }) {
    const index = this.#buttons.findIndex((button) => button === target);
    const step = ARROW_STEPS[key];
    if (step) return index + (this.#growsUpwards ? -step : step);
    if (key === 'Tab') return index + (shiftKey ? -1 : 1);
    if (key === 'Home') return 0;
    return key === 'End' ? -1 : null;
  }
}
