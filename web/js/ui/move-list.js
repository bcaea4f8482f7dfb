//# allFunctionsCalledOnLoad
/** The move list: the main line in columns, with comments and variations between its rows. */

import { byId, html } from '../elements.js';
import { printedResult } from '../words.js';

/** @import {SheetItem, SheetMove, Word} from '../../pkg/kibitzer.js' */
/** @import {Session} from '../game/controller.js' */

/** Rows stand in blocks, so that a move lays out and paints one block and not the whole game. */
const ROWS_PER_BLOCK = 6;

export class MoveList {
  #element = byId('moves', HTMLElement);
  /** @type {SheetItem[] | null} */
  #sheet = null;
  /**
   * What stands in the list, so that a new move adds elements and rebuilds none.
   * @type {{key: string, elements: HTMLElement[]}[]}
   */
  #drawn = [];
  /** @type {HTMLElement | null} */
  #current = null;
  #scrollFrame = 0;

  /** @param {(node: number) => void} onChoose */
  constructor(onChoose) {
    this.#element.addEventListener('click', ({ target }) => {
      const move = target instanceof Element ? target.closest('[data-node]') : null;
      if (move) onChoose(Number(move.getAttribute('data-node')));
    });
    new ResizeObserver(() => this.#scrollTo(this.#current)).observe(this.#element);
  }

  /** @param {Session} session */
  draw(session) {
    const [sheet, { node }] = [session.sheet, session.scene];
    const hadFocus = this.#element.contains(document.activeElement);
    if (sheet !== this.#sheet) {
      this.#update(sheet);
      // A game's status always has the result. That of an analysis has it only at the last move.
      const result = session.kind === 'analysis' ? session.study.summary().result : '*';
      this.#element.dataset.result = printedResult(result);
    }

    /** @type {HTMLElement | null} */
    const current = this.#element.querySelector(`[data-node="${node}"]`);
    if (current === this.#current && current) return;
    this.#current?.removeAttribute('aria-current');
    current?.setAttribute('aria-current', 'true');
    this.#current = current;

    // One tab stop, on the current move or else the first; the arrow keys do the rest.
    const stop = current ?? this.#element.querySelector('button');
    this.#element.querySelector('[tabindex="0"]')?.setAttribute('tabindex', '-1');
    stop?.setAttribute('tabindex', '0');
    if (hadFocus) stop?.focus({ preventScroll: true });

    // In the frame, where the layout that scrolling needs is due anyway.
    cancelAnimationFrame(this.#scrollFrame);
    this.#scrollFrame = requestAnimationFrame(() => this.#scrollTo(current));
  }

  /** @param {SheetItem[]} sheet */
  #update(sheet) {
    const keys = sheet.map((item) => JSON.stringify(item));
    const changed = this.#drawn.findIndex(({ key }, index) => key !== keys[index]);
    const outdated = changed < 0 ? [] : this.#drawn.splice(changed);
    for (const { elements } of outdated) for (const element of elements) element.remove();
    while (this.#element.lastElementChild?.childElementCount === 0) {
      this.#element.lastElementChild.remove();
    }
    for (const item of sheet.slice(this.#drawn.length)) {
      const elements = 'move' in item ? mainLineCells(item.move) : [aside(item.aside)];
      this.#blockFor(item).append(...elements);
      this.#drawn.push({ key: JSON.stringify(item), elements });
    }
    this.#sheet = sheet;
  }

  /** @param {SheetItem} item */
  #blockFor(item) {
    const last = this.#element.lastElementChild;
    const startsBlock =
      'move' in item && item.move.color === 'w' && item.move.number % ROWS_PER_BLOCK === 0;
    return last && !startsBlock
      ? last
      : this.#element.appendChild(html('div', { class: 'moves__block' }));
  }

  /**
   * Not `scrollIntoView`, which would scroll the page away from the board on a phone.
   * @param {HTMLElement | null} move
   */
  #scrollTo(move) {
    const list = this.#element;
    const box = move?.getBoundingClientRect();
    if (!box) list.scrollTop = 0;
    else {
      const top = box.top - list.getBoundingClientRect().top - list.clientTop;
      list.scrollTop += top + (box.height - list.clientHeight) / 2;
    }
  }
}

/** @param {SheetMove} move */
function mainLineCells(move) {
  const cell = moveButton(move, move.text, `move move--${move.color}`);
  if (move.eval) cell.append(' ', html('span', { class: 'move__eval' }, move.eval));
  if (!move.numbered) return [cell];
  return [html('span', { class: 'moves__number' }, String(move.number)), cell];
}

/** @param {Word[]} words */
function aside(words) {
  const element = html('div', { class: 'moves__aside' });
  for (const word of words) element.append(wordElement(word));
  return element;
}

/** @param {Word} word */
function wordElement(word) {
  if (word === 'open') return html('span', { class: 'moves__bracket' }, ' (');
  if (word === 'close') return html('span', { class: 'moves__bracket' }, ') ');
  if ('comment' in word) return html('span', { class: 'moves__comment' }, word.comment);
  const { move } = word;

  return moveButton(move, move.numbered ?? move.text, 'move');
}

/**
 * @param {SheetMove} move
 * @param {string} text
 * @param {string} className
 */
function moveButton({ node, isTried }, text, className) {
  const classes = isTried ? `${className} move--tried` : className;
  return html('button', { type: 'button', class: classes, tabindex: -1, 'data-node': node }, text);
}
