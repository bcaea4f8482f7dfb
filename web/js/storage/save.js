/** The stored form of a session, the same in `localStorage` and in the library. */

import { Analysis } from '../game/analysis.js';
import { LiveGame } from '../game/live-game.js';
import { seatsIn } from '../game/setup.js';
import { refusal } from '../refusal.js';

/** @import {Summary} from '../../pkg/kibitzer.js' */
/** @import {AnalysisContent} from '../game/analysis.js' */
/** @import {GameContent} from '../game/live-game.js' */
/** @import {Session} from '../game/table.js' */
/** @import {Color} from '../types.js' */

export const SAVE_VERSION = 1;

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
  const { content, summary } = save;
  const isWhole =
    save.version === SAVE_VERSION &&
    typeof save.id === 'string' &&
    [save.revision, save.touchedAt, summary?.plies].every(Number.isFinite) &&
    summary.tags instanceof Object &&
    (save.orientation === 'w' || save.orientation === 'b') &&
    Array.isArray(save.cursor) &&
    (content?.kind === 'game'
      ? Number.isFinite(content.startedAt) && content.game instanceof Object
      : typeof content?.pgn === 'string');
  if (!isWhole) throw refusal('Parts of it are missing.');
  if (content.kind === 'game') seatsIn(content);
  return save;
}

/**
 * @param {Save} save
 * @returns {Session}
 */
export function restore(save) {
  const { content, touchedAt, cursor } = checkSave(save);
  return content.kind === 'game'
    ? LiveGame.restore(content, touchedAt)
    : Analysis.restore(content, cursor);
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

/** Not `crypto.randomUUID`, which a page served over plain HTTP lacks. */
export function newId() {
  return [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join('');
}
