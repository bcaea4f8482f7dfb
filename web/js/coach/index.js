/** Connects the coach and the review to the page. The first board does not wait for this. */

import { ReviewPanel } from '../review/panel.js';
import { Thinker } from '../worker/thinker.js';
import { Guard } from './guard.js';
import { CoachPanel } from './panel.js';
import { Spotlight } from './spotlight.js';

/**
 * @typedef {object} Page
 * @property {import('../game/table.js').Table} table
 * @property {import('../ui/stage.js').Stage} stage
 * @property {import('../ui/tabs.js').Tabs} tabs
 * @property {import('../game/computer.js').Computer} computer
 * @property {import('../storage/keeper.js').Keeper} keeper
 * @property {import('../storage/preferences.js').Preferences} preferences
 */

/** @param {Page} page */
export function setUpCoach({ table, stage, tabs, computer, keeper, preferences }) {
  const spotlight = new Spotlight(table, stage);
  new CoachPanel(table, new Thinker(), preferences, tabs, spotlight);
  const guard = new Guard(table, new Thinker(), preferences, spotlight);
  computer.waitFor(() => guard.cleared());
  new ReviewPanel(table, keeper, tabs, spotlight);
}
