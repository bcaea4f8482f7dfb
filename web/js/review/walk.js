/** The bar that leads through a game's key moments. Its buttons stay the same elements throughout. */

import { button, html, icon, setText } from '../elements.js';
import { say } from '../language.js';

/** @import {Explanation} from '../../pkg/engine.js' */

export class Walk {
  #label = html('span', { class: 'walk__label', id: 'review-moment' });
  #dots = html('span', { class: 'walk__dots', 'aria-hidden': 'true' });
  #next;
  /** @type {{earlier?: number, later?: number}} */
  #neighbours = {};

  /**
   * @param {(place: number) => void} visit
   * @param {() => void} showSummary where the walk begins and ends
   */
  constructor(visit, showSummary) {
    /** @param {number | undefined} place */
    const go = (place) => (place === undefined ? showSummary() : visit(place));
    const summary = button(say('walk-summary'), showSummary, {
      id: 'review-to-summary',
      class: 'button button--small button--quiet',
    });
    const previous = button('', () => go(this.#neighbours.earlier), {
      id: 'review-previous',
      class: 'button button--small walk__previous',
      'aria-label': say('walk-previous'),
      title: say('walk-previous'),
    });
    previous.append(icon('back'));
    this.#next = button(say('walk-next'), () => go(this.#neighbours.later), {
      id: 'review-next',
      class: 'button button--small walk__next',
    });
    const where = html('span', { class: 'walk__where' }, this.#label, this.#dots);
    this.element = html(
      'div',
      { class: 'walk', role: 'group', 'aria-label': say('walk-title') },
      summary,
      where,
      previous,
      this.#next,
    );
  }

  /**
   * @param {Explanation[]} moves
   * @param {number[]} moments
   * @param {number} place of the move on the board, or of the last one before it that was played
   * @param {boolean} isUrged whether going on is the thing to do now
   */
  draw(moves, moments, place, isUrged) {
    this.#neighbours = {
      earlier: moments.findLast((it) => it < place),
      later: moments.find((it) => it > place),
    };
    const rank = moments.indexOf(place) + 1;
    const label = rank > 0 ? say('walk-place', { rank, count: moments.length }) : say('walk-title');
    setText(this.#label, moments.length > 0 ? label : '');
    setText(
      this.#next,
      this.#neighbours.later === undefined ? say('walk-finish') : say('walk-next'),
    );
    this.#next.classList.toggle('button--primary', isUrged);
    const dots = moments.map((it) => {
      const current = it === place ? ' walk__dot--current' : '';
      return html('span', { class: `walk__dot judgement--${moves[it]?.judgement}${current}` });
    });
    this.#dots.replaceChildren(...dots);
  }

  /** For a keyboard user whose button has gone. */
  focus() {
    this.#next.focus({ preventScroll: true });
  }
}
