//# allFunctionsCalledOnLoad
/** The top of the panel: whose turn it is, how the game ended, and why a move was refused. */

import { byId, html, setText } from '../elements.js';
import { say } from '../language.js';
import { known, printedResult, shownTag } from '../words.js';
import { remark } from './notices.js';

/** @import {Analysis} from '../game/analysis.js' */
/** @import {LiveGame} from '../game/live-game.js' */
/** @import {Controller} from '../game/controller.js' */
/** @import {Refusal} from '../types.js' */

/** @typedef {{headline: string, detail: string, result?: string}} Status */

/** @param {Controller} controller */
export function drawStatus(controller) {
  const { session } = controller;

  const status = session.kind === 'game' ? ofGame(session) : ofAnalysis(session);
  const isDeclined = controller.latest === 'drawDeclined';
  const usual = isDeclined ? say('status-declined', { situation: status.detail }) : status.detail;
  const detail = controller.isWarning ? say('status-warned') : usual;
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
    ? [
        ' ',
        html(
          'span',
          { class: 'remark__source' },
          say('status-article', { article: refusal.article }),
        ),
      ]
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
  const earlier = say(game.isPlayed ? 'status-earlier' : 'status-earlier-watched');
  return { headline: turnOf(turn, inCheck), detail: game.isAtPresent ? game.situation : earlier };
}

/**
 * @param {Analysis} analysis
 * @returns {Status}
 */
function ofAnalysis({ scene, study }) {
  const { turn, check, ending, unplayable, isOnMainLine, canGoForward } = scene;
  if (unplayable) return { headline: say('status-diagram'), detail: unplayable };
  // A score such as 0-0 is no result to the rules, but it ends the game.
  const result = scene.result ?? (isOnMainLine && !canGoForward ? study.summary().result : '*');
  const headline = ending ?? (result !== '*' ? say('status-end') : turnOf(turn, Boolean(check)));
  const occasion = [shownTag(study.tag('Event')), known(study.tag('Date')?.slice(0, 4))];
  const event = occasion.filter(Boolean).join(', ');
  const detail = event ? say('status-analysis-of', { event }) : say('status-analysis');
  return { headline, detail, result };
}

/**
 * @param {import('../types.js').Color} turn
 * @param {boolean} inCheck
 */
function turnOf(turn, inCheck) {
  return say(inCheck ? 'status-in-check' : 'status-to-move', { color: turn });
}
