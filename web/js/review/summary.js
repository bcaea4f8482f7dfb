/** A finished review at a glance: each side's accuracy and faults, and the turning points. */

import { JUDGEMENTS, labelOf } from '../coach/statements.js';
import { button, html, setEnabled } from '../elements.js';
import { sideName } from '../words.js';

/** @import {Judgement, Review} from '../../pkg/engine.js' */
/** @import {Color} from '../types.js' */

/** @typedef {(places: number[]) => void} Visit goes to the next of these moves */

/** @type {[Judgement, heading: string][]} */
const FAULTS = [
  ['inaccuracy', 'Inaccuracies'],
  ['mistake', 'Mistakes'],
  ['blunder', 'Blunders'],
];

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
  const columns = ['Accuracy', ...FAULTS.map(([, name]) => name)];
  const head = html('tr', {}, ...columns.map((name) => html('th', { scope: 'col' }, name)));
  const sides = html('tbody', {}, side(review, 'w', visit), side(review, 'b', visit));
  return [
    html('table', { class: 'review__tally' }, html('thead', {}, head), sides),
    html('div', { class: 'review__turns' }, heading, ...turns),
  ];
}

/**
 * @param {Review} review
 * @param {Color} color
 * @param {Visit} visit
 */
function side({ accuracy, moves }, color, visit) {
  const counts = FAULTS.map(([judgement]) => {
    const places = moves.flatMap((it, place) =>
      it.color === color && it.judgement === judgement ? [place] : [],
    );
    const fault = JUDGEMENTS[judgement].name.toLowerCase();
    const count = button(String(places.length), () => visit(places), {
      class: `review__count judgement judgement--${judgement}`,
      title: `Go to ${sideName(color)}’s next ${fault}`,
    });
    setEnabled(count, places.length > 0);
    return html('td', {}, count);
  });
  const percent = accuracy[color] === null ? '–' : `${Math.round(accuracy[color])}%`;
  const label = html('th', { scope: 'row' }, `${sideName(color)} `, html('strong', {}, percent));
  return html('tr', {}, label, ...counts);
}
