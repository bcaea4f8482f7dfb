/** The arena's ratings: a table for each kind of help that players had. */

import { byId, html } from '../elements.js';
import { language, say } from '../language.js';
import { ask, playerName } from './client.js';

/**
 * @typedef {object} Standing
 * @property {string} name
 * @property {string} group
 * @property {Record<(typeof AIDS)[number], boolean>} aids
 * @property {number | null} level
 * @property {boolean} fixed
 * @property {number | null} rating
 * @property {number | null} high
 * @property {boolean} anchored
 * @property {number} wins
 * @property {number} draws
 * @property {number} losses
 * @property {number | null} accuracy
 * @property {Record<string, number>} illegalMoves
 */

const AIDS = /** @type {const} */ (['legalMoves', 'retries', 'coach']);

export async function drawLeaderboard() {
  /** @type {{players: Standing[], morePlayers: number}} */
  const { players, morePlayers } = await ask('api/leaderboard');
  const groups = [...new Set(players.map(({ group }) => group))];
  const tables = groups.map((group) => tableOf(players.filter((player) => player.group === group)));
  const notes = [
    players.length === 0 ? say('leaderboard-empty') : say('leaderboard-method'),
    players.some(({ rating, anchored }) => rating !== null && !anchored) &&
      say('leaderboard-unanchored'),
    morePlayers > 0 && say('leaderboard-more', { count: morePlayers }),
  ];
  const hints = notes.flatMap((text) => (text ? html('p', { class: 'hint' }, text) : []));
  byId('arena-leaderboard', HTMLElement).replaceChildren(...tables, ...hints);
}

/** @param {Standing[]} players who all had the same help */
function tableOf(players) {
  const had = AIDS.filter((aid) => players[0]?.aids[aid]).map((aid) =>
    say('leaderboard-aid', { aid }),
  );
  const aids = new Intl.ListFormat(language()).format(had);
  const group = aids ? say('leaderboard-aided', { aids }) : say('leaderboard-unaided');
  const titles = [
    say('leaderboard-player'),
    say('leaderboard-rating'),
    say('leaderboard-results'),
    say('accuracy'),
  ];
  const head = html('tr', {}, ...titles.map((title) => html('th', { scope: 'col' }, title)));
  const parts = [html('thead', {}, head), html('tbody', {}, ...players.map(rowOf))];
  return html('table', { class: 'standings' }, html('caption', {}, group), ...parts);
}

/** @param {Standing} player */
function rowOf({ name, level, fixed, rating, high, anchored, wins, draws, losses, ...conduct }) {
  const note = (/** @type {string} */ text) => html('span', { class: 'standings__note' }, text);
  const illegal = Object.entries(conduct.illegalMoves)
    .map(([code, count]) => say('leaderboard-illegal-kind', { count, code }))
    .join(', ');
  const margin = fixed ? say('leaderboard-anchor') : `± ${(high ?? 0) - (rating ?? 0)}`;
  const rated =
    rating === null
      ? [say('leaderboard-unrated')]
      : [`${rating}${anchored ? '' : '*'} `, note(margin)];
  return html(
    'tr',
    {},
    html(
      'th',
      { scope: 'row' },
      html('bdi', {}, playerName({ name, level })),
      illegal && note(say('leaderboard-illegal', { kinds: illegal })),
    ),
    html('td', {}, ...rated),
    html('td', {}, `${wins}–${draws}–${losses}`),
    html('td', {}, conduct.accuracy === null ? '' : `${Math.round(conduct.accuracy)}%`),
  );
}
