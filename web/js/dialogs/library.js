/** The library of past games: list, reopen, delete, export. */

import { button, byId, html, onClick, setEnabled, smallButton, svg } from '../elements.js';
import { attempt, causeOf } from '../refusal.js';
import { exportGames } from '../storage/export.js';
import { download } from '../transfer/files.js';
import { remark } from '../ui/notices.js';
import { addView, goTo, staying } from '../ui/router.js';
import { counted } from '../words.js';
import { dateOf, describeGame, gameList } from './game-list.js';

/** @import {Keeper} from '../storage/keeper.js' */
/** @import {Save} from '../storage/save.js' */
/** @import {Shelves} from '../storage/shelves.js' */

export class LibraryDialog {
  #shelves;
  #keeper;
  #startAfresh;
  #message = byId('library-message', HTMLElement);
  #export = onClick('export-all', () => this.#exportAll());
  /** @type {Save[]} */
  #saves = [];

  /**
   * @param {Shelves} shelves
   * @param {Keeper} keeper
   * @param {() => void} startAfresh clears the board, when the game on it is deleted
   */
  constructor(shelves, keeper, startAfresh) {
    this.#shelves = shelves;
    this.#keeper = keeper;
    this.#startAfresh = startAfresh;
    addView('library', { enter: () => this.#refresh() });
  }

  /** @param {HTMLElement[]} remarks */
  async #refresh(...remarks) {
    const { saves, unreadable, failure } = await this.#shelves.list();
    this.#saves = saves;
    if (failure !== null)
      remarks.push(
        remark(`The library could not be read, so games may be missing here. ${failure}`, true),
      );
    if (unreadable > 0) {
      const games = counted(unreadable, 'stored game');
      remarks.push(remark(`${games} cannot be read by this version, and stayed untouched.`, true));
    }
    for (const unread of this.#shelves.setAside()) {
      const discard = () => (unread.discard(), this.#refresh());
      const buttons = [
        smallButton('Download it', unread.download),
        smallButton('Discard it', discard),
      ];
      const actions = html('div', { class: 'row' }, ...buttons);
      remarks.push(remark('A save that could not be read is set aside here.', false, actions));
    }
    this.#message.replaceChildren(...remarks);
    const empty = html('p', {}, 'No games yet. Each one that you play or import is kept here.');
    const list = saves.length > 0 ? gameList(saves.map((save) => this.#row(save))) : empty;
    byId('library-games', HTMLElement).replaceChildren(
      failure === null || saves.length > 0 ? list : '',
    );
    setEnabled(this.#export, saves.length > 0);
  }

  /** @param {Save} save */
  #row(save) {
    const when = new Date(save.touchedAt).toLocaleString([], DATE_STYLE);
    const kind = save.content.kind === 'analysis' ? 'Analysis' : '';
    const isOpen = save.id === this.#keeper.openId ? 'On the board' : '';
    // An imported game is known by when it was played, not by when it came here.
    const date = (kind && dateOf(save.summary)) || when;
    const row = describeGame(save.summary, 'Untitled game', date, kind, isOpen);
    const extra = () => {
      const label = {
        class: 'tool',
        'aria-label': `Delete ${row.title}, ${when}`,
        title: 'Delete',
      };
      const trash = button('', () => this.#delete(save, row.title), label);
      const icon = svg('use', { href: '#icon-trash' });
      trash.append(svg('svg', { class: 'icon', 'aria-hidden': 'true' }, icon));
      return trash;
    };
    return { ...row, open: () => this.#open(save), extra };
  }

  /** @param {Save} save */
  #open(save) {
    const opened = attempt(() => (this.#keeper.reopen(save), {}));
    if (opened.success) goTo('board');
    else this.#message.replaceChildren(remark(opened.error.message, true));
  }

  /**
   * No question is asked, because it can be undone.
   * @param {Save} save
   * @param {string} title
   */
  async #delete(save, title) {
    if (save.id === this.#keeper.openId) staying(this.#startAfresh);
    const failure = await this.#shelves.delete(save.id).then(() => null, causeOf);
    const bringBack = async () => {
      await this.#shelves.shelve(save);
      await this.#refresh(remark(`Restored ${title}.`, false));
      this.#export.focus();
    };
    const undo = smallButton('Restore it', bringBack);
    const outcome =
      failure === null
        ? `Deleted ${title}.`
        : `The library could not delete ${title}, and may still hold it. ${failure}`;
    await this.#refresh(remark(outcome, failure !== null, html('div', { class: 'row' }, undo)));
    undo.focus();
  }

  async #exportAll() {
    const saves = this.#saves.toReversed();
    setEnabled(this.#export, false);
    this.#message.replaceChildren(remark('Exporting…', false));
    const games = await exportGames(saves);
    setEnabled(this.#export, true);
    download('kibitzer-games.pgn', `${games.join('\n\n')}\n`);
    const lost = saves.length - games.length;
    const left = lost > 0 ? ` ${lost} could not be read, and stayed in the library.` : '';
    this.#message.replaceChildren(
      remark(`Exported ${counted(games.length, 'game')}.${left}`, lost > 0),
    );
  }
}

/** @type {Intl.DateTimeFormatOptions} */
const DATE_STYLE = { dateStyle: 'medium', timeStyle: 'short' };
