//# allFunctionsCalledOnLoad
/** The stored form of a game and its analysis, the same in `localStorage` and in the library. */

import { Analysis } from '../game/analysis.js';
import { LiveGame } from '../game/live-game.js';
import { checkClock, pairingIn } from '../game/setup.js';
import { say } from '../language.js';
import { refusal } from '../refusal.js';
import { newId } from './id.js';

/** @import {Summary} from '../../pkg/kibitzer.js' */
/** @import {AnalysisContent} from '../game/analysis.js' */
/** @import {GameContent} from '../game/live-game.js' */
/** @import {Session} from '../game/controller.js' */
/** @import {Color} from '../types.js' */

const VERSION = 3;

/**
 * @typedef {object} Save
 * @property {number} version
 * @property {string} id
 * @property {number} revision rises with each change of content, so that a tab notices another's
 * @property {number} touchedAt when it was last opened or changed
 * @property {number} addedAt when it began, or came with its file
 * @property {number} place among the games of that file
 * @property {GameContent | null} game if it was played on this page
 * @property {AnalysisContent | null} analysis of that game, or of one from elsewhere
 * @property {Session['kind']} shows which of the two is on the board
 * @property {Summary} summary for lists, which would otherwise replay every game
 * @property {Color} orientation
 * @property {number[]} cursor the move on an analysis board, as a choice of child at each ply
 */

/**
 * Version 1 held a game or an analysis, and an analysis held the save that it came from.
 * @typedef {Save & {content: GameContent | AnalysisContent, origin: SaveV1 | null}} SaveV1
 */

/**
 * @param {Pick<Save, 'shows' | 'summary'> & Partial<Save>} fields
 * @returns {Save}
 */
export function newSave(fields) {
  const identity = { version: VERSION, id: newId(), revision: 0, touchedAt: 0 };
  const blank = { game: null, analysis: null, cursor: [], addedAt: Date.now(), place: 0 };
  return { ...identity, ...blank, orientation: 'w', ...fields };
}

/**
 * A save of any version, in today's. The rules check the game inside when it is restored.
 * @param {unknown} value
 * @returns {Save}
 */
export function readSave(value) {
  const stored = /** @type {SaveV1} */ (value ?? {});
  if (stored.version > VERSION) throw refusal(say('stored-too-new'));
  const { version, id, revision, touchedAt, addedAt, place, game, analysis, shows, ...rest } =
    stored.version === 1 ? fromVersion1(stored) : stored;
  const { summary, orientation, cursor } = rest;
  const isWhole =
    // Version 2 differs only in that the computer could not be given a rating.
    (version === 2 || version === VERSION) &&
    typeof id === 'string' &&
    [revision, place, summary?.plies].every(isCount) &&
    [touchedAt, addedAt].every(isTime) &&
    typeof summary.result === 'string' &&
    summary.tags instanceof Object &&
    Object.values(summary.tags).every((tag) => typeof tag === 'string') &&
    (orientation === 'w' || orientation === 'b') &&
    Array.isArray(cursor) &&
    cursor.every(isCount) &&
    (game === null || isGame(game)) &&
    (analysis === null || isAnalysis(analysis)) &&
    Boolean(shows === 'game' ? game : shows === 'analysis' && (analysis ?? game));
  if (!isWhole) throw refusal(say('stored-damaged'));
  if (game) pairingIn(game);
  const identity = { version: VERSION, id, revision, touchedAt, addedAt, place };
  return { ...identity, game, analysis, shows, summary, orientation, cursor };
}

/**
 * @param {SaveV1} stored
 * @returns {Save}
 */
function fromVersion1({ content, origin, ...stored }) {
  const save = { ...stored, version: VERSION, addedAt: stored.touchedAt, place: 0 };
  const from = origin === null ? null : readSave(origin);
  if (content?.kind === 'game') return { ...save, shows: 'game', game: content, analysis: null };
  if (!from?.game) {
    const arena = from?.analysis?.arena;
    const analysis = arena === undefined ? content : { ...content, arena };
    return { ...save, shows: 'analysis', game: null, analysis };
  }
  const { touchedAt, orientation, cursor } = save;
  const revision = from.revision + 1;
  return {
    ...from,
    revision,
    touchedAt,
    orientation,
    cursor,
    shows: 'analysis',
    analysis: content,
  };
}

