/** Connects the library, imports, sharing and notes to the page. The first board does not wait. */

import { ImportDialog } from '../dialogs/import.js';
import { setUpShareDialog } from '../dialogs/share.js';
import { newGame } from '../game/setup.js';
import { NotesPane } from '../notes/pane.js';
import { noteOrigin, tellOfEarlierOrigins } from './origins.js';
import { LibraryView } from './view.js';

/**
 * @typedef {object} Page
 * @property {import('../game/controller.js').Controller} controller
 * @property {import('../storage/autosave.js').Autosave} autosave
 * @property {import('../ui/tabs.js').Tabs} tabs
 * @property {() => import('../game/live-game.js').Pairing} defaults
 * @property {import('../dialogs/share.js').Shown} [shown]
 */

/** @param {Page} page */
export async function setUpLibrary({ controller, autosave, tabs, defaults, shown }) {
  new ImportDialog(controller, autosave, defaults);
  setUpShareDialog(controller, shown);
  new NotesPane(controller, tabs);
  const store = await autosave.store.load();
  new LibraryView(store, autosave, () => controller.open(newGame(defaults())));
  tellOfEarlierOrigins(store.local);
  const note = () => noteOrigin(location.origin, true);
  store.addEventListener('kept', note, { once: true });
  await store.tidy(autosave.openId);
  if ((await store.library.counts().catch(() => null))?.listed) note();
}
