/** All the games that this browser holds: the library, and those that have not reached it. */

import { Study } from '../../pkg/kibitzer.js';
import { say } from '../language.js';
import { attempt, causeOf } from '../refusal.js';
import { Database } from './database.js';
import { Library } from './library.js';
import { wordsOf } from './row.js';
import { isLive, newSave, restore } from './save.js';
import { matches } from './search.js';

/** @import {Notices} from './autosave.js' */
/** @import {Source} from './filing.js' */
/** @import {Section} from './library.js' */
/** @import {Save} from './save.js' */
/** @import {Slot, Slots} from './slots.js' */

/** Slots that closed tabs left behind are cleared beyond this many. */
const SLOTS_KEPT = 8;
/** Many games are written this many at a time, so that the page can draw in between. */
export const WRITTEN_AT_ONCE = 250;

/** Its events are `kept`, for any game, and `added`, after the games of a file or a backup. */
export class GameStore extends EventTarget {
  #slots;
  #notices;
  /**
   * Games that the library could not take. They last as long as the page, or their slot.
   * @type {Map<string, Save>}
   */
  #strays = new Map();
  /** @type {Promise<boolean> | null} */
  #persistence = null;

  /**
   * @param {Slots} slots
   * @param {Notices} notices
   */
  constructor(slots, notices) {
    super();
    this.#slots = slots;
    this.#notices = notices;
    this.local = slots.local;
    /** @param {boolean} isBlocked */
    const onBlocked = (isBlocked) =>
      isBlocked
        ? notices.notify('upgrade', say('storage-upgrade-waits'))
        : notices.dismiss('upgrade');
    this.database = new Database(onBlocked);
    this.library = new Library(this.database);
  }

  /**
   * Asks the browser, once, not to clear the library by itself. Firefox asks the person, so this is
   * not done in the middle of a game.
   */
  persist() {
    this.#persistence ??= navigator.storage?.persist().catch(() => false) ?? Promise.resolve(false);
    return this.#persistence;
  }

  /**
   * @param {Save} save
   * @param {Source} source
   * @returns {Promise<Save | 'redundant' | null>} `null` if the library failed, which is reported
   */
  async put(save, source = {}) {
    try {
      const { kept } = await this.library.put(save, source);
      this.#strays.delete(save.id);
      this.dispatchEvent(new Event('kept'));
      if (!isLive(save)) void this.persist();
      return kept;
    } catch {
      if (this.#strays.size === 0) this.#notices.notify('library', say('storage-library-failed'));
      this.#strays.set(save.id, save);
      return null;
    }
  }

  /**
   * Frees a game's slot, once the library has the game.
   * @param {Save} save
   * @param {boolean} isKept
   */
  async putAway(save, isKept) {
    if (!isKept || (await this.put(save))) this.#slots.free(save);
  }

  /**
   * Takes to the library what earlier visits left in their slots.
   * @param {string} openId the game whose slot stays in any case
   */
  async tidy(openId) {
    for (const [index, slot] of this.#slots.all().entries()) {
      const isSpare = slot.isVersion1 || (index >= SLOTS_KEPT && slot.save.id !== openId);
      if (isSpare && (await this.#putSlot(slot))) this.#slots.free(slot.save, slot.key);
    }
  }

  /** Brings the library up to date with the slots, which have every tab's newest moves. */
  async flush() {
    const slots = this.#slots.all().reverse();
    const strays = this.strays().filter(({ id }) => !this.#slots.read(id));
    await Promise.all([
      ...strays.map((save) => this.put(save)),
      ...slots.map((slot) => this.#putSlot(slot)),
    ]);
  }

  /**
   * The ids that a search finds, the newest first, and why the library cannot be read, if it cannot.
   * @param {Section} section
   * @param {string[]} query
   */
  async find(section, query) {
    const strays = section === 'listed' ? this.strays() : [];
    const found = strays.filter((save) => matches(wordsOf(save), query));
    const ids = found.sort((one, other) => other.addedAt - one.addedAt).map(({ id }) => id);
    try {
      const stored = await this.library.find(section, query);
      return { ids: [...new Set([...ids, ...stored])], failure: null };
    } catch (thrown) {
      return { ids, failure: causeOf(thrown) };
    }
  }

  /**
   * @param {string[]} ids
   * @returns {Promise<(Save | null)[]>} `null` for one that cannot be read
   */
  async read(ids) {
    const stored = await this.library.read(ids).catch(() => []);
    return ids.map((id, index) => this.#strays.get(id) ?? stored[index] ?? null);
  }

  /**
   * Puts one file's games in the library, in its order. Rejects if the library fails.
   * @param {string[]} texts the PGN of each
   * @param {number} addedAt
   * @param {(done: number) => void} onProgress
   * @returns {Promise<number>} how many were not there already
   */
  async addFile(texts, addedAt, onProgress) {
    const games = [...new Set(texts)];
    void this.persist();
    let added = 0;
    for (let start = 0; start < games.length; start += WRITTEN_AT_ONCE) {
      const entries = games.slice(start, start + WRITTEN_AT_ONCE).map((pgn, index) => {
        const study = Study.fromPgn(pgn);
        const [summary, identities] = [study.summary(), [study.identity()]];
        const [isRecorded, cursor] = [study.isRecordedGame(), [...study.path()]];
        study.free();
        const analysis = /** @type {const} */ ({
          kind: 'analysis',
          pgn,
          isOriginal: true,
          isRecorded,
        });
        const order = { addedAt, touchedAt: addedAt, place: start + index };
        const save = newSave({ shows: 'analysis', analysis, summary, cursor, ...order });
        return { save, identities, isOpening: true, setsOrder: true };
      });
      const filed = await this.library.putAll(entries);
      added += filed.filter(({ isNew }) => isNew).length;
      onProgress(start + entries.length);
    }
    this.announceAdded();
    return added;
  }

  /**
   * Moves games among the deleted ones. Rejects if the library fails.
   * @param {string[]} ids
   */
  async delete(ids) {
    await this.flush();
    await this.library.move(ids, Date.now());
    // The slot of a closed tab would put the game back on the board.
    const deleted = new Set(ids);
    for (const { save, key } of this.#slots.all()) {
      if (deleted.has(save.id)) this.#slots.free(save, key);
    }
  }

  announceAdded() {
    for (const type of ['kept', 'added']) this.dispatchEvent(new Event(type));
  }

  strays() {
    return [...this.#strays.values()];
  }

  /** @param {Slot} slot */
  async #putSlot({ save, isVersion1 }) {
    if (!belongsInLibrary(save)) return true;
    // A tab of version 1 may have played on beside this one, so its revision proves nothing.
    return (await this.put(save, isVersion1 ? { earlier: null } : {})) !== null;
  }
}

/**
 * One that does not open is kept too, as it may be all that is left of a game.
 * @param {Save} save
 */
function belongsInLibrary(save) {
  if (save.analysis?.isOriginal || !save.game) return Boolean(save.analysis?.isOriginal);
  const asked = attempt(() => {
    const session = restore({ ...save, shows: 'game' }, true);
    const { isWorthKeeping } = session;
    session.free();
    return { isWorthKeeping };
  });
  return !asked.success || asked.isWorthKeeping;
}
