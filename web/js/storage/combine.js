/** Making one save of two that hold the same game. */

import { attempt } from '../refusal.js';
import { isUnfinished, restoreAnalysis } from './save.js';

/** @import {Save} from './save.js' */

/**
 * `stored`, with the moves, variations and notes that only `incoming` has.
 * @param {Save} stored
 * @param {Save} incoming
 * @returns {Save | null} `null` if they are games that have parted ways, or one does not open
 */
export function combine(stored, incoming) {
  if (isRecordOf(stored, incoming)) return stored;
  const [ours, theirs] = [movesOf(stored), movesOf(incoming)];
  if (!ours.every((move, ply) => move === (theirs[ply] ?? move))) return null;
  const canGoOn = !stored.game || isUnfinished(stored);
  if (theirs.length > ours.length && !canGoOn) return null;
  const isFurther =
    theirs.length > ours.length || (theirs.length === ours.length && canGoOn && wasEnded(incoming));
  const { game, summary } = isFurther ? incoming : stored;
  const revision = Math.max(stored.revision, incoming.revision) + 1;
  const touchedAt = Math.max(stored.touchedAt, incoming.touchedAt);
  const { shows, orientation } = incoming;
  const base = {
    ...stored,
    game: game ?? incoming.game,
    summary,
    revision,
    touchedAt,
    orientation,
  };
  if (!incoming.analysis?.isOriginal && incoming.game) return { ...base, shows };

  const merged = attempt(() => {
    const [analysis, other] = [restoreAnalysis(base), restoreAnalysis(incoming)];
    try {
      analysis.absorb(other);
      const { study } = analysis;
      return { analysis: analysis.content(), summary: study.summary(), cursor: [...study.path()] };
    } finally {
      analysis.free();
      other.free();
    }
  });
  if (!merged.success) return null;
  return {
    ...base,
    shows,
    analysis: merged.analysis,
    summary: merged.summary,
    cursor: merged.cursor,
  };
}

/**
 * Whether `incoming` is no more than a copy of `stored`, as a link to it or its export is.
 * @param {Save} stored
 * @param {Save} incoming
 */
export function addsNothing(stored, incoming) {
  const compared = attempt(() => {
    const [analysis, other] = [restoreAnalysis(stored), restoreAnalysis(incoming)];
    analysis.absorb(other);
    const isSame = !analysis.canUndoEdit;
    analysis.free();
    other.free();
    return { isSame };
  });
  return compared.success && compared.isSame;
}

/**
 * Whether `incoming` is the very text that `stored` came as, which needs no replay to tell.
 * @param {Save} stored
 * @param {Save} incoming
 */
function isRecordOf({ game, analysis }, incoming) {
  return !game && !incoming.game && incoming.analysis?.pgn === (analysis?.record ?? analysis?.pgn);
}

/**
 * By a player. A flag may fall in a tab that has missed the rest of the game.
 * @param {Save} save
 */
function wasEnded({ game }) {
  return game?.game.outcome?.reason.startsWith('timeout') === false;
}

/** @param {Save} save */
function movesOf({ game }) {
  return game?.game.moves.map((move) => move.uci) ?? [];
}
