/** The arena's ratings: a table for each kind of help that players had. */

import { byId, html } from '../elements.js';
import { counted } from '../words.js';
import { ask } from './client.js';

/**
 * @typedef {object} Standing
 * @property {string} name
 * @property {string} group
 * @property {number | null} level
 * @property {number | null} rating
 * @property {number | null} high
 * @property {boolean} anchored
 * @property {number} wins
 * @property {number} draws
 * @property {number} losses
 * @property {number | null} accuracy
 * @property {Record<string, number>} illegalMoves
 */

const METHOD =
  'Ratings are anchored to the built-in levels, with 95% intervals. Players who had help are rated apart.';
const UNANCHORED = '* Rated only among its opponents, until one of them plays a level.';

export async function drawLeaderboard() {
  /** @type {{players: Standing[], morePlayers: number}} */
  const { players, morePlayers } = await ask('api/leaderboard');
  const groups = [...new Set(players.map(({ group }) => group))];
  const tables = groups.map((group) =>
    tableOf(
      group,
      players.filter((player) => player.group === group),
    ),
  );
  const notes = [
    players.length === 0 ? 'Nobody has finished a game yet.' : METHOD,
    players.some(({ rating, anchored }) => rating !== null && !anchored) && UNANCHORED,
    morePlayers > 0 && `Not shown: ${counted(morePlayers, 'player')} with fewer games.`,
  ];
  const hints = notes.flatMap((text) => (text ? html('p', { class: 'hint' }, text) : []));
  byId('arena-leaderboard', HTMLElement).replaceChildren(...tables, ...hints);
}

/**
 * @param {string} group
 * @param {Standing[]} players
 */
function tableOf(group, players) {
  const titles = ['Player', 'Rating', 'W–D–L', 'Accuracy'];
  const head = html('tr', {}, ...titles.map((title) => html('th', { scope: 'col' }, title)));
  const parts = [html('thead', {}, head), html('tbody', {}, ...players.map(rowOf))];
  return html('table', { class: 'standings' }, html('caption', {}, group), ...parts);
}

/** @param {Standing} player */
function rowOf({ name, level, rating, high, anchored, wins, draws, losses, ...conduct }) {
  const note = (/** @type {string} */ text) => html('span', { class: 'standings__note' }, text);
  const illegal = Object.entries(conduct.illegalMoves)
    .map(([code, count]) => `${count} ${code.replaceAll('_', ' ')}`)
    .join(', ');
  const margin = level ? 'anchor' : `± ${(high ?? 0) - (rating ?? 0)}`;
  const rated = rating === null ? ['unrated'] : [`${rating}${anchored ? '' : '*'} `, note(margin)];
  return html(
    'tr',
    {},
    html('th', { scope: 'row' }, html('bdi', {}, name), illegal && note(`Illegal: ${illegal}`)),
    html('td', {}, ...rated),
    html('td', {}, `${wins}–${draws}–${losses}`),
    html('td', {}, conduct.accuracy === null ? '' : `${Math.round(conduct.accuracy)}%`),
  );
}
