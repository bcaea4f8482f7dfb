//# allFunctionsCalledOnLoad
/** What a change on the board makes of its save. */

/** @import {Session, Controller} from '../game/controller.js' */
/** @import {Save} from './save.js' */

/**
 * @param {Save} earlier
 * @param {Controller} controller
 * @returns {Save}
 */
export function nextSave(earlier, { session, orientation }) {
  const content = session.content();
  const notes = earlier.analysis?.isOriginal ? earlier.analysis : null;
  const [game, analysis] = content.kind === 'game' ? [content, notes] : [earlier.game, content];
  const isChanged =
    game?.game.moves.length !== earlier.game?.game.moves.length ||
    JSON.stringify([game, analysis]) !== JSON.stringify([earlier.game, earlier.analysis]);
  const summary = session.study.summary();
  // The names that were given to a game in its analysis stay while it is played on.
  if (content.kind === 'game' && notes) summary.tags = earlier.summary.tags;
  return {
    ...earlier,
    ...{ game, analysis, shows: content.kind, summary, orientation },
    cursor: session.kind === 'analysis' ? [...session.study.path()] : [],
    revision: earlier.revision + Number(isChanged),
    // A board may stand ready for days before its first move.
    addedAt: earlier.summary.plies > 0 ? earlier.addedAt : Date.now(),
    // Always later than the last time, since a slot is freed only if its time is unchanged.
    touchedAt: Math.max(Date.now(), earlier.touchedAt + 1),
  };
}

/**
 * A game that was won or lost stays in the library as it ended, and taking its moves back begins
 * another. A draw that is taken back, such as a stalemate by a slip, never happened.
 * @param {Save} before
 * @param {Session} after
 */
export function undoesDecision({ shows, summary }, after) {
  const isDecided = shows === 'game' && ['1-0', '0-1'].includes(summary.result);
  return isDecided && after.kind === 'game' && after.status.plies < summary.plies;
}
