/** The stored form of a session, the same in `localStorage` and in the library. */

import { Analysis } from '../game/analysis.js';
import { LiveGame } from '../game/live-game.js';
import { checkClock, pairingIn } from '../game/setup.js';
import { attempt, refusal } from '../refusal.js';
import { newId } from './id.js';

/** @import {Summary} from '../../pkg/kibitzer.js' */
/** @import {AnalysisContent} from '../game/analysis.js' */
/** @import {GameContent} from '../game/live-game.js' */
/** @import {Session} from '../game/table.js' */
/** @import {Color} from '../types.js' */

export const SAVE_VERSION = 1;
const RESULTS = ['1-0', '0-1', '1/2-1/2', '*'];

/**
 * @typedef {object} Save
 * @property {number} version
 * @property {string} id
 * @property {number} revision rises with each change of content, so that a tab notices another's
 * @property {number} touchedAt when it was last opened or changed
 * @property {GameContent | AnalysisContent} content
 * @property {Summary} summary for lists, which would otherwise replay every game
 * @property {Color} orientation
 * @property {number[]} cursor the move on an analysis board, as a choice of child at each ply
 * @property {Save | null} origin the game that an analysis came from, while it is open
 */

/**
 * Checks the envelope. The rules check the game inside when it is restored.
 * @param {unknown} value
 * @returns {Save}
 */
export function checkSave(value) {
  const save = /** @type {Save} */ (value ?? {});
  if (save.version > SAVE_VERSION) throw refusal('It was saved by a newer Kibitzer.');
  const { content, summary, origin } = save;
  const isWhole =
    save.version === SAVE_VERSION &&
    typeof save.id === 'string' &&
    isCount(save.revision) &&
    isTime(save.touchedAt) &&
    isCount(summary?.plies) &&
    RESULTS.includes(summary.result) &&
    summary.tags instanceof Object &&
    Object.values(summary.tags).every((tag) => typeof tag === 'string') &&
    (save.orientation === 'w' || save.orientation === 'b') &&
    Array.isArray(save.cursor) &&
    save.cursor.every(isCount) &&
    (content?.kind === 'game'
      ? isTime(content.startedAt) && content.game instanceof Object
      : content?.kind === 'analysis' &&
        typeof content.pgn === 'string' &&
        typeof content.isOriginal === 'boolean' &&
        typeof (content.arena ?? '') === 'string');
  if (!isWhole) throw refusal('Parts of it are missing or damaged.');
  if (content.kind === 'game') pairingIn(content);
  if (origin !== null) checkSave(origin);
  return save;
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
 * @param {Save} save
 * @returns {Session}
 */
export function restore(save) {
  const { content, touchedAt, cursor } = checkSave(save);
  if (content.kind === 'analysis') return Analysis.restore(content, cursor);
  const game = LiveGame.restore(content, touchedAt);
  if (game.status.clock) checkClock(game.status.clock);
  return game;
}

/**
 * Restores a save just to ask its session one thing.
 * @template T
 * @param {Save} save
 * @param {(session: Session) => T} question
 */
export function consult(save, question) {
  return attempt(() => {
    const session = restore(save);
    const answer = question(session);
    session.free();
    return { answer };
  });
}

/**
 * A game from a file, which goes into the library without being opened.
 * @param {{pgn: string, summary: Summary}} game
 * @param {number} touchedAt
 * @returns {Save}
 */
export function saveOfImport({ pgn, summary }, touchedAt) {
  const identity = { version: SAVE_VERSION, id: newId(), revision: 0, touchedAt };
  const content = /** @type {const} */ ({ kind: 'analysis', pgn, isOriginal: true });
  return { ...identity, content, summary, orientation: 'w', cursor: [], origin: null };
}

/**
 * Whether `stored` holds changes that the holder of `known` has not seen. A clock that another tab
 * only stopped, as it left the game, is no change.
 * @param {Save} stored
 * @param {Save} known
 */
export function hasMovedOn(stored, known) {
  /** @param {Save} save */
  const play = ({ content }) =>
    JSON.stringify(content, (key, value) => (key === 'clock' ? undefined : value));
  return stored.revision >= known.revision && play(stored) !== play(known);
}

/**
 * @param {Pick<Save, 'content'>} one
 * @param {Pick<Save, 'content'>} other
 */
export function hasSameContent(one, other) {
  return JSON.stringify(one.content) === JSON.stringify(other.content);
}
