/** Past games, in IndexedDB. */

import { newId } from './id.js';
import { hasMovedOn, hasSameContent } from './save.js';

/** @import {Save} from './save.js' */

const DATABASE = 'kibitzer';
const DATABASE_VERSION = 1;
const GAMES = 'games';

/** Every method rejects where IndexedDB is full or blocked. */
export class Library {
  /** @type {Promise<IDBDatabase> | null} */
  #database = null;

  /** @returns {Promise<unknown[]>} */
  async all() {
    return (await this.#transact('readonly', (games) => games.getAll())).result;
  }

  /**
   * Stores `save`, which follows from `earlier`. If another tab has changed the game since, that
   * version stays too, as a game of its own.
   * @param {Save} save
   * @param {Save} earlier
   */
  async put(save, earlier = save) {
    await this.#transact('readwrite', (games) => {
      const lookup = games.get(save.id);
      lookup.addEventListener('success', () => {
        const stored = /** @type {Save | undefined} */ (lookup.result);
        if (stored && hasMovedOn(stored, earlier) && !hasSameContent(stored, save)) {
          games.put({ ...stored, id: newId() });
        }
        games.put({ ...save, origin: null });
      });
    });
  }

  /** @param {Save[]} saves new ones, stored all or none */
  async add(saves) {
    await this.#transact('readwrite', (games) => saves.forEach((save) => games.add(save)));
  }

  /** @param {string} id */
  async delete(id) {
    await this.#transact('readwrite', (games) => games.delete(id));
  }

  /**
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(games: IDBObjectStore) => T} work
   * @returns {Promise<T>} once the transaction is committed
   */
  async #transact(mode, work) {
    this.#database ??= this.#open().catch((thrown) => {
      this.#database = null;
      throw thrown;
    });
    const transaction = (await this.#database).transaction(GAMES, mode);
    const done = work(transaction.objectStore(GAMES));
    return new Promise((resolve, reject) => {
      transaction.addEventListener('complete', () => resolve(done));
      transaction.addEventListener('abort', () => reject(transaction.error));
    });
  }

  /** @returns {Promise<IDBDatabase>} */
  #open() {
    return new Promise((resolve, reject) => {
      const request = indexedDB.open(DATABASE, DATABASE_VERSION);
      request.addEventListener('upgradeneeded', () => {
        request.result.createObjectStore(GAMES, { keyPath: 'id' });
      });
      request.addEventListener('error', () => reject(request.error));
      request.addEventListener('success', () => {
        const database = request.result;
        // An open connection would block a newer version's upgrade in another tab.
        for (const type of ['versionchange', 'close']) {
          database.addEventListener(type, () => {
            database.close();
            this.#database = null;
          });
        }
        resolve(database);
      });
    });
  }
}
