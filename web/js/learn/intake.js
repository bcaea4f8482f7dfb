/** Takes in the player's games from PGN and from the library, and puzzles from a file. */

import { say, typedLetters } from '../language.js';
import { attempt, refusal } from '../refusal.js';
import { LIMITS } from '../settings.js';
import { checkImportSize } from '../game/setup.js';
import { READ_AT_ONCE } from '../storage/database.js';
import { ownGameId } from '../storage/learning-rows.js';
import { isUnfinished, restore } from '../storage/save.js';
import { isCompressed, readText } from '../transfer/files.js';

/** @import {Order, Source} from '../storage/learning-rows.js' */
/** @import {Save} from '../storage/save.js' */
/** @import {Learner} from './learner.js' */

/**
 * What became of some games: how many are new, were here, are other people's, and cannot be used.
 * @typedef {{added: number, old: number, others: number, refused: number, cause: string}} Taken
 */

/** As in `game/tags.js`. */
const LEVELS = /** @type {const} */ ({ id: 'levels', kind: 'levels', name: 'Player' });
const UNDECODED = '\uFFFD';
/** A puzzle without a rating takes a short search, so they are stored this many at a time. */
const PUZZLES_AT_ONCE = 40;
/** No more of a file of puzzles is read: lichess's own has a gigabyte. */
const PUZZLE_BYTES = 16 * 2 ** 20;

/** @param {File[]} files */
export async function readGameFiles(files) {
  checkImportSize(new Blob(files).size);
  return (await Promise.all(files.map((file) => textOf(file, file)))).join('\n\n');
}

/**
 * The games of one player in some PGN, the newest first.
 * @param {Learner} learner
 * @param {string} pgn
 * @param {string} [player] or else the name that is in most games, if one is
 */
export async function findGames({ worker }, pgn, player) {
  const [bytes, most, now] = [new TextEncoder().encode(pgn), LIMITS.gamesKeptAtOnce, Date.now()];
  const found = await inAnyLetters((letters) =>
    worker.ask('findOwnGames', bytes, player, most, letters),
  );
  const games = found.games.map(({ when, ...game }, place) => ({
    ...game,
    id: ownGameId(game.id, game.color),
    order: /** @type {Order} */ ([-(when ?? now), place]),
  }));
  return { ...found, games };
}

/**
 * @param {Learner} learner
 * @param {Omit<Source, 'updatedAt'>} source
 * @param {Awaited<ReturnType<typeof findGames>>} found
 * @returns {Promise<Taken>}
 */
export async function addGames(learner, source, { games, others, leftOut }) {
  let added = 0;
  void learner.library.persist();
  for (let start = 0; start < games.length; start += READ_AT_ONCE) {
    added += await learner.store.addGames(source, games.slice(start, start + READ_AT_ONCE));
    await learner.changed();
  }
  return { added, old: games.length - added, others, refused: leftOut.count, cause: leftOut.cause };
}

/**
 * Keeps in step with the library's finished games against the computer.
 * @param {Learner} learner
 */
export function followLevels(learner) {
  const { library, store } = learner;
  return navigator.locks.request('kibitzer.learn.levels', async () => {
    await library.flush();
    const before = (await store.sources()).find(({ id }) => id === LEVELS.id)?.saves ?? {};
    const ids = await library.library.find('listed', ['kibitzer']);
    /** @type {Record<string, string>} */
    const saves = {};
    const games = [];
    for (let start = 0; start < ids.length; start += READ_AT_ONCE) {
      for (const save of await library.read(ids.slice(start, start + READ_AT_ONCE))) {
        if (!save?.game || save.game.human === 'both' || isUnfinished(save)) continue;
        const key = `${save.id} ${save.revision}`;
        const [game] =
          key in before ? [] : (await findGames(learner, pgnOf(save), LEVELS.name)).games;
        if (game) games.push({ ...game, order: /** @type {Order} */ ([-save.game.startedAt, 0]) });
        saves[key] = game?.id ?? before[key] ?? '';
      }
    }
    if (JSON.stringify(saves) === JSON.stringify(before)) return;
    const kept = new Set(Object.values(saves));
    await store.remove(
      LEVELS.id,
      Object.values(before).filter((id) => !kept.has(id)),
    );
    await store.addGames({ ...LEVELS, saves }, games);
    await learner.changed();
  });
}

/**
 * Nothing, for a save that does not open.
 * @param {Save} save
 */
function pgnOf(save) {
  const written = attempt(() => {
    const session = restore({ ...save, shows: 'game' }, true);
    const pgn = session.study.pgn();
    session.free();
    return { pgn };
  });
  return written.success ? written.pgn : '';
}

/**
 * @param {Learner} learner
 * @param {File} file lichess's CSV, EPD or PGN
 * @param {(done: number, count: number) => void} onProgress
 */
export async function addPuzzles(learner, file, onProgress) {
  const bytes = new TextEncoder().encode(await textOf(file, file.slice(0, PUZZLE_BYTES)));
  const read = await inAnyLetters((letters) =>
    learner.worker.ask('importPuzzles', bytes, LIMITS.puzzlesImported, letters),
  );
  const { puzzles, leftOut } = read;
  if (puzzles.length === 0) {
    throw refusal(say('puzzles-none', { name: file.name, cause: leftOut.cause }).trim());
  }
  const source = /** @type {const} */ ({
    id: `puzzles ${file.name}`,
    kind: 'puzzles',
    name: file.name,
  });
  for (let start = 0; start < puzzles.length; start += PUZZLES_AT_ONCE) {
    onProgress(start, puzzles.length);
    const some = puzzles.slice(start, start + PUZZLES_AT_ONCE);
    await learner.store.addPuzzles(
      source,
      await learner.worker.ask('completeExercises', some),
      start,
    );
  }
  await learner.changed();
  return { ...read, isCut: read.isCut || file.size > PUZZLE_BYTES };
}

/**
 * The player's own piece letters are tried where the standard ones fail.
 * @template {{leftOut: {count: number}}} Read
 * @param {(letters: 'en' | 'es' | 'de') => Promise<Read>} read
 */
async function inAnyLetters(read) {
  const standard = await read('en');
  if (standard.leftOut.count === 0 || typedLetters() === 'en') return standard;
  const other = await read(typedLetters());
  return other.leftOut.count < standard.leftOut.count ? other : standard;
}

/**
 * Text that is not UTF-8 is read in PGN's own encoding.
 * @param {File} file
 * @param {Blob} part
 */
async function textOf(file, part) {
  const text = await readText(part, 'utf-8').catch(() => {
    throw refusal(say('import-unreadable-file', { name: file.name }));
  });
  if (await isCompressed(file)) throw refusal(say('import-compressed', { name: file.name }));
  return text.includes(UNDECODED) ? readText(part, 'windows-1252') : text;
}
