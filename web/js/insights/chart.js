/** A chart of bars or a line, with the same in words beneath it. */

import { html, svg } from '../elements.js';
import { say } from '../language.js';
import { block, paragraph } from './parts.js';

/** @import {Chart} from '../../pkg/engine.js' */

/**
 * @param {Chart} chart
 * @param {string} id
 */
export function drawChart(chart, id) {
  const hasPeers = chart.points.some(({ peers }) => peers !== null);
  const legend = block(
    'chart__legend',
    html('span', { class: 'chart__key' }, chart.ownLabel),
    html('span', { class: 'chart__key chart__key--peers' }, chart.peersLabel),
  );
  const picture = block(
    'chart__picture',
    chart.kind === 'line' ? line(chart) : bars(chart),
    hasPeers && legend,
  );
  picture.ariaHidden = 'true';
  const summary = html('summary', { id: `${id}-summary` }, say('chart-in-words'));
  return html(
    'figure',
    { class: 'chart' },
    html('figcaption', { class: 'chart__title' }, chart.title),
    picture,
    html('details', { class: 'chart__words', id }, summary, paragraph(chart.text)),
  );
}

/** @param {Chart} chart */
function bars({ points, max }) {
  /** @type {(name: string, value: number, text: string) => HTMLElement} */
  const bar = (name, value, text) =>
    placed(html('span', { class: name }, text), { size: value / max });
  const rows = points.flatMap(({ label, value, shown, peers, peersShown }) => [
    html('span', { class: 'bars__label' }, label),
    block(
      'bars__pair',
      bar('bars__bar', value, shown),
      peers !== null && bar('bars__bar bars__bar--peers', peers, peersShown ?? ''),
    ),
  ]);
  return block('bars', ...rows);
}

/**
 * The lines are stretched to the card, so the dots and the words are not part of their drawing.
 * @param {Chart} chart
 */
function line({ points, max }) {
  const across = (/** @type {number} */ place) => (place + 0.5) / points.length;
  /** @type {(name: string, values: (number | null)[]) => Element} */
  const path = (name, values) => {
    const corners = values.flatMap((value, place) =>
      value === null ? [] : [`${across(place)},${1 - (value && value / max)}`],
    );
    return svg('polyline', { class: name, points: corners.join(' ') });
  };
  const lines = svg(
    'svg',
    { class: 'trend__lines', viewBox: '0 0 1 1', preserveAspectRatio: 'none' },
    path(
      'trend__line trend__line--peers',
      points.map(({ peers }) => peers),
    ),
    path(
      'trend__line',
      points.map(({ value }) => value),
    ),
  );
  const dots = points.map(({ value, shown }, place) =>
    placed(html('span', { class: 'trend__dot' }, shown), {
      across: across(place),
      size: value / max,
    }),
  );
  const labels = points.map(({ label }) => html('span', {}, label));
  return block('trend', block('trend__plot', lines, ...dots), block('trend__labels', ...labels));
}

/**
 * @param {HTMLElement} element
 * @param {Record<string, number>} shares from 0 to 1, for the style sheet
 */
function placed(element, shares) {
  for (const [name, share] of Object.entries(shares)) {
    element.style.setProperty(`--${name}`, String(Math.min(share || 0, 1)));
  }
  return element;
}
