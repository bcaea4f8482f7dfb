/** Connects the dialogs, the editor, the engine and the other views. The first board does not wait. */

import { NewGameDialog } from './dialogs/new-game.js';
import { Editor } from './editor/editor.js';
import { onClick } from './elements.js';
import { offerLearning } from './learning.js';
import { setUpLibrary } from './library/index.js';
import { EnginePanel } from './ui/engine-panel.js';

/**
 * @typedef {object} Page
 * @property {import('./game/controller.js').Controller} controller
 * @property {import('./storage/autosave.js').Autosave} autosave
 * @property {import('./ui/screen.js').Screen} screen
 * @property {import('./ui/tabs.js').Tabs} tabs
 * @property {import('./storage/preferences.js').Preferences} preferences
 * @property {() => import('./game/live-game.js').Pairing} defaults
 */

/** @param {Page} page */
export async function setUpTools({ controller, autosave, screen, tabs, preferences, defaults }) {
  new EnginePanel(controller, screen.mainBoard, preferences, tabs);
  const newGameDialog = new NewGameDialog(controller, preferences);
  onClick('play-on', () => newGameDialog.playOnFrom(controller.session.study.copy()));
  const editor = new Editor(controller, screen, (position) => newGameDialog.playOnFrom(position));
  void setUpLibrary({ controller, autosave, tabs, defaults, shown: () => editor.shown() });
  offerLearning({ controller, autosave, preferences });
  // Its code, and not its database, which may have to wait for another tab.
  await autosave.store.load();
}
