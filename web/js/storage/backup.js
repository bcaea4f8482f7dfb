/**
 * One file with all that this browser holds: games, deleted games, reviews, what is learnt from the
 * player's games, settings and seats. Each line is JSON. The first names the format, and the last
 * counts those between.
 */

import { say } from '../language.js';
import { refusal } from '../refusal.js';
import { LIMITS } from '../settings.js';
import { LEARNING_STORES } from './database.js';
import { saveIn } from './filing.js';
import { WRITTEN_AT_ONCE } from './game-store.js';
import { isSoundRow, restoreRows } from './learning-rows.js';
import { unlessBlocked } from './local-store.js';
import { isSlotKey } from './slots.js';

/** @import {GameStore} from './game-store.js' */
/** @import {StoredRow} from './learning-rows.js' */

/**
 * @typedef {object} Line
 * @property {Record<string, unknown>} [game] a save, or a row that could not be read as one
 * @property {number} [deletedAt]
 * @property {Record<string, unknown>} [review]
 * @property {StoredRow} [learning] since version 2
 * @property {[key: string, text: string]} [local] an entry of `localStorage`
 * @property {number} [end]
 */

/**
 * Its games, how many of them were not here, and whether it had anything for the view of learning.
 * @typedef {{games: number, added: number, hasLearning: boolean}} Restored
 */

const FORMAT = 'kibitzer-backup';
const VERSION = 2;
const PREFIX = 'kibitzer.';
const SETTINGS = 'kibitzer.settings';

/** @param {Blob} file */
export async function isBackup(file) {
  return (await file.slice(0, 64).text()).includes(`"format":"${FORMAT}"`);
}

/**
 * Rejects if the library cannot be read, since a part would pass for the whole.
 * @param {GameStore} store
 */
export async function makeBackup(store) {
  await store.flush();
  const parts = [new Blob([`${JSON.stringify({ format: FORMAT, version: VERSION })}\n`])];
  let count = 0;
  /** @param {Line[]} lines */
  const add = (lines) => {
    count += lines.length;
    parts.push(new Blob(lines.map((line) => `${JSON.stringify(line)}\n`)));
  };
  for await (const rows of store.database.rows('games')) add(rows.map(gameLine));
  add(store.strays().map((game) => ({ game })));
  for await (const rows of store.database.rows('reviews')) add(rows.map((review) => ({ review })));
  for (const name of LEARNING_STORES) {
    for await (const rows of store.database.rows(name)) {
      add(rows.map((row) => ({ learning: [name, row] })));
    }
  }
  const keys = store.local.keys(PREFIX).filter((key) => !isSlotKey(key));
  add(keys.map((key) => ({ local: [key, localStorage.getItem(key) ?? ''] })));
  add([{ end: count }]);
  return new Blob(parts);
}

/** @param {Record<string, unknown>} row */
function gameLine(row) {
  const save = saveIn(row);
  const { deleted } = row;
  return { game: save ?? row, ...(save && Array.isArray(deleted) && { deletedAt: -deleted[0] }) };
}

/**
 * Adds a backup to what is here, and removes nothing. Rejects with a refusal, before any change, if
 * the file is not whole.
 * @param {GameStore} store
 * @param {Blob} file
 * @param {(done: number) => void} onProgress
 * @returns {Promise<Restored>}
 */
export async function restoreBackup(store, file, onProgress) {
  const lines = await readLines(file);
  await store.flush();
  void store.persist();
  const { library } = store;
  const rows = lines.flatMap(({ game, deletedAt }) =>
    game ? [{ game, deletedAt, save: saveIn(game) }] : [],
  );
  const saves = rows.flatMap(({ save, deletedAt }) => (save ? [{ save, deletedAt }] : []));
  let added = 0;
  for (let start = 0; start < saves.length; start += WRITTEN_AT_ONCE) {
    const batch = saves.slice(start, start + WRITTEN_AT_ONCE);
    const filed = await library.putAll(
      batch.map((it) => ({ ...it, earlier: null, isOpening: it.deletedAt === undefined })),
    );
    added += filed.filter(({ isNew }, at) => isNew && batch[at]?.deletedAt === undefined).length;
    onProgress(start + batch.length);
  }
  const unreadable = rows.flatMap(({ save, game }) => (save ? [] : [game]));
  const reviews = lines.flatMap(({ review }) => (review ? [review] : []));
  await library.addRaw('games', unreadable);
  await library.addRaw('reviews', reviews);
  const learning = lines.flatMap((line) => (line.learning ? [line.learning] : []));
  await restoreRows(store.database, learning);
  for (const { local } of lines) if (local) restoreEntry(...local);
  store.announceAdded();
  const games = saves.filter(({ deletedAt }) => deletedAt === undefined).length;
  return { games, added, hasLearning: learning.length > 0 };
}

/** @param {Restored} restored */
export function describeRestored({ games, added, hasLearning }) {
  const library =
    games <= added
      ? say('backup-restored', { count: added })
      : say('backup-restored-in-part', { count: added, old: games - added });
  return hasLearning ? `${library} ${say('learn-restored')}` : library;
}

/**
 * A seat that this browser holds stays, since it may be in a game that is going on.
 * @param {string} key
 * @param {string} text
 */
function restoreEntry(key, text) {
  if (key !== SETTINGS && localStorage.getItem(key) !== null) return;
  localStorage.setItem(key, text);
  // A tab hears of other tabs' changes only.
  dispatchEvent(new StorageEvent('storage', { key, newValue: text }));
}

/**
 * @param {Blob} file
 * @returns {Promise<Line[]>}
 */
async function readLines(file) {
  if (!(await isBackup(file))) throw refusal(say('backup-other-file'));
  if (file.size > LIMITS.backupBytes) {
    throw refusal(say('backup-too-large', { megabytes: LIMITS.backupBytes / 2 ** 20 }));
  }
  const texts = (await file.text()).trimEnd().split('\n');
  const [head, ...lines] = texts.map((text) => unlessBlocked(() => JSON.parse(text)));
  if (head?.version > VERSION) throw refusal(say('backup-too-new'));
  if (lines.pop()?.end !== lines.length) throw refusal(say('backup-cut-short'));
  const isKnown = [1, VERSION].includes(head?.version);
  const damaged = isKnown ? lines.findIndex((line) => !isSound(line)) + 2 : 1;
  if (!isKnown || damaged > 1) {
    throw refusal(say('backup-damaged', { line: String(damaged) }));
  }
  return lines;
}

/** @param {Line | null} line */
function isSound(line) {
  const { game, deletedAt = 0, review, learning, local } = line ?? {};
  if (learning) return isSoundRow(learning);
  if (game) return typeof game.id === 'string' && Number.isSafeInteger(deletedAt);
  if (review) return typeof review.line === 'string' && typeof review.game === 'string';
  const [key, text] = Array.isArray(local) ? local : [];
  return typeof text === 'string' && String(key).startsWith(PREFIX) && !isSlotKey(String(key));
}
