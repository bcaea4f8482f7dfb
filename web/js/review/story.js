/** A game's story. A sentence about a move leads to that move. */

import { button, html } from '../elements.js';
import { say } from '../language.js';
import { missOf } from './cards.js';

/** @import {Passage, Review} from '../../pkg/engine.js' */
/** @import {Color} from '../types.js' */

/** A move's number, such as `8. ` or `8... `. */
const NUMBER = /\b\d+\.+ /g;

/**
 * As the move list writes it, and on one line with its move.
 * @param {string} number
 */
function unbroken(number) {
  return number.replace('...', '…').replace(' ', '\u00a0');
}

/**
 * @param {Review} review
 * @param {Color | null} pupil the side whose lesson it ends with, if not the one that lost most
 * @param {(place: number) => void} visit
 */
export function storyOf({ story = [], lessons, moves }, pupil, visit) {
  const lesson = pupil && lessons?.[pupil];
  /** @param {Passage} passage */
  const sentence = ({ kind, text, place }) => {
    const move = place === null ? undefined : moves[place];
    if (place === null || !move) return html('p', { class: 'story__passage' }, text);
    // The better move is not named, or there would be nothing to try.
    const words = kind === 'better_move' ? missOf(move) : text.replace(NUMBER, unbroken);
    return button(words, () => visit(place), { class: 'story__passage' });
  };
  return html(
    'div',
    { class: 'story', id: 'review-story', role: 'group', 'aria-label': say('summary-story') },
    ...(lesson ? [...story.slice(0, -1), lesson] : story).map(sentence),
  );
}
