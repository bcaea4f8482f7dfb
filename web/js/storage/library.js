/** Past games and their reviews, in IndexedDB. A list is read from the indexes alone. */

import { resultOf } from './database.js';
import { file, saveIn } from './filing.js';
import { identitiesOf, withDeletion } from './row.js';

/** @import {Database, Stores} from './database.js' */
/** @import {Filed, Source} from './filing.js' */
/** @import {Save} from './save.js' */

/** @typedef {'listed' | 'deleted'} Section */
/** @typedef {{version: number, line: string, game: string, review: unknown}} ReviewRow */

export const REVIEW_VERSION = 1;

/** Every method rejects where IndexedDB is full or blocked. */
export class Library {
  #database;

  /** @param {Database} database */
  constructor(database) {
    this.#database = database;
  }

  /**
   * The ids of the games that have a word for each of `query` to start, in the order of the list.
   * @param {Section} section
   * @param {string[]} query
   * @returns {Promise<string[]>}
   */
  find(section, query) {
    return this.#database.transact('readonly', async ({ games }) => {
      const ranges = query.map((word) => IDBKeyRange.bound(word, `${word}\uffff`));
      const [ordered, ...found] = await Promise.all([
        resultOf(games.index(section).getAllKeys()),
        ...ranges.map((range) => resultOf(games.index('words').getAllKeys(range))),
      ]);
      const sets = found.map((ids) => new Set(ids));
      return ordered.filter((id) => sets.every((set) => set.has(id))).map(String);
    });
  }

  counts() {
    return this.#database.transact('readonly', async ({ games }) => {
      const [all = 0, listed = 0, deleted = 0] = await Promise.all(
        [games, games.index('listed'), games.index('deleted')].map((it) => resultOf(it.count())),
      );
      return { listed, deleted, unreadable: all - listed - deleted };
    });
  }

  /**
   * @param {string[]} ids
   * @returns {Promise<(Save | null)[]>} `null` for one that is gone or damaged
   */
  read(ids) {
    return this.#database.transact('readonly', ({ games }) =>
      Promise.all(ids.map(async (id) => saveIn(await resultOf(games.get(id))))),
    );
  }

  /**
   * @param {Save} save
   * @param {Source} source
   */
  put(save, source) {
    return this.#database.transact('readwrite', ({ games }) => file(games, save, source));
  }

  /**
   * @param {({save: Save} & Source)[]} entries
   * @returns {Promise<Filed[]>}
   */
  putAll(entries) {
    return this.#database.transact('readwrite', ({ games }) => {
      /**
       * Games are filed side by side, but a copy waits for the one before it, so as to find it.
       * @type {Map<string, Promise<Filed>>}
       */
      const latest = new Map();
      const filings = entries.map(({ save, identities = identitiesOf(save), ...source }) => {
        const before = Promise.all(identities.map((identity) => latest.get(identity)));
        const filed = before.then(() => file(games, save, { ...source, identities }));
        for (const identity of identities) latest.set(identity, filed);
        return filed;
      });
      return Promise.all(filings);
    });
  }

  /**
   * Moves games among the deleted ones, or back.
   * @param {string[]} ids
   * @param {number | null} deletedAt
   */
  async move(ids, deletedAt) {
    await this.#database.transact('readwrite', ({ games }) =>
      Promise.all(
        ids.map(async (id) => {
          const row = await resultOf(games.get(id));
          if (row) games.put(withDeletion(row, deletedAt));
        }),
      ),
    );
  }

  /** @param {string[]} ids of deleted games, which go for good with their reviews */
  async erase(ids) {
    await this.#database.transact('readwrite', async (stores) => {
      const deleted = new Set(await resultOf(stores.games.index('deleted').getAllKeys()));
      const doomed = ids.filter((id) => deleted.has(id));
      for (const id of doomed) stores.games.delete(id);
      await Promise.all(doomed.map((id) => deleteReviews(stores, id)));
    });
  }

  /**
   * @param {string} line the identity of the moves that were reviewed
   * @returns {Promise<unknown>} `null` if there is none
   */
  review(line) {
    return this.#database.transact('readonly', async ({ reviews }) => {
      const row = /** @type {ReviewRow | undefined} */ (await resultOf(reviews.get(line)));
      return row?.version === REVIEW_VERSION ? row.review : null;
    });
  }

  /**
   * A game has one review. So have all the games that are not kept, under the id `''`.
   * @param {string} line
   * @param {string} game
   * @param {unknown} review
   */
  async putReview(line, game, review) {
    await this.#database.transact('readwrite', async (stores) => {
      await deleteReviews(stores, game);
      stores.reviews.put({ version: REVIEW_VERSION, line, game, review });
    });
  }

  /**
   * Adds rows as they are, where their keys are free.
   * @param {keyof Stores} store
   * @param {Record<string, unknown>[]} rows
   */
  async addRaw(store, rows) {
    await this.#database.transact('readwrite', (stores) =>
      Promise.all(
        rows.map(async (row) => {
          const key = String(row[String(stores[store].keyPath)]);
          if (!(await resultOf(stores[store].count(key)))) stores[store].put(row);
        }),
      ),
    );
  }
}

/**
 * @param {Stores} stores
 * @param {string} game
 */
async function deleteReviews({ reviews }, game) {
  for (const line of await resultOf(reviews.index('game').getAllKeys(game))) reviews.delete(line);
}
