//# allFunctionsCalledOnLoad
/**
 * The saves of open games, in `localStorage`. A slot is written at once, and so survives a reload
 * at any moment. The library has every game, and is written a moment later.
 */

import { say } from '../language.js';
import { attempt, refusal } from '../refusal.js';
import { unlessBlocked } from './local-store.js';
import { readSave } from './save.js';

/** @import {LocalStore} from './local-store.js' */
/** @import {Save} from './save.js' */

const PREFIX = 'kibitzer.save.';
/** A tab of version 1 would set aside any newer save that it found under its own names. */
const PREFIX_V1 = 'kibitzer.game.';
/** In `sessionStorage`, which is one tab's own: the id of its game. */
const TAB_KEY = 'kibitzer.tab';

/** @typedef {{key: string, save: Save, isVersion1: boolean}} Slot */

/** @param {string} key */
export function isSlotKey(key) {
  return key.startsWith(PREFIX) || key.startsWith(PREFIX_V1);
}

export class Slots {
  /** The JSON that this tab wrote last. */
  #written = '';
  /** The id that `sessionStorage` was last given. */
  #remembered = '';

  /** @param {LocalStore} local */
  constructor(local) {
    this.local = local;
  }

  /**
   * The one touched last comes first.
   * @returns {Slot[]}
   */
  all() {
    const keys = [...this.local.keys(PREFIX), ...this.local.keys(PREFIX_V1)];
    const slots = keys.map((key) =>
      this.open(key, (save) => ({ key, save, isVersion1: key.startsWith(PREFIX_V1) })),
    );
    return slots
      .filter((slot) => slot !== null)
      .sort((one, other) => other.save.touchedAt - one.save.touchedAt);
  }

  /** This tab's game, or else the one touched last. */
  last() {
    const own = unlessBlocked(() => sessionStorage.getItem(TAB_KEY));
    const slots = this.all();
    const id = (slots.find(({ save }) => save.id === own) ?? slots[0])?.save.id;
    const [newest, ...others] = slots.filter(({ save }) => save.id === id);
    // What an old tab wrote under the same id reaches the library, where it is checked.
    const slot = others.find(({ isVersion1 }) => !isVersion1) ?? newest;
    return slot && { ...slot, isOwn: id === own };
  }

  /** @param {string} id */
  read(id) {
    return this.open(PREFIX + id, (save) => save);
  }

  /**
   * `read`, but null for what this tab itself wrote, which need not be checked at every move.
   * @param {string} id
   */
  readTheirs(id) {
    const text = unlessBlocked(() => localStorage.getItem(PREFIX + id));
    return text === this.#written ? null : this.read(id);
  }

  /**
   * If `use` throws, the slot is set aside.
   * @template T
   * @param {string} key
   * @param {(save: Save) => T} use
   */
  open(key, use) {
    return this.local.read(key, 'game', (value) => {
      const save = readSave(value);
      const { id } = /** @type {Save} */ (value);
      if (key !== PREFIX + id && key !== PREFIX_V1 + id) throw refusal(say('stored-misplaced'));
      return use(save);
    });
  }

  /** @param {Save} save */
  write(save) {
    this.#written = this.local.write(PREFIX + save.id, save) ?? '';
    this.remember(save.id);
  }

  /** @param {string} id of the game that a reload of this tab opens */
  remember(id) {
    if (id !== this.#remembered) unlessBlocked(() => sessionStorage.setItem(TAB_KEY, id));
    this.#remembered = id;
  }

  /**
   * Unless it has been touched again since.
   * @param {Save} save
   * @param {string} key
   */
  free(save, key = PREFIX + save.id) {
    if (this.open(key, (stored) => stored.touchedAt) === save.touchedAt) this.local.remove(key);
  }

  /**
   * @param {() => string} id
   * @param {(save: Save | null) => void} listener hears when another tab writes or frees that slot
   */
  watch(id, listener) {
    addEventListener('storage', ({ key, newValue }) => {
      if (key !== PREFIX + id()) return;
      if (newValue === null) return listener(null);
      // The event's own value, since the slot may have been freed again by now.
      const read = attempt(() => ({ save: readSave(unlessBlocked(() => JSON.parse(newValue))) }));
      if (read.success) listener(read.save);
    });
  }
}
