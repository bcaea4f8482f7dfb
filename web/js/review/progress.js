/** What the review's pane shows until there is a review. */

import { html, setText, smallButton } from '../elements.js';

/** @import {Reviewer} from './reviewer.js' */

export class Progress {
  #title = html('p', { class: 'coach__title' });
  #note = html('p', { class: 'coach__note' });
  #bar = html('progress', { class: 'review__bar', 'aria-label': 'The review’s progress' });
  #again;

  /** @param {() => void} tryAgain */
  constructor(tryAgain) {
    this.#again = smallButton('Try again', tryAgain);
    const attributes = { class: 'review__progress', id: 'review-progress' };
    this.element = html('div', attributes, this.#title, this.#bar, this.#note, this.#again);
  }

  /** @param {Reviewer | null} reviewer */
  draw(reviewer) {
    const state = reviewer?.state ?? 'empty';
    const wasHidden = this.element.hidden;
    // A stored review is looked for first, and takes too short a time to speak of.
    this.element.hidden = Boolean(reviewer?.result) || state === 'unasked' || state === 'asked';
    if (this.element.hidden) return;
    const [title, note] = !reviewer
      ? ['There are no moves to review.', 'Play some, or import a game.']
      : state === 'failed'
        ? ['The review stopped.', `The coach cannot think: ${reviewer.failure}`]
        : ['Reviewing the game…', 'The coach weighs every move against the best one.'];
    setText(this.#title, title);
    setText(this.#note, note);
    this.#bar.hidden = state !== 'searching';
    this.#bar.value = reviewer?.progress ?? 0;
    this.#again.hidden = state !== 'failed';
    if (wasHidden) this.element.scrollIntoView({ block: 'nearest' });
  }
}