/** @param {GameContent} content */
function isGame(content) {
  const { kind, startedAt, game, given = [] } = content ?? {};
  const isLine = Array.isArray(given) && given.every((move) => typeof move === 'string');
  const hasMoves = Array.isArray(game?.moves) && game.moves.every((move) => move instanceof Object);
  const hasEnding = !game?.outcome || typeof game.outcome.reason === 'string';
  return kind === 'game' && isTime(startedAt) && hasMoves && hasEnding && isLine;
}

/** @param {AnalysisContent} content */
function isAnalysis(content) {
  const { kind, pgn, isOriginal, isRecorded = false, record = '', arena = '' } = content ?? {};
  return (
    kind === 'analysis' &&
    [pgn, record, arena].every((text) => typeof text === 'string') &&
    [isOriginal, isRecorded].every((flag) => typeof flag === 'boolean')
  );
}

/** @param {number} value */
function isCount(value) {
  return Number.isSafeInteger(value) && value >= 0;
}

/** @param {number} value */
function isTime(value) {
  return isCount(value) && !Number.isNaN(new Date(value).getTime());
}

/**
 * Throws a refusal if the save does not hold.
 * @param {Save} save
 * @param {boolean} isMirror whether a game is only shown, and its clock left as it is
 * @returns {Session}
 */
export function restore(save, isMirror = false) {
  if (save.shows === 'analysis' || !save.game) return restoreAnalysis(save);
  const game = LiveGame.restore(save.game, save.touchedAt, isMirror);
  if (game.status.clock) checkClock(game.status.clock);
  return game;
}

/**
 * Its analysis, which for a game of this page's follows the game as it now stands.
 * @param {Save} save
 */
export function restoreAnalysis({ game, analysis, cursor, shows }) {
  if (!game) return Analysis.restore(/** @type {AnalysisContent} */ (analysis), cursor);
  const live = LiveGame.restore(game, 0, true);
  const [pgn, plies] = [live.study.pgn(), live.status.plies];
  const path = shows === 'analysis' ? cursor : [...live.study.path()];
  live.free();
  const notes = analysis?.isOriginal ? analysis : { pgn, isOriginal: false };
  const content = /** @type {const} */ ({ ...notes, kind: 'analysis', isRecorded: false });
  const restored = Analysis.restore(content, path, plies > 0 ? pgn : undefined);
  // The end of the notes' main line is not the game's end, if the game has gone on.
  if (shows === 'game' && plies > 0) {
    restored.go('first');
    restored.go('last');
  }
  return restored;
}

/**
 * Whether it holds a game of this page's that has not ended.
 * @param {Save} save
 */
export function isUnfinished({ game }) {
  return game !== null && !game.game.outcome;
}

/**
 * Whether opening it starts a game going, which only one tab may do.
 * @param {Save} save
 */
export function isLive(save) {
  return save.shows === 'game' && isUnfinished(save);
}

/**
 * Whether `stored` holds changes that the holder of `known` has not seen.
 * @param {Save} stored
 * @param {Save} known
 */
export function hasMovedOn(stored, known) {
  return stored.revision >= known.revision && !hasSamePlay(stored, known);
}

/**
 * A clock that was only stopped, or an analysis that was only opened, makes no difference.
 * @param {Save} one
 * @param {Save} other
 */
export function hasSamePlay(one, other) {
  /** @param {Save} save */
  const play = ({ game, analysis }) =>
    JSON.stringify([
      game && { ...game.game, clock: undefined },
      game && !analysis?.isOriginal ? null : analysis?.pgn,
    ]);
  return play(one) === play(other);
}
