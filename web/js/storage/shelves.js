/**
 * Where saves are kept. An open game has a slot in `localStorage`, which is written at once and so
 * survives a reload at any moment. The library has every game, and is written a moment later.
 */

import { attempt, causeOf, refusal } from '../refusal.js';
import { Library } from './library.js';
import { unlessBlocked } from './local-store.js';
import { checkSave, consult, restore, saveOfImport } from './save.js';

/** @import {Notify} from '../types.js' */
/** @import {LocalStore} from './local-store.js' */
/** @import {Save} from './save.js' */

const SLOT_PREFIX = 'kibitzer.game.';
/** In `sessionStorage`, which is one tab's own: the id of its game. */
const TAB_KEY = 'kibitzer.tab';
/** Slots that closed tabs left behind are cleared beyond this many. */
const SLOTS_KEPT = 8;

export class Shelves {
  #local;
  #notify;
  #library = new Library();
  /**
   * Games that the library could not take. They last as long as the page.
   * @type {Map<string, Save>}
   */
  #unshelved = new Map();

  /**
   * @param {LocalStore} local
   * @param {Notify} notify
   */
  constructor(local, notify) {
    this.#local = local;
    this.#notify = notify;
  }

  /** This tab's game, or else the one touched last. */
  resume() {
    const own = unlessBlocked(() => sessionStorage.getItem(TAB_KEY));
    const slots = this.#slots();
    const id = (slots.find((save) => save.id === own) ?? slots[0])?.id;
    for (const old of slots.slice(SLOTS_KEPT)) {
      if (old.id !== id) void this.putAway(old, belongsInLibrary(old));
    }
    return id === undefined
      ? null
      : this.#readSlot(SLOT_PREFIX + id, (save) => ({ save, session: restore(save) }));
  }

  /** @param {string} id */
  slot(id) {
    return this.#readSlot(SLOT_PREFIX + id, (save) => save);
  }

  /** @param {Save} save */
  writeSlot(save) {
    this.#local.write(SLOT_PREFIX + save.id, save);
    unlessBlocked(() => sessionStorage.setItem(TAB_KEY, save.id));
  }

  /**
   * @param {(id: string) => void} listener called when another tab writes or clears a slot
   */
  watchSlots(listener) {
    addEventListener('storage', ({ key }) => {
      if (key?.startsWith(SLOT_PREFIX)) listener(key.slice(SLOT_PREFIX.length));
    });
  }

  /**
   * @param {Save} save
   * @param {Save} [earlier] the version that `save` follows from
   * @returns {Promise<boolean>} whether the library took it
   */
  async shelve(save, earlier) {
    try {
      await this.#library.put(save, earlier);
      this.#unshelved.delete(save.id);
      return true;
    } catch {
      if (this.#unshelved.size === 0) this.#notify('library', LIBRARY_FAILS);
      this.#unshelved.set(save.id, save);
      return false;
    }
  }

  /**
   * Puts a file's games in the library, to be listed in the file's order. Rejects if it cannot.
   * @param {{pgn: string, summary: Save['summary']}[]} games
   */
  shelveImports(games) {
    const now = Date.now();
    return this.#library.add(games.map((game, index) => saveOfImport(game, now - index)));
  }

  /**
   * Frees a game's slot, once the library has the game, unless it has been touched again meanwhile.
   * @param {Save} save
   * @param {boolean} isWorthKeeping
   */
  async putAway(save, isWorthKeeping) {
    if (isWorthKeeping && !(await this.shelve(save))) return;
    if (this.slot(save.id)?.touchedAt === save.touchedAt) this.#local.remove(SLOT_PREFIX + save.id);
  }

  /**
   * Every game, the newest first, how many stored ones this version cannot read, and why the
   * library could not be read at all, if it could not.
   * @returns {Promise<{saves: Save[], unreadable: number, failure: string | null}>}
   */
  async list() {
    let failure = null;
    const stored = await this.#library.all().catch((thrown) => {
      failure = causeOf(thrown);
      return [];
    });
    const checked = stored.map((value) => attempt(() => ({ save: checkSave(value) })));
    const shelved = checked.flatMap((result) => (result.success ? [result.save] : []));
    const all = [
      ...shelved,
      ...this.#slots().filter(belongsInLibrary),
      ...this.#unshelved.values(),
    ];
    // Of each game, the last in this order is listed.
    all.sort((one, other) => one.revision - other.revision);
    const saves = [...new Map(all.map((save) => [save.id, save])).values()].sort(newestFirst);
    return { saves, unreadable: checked.length - shelved.length, failure };
  }

  /** What was found in `localStorage` and could not be read. */
  setAside() {
    return this.#local.setAside();
  }

  /**
   * Rejects if the library may still have it.
   * @param {string} id
   */
  async delete(id) {
    this.#local.remove(SLOT_PREFIX + id);
    this.#unshelved.delete(id);
    await this.#library.delete(id);
  }

  #slots() {
    const saves = this.#local.keys(SLOT_PREFIX).map((key) => this.#readSlot(key, (save) => save));
    return saves.filter((save) => save !== null).sort(newestFirst);
  }

  /**
   * @template T
   * @param {string} key
   * @param {(save: Save) => T} open
   */
  #readSlot(key, open) {
    return this.#local.read(key, 'A saved game', (value) => {
      const save = checkSave(value);
      if (key !== SLOT_PREFIX + save.id) throw refusal('It is stored under another game’s name.');
      return open(save);
    });
  }
}

const LIBRARY_FAILS =
  'The browser’s storage for the library is full or blocked, so past games may not outlast this ' +
  'visit. You can export them from the Library.';

/**
 * One that does not open is kept too, as it may be all that is left of a game.
 * @param {Save} save
 */
function belongsInLibrary(save) {
  const asked = consult(save, (session) => session.isWorthKeeping);
  return !asked.success || asked.answer;
}

/**
 * @param {Save} one
 * @param {Save} other
 */
function newestFirst(one, other) {
  return other.touchedAt - one.touchedAt;
}
