/** JSON in `localStorage`, which may be full, blocked, or hold something that cannot be read. */

import { say } from '../language.js';
import { causeOf } from '../refusal.js';
import { download } from '../transfer/files.js';
import { newId } from './id.js';

/** @import {Notify} from '../types.js' */

const SET_ASIDE_PREFIX = 'kibitzer.unreadable.';
const SET_ASIDE_FILE = 'kibitzer-unreadable.json';

export class LocalStore {
  #notify;
  /**
   * Keys whose unreadable value could not be moved, and so must not be written over.
   * @type {Set<string>}
   */
  #frozen = new Set();
  #isFailing = false;

  /** @param {Notify} notify */
  constructor(notify) {
    this.#notify = notify;
  }

  /** @param {string} prefix */
  keys(prefix) {
    return (unlessBlocked(() => Object.keys(localStorage)) ?? []).filter((key) =>
      key.startsWith(prefix),
    );
  }

  /**
   * The value under `key`, as `open` makes it out. If that throws, the value is set aside.
   * @template T
   * @param {string} key
   * @param {'game' | 'settings' | 'seat' | 'arena-game' | 'origins' | 'learning'} what for the report
   * @param {(value: unknown) => T} open
   * @returns {T | null}
   */
  read(key, what, open) {
    const text = unlessBlocked(() => localStorage.getItem(key));
    if (text === null || this.#frozen.has(key)) return null;
    try {
      return open(JSON.parse(text));
    } catch (thrown) {
      this.#moveAside(key, text);
      const cause = thrown instanceof SyntaxError ? say('stored-not-json') : causeOf(thrown);
      this.#notify(`unreadable ${what}`, say('stored-set-aside', { what, cause }), {
        [say('download')]: () => download(SET_ASIDE_FILE, text),
      });
      return null;
    }
  }

  /**
   * Says so when saving starts to fail, but not again at every move.
   * @param {string} key
   * @param {unknown} value
   * @returns {string | undefined} what was written
   */
  write(key, value) {
    if (this.#frozen.has(key)) return;
    try {
      const text = JSON.stringify(value);
      localStorage.setItem(key, text);
      this.#isFailing = false;
      return text;
    } catch {
      if (!this.#isFailing) this.#notify('storage', say('storage-failed'));
      this.#isFailing = true;
    }
  }

  /** The values that could not be read, each with a way to download or discard it. */
  setAside() {
    return this.keys(SET_ASIDE_PREFIX).map((key) => ({
      download: () => download(SET_ASIDE_FILE, localStorage.getItem(key) ?? ''),
      /** @returns {() => void} what undoes it */
      discard: () => {
        const text = localStorage.getItem(key) ?? '';
        this.remove(key);
        return () => localStorage.setItem(key, text);
      },
    }));
  }

  /** @param {string} key */
  remove(key) {
    unlessBlocked(() => localStorage.removeItem(key));
  }

  /**
   * @param {string} key
   * @param {string} text
   */
  #moveAside(key, text) {
    try {
      localStorage.setItem(SET_ASIDE_PREFIX + newId(), text);
      localStorage.removeItem(key);
    } catch {
      this.#frozen.add(key);
    }
  }
}

/**
 * A blocked store throws even when it is only named.
 * @template T
 * @param {() => T} access
 */
export function unlessBlocked(access) {
  try {
    return access();
  } catch {
    return null;
  }
}
