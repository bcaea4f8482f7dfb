/** The library's IndexedDB database: its stores, its upgrade, and transactions as promises. */

import { attempt } from '../refusal.js';
import { rowOf } from './row.js';
import { readSave } from './save.js';

const NAME = 'kibitzer';
const VERSION = 2;
/** The upgrade lets the page draw after this many games. */
const UPGRADED_AT_ONCE = 100;
/** Games of version 1 that are no further apart came in one file, of which some may be gone. */
const FILE_GAP_MS = 50;

/** @typedef {{games: IDBObjectStore, reviews: IDBObjectStore}} Stores */

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.addEventListener('success', () => resolve(request.result));
    request.addEventListener('error', () => reject(request.error));
  });
}

export class Database {
  /** @type {Promise<IDBDatabase> | null} */
  #connection = null;
  #onBlocked;

  /** @param {(isBlocked: boolean) => void} onBlocked while an older tab holds up the upgrade */
  constructor(onBlocked) {
    this.#onBlocked = onBlocked;
  }

  /**
   * Does all of `work` or none. It may await only the transaction's own requests.
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(stores: Stores) => T | Promise<T>} work
   * @returns {Promise<T>} once the transaction is committed
   */
  async transact(mode, work) {
    this.#connection ??= this.#open().catch((thrown) => {
      this.#connection = null;
      throw thrown;
    });
    const transaction = (await this.#connection).transaction(['games', 'reviews'], mode);
    const ended = new Promise((resolve) => {
      transaction.addEventListener('complete', () => resolve(true));
      transaction.addEventListener('abort', () => resolve(false));
    });
    const [games, reviews] = [transaction.objectStore('games'), transaction.objectStore('reviews')];
    let done;
    try {
      done = await work({ games, reviews });
    } catch (thrown) {
      if (!transaction.error) transaction.abort();
      throw transaction.error ?? thrown;
    }
    if (!(await ended)) throw transaction.error;
    return done;
  }

  async #open() {
    const request = indexedDB.open(NAME, VERSION);
    request.addEventListener('blocked', () => this.#onBlocked(true));
    request.addEventListener('upgradeneeded', ({ oldVersion }) => {
      const transaction = /** @type {IDBTransaction} */ (request.transaction);
      upgrade(transaction, oldVersion).catch(() => transaction.error ?? transaction.abort());
    });
    const database = await resultOf(request).finally(() => this.#onBlocked(false));
    // An open connection would block a newer version's upgrade in another tab.
    for (const type of ['versionchange', 'close']) {
      database.addEventListener(type, () => {
        database.close();
        this.#connection = null;
      });
    }
    return database;
  }
}

/**
 * A row that cannot be read stays as it is, outside the indexes.
 * @param {IDBTransaction} transaction
 * @param {number} oldVersion
 */
async function upgrade(transaction, oldVersion) {
  if (oldVersion < 1) transaction.db.createObjectStore('games', { keyPath: 'id' });
  transaction.db.createObjectStore('reviews', { keyPath: 'line' }).createIndex('game', 'game');
  const games = transaction.objectStore('games');
  for (const name of ['listed', 'deleted']) games.createIndex(name, name);
  for (const name of ['words', 'identities']) games.createIndex(name, name, { multiEntry: true });

  const read = (await resultOf(games.getAll())).map((row) => ({
    id: row.id,
    ...attempt(() => ({ save: readSave(row) })),
  }));
  const saves = read.flatMap((it) => (it.success ? [{ ...it.save, id: it.id }] : []));
  saves.sort((one, other) => other.touchedAt - one.touchedAt);
  for (const [index, save] of saves.entries()) {
    // Version 1 dated each game of a file a millisecond before the one above it.
    const above = saves[index - 1];
    const gap = above && !above.game && !save.game ? above.touchedAt - save.touchedAt : Infinity;
    if (above && gap <= FILE_GAP_MS) [save.addedAt, save.place] = [above.addedAt, above.place + 1];
    const written = games.put(rowOf(save));
    if (index % UPGRADED_AT_ONCE === 0) await resultOf(written);
  }
}
