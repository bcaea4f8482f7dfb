/** Connects the coach and the review to the page. The first board does not wait for this. */

import { ReviewPanel } from './review/panel.js';
import { BlunderWarning } from './coach/blunder-warning.js';
import { CoachPanel } from './coach/panel.js';
import { highlightMainBoard } from './coach/highlighter.js';
import { EngineWorker } from './worker/engine-worker.js';

/**
 * @typedef {object} Page
 * @property {import('./game/controller.js').Controller} controller
 * @property {import('./ui/main-board.js').MainBoard} mainBoard
 * @property {import('./ui/tabs.js').Tabs} tabs
 * @property {import('./storage/autosave.js').Autosave} autosave
 * @property {import('./storage/preferences.js').Preferences} preferences
 */

/**
 * @param {Page} page
 * @returns {BlunderWarning} for the computer to wait on
 */
export function setUpCoach({ controller, mainBoard, tabs, autosave, preferences }) {
  const highlighter = highlightMainBoard(controller, mainBoard);
  new CoachPanel(controller, new EngineWorker(), preferences, tabs, highlighter);

  new ReviewPanel({ controller, mainBoard, tabs, autosave, preferences }, highlighter);
  return new BlunderWarning(controller, new EngineWorker(), preferences, highlighter);
}
