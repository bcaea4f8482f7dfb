/** The library of past games: list, reopen, delete, export. */

import { button, byId, html, onClick, setEnabled, svg } from '../elements.js';
import { attempt } from '../refusal.js';
import { restore } from '../storage/save.js';
import { download } from '../transfer/files.js';
import { remark } from '../ui/notices.js';
import { counted } from '../words.js';
import { menuDialog } from './dialog.js';
import { describeGame, gameList } from './game-list.js';

/** @import {Keeper} from '../storage/keeper.js' */
/** @import {Save} from '../storage/save.js' */
/** @import {Shelves} from '../storage/shelves.js' */

export class LibraryDialog {
  #shelves;
  #keeper;
  #startAfresh;
  #dialog = menuDialog('library', () => this.#refresh());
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
  }

  /** @param {HTMLElement[]} remarks */
  async #refresh(...remarks) {
    const { saves, unreadable } = await this.#shelves.list();
    this.#saves = saves;
    if (unreadable > 0) {
      const games = counted(unreadable, 'stored game');
      remarks.push(remark(`${games} cannot be read by this version, and stayed untouched.`, true));
    }
    for (const unread of this.#shelves.setAside()) {
      const discard = () => (unread.discard(), this.#refresh());
      const buttons = [
        button('Download it', unread.download, SMALL),
        button('Discard it', discard, SMALL),
      ];
      const actions = html('div', { class: 'row' }, ...buttons);
      remarks.push(remark('A save that could not be read is set aside here.', false, actions));
    }
    this.#message.replaceChildren(...remarks);
    const empty = html('p', {}, 'No games yet. Each one that you play or import is kept here.');
    const list = saves.length > 0 ? gameList(saves.map((save) => this.#row(save))) : empty;
    byId('library-games', HTMLElement).replaceChildren(list);
    setEnabled(this.#export, saves.length > 0);
  }

  /** @param {Save} save */
  #row(save) {
    const when = new Date(save.touchedAt).toLocaleString([], DATE_STYLE);
    const kind = save.content.kind === 'analysis' ? 'Analysis' : '';
    const isOpen = save.id === this.#keeper.openId ? 'On the board' : '';
    const row = describeGame(save.summary, 'Untitled game', kind, when, isOpen);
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
    if (opened.success) this.#dialog.close();
    else this.#message.replaceChildren(remark(opened.error.message, true));
  }

  /**
   * No question is asked, because it can be undone.
   * @param {Save} save
   * @param {string} title
   */
  async #delete(save, title) {
    if (save.id === this.#keeper.openId) this.#startAfresh();
    await this.#shelves.delete(save.id);
    const bringBack = async () => {
      await this.#shelves.shelve(save);
      await this.#refresh(remark(`Restored ${title}.`, false));
      this.#export.focus();
    };
    const undo = button('Restore it', bringBack, SMALL);
    await this.#refresh(remark(`Deleted ${title}.`, false, html('div', { class: 'row' }, undo)));
    undo.focus();
  }

  #exportAll() {
    const written = this.#saves.toReversed().map((save) => attempt(() => ({ pgn: pgnOf(save) })));
    const games = written.flatMap((result) => (result.success ? [result.pgn.trimEnd()] : []));
    download('kibitzer-games.pgn', `${games.join('\n\n')}\n`);
    const lost = written.length - games.length;
    const left = lost > 0 ? ` ${lost} could not be read, and stayed in the library.` : '';
    this.#message.replaceChildren(
      remark(`Exported ${counted(games.length, 'game')}.${left}`, lost > 0),
    );
  }
}

const SMALL = { class: 'button button--small' };
/** @type {Intl.DateTimeFormatOptions} */
const DATE_STYLE = { dateStyle: 'medium', timeStyle: 'short' };

/** @param {Save} save */
function pgnOf(save) {
  const session = restore(save);
  const pgn = session.study.pgn();
  session.free();
  return pgn;
}
