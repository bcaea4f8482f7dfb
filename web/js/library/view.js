/** The library's view: search, reopen, select, delete, bring back and export. */

import { byId, html, onClick, setEnabled, setText, smallButton } from '../elements.js';
import { say } from '../language.js';
import { causeOf } from '../refusal.js';
import { exportGames } from '../storage/export.js';
import { openSave } from '../storage/open.js';
import { searchWords } from '../storage/search.js';
import { download } from '../transfer/files.js';
import { remark } from '../ui/notices.js';
import { addView, currentView, goTo, staying } from '../ui/router.js';
import { GameRows } from './rows.js';
import { BackupPanel } from './backup-panel.js';

/** @import {Autosave} from '../storage/autosave.js' */
/** @import {GameStore} from '../storage/game-store.js' */
/** @import {Section} from '../storage/library.js' */
/** @import {Save} from '../storage/save.js' */

export class LibraryView {
  #store;
  #autosave;
  #startAfresh;
  #rows;
  #backupPanel;
  #search = byId('library-search', HTMLInputElement);
  #all = byId('library-select-all', HTMLInputElement);
  /** @type {Section} */
  #section = 'listed';
  /** Counts searches, so that a slow one cannot finish after the next. */
  #turn = 0;
  #isBusy = false;

  /**
   * @param {GameStore} store
   * @param {Autosave} autosave
   * @param {() => void} startAfresh clears the board, when the game on it is deleted
   */
  constructor(store, autosave, startAfresh) {
    this.#store = store;
    this.#autosave = autosave;
    this.#startAfresh = startAfresh;
    this.#rows = new GameRows(store, {
      open: (save) => void this.#open(save),
      move: (id, isDeleted) => this.#moveOne(id, isDeleted),
      onChange: () => this.#drawTools(),
    });
    this.#backupPanel = new BackupPanel(store, report, () => this.#refresh());

    store.addEventListener('added', () => currentView() === 'library' && this.#refresh());
    this.#search.addEventListener('input', () => this.#find());
    this.#all.addEventListener('change', () => this.#rows.selectAll(this.#all.checked));
    onClick('show-library-games', () => goTo('library'));
    onClick('show-library-deleted', () => goTo('library/deleted'));
    onClick('export-all', () => this.#run(() => this.#export()));
    onClick('delete-selected', () => this.#run(() => this.#moveSelected(true)));
    onClick('restore-selected', () => this.#run(() => this.#moveSelected(false)));
    onClick('erase-selected', () => this.#askToErase());
    addView('library', {
      enter: (rest) => {
        this.#section = rest === 'deleted' ? 'deleted' : 'listed';
        byId('library-message', HTMLElement).replaceChildren();
        this.#rows.clear();
        this.#drawTools();
        setText(byId('library-count', HTMLElement), say('library-opening'));
        void this.#refresh();
      },
    });
  }

  async #refresh() {
    await this.#store.flush();
    await Promise.all([this.#find(), this.#count()]);
  }

  async #find() {
    const [turn, section, query] = [++this.#turn, this.#section, searchWords(this.#search.value)];
    const { ids, failure } = await this.#store.find(section, query);
    if (turn !== this.#turn) return;
    if (failure !== null) {
      report(say('library-unreadable', { cause: failure }), true);
    }
    const empty = query.length > 0 ? say('library-no-match') : say('library-empty', { section });
    await this.#rows.show(ids, section, this.#autosave.openId, failure === null ? empty : '');
  }

  async #count() {
    const counts = await this.#store.library.counts().catch(() => null);
    setText(
      byId('show-library-deleted', HTMLElement),
      say('library-deleted-tab', { count: counts?.deleted ?? 0 }),
    );
    this.#backupPanel.draw(counts?.unreadable ?? 0);
  }

  #drawTools() {
    const [found, chosen] = [this.#rows.ids.length, this.#rows.selected.length];
    const isDeleted = this.#section === 'deleted';
    byId('show-library-games', HTMLElement).ariaPressed = String(!isDeleted);
    byId('show-library-deleted', HTMLElement).ariaPressed = String(isDeleted);
    byId('library-tools', HTMLElement).hidden = isDeleted;
    byId('deleted-tools', HTMLElement).hidden = !isDeleted;
    const selection = say('library-selected', { count: chosen });
    setText(
      byId('library-count', HTMLElement),
      chosen > 0 ? selection : say('game-count', { count: found }),
    );
    this.#all.checked = chosen > 0 && chosen === found;
    this.#all.indeterminate = chosen > 0 && chosen < found;
    this.#all.disabled = found === 0;
    setEnabled(byId('export-all', HTMLElement), found > 0);
    for (const id of ['delete-selected', 'restore-selected', 'erase-selected']) {
      setEnabled(byId(id, HTMLElement), chosen > 0);
    }
  }

  /** @param {Save} listed */
  async #open(listed) {
    try {
      // Another tab may have played on since the list was drawn.
      const [save] = await this.#store.read([listed.id]);
      await openSave(this.#autosave, save ?? listed);
      goTo('board');
    } catch (thrown) {
      report(causeOf(thrown), true);
    }
  }

  /**
   * @param {string[]} ids
   * @param {boolean} isDeleted
   */
  async #move(ids, isDeleted) {
    if (isDeleted && ids.includes(this.#autosave.openId)) staying(this.#startAfresh);
    await (isDeleted ? this.#store.delete(ids) : this.#store.library.move(ids, null));
  }

  /**
   * No question is asked, because it can be undone.
   * @param {string} id
   * @param {boolean} isDeleted
   */
  async #moveOne(id, isDeleted) {
    try {
      await this.#move([id], isDeleted);
      void this.#count();
      return true;
    } catch (thrown) {
      report(
        say(isDeleted ? 'library-not-deleted' : 'library-not-restored', { cause: causeOf(thrown) }),
        true,
      );
      return false;
    }
  }

  /** @param {boolean} isDeleted */
  async #moveSelected(isDeleted, ids = this.#rows.selected) {
    const count = ids.length;
    report(isDeleted ? say('library-deleting', { count }) : say('library-restoring', { count }));
    await this.#move(ids, isDeleted);
    await this.#refresh();
    const undo = () => this.#run(() => this.#moveSelected(!isDeleted, ids));
    if (isDeleted) report(say('library-deleted', { count }), false, { [say('undo')]: undo });
    else report(say('library-restored', { count }));
  }

  #askToErase() {
    const ids = this.#rows.selected;
    const count = ids.length;
    const erase = async () => {
      await this.#store.library.erase(ids);
      await this.#refresh();
      report(say('library-erased', { count }));
    };
    report(say('library-erase-question', { count }), true, {
      [say('library-erase')]: () => this.#run(erase),
    });
  }

  async #export() {
    report(say('library-exporting'));
    await this.#store.flush();
    const { selected } = this.#rows;
    const query = searchWords(this.#search.value);
    const ids = selected.length > 0 ? selected : (await this.#store.find('listed', query)).ids;
    const withAnalysis = byId('export-analysis', HTMLInputElement).checked;
    const games = await exportGames(this.#store, ids, withAnalysis);
    download('kibitzer-games.pgn', `${games.join('\n\n')}\n`);
    const lost = ids.length - games.length;
    const exported = say('library-exported', { count: games.length });
    report(
      lost > 0 ? say('library-exported-in-part', { exported, count: lost }) : exported,
      lost > 0,
    );
  }

  /** @param {() => Promise<void>} work is not begun while other work goes on */
  async #run(work) {
    if (this.#isBusy) return;
    this.#isBusy = true;
    try {
      await work();
    } catch (thrown) {
      report(say('library-failed', { cause: causeOf(thrown) }), true);
    }
    this.#isBusy = false;
  }
}

/** @typedef {typeof report} Report */

/**
 * The message floats over the list, so that no row moves when it comes.
 * @param {string} text
 * @param {boolean} isError
 * @param {Record<string, () => void>} actions
 */
function report(text, isError = false, actions = {}) {
  const host = byId('library-message', HTMLElement);
  const all = Object.entries({ ...actions, [say('dismiss')]: () => host.replaceChildren() });
  const buttons = all.map(([label, action]) => smallButton(label, action));
  const row = html('div', { class: 'row' }, ...buttons);
  host.replaceChildren(remark(html('p', {}, text), isError, row));
  if (buttons.length > 1) buttons[isError ? 1 : 0]?.focus({ preventScroll: true });
}
