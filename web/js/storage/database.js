/** The library's IndexedDB database: its stores, its upgrade, and transactions as promises. */

import { attempt } from '../refusal.js';
import { rowOf } from './row.js';
import { readSave } from './save.js';

const NAME = 'kibitzer';
const VERSION = 3;
/** The upgrade lets the page draw after this many games. */
const UPGRADED_AT_ONCE = 100;
/** Games of version 1 that are no further apart came in one file, of which some may be gone. */
const FILE_GAP_MS = 50;
/** Rows are read this many at a time, where all of them are needed. */
export const READ_AT_ONCE = 250;

const LIBRARY_STORES = /** @type {const} */ (['games', 'reviews']);
export const LEARNING_STORES = /** @type {const} */ ([
  'sources',
  'ownGames',
  'exercises',
  'attempts',
]);

/** @typedef {Record<typeof LIBRARY_STORES[number], IDBObjectStore>} Stores */
/** @typedef {Record<typeof LEARNING_STORES[number], IDBObjectStore>} LearningStores */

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
   * A transaction on the games and their reviews.
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(stores: Stores) => T | Promise<T>} work
   */
  transact(mode, work) {
    return this.transactOn(LIBRARY_STORES, mode, work);
  }

  /**
   * Every row of a store as it is, a few at a time.
   * @param {keyof Stores | keyof LearningStores} name
   * @returns {AsyncGenerator<Record<string, unknown>[]>}
   */
  async *rows(name) {
    /** @type {IDBKeyRange | null} */
    let rest = null;
    for (;;) {
      /** @type {Record<string, IDBValidKey>[]} */
      const rows = await this.transactOn([name], 'readonly', (stores) =>
        resultOf(stores[name].getAll(rest, READ_AT_ONCE)),
      );
      const last = rows.at(-1);
      if (!last) return;
      yield rows;
      rest = IDBKeyRange.lowerBound(name === 'reviews' ? last.line : last.id, true);
    }
  }

  /**
   * Does all of `work` or none. It may await only the transaction's own requests.
   * @template {string} Name
   * @template T
   * @param {readonly Name[]} names
   * @param {IDBTransactionMode} mode
   * @param {(stores: Record<Name, IDBObjectStore>) => T | Promise<T>} work
   * @returns {Promise<T>} once the transaction is committed
   */
  async transactOn(names, mode, work) {
    this.#connection ??= this.#open().catch((thrown) => {
      this.#connection = null;
      throw thrown;
    });
    const transaction = (await this.#connection).transaction(names, mode);
    const ended = new Promise((resolve) => {
      transaction.addEventListener('complete', () => resolve(true));
      transaction.addEventListener('abort', () => resolve(false));
    });
    const stores = Object.fromEntries(names.map((name) => [name, transaction.objectStore(name)]));
    let done;
    try {
      done = await work(/** @type {Record<Name, IDBObjectStore>} */ (stores));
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
 * @param {IDBTransaction} transaction
 * @param {number} oldVersion
 */
async function upgrade(transaction, oldVersion) {
  if (oldVersion < 1) transaction.db.createObjectStore('games', { keyPath: 'id' });
  if (oldVersion < 2) await indexGames(transaction);
  if (oldVersion < 3) addLearning(transaction.db);
}

/** @param {IDBDatabase} database */
function addLearning(database) {
  /** @param {keyof LearningStores} name */
  const create = (name) => database.createObjectStore(name, { keyPath: 'id' });
  create('sources');
  create('attempts');
  const ownGames = create('ownGames');
  ownGames.createIndex('sources', 'sources', { multiEntry: true });
  ownGames.createIndex('version', 'digest.version');
  for (const name of ['queued', 'reviewed']) ownGames.createIndex(name, name);
  const exercises = create('exercises');
  for (const name of ['owner', 'order']) exercises.createIndex(name, name);
}

/**
 * A row that cannot be read stays as it is, outside the indexes.
 * @param {IDBTransaction} transaction
 */
async function indexGames(transaction) {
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
