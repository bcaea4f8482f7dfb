/** One weakness: what it costs, where it happened, and the way to practise it. */

import { html } from '../elements.js';
import { say } from '../language.js';
import { drawExamples } from './examples.js';
import { block, hint, link, paragraph } from './parts.js';

/** @import {Example, PlayerWeakness} from '../../pkg/engine.js' */

const EXAMPLES = 3;

/**
 * @param {PlayerWeakness} weakness
 * @param {number} place
 * @param {(example: Example) => unknown} open
 */
export function weaknessCard(weakness, place, open) {
  const { cause, name, text, advice, cost, change, examples } = weakness;
  const rank = html('span', { class: 'weakness__rank', 'aria-hidden': 'true' }, String(place + 1));
  const points = Math.round(cost * 10) / 10;
  return html(
    'li',
    { class: 'card weakness', 'data-cause': cause },
    block(
      'weakness__text',
      block(
        'weakness__head',
        rank,
        html('h4', { class: 'weakness__name' }, name),
        html('span', { class: 'badge badge--cost' }, say('weakness-cost', { points })),
      ),
      paragraph(text),
      html('p', { class: 'weakness__advice' }, advice),
      change.verdict !== 'too_early' && hint(change.text),
      block('row', practiseLink(weakness, 'insights', place === 0)),
    ),
    drawExamples(examples.slice(0, EXAMPLES), `example-${cause}`, open) || '',
  );
}

/**
 * @param {PlayerWeakness} weakness
 * @param {string} pane
 */
export function practiseLink({ cause, name }, pane, isPrimary = false) {
  return link(say('weakness-practise'), `solve/cause/${cause}`, {
    class: isPrimary ? 'button button--primary' : 'button',
    id: `${pane}-practise-${cause}`,
    'aria-label': say('weakness-practise-named', { name }),
  });
}
