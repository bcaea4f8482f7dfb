/** Connects the dialogs, the editor, the engine and the library. The first board does not wait. */

import { NewGameDialog } from './dialogs/new-game.js';
import { Editor } from './editor/editor.js';
import { onClick } from './elements.js';
import { setUpLibrary } from './library/index.js';
import { EnginePanel } from './ui/engine-panel.js';

/**
 * @typedef {object} Page
 * @property {import('./game/table.js').Table} table
 * @property {import('./storage/autosave.js').Autosave} autosave
 * @property {import('./ui/screen.js').Screen} screen
 * @property {import('./ui/tabs.js').Tabs} tabs
 * @property {import('./storage/preferences.js').Preferences} preferences
 * @property {() => import('./game/live-game.js').Pairing} defaults
 */

/** @param {Page} page */
export async function setUpTools({ table, autosave, screen, tabs, preferences, defaults }) {
  new EnginePanel(table, screen.stage, preferences, tabs);
  const newGameDialog = new NewGameDialog(table, preferences);
  onClick('play-on', () => newGameDialog.playOnFrom(table.session.study.copy()));
  const editor = new Editor(table, screen, (position) => newGameDialog.playOnFrom(position));
  void setUpLibrary({ table, autosave, tabs, defaults, shown: () => editor.shown() });
  // Its code, and not its database, which may have to wait for another tab.
  await autosave.store.load();
}
