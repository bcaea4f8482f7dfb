//# allFunctionsCalledOnLoad
/** The top of the panel: whose turn it is, how the game ended, and why a move was refused. */

import { byId, html, setText } from '../elements.js';
import { known, printedResult, sideName } from '../words.js';
import { remark } from './notices.js';

/** @import {Analysis} from '../game/analysis.js' */
/** @import {LiveGame} from '../game/live-game.js' */
/** @import {Controller} from '../game/controller.js' */
/** @import {Refusal} from '../types.js' */

/** @typedef {{headline: string, detail: string, result?: string}} Status */

/** @param {Controller} controller */
export function drawStatus(controller) {
  const { session } = controller;
  const declined = controller.latest === 'drawDeclined' ? 'The draw was declined. ' : '';
  const status = session.kind === 'game' ? ofGame(session) : ofAnalysis(session);
  const detail = controller.isWarning ? 'The game waits for your answer' : declined + status.detail;
  showStatus({ ...status, detail });
  showRefusal(controller.refusal);
}

/** @param {Status} status */
export function showStatus({ headline, detail, result = '*' }) {
  byId('status', HTMLElement).classList.toggle('status--over', result !== '*');
  setText(byId('status-score', HTMLElement), printedResult(result));
  setText(byId('status-headline', HTMLElement), headline);
  setText(byId('status-detail', HTMLElement), detail);
}

/** @type {Refusal | null} */
let shownRefusal = null;

/** @param {Refusal | null} refusal */
export function showRefusal(refusal) {
  if (refusal === shownRefusal) return;
  shownRefusal = refusal;
  const article = refusal?.article
    ? [' ', html('span', { class: 'remark__source' }, `FIDE article ${refusal.article}`)]
    : [];
  const remarks = refusal ? [remark(refusal.message, true, ...article)] : [];
  byId('remark', HTMLElement).replaceChildren(...remarks);
}

/**
 * @param {LiveGame} game
 * @returns {Status}
 */
function ofGame(game) {
  const { outcome, ending, turn, inCheck } = game.status;
  if (outcome) return { headline: ending ?? '', detail: game.situation, result: outcome.result };
  const earlier = `This is an earlier position. Go to the last move to ${game.isPlayed ? 'play' : 'watch'}.`;
  return { headline: turnOf(turn, inCheck), detail: game.isAtPresent ? game.situation : earlier };
}

/**
 * @param {Analysis} analysis
 * @returns {Status}
 */
function ofAnalysis({ scene, study }) {
  const { turn, check, ending, unplayable, isOnMainLine, canGoForward } = scene;
  if (unplayable) return { headline: 'A diagram', detail: unplayable };
  // A score such as 0-0 is no result to the rules, but it ends the game.
  const result = scene.result ?? (isOnMainLine && !canGoForward ? study.summary().result : '*');
  const headline = ending ?? (result !== '*' ? 'End of the game' : turnOf(turn, Boolean(check)));
  const occasion = [known(study.tag('Event')), known(study.tag('Date')?.slice(0, 4))];
  const detail = `Analysis: ${occasion.filter(Boolean).join(', ') || 'try any move'}`;
  return { headline, detail, result };
}

/**
 * @param {import('../types.js').Color} turn
 * @param {boolean} inCheck
 */
function turnOf(turn, inCheck) {
  return `${sideName(turn)} to move${inCheck ? ', in check' : ''}`;
}
