/** A game's row in a list, and the searchable list of a file's games. */

import { button, html } from '../elements.js';
import { say } from '../language.js';
import { matches, searchWords } from '../storage/search.js';
import { known, printedResult, shownTag } from '../words.js';

/** @import {Summary} from '../../pkg/kibitzer.js' */

/**
 * @typedef {object} Row
 * @property {string} title
 * @property {string} detail
 * @property {string} result as PGN writes it
 * @property {(() => void) | null} open null for a game that cannot be read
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
  const [white, black, event] = [tags.White, tags.Black, tags.Event].map(shownTag);
  const players = white || black ? `${white || '?'} – ${black || '?'}` : '';
  const details = [players && event, say('move-count', { count: Math.ceil(plies / 2) }), ...more];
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
  let found = rows;
  /** @type {string[][] | null} */
  let words = null;

  const more = button(say('show-more'), () => {
    const first = list.childElementCount;
    showPage();
    list.children[first]?.querySelector('button')?.focus();
  });
  function showPage() {
    const shown = list.childElementCount;
    list.append(...found.slice(shown, shown + PAGE).map(rowElement));
    more.hidden = list.childElementCount === found.length;
    count.textContent = say('game-count', { count: found.length });
  }

  search.addEventListener('input', () => {
    words ??= rows.map(({ title, detail }) => searchWords(`${title} ${detail}`));
    const query = searchWords(search.value);
    found = rows.filter((_, index) => matches(words?.[index] ?? [], query));
    list.replaceChildren();
    showPage();
  });

  showPage();
  const searchRow = html('label', { class: 'labelled' }, say('search-games'), search);
  searchRow.hidden = rows.length < SEARCHABLE;
  return html('div', { class: 'stack' }, searchRow, count, list, more);
}

/** @param {Row} row */
export function rowElement({ title, detail, result, open }) {
  const game = open
    ? button('', open, { class: 'game' })
    : html('div', { class: 'game game--bad', tabindex: 0 });
  game.append(
    html('span', { class: 'game__title' }, title),
    html('span', { class: 'game__result' }, printedResult(result)),
    html('span', { class: 'game__detail' }, detail),
  );
  return html('li', { class: 'games__item' }, game);
}
