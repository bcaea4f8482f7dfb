/** A searchable list of games, for a file's contents and for the library. */

import { button, html } from '../elements.js';
import { counted, known, printedResult } from '../words.js';

/** @import {Summary} from '../../pkg/kibitzer.js' */

/**
 * @typedef {object} Row
 * @property {string} title
 * @property {string} detail
 * @property {string} result as PGN writes it
 * @property {(() => void) | null} open null for a game that cannot be read
 * @property {() => HTMLElement} [extra] a control beside it
 */

/** Rows are drawn this many at a time, as a file may hold a hundred thousand. */
const PAGE = 100;
/** A shorter list needs no search field. */
const SEARCHABLE = 8;

/**
 * @param {Summary} summary
 * @param {string} untitled what to call a game with neither players nor an event
 * @param {string[]} more further details
 */
export function describeGame({ tags, plies, result }, untitled, ...more) {
  const [white, black, event] = [known(tags.White), known(tags.Black), known(tags.Event)];
  const players = white || black ? `${white || '?'} – ${black || '?'}` : '';
  const details = [players && event, counted(Math.ceil(plies / 2), 'move'), ...more];
  return {
    title: players || event || untitled,
    detail: details.filter(Boolean).join(' · '),
    result,
  };
}

/** @param {Summary} summary */
export function dateOf({ tags }) {
  return known(tags.Date).replaceAll('.??', '');
}

/** @param {Row[]} rows */
export function gameList(rows) {
  const list = html('ul', { class: 'games' });
  const count = html('p', { class: 'hint', 'aria-live': 'polite' });
  const search = html('input', { class: 'field', type: 'search' });
  let matches = rows;

  const more = button('Show more', () => {
    const first = list.childElementCount;
    showPage();
    list.children[first]?.querySelector('button')?.focus();
  });
  function showPage() {
    const shown = list.childElementCount;
    list.append(...matches.slice(shown, shown + PAGE).map(rowElement));
    more.hidden = list.childElementCount === matches.length;
    count.textContent = counted(matches.length, 'game');
  }

  search.addEventListener('input', () => {
    const words = search.value.toLowerCase().split(/\s+/);
    matches = rows.filter(({ title, detail }) => {
      const text = `${title} ${detail}`.toLowerCase();
      return words.every((word) => text.includes(word));
    });
    list.replaceChildren();
    showPage();
  });

  showPage();
  const searchRow = html('label', { class: 'labelled' }, 'Search by player, event or date', search);
  searchRow.hidden = rows.length < SEARCHABLE;
  return html('div', { class: 'stack' }, searchRow, count, list, more);
}

/** @param {Row} row */
export function rowElement({ title, detail, result, open, extra }) {
  const game = open
    ? button('', open, { class: 'game' })
    : html('div', { class: 'game game--bad', tabindex: 0 });
  game.append(
    html('span', { class: 'game__title' }, title),
    html('span', { class: 'game__result' }, printedResult(result)),
    html('span', { class: 'game__detail' }, detail),
  );
  return html('li', { class: 'games__item' }, game, ...(extra ? [extra()] : []));
}
