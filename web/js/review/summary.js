/** A review at a glance: each side's accuracy and notable moves, and the way into the key moments. */

import { labelOf, note } from '../coach/statements.js';
import { button, html, setEnabled } from '../elements.js';
import { decimal, say } from '../language.js';
import { sideName } from '../words.js';
import { storyOf } from './story.js';

/** @import {Judgement, Review} from '../../pkg/engine.js' */
/** @import {Color} from '../types.js' */

/** @typedef {Color | 'both'} Whose */

/**
 * @typedef {object} Overview
 * @property {Review} review
 * @property {Record<Color, string>} names
 * @property {Whose} whose the side whose key moments are walked through
 * @property {(whose: Whose) => void} choose
 * @property {(place: number) => void} visit
 * @property {(places: number[]) => void} visitNext goes to the next of these moves
 */

const MOST_FIRST_LESSONS = 3;

/** @type {Judgement[]} */
const ROWS = ['great', 'inaccuracy', 'mistake', 'blunder'];

/**
 * @param {Review} review
 * @param {Whose} whose
 */
export function momentsOf({ keyMoments }, whose) {
  return whose === 'both' ? keyMoments.game : keyMoments.bySide[whose];
}

/** @param {Overview} overview */
export function summaryOf(overview) {
  const { review, whose, visit } = overview;
  const moments = momentsOf(review, whose);
  const [first] = moments;
  const start =
    first === undefined
      ? note(say('summary-no-moments', { color: whose }))
      : button(say('summary-walk', { count: moments.length }), () => visit(first), {
          id: 'review-start',
          class: 'button button--primary',
        });
  const chips = moments.flatMap((place) => {
    const move = review.moves[place];
    const attributes = { class: `review__moment judgement judgement--${move?.judgement}` };
    return move ? [button(labelOf(move), () => visit(place), attributes)] : [];
  });
  const versus = html('span', { class: 'review__versus' }, say('accuracy'));
  const sides = html(
    'div',
    { class: 'review__sides' },
    side(overview, 'w'),
    versus,
    side(overview, 'b'),
  );
  return [
    html('div', { class: 'review__lead' }, sides, html('div', { class: 'review__start' }, start)),
    storyOf(review, whose === 'both' ? null : whose, visit),
    ...firstLessons(overview),
    sideChoice(overview),
    html('div', { class: 'review__moments' }, ...chips),
    tally(overview),
  ];
}

/**
 * The faults that a somewhat stronger player would have avoided.
 * @param {Overview} overview
 */
function firstLessons({ review, whose, visit }) {
  const chips = (review.avoidable ?? []).flatMap((place) => {
    const move = review.moves[place];
    if (!move || (whose !== 'both' && move.color !== whose)) return [];
    const attributes = { class: `review__lesson judgement judgement--${move.judgement}` };
    return [button(labelOf(move), () => visit(place), attributes)];
  });
  if (chips.length === 0) return [];
  const shown = chips.slice(0, MOST_FIRST_LESSONS);
  const title = say('summary-avoidable', { count: shown.length });
  return [html('p', { class: 'coach__note', id: 'review-avoidable' }, title, ' ', ...shown)];
}

/**
 * @param {Overview} overview
 * @param {Color} color
 */
function side({ review, names }, color) {
  const accuracy = review.accuracy[color];
  return html(
    'p',
    { class: `review__side review__side--${color}` },
    html('span', { class: 'review__name', title: names[color] }, names[color]),
    ' ',
    html(
      'strong',
      { class: 'review__accuracy' },
      accuracy === null ? '–' : `${decimal(accuracy, 1)}%`,
    ),
  );
}

/** @param {Overview} overview */
function sideChoice({ whose, choose }) {
  const choices = /** @type {const} */ (['both', 'w', 'b']).map((it) =>
    button(it === 'both' ? say('summary-both') : sideName(it), () => choose(it), {
      id: `review-whose-${it}`,
      class: 'question',
      'aria-pressed': String(it === whose),
    }),
  );
  return html(
    'div',
    { class: 'review__whose', role: 'group', 'aria-label': say('summary-whose') },
    ...choices,
  );
}

/** @param {Overview} overview */
function tally({ review, visitNext }) {
  /** @type {(judgement: Judgement, color: Color) => Node} */
  const cell = (judgement, color) => {
    const places = review.moves.flatMap((it, place) =>
      it.color === color && it.judgement === judgement ? [place] : [],
    );

    const count = button(String(places.length), () => visitNext(places), {
      class: `review__count judgement judgement--${judgement}`,
      title: places.length > 0 ? say('summary-next', { color, judgement }) : '',
    });
    setEnabled(count, places.length > 0);
    return html('td', {}, count);
  };
  const rows = ROWS.map((judgement) =>
    html(
      'tr',
      {},
      cell(judgement, 'w'),
      html('th', { scope: 'row' }, say('summary-row', { judgement })),
      cell(judgement, 'b'),
    ),
  );
  const columns = [sideName('w'), say('summary-moves'), sideName('b')].map((it) =>
    html('th', { scope: 'col' }, html('span', { class: 'visually-hidden' }, it)),
  );
  return html(
    'table',
    { class: 'review__tally' },
    html('thead', {}, html('tr', {}, ...columns)),
    html('tbody', {}, ...rows),
  );
}
