/** Starts the page: loads the rules, restores the game, and connects the parts to the table. */

import init from '../pkg/kibitzer.js';
import { createApi } from './api.js';
import { compile } from './compile.js';
import { ImportDialog } from './dialogs/import.js';
import { LibraryDialog } from './dialogs/library.js';
import { NewGameDialog } from './dialogs/new-game.js';
import { setUpSettings } from './dialogs/settings.js';
import { setUpShareDialog } from './dialogs/share.js';
import { Editor } from './editor/editor.js';
import { byId, onClick } from './elements.js';
import { Analyst } from './game/analyst.js';
import { Computer } from './game/computer.js';
import { newGame, sessionOfPgn } from './game/setup.js';
import { Table } from './game/table.js';
import { workOffline } from './offline.js';
import { causeOf } from './refusal.js';
import { Keeper } from './storage/keeper.js';
import { LocalStore } from './storage/local-store.js';
import { Preferences } from './storage/preferences.js';
import { Shelves } from './storage/shelves.js';
import { holdsGame, pgnOfLink } from './transfer/link.js';
import { EnginePanel } from './ui/engine-panel.js';
import { narrate } from './ui/narrator.js';
import { notify } from './ui/notices.js';
import { nameOpenings } from './ui/opening.js';
import { Screen } from './ui/screen.js';
import { Stage } from './ui/stage.js';
import { showStatus } from './ui/status.js';
import { Tabs } from './ui/tabs.js';
import { Thinker } from './worker/thinker.js';

/**
 * The address is cleared first, so that a reload does not import the game a second time.
 * @param {Table} table
 */
async function openSharedGame(table) {
  const { hash, pathname, search } = location;
  if (!holdsGame(hash)) return;
  history.replaceState(null, '', pathname + search);
  try {
    table.open(sessionOfPgn(await pgnOfLink(hash)));
  } catch (thrown) {
    notify('link', `The shared link could not be opened. ${causeOf(thrown)}`);
  }
}

/**
 * The server shows the arena's button; a static site does not, and loads none of it.
 * @param {Table} table
 * @param {Tabs} tabs
 * @param {LocalStore} local
 */
async function joinArena(table, tabs, local) {
  if (byId('arena', HTMLElement).hidden) return;
  const { Arena } = await import('./arena/index.js');
  await new Arena(table, tabs, local).openLink();
}

/** A message that is posted as a frame begins arrives straight after it. */
function nextPaint() {
  const { port1, port2 } = new MessageChannel();
  requestAnimationFrame(() => port2.postMessage(null));
  return new Promise((resolve) => (port1.onmessage = resolve));
}

/** The marks are for `bench/page`. */
async function start() {
  performance.mark('script started');
  const rules = init({ module_or_path: compile('kibitzer') });
  const local = new LocalStore(notify);
  const preferences = new Preferences(local);
  setUpSettings(preferences);
  const stage = new Stage();
  await rules;
  performance.mark('rules loaded');

  const defaults = () => /** @type {const} */ ({ human: 'w', ...preferences.choices.difficulty });
  const shelves = new Shelves(local, notify);
  const { save = null, session = newGame(defaults()) } = shelves.resume() ?? {};
  const table = new Table(session, save?.orientation ?? 'w');
  const keeper = new Keeper(table, save, shelves, notify);
  const screen = new Screen(table, keeper, stage);
  narrate(table);

  const thinker = new Thinker();
  const computer = new Computer(table, thinker, notify);
  const tabs = new Tabs(table, preferences);
  const enginePanel = new EnginePanel(table, stage, preferences, tabs);
  new Analyst(table, new Thinker(), preferences, tabs, (inquiry) =>
    enginePanel.draw(inquiry),
  );
  const newGameDialog = new NewGameDialog(table, preferences);
  onClick('play-on', () => newGameDialog.playOnFrom(table.session.study.copy()));
  new Editor(table, screen, (position) => newGameDialog.playOnFrom(position));
  new ImportDialog(table, shelves, new Thinker());
  new LibraryDialog(shelves, keeper, () => table.open(newGame(defaults())));
  setUpShareDialog(table);

  await openSharedGame(table);
  addEventListener('hashchange', () => openSharedGame(table));
  const isCalledToArena = location.hash.startsWith('#arena=');
  if (isCalledToArena) await joinArena(table, tabs, local);
  Object.assign(window, { game: createApi(table, computer, defaults) });

  // What the first board does not need waits until it has been painted.
  await nextPaint();
  performance.mark('board drawn');
  await workOffline(notify);
  thinker.start();
  void nameOpenings(table);
  if (!isCalledToArena) void joinArena(table, tabs, local);
  const { setUpCoach } = await import('./coach/index.js');
  setUpCoach({ table, stage, tabs, computer, keeper, preferences });
}

start().catch((thrown) => {
  showStatus({ headline: 'Kibitzer could not start', detail: causeOf(thrown) });
  throw thrown;
});
