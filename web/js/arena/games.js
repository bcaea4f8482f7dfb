/** The arena's games, live and finished. */

import { rowElement } from '../dialogs/game-list.js';
import { byId, html, smallButton } from '../elements.js';
import { say } from '../language.js';
import { ask, playerName } from './client.js';

/** @import {Listed} from './client.js' */
/** @import {Seats} from './seats.js' */

/** @typedef {{games: Listed[], next: string | null}} Page */

const PAGE = 20;
const SECTIONS = ['live', 'finished'];

export class GameLists {
  #sections;

  /**
   * @param {Seats} seats
   * @param {(game: Listed) => void} open
   */
  constructor(seats, open) {
    /** @param {Listed} game */
    const row = (game) => {
      const isMine = !game.outcome && seats.held(game.id) !== null;
      return rowElement({ ...describe(game, isMine), open: () => open(game) });
    };
    this.#sections = SECTIONS.map(
      (status) => new Section(status, say('arena-section', { status }), row),
    );
    byId('arena-lists', HTMLElement).append(...this.#sections.map((it) => it.element));
  }

  async refresh() {
    await Promise.all(this.#sections.map((section) => section.refresh()));
    const isEmpty = this.#sections.every((section) => section.element.hidden);
    byId('arena-empty', HTMLElement).hidden = !isEmpty;
  }
}

class Section {
  #status;
  #row;
  #list = html('ul', { class: 'games games--short' });
  #more = smallButton(say('show-more'), () => this.#extend());
  /** @type {Page} */
  #shown = { games: [], next: null };

  /**
   * @param {string} status
   * @param {string} title
   * @param {(game: Listed) => HTMLElement} row
   */
  constructor(status, title, row) {
    this.#status = status;
    this.#row = row;
    const heading = html('h3', { class: 'dialog__heading' }, title);
    const attributes = { class: 'stack stack--tight', id: `arena-${status}`, hidden: '' };
    this.element = html('div', attributes, heading, this.#list, this.#more);
  }

  /** Somebody who has asked for more is reading, and the list holds still while it is in sight. */
  async refresh() {
    const isRead = this.#shown.games.length > PAGE && this.element.offsetParent !== null;
    if (!isRead) this.#draw(await this.#fetch(''));
  }

  async #extend() {
    const { games, next } = this.#shown;
    const older = await this.#fetch(`&before=${next}`).catch(() => null);
    if (!older) return;
    this.#draw({ games: [...games, ...older.games], next: older.next });
    this.#list.children[games.length]?.querySelector('button')?.focus();
  }

  /**
   * @param {string} query
   * @returns {Promise<Page>}
   */
  #fetch(query) {
    return ask(`api/games?status=${this.#status}&limit=${PAGE}${query}`);
  }

  /** @param {Page} page */
  #draw(page) {
    if (JSON.stringify(page) === JSON.stringify(this.#shown)) return;
    const place = [...this.#list.children].findIndex((row) => row.matches(':focus-within'));
    const focused = page.games.findIndex(({ id }) => id === this.#shown.games[place]?.id);
    this.#shown = page;
    this.#list.replaceChildren(...page.games.map(this.#row));
    this.#list.children[focused]?.querySelector('button')?.focus({ preventScroll: true });
    this.#more.hidden = page.next === null;
    this.element.hidden = page.games.length === 0;
  }
}

/**
 * @param {Listed} game
 * @param {boolean} isMine
 */
function describe({ id, white, black, tournament, chess960, timeControl, ply, outcome }, isMine) {
  const { baseMs = 0, incrementMs = 0 } = timeControl ?? {};
  const base =
    baseMs % 60_000 === 0 ? baseMs / 60_000 : say('arena-seconds', { seconds: baseMs / 1000 });
  const details = [
    isMine ? say('arena-your-game') : say('arena-game', { id }),
    tournament,
    chess960 && say('chess960'),
    timeControl && `${base}+${incrementMs / 1000}`,
    say('move-count', { count: Math.ceil(ply / 2) }),
    outcome && say('arena-reason', { reason: outcome.reason }),
  ];
  return {
    title: `${playerName(white)} – ${playerName(black)}`,
    detail: details.filter(Boolean).join(' · '),
    result: outcome?.result ?? '*',
  };
}
