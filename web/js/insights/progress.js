/** How far the review of the player's games has got, with a button to pause it. */

import { html, setText, smallButton } from '../elements.js';
import { say } from '../language.js';
import { block } from './parts.js';

/** @import {Learner} from '../learn/learner.js' */

export class ReviewProgress {
  #learner;
  #text = html('p', { class: 'reviewing__text', id: 'reviewing-text' });
  #bar = html('progress', { class: 'reviewing__bar', 'aria-labelledby': 'reviewing-text' });
  #button = smallButton('', () => this.#press());
  element = block('reviewing', this.#text, this.#bar, this.#button);

  /** @param {Learner} learner */
  constructor(learner) {
    this.#learner = learner;
    this.element.id = 'reviewing';
  }

  draw() {
    const { counts, queue, choices, failure } = this.#learner;
    const { games, toReview, toMine } = counts;
    const { isPaused } = choices.chosen;
    this.element.hidden = toReview + toMine === 0 && !failure;
    this.element.classList.toggle('reviewing--failed', Boolean(failure || queue.failure));
    const done = games - (toReview || toMine);
    const state = isPaused ? 'paused' : 'running';
    setText(
      this.#text,
      failure
        ? say('reviewing-no-storage', { cause: failure })
        : queue.failure
          ? say('reviewing-failed', { cause: queue.failure })
          : say(toReview > 0 ? 'reviewing-games' : 'reviewing-exercises', {
              done,
              count: games,
              state,
            }),
    );
    Object.assign(this.#bar, { max: Math.max(games, 1), value: done, hidden: Boolean(failure) });
    setText(
      this.#button,
      failure || queue.failure ? say('try-again') : say('reviewing-button', { state }),
    );
  }

  #press() {
    const { queue, choices, failure } = this.#learner;
    if (failure || queue.failure) queue.tryAgain();
    else choices.choose({ isPaused: !choices.chosen.isPaused });
  }
}
