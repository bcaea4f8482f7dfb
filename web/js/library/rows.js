/** The library's rows. Only those on the screen are read from the database. */

import { dateOf, describeGame, rowElement } from '../dialogs/game-list.js';
import { button, byId, html, icon, onClick, smallButton } from '../elements.js';
import { language, say } from '../language.js';

/** @import {GameStore} from '../storage/game-store.js' */
/** @import {Section} from '../storage/library.js' */
/** @import {Save} from '../storage/save.js' */

/**
 * @typedef {object} Handlers
 * @property {(save: Save) => void} open
 * @property {(id: string, isDeleted: boolean) => Promise<boolean>} move whether it worked
 * @property {() => void} onChange of the rows or of the selection
 */

const PAGE = 50;
const ADDED = new Intl.DateTimeFormat(
  [...navigator.languages.filter((tag) => tag.startsWith(language())), language()],
  { dateStyle: 'medium', timeStyle: 'short' },
);

export class GameRows {
  #store;
  #handlers;
  #host = byId('library-games', HTMLElement);
  #more = onClick('library-more', () => this.#showMore(true));
  #listing = newListing([], 'listed', '');

  /**
   * @param {GameStore} store
   * @param {Handlers} handlers
   */
  constructor(store, handlers) {
    this.#store = store;
    this.#handlers = handlers;
  }

  /** The games of the list, shown or not, but for those that have left it. */
  get ids() {
    const { ids, gone } = this.#listing;
    return ids.filter((id) => !gone.has(id));
  }

  get selected() {
    return this.ids.filter((id) => this.#listing.chosen.has(id));
  }

  clear() {
    this.#listing = newListing([], 'listed', '');
    this.#host.replaceChildren();
    this.#more.hidden = true;
  }

  /**
   * @param {string[]} ids
   * @param {Section} section
   * @param {string} openId the game on the board
   * @param {string} empty what to say if there are none
   */
  async show(ids, section, openId, empty) {
    const listing = (this.#listing = newListing(ids, section, openId));
    await this.#showMore(false);
    if (listing !== this.#listing) return;
    const nothing = empty && html('p', { class: 'empty' }, empty);
    this.#host.replaceChildren(ids.length > 0 ? listing.list : nothing);
    this.#handlers.onChange();
  }

  /** @param {boolean} isChosen */
  selectAll(isChosen) {
    const listing = this.#listing;
    listing.chosen = new Set(isChosen ? this.ids : []);
    for (const box of listing.list.querySelectorAll('input'))
      box.checked = isChosen && !box.disabled;
    this.#handlers.onChange();
  }

  /** @param {boolean} takesFocus */
  async #showMore(takesFocus) {
    const listing = this.#listing;
    const ids = listing.ids.slice(listing.asked, (listing.asked += PAGE));
    const saves = await this.#store.read(ids);
    if (listing !== this.#listing) return;
    const rows = ids.map((id, index) => this.#row(id, saves[index] ?? null));
    listing.list.append(...rows);
    this.#more.hidden = listing.asked >= listing.ids.length;
    if (takesFocus) rows[0]?.querySelector('button')?.focus();
  }

  /**
   * @param {string} id
   * @param {Save | null} save
   */
  #row(id, save) {
    const listing = this.#listing;
    const isListed = listing.section === 'listed';
    const described = save ? describe(save, id === listing.openId) : describeUnreadable();
    const row = rowElement({ ...described, open: save && (() => this.#handlers.open(save)) });
    const name = `${described.title}, ${described.detail}`;

    const box = html('input', { type: 'checkbox', 'aria-label': say('row-select', { name }) });
    box.checked = listing.chosen.has(id);
    box.addEventListener('change', () => {
      listing.chosen[box.checked ? 'add' : 'delete'](id);
      this.#handlers.onChange();
    });

    // A game that leaves keeps its row, so that a second click finds no other game's button there.
    /** @param {boolean} leaves */
    const move = async (leaves) => {
      if (row.ariaBusy) return;
      row.ariaBusy = 'true';
      const isDone = await this.#handlers.move(id, leaves === isListed);
      row.ariaBusy = null;
      if (!isDone) return;
      listing.gone[leaves ? 'add' : 'delete'](id);
      listing.chosen.delete(id);
      [box.checked, box.disabled, note.hidden] = [false, leaves, !leaves];
      row.classList.toggle('games__item--gone', leaves);
      (leaves ? undo : tool).focus({ preventScroll: true });
      this.#handlers.onChange();
    };
    const title = say(isListed ? 'row-delete' : 'row-restore');
    const label = {
      class: 'tool',
      'aria-label': say(isListed ? 'row-delete-named' : 'row-restore-named', { name }),
      title,
    };
    const tool = button('', () => move(true), label);
    tool.append(icon(isListed ? 'trash' : 'undo'));
    const undo = smallButton(say('undo'), () => move(false));
    const said = html(
      'span',
      { id: `gone-${id}` },
      say(isListed ? 'row-deleted' : 'row-restored', { title: described.title }),
    );
    undo.setAttribute('aria-describedby', said.id);
    const note = html('div', { class: 'games__gone', hidden: '' }, said, undo);

    row.prepend(html('label', { class: 'check games__check' }, box));
    row.append(tool, note);
    return row;
  }
}

function describeUnreadable() {
  return { title: say('row-damaged'), detail: say('row-unreadable'), result: '*' };
}

/**
 * @param {string[]} ids
 * @param {Section} section
 * @param {string} openId
 */
function newListing(ids, section, openId) {
  /** @type {{gone: Set<string>, chosen: Set<string>}} */
  const sets = { gone: new Set(), chosen: new Set() };
  return { ids, section, openId, asked: 0, list: html('ul', { class: 'games' }), ...sets };
}

/**
 * @param {Save} save
 * @param {boolean} isOpen
 */
function describe({ game, analysis, summary, addedAt }, isOpen) {
  // An imported game is known by when it was played, not by when it came here.
  const date = (!game && dateOf(summary)) || ADDED.format(game?.startedAt ?? addedAt);
  const isFree = !game && analysis?.isRecorded === false;
  const kind = isFree
    ? say('row-analysis')
    : analysis?.isOriginal && analysis.record
      ? say('row-annotated')
      : '';
  return describeGame(summary, say('row-untitled'), date, kind, isOpen ? say('row-open') : '');
}
