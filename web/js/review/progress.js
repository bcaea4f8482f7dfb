/** What the review's pane shows until there is a review. */

import { html, setText, smallButton } from '../elements.js';
import { say } from '../language.js';

/** @import {Reviewer} from './reviewer.js' */

export class Progress {
  #title = html('p', { class: 'coach__title' });
  #note = html('p', { class: 'coach__note' });
  #bar = html('progress', { class: 'review__bar', 'aria-label': say('review-progress') });
  #again;

  /** @param {() => void} tryAgain */
  constructor(tryAgain) {
    this.#again = smallButton(say('try-again'), tryAgain);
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
      ? [say('review-empty'), say('review-empty-advice')]
      : state === 'failed'
        ? [say('review-stopped'), say('review-failed', { cause: reviewer.failure })]
        : [say('review-running'), say('review-method')];
    setText(this.#title, title);
    setText(this.#note, note);
    this.#bar.hidden = state !== 'searching';
    this.#bar.value = reviewer?.progress ?? 0;
    this.#again.hidden = state !== 'failed';
    if (wasHidden) this.element.scrollIntoView({ block: 'nearest' });
  }
}
