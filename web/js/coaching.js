/** Connects the coach and the review to the page. The first board does not wait for this. */

import { ReviewPanel } from './review/panel.js';
import { Guard } from './coach/guard.js';
import { CoachPanel } from './coach/panel.js';
import { Spotlight } from './coach/spotlight.js';
import { EngineWorker } from './worker/engine-worker.js';

/**
 * @typedef {object} Page
 * @property {import('./game/table.js').Table} table
 * @property {import('./ui/stage.js').Stage} stage
 * @property {import('./ui/tabs.js').Tabs} tabs
 * @property {import('./storage/autosave.js').Autosave} autosave
 * @property {import('./storage/preferences.js').Preferences} preferences
 */

/**
 * @param {Page} page
 * @returns {Guard} for the computer to wait on
 */
export function setUpCoach({ table, stage, tabs, autosave, preferences }) {
  const spotlight = new Spotlight(table, stage);
  new CoachPanel(table, new EngineWorker(), preferences, tabs, spotlight);

  new ReviewPanel({ table, stage, tabs, autosave, preferences }, spotlight);
  return new Guard(table, new EngineWorker(), preferences, spotlight);
}
