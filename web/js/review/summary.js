/** A finished review at a glance: each side's accuracy and faults, and the turning points. */

import { JUDGEMENTS, labelOf } from '../coach/statements.js';
import { button, html, setEnabled } from '../elements.js';
import { sideName } from '../words.js';

/** @import {Judgement, Review} from '../../pkg/engine.js' */
/** @import {Color} from '../types.js' */

/** @typedef {(places: number[]) => void} Visit goes to the next of these moves */

/** @type {Judgement[]} */
const FAULTS = ['inaccuracy', 'mistake', 'blunder'];

/**
 * @param {Review} review
 * @param {Visit} visit
 */
export function summaryOf(review, visit) {
  const turns = review.turningPoints.flatMap((place) => {
    const move = review.moves[place];
    const attributes = { class: `review__turn judgement judgement--${move?.judgement}` };
    return move ? [button(labelOf(move), () => visit([place]), attributes)] : [];
  });
  const title = turns.length > 0 ? 'Turning points' : 'No move turned the game.';
  const heading = html('span', { class: 'coach__aside' }, title);
  return [
    side(review, 'w', visit),
    side(review, 'b', visit),
    html('div', { class: 'review__turns' }, heading, ...turns),
  ];
}

/**
 * @param {Review} review
 * @param {Color} color
 * @param {Visit} visit
 */
function side({ accuracy, moves }, color, visit) {
  const counts = FAULTS.map((judgement) => {
    const places = moves.flatMap((it, place) =>
      it.color === color && it.judgement === judgement ? [place] : [],
    );
    const { name, sign } = JUDGEMENTS[judgement];
    const count = button(`${places.length}\u00a0${sign}`, () => visit(places), {
      class: `review__count judgement judgement--${judgement}`,
      title: `Go to ${sideName(color)}’s next ${name.toLowerCase()}`,
    });
    setEnabled(count, places.length > 0);
    return count;
  });
  const percent = accuracy[color] === null ? '–' : `${Math.round(accuracy[color])}%`;
  const label = html('span', {}, `${sideName(color)}’s accuracy `, html('strong', {}, percent));
  return html('div', { class: 'review__side' }, label, ...counts);
}
