/** Where the player stands in a set, and over the days. */

import { html } from '../elements.js';
import { block } from '../insights/parts.js';
import { say } from '../language.js';

/** @import {DailySet} from '../../pkg/engine.js' */

/** @param {{done: number, size: number}} progress */
export function drawSteps({ done, size }) {
  const dots = Array.from({ length: size }, (_, place) =>
    html('span', { class: place < done ? 'steps__dot steps__dot--done' : 'steps__dot' }),
  );
  const text = say('practice-done', { done: Math.min(done, size), count: size });
  return block('steps', block('steps__dots', ...dots), html('span', {}, text));
}

/** @param {DailySet} set */
export function drawFigures({ rating, streak, dueTomorrow }) {
  const figures = Object.entries({ rating, streak, due: dueTomorrow }).map(([figure, value]) =>
    block(
      'figures__figure',
      html('dt', {}, say('practice-figure', { figure })),
      html('dd', {}, String(value)),
    ),
  );
  return html('dl', { class: 'figures' }, ...figures);
}
