//# allFunctionsCalledOnLoad
/** From what somebody asks for to a new session, or a refusal that names the cause. */

import { Game, Study, chess960Fen } from '../../pkg/kibitzer.js';
import { say } from '../language.js';
import { refusal } from '../refusal.js';
import { LIMITS } from '../settings.js';
import { Analysis } from './analysis.js';
import { difficultyIn } from './difficulty.js';
import { LiveGame } from './live-game.js';

/** @import {TimeControl} from '../../pkg/kibitzer.js' */
/** @import {Human} from '../types.js' */
/** @import {Pairing} from './live-game.js' */

/**
 * @typedef {object} GameOptions
 * @property {Human} human
 * @property {number} [level]
 * @property {number} [rating] instead of a level
 * @property {number} [depth] instead of a level
 * @property {string | null} [fen]
 * @property {boolean | number | null} [chess960] true for a random start, or a start's number.
 *   Beside a FEN, whether it is Chess960; left out, its castling field decides
 * @property {TimeControl | null} [clock]
 */

const CHESS960_STARTS = 960;

/**
 * @param {GameOptions} options
 * @param {Study} [line] the moves to play on from, instead of a start
 */
export function newGame(options, line) {
  const { clock = null } = options;
  const pairing = pairingIn(options);
  if (clock !== null) checkClock(clock);
  const game = line?.toGame() ?? startingGame(options);
  const given = game.state().moves.map((move) => move.uci);
  const isRandomStart = !line && !options.fen && options.chess960 === true;
  if (clock) game.startClock(clock, Date.now());
  const opening = { ...(given.length > 0 && { given }), ...(isRandomStart && { isRandomStart }) };
  return Object.assign(new LiveGame(game, pairing), { opening });
}

/**
 * Another game on the same terms and from the same start, unless that was left to chance.
 * @param {LiveGame} game
 */
export function rematch(game) {
  const terms = { human: game.human, ...game.difficulty, clock: game.status.clock };
  const { given = [], isRandomStart } = game.opening;
  if (isRandomStart) return newGame({ ...terms, chess960: true });
  const { fen, chess960 } = JSON.parse(game.saved());
  const line = Study.fromFen(fen, chess960);
  try {
    for (const move of given) line.play(move);
    return newGame(terms, line);
  } finally {
    line.free();
  }
}

/**
 * A set-up position, in the same manner as the session before it. Against the computer, the player
 * takes the side to move.
 * @param {string} fen
 * @param {LiveGame | Analysis} before
 * @param {Pairing} usual for after an arena game, which had no computer to play
 */
export function sessionAtFen(fen, before, usual) {
  checkText(fen);
  if (before.kind === 'analysis') return new Analysis(Study.fromFen(fen), true);
  const game = new Game(fen);
  const last = before.isRemote ? usual : { human: before.human, ...before.difficulty };
  return new LiveGame(game, {
    ...last,
    human: last.human === 'both' ? 'both' : game.status().turn,
  });
}

/**
 * The text's first game, at its last move.
 * @param {string} pgn
 * @param {import('../../pkg/kibitzer.js').Letters} [letters] the standard ones, unless given
 */
export function sessionOfPgn(pgn, letters) {
  checkText(pgn);
  return new Analysis(Study.fromPgn(pgn, letters), true);
}

/**
 * The pairing that stands among other fields, or a refusal.
 * @param {{human: unknown, level?: unknown, rating?: unknown, depth?: unknown}} fields
 * @returns {Pairing}
 */
export function pairingIn(fields) {
  const { human } = fields;
  if (human !== 'w' && human !== 'b' && human !== 'both') {
    throw refusal(say('option-human', { given: String(JSON.stringify(human)) }));
  }
  return { human, ...difficultyIn(fields) };
}

/**
 * @param {{minutes: number, increment: number}} setting its increment in seconds
 * @returns {Required<TimeControl>}
 */
export function timeControlOf({ minutes, increment }) {
  return { baseMs: Math.round(minutes * 60_000), incrementMs: Math.round(increment * 1000) };
}

/** @param {TimeControl} clock */
export function checkClock({ baseMs, incrementMs = 0 }) {
  /** @type {(ms: number, least: number) => boolean} */
  const fits = (ms, least) => Number.isInteger(ms) && ms >= least && ms <= LIMITS.clockMs;
  if (!fits(baseMs, 1) || !fits(incrementMs, 0)) {
    throw refusal(say('option-clock', { most: String(LIMITS.clockMs) }));
  }
}

/** @param {unknown} text */
function checkText(text) {
  if (typeof text !== 'string')
    throw refusal(say('option-not-text', { given: String(JSON.stringify(text)) }));
  checkImportSize(new Blob([text]).size);
}

/** @param {number} bytes */
export function checkImportSize(bytes) {
  if (bytes <= LIMITS.importBytes) return;

  throw refusal(say('import-too-large', { megabytes: LIMITS.importBytes / 2 ** 20 }));
}

/** @param {GameOptions} options */
function startingGame({ fen = null, chess960 = null }) {
  if (fen !== null) {
    checkText(fen);
    return new Game(fen, chess960 === null ? undefined : chess960 !== false);
  }
  if (chess960 === null || chess960 === false) return new Game();
  const number = chess960 === true ? Math.floor(Math.random() * CHESS960_STARTS) : chess960;
  if (!Number.isInteger(number) || number < 0 || number >= CHESS960_STARTS) {
    throw refusal(say('option-chess960', { given: String(JSON.stringify(number)) }));
  }
  return new Game(chess960Fen(number), true);
}
