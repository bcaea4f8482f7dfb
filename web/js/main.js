//# allFunctionsCalledOnLoad
/**
 * Starts the page: loads the rules, restores the game, and connects the parts to the controller.
 *
 * The modules that the first board runs begin with the line above, which has Chromium compile them
 * on another thread as they arrive.
 */

import init, { setLanguage, showLetters } from '../pkg/kibitzer.js';
import { afterPaint } from './after-paint.js';
import { createApi } from './api.js';
import { compile } from './site-file.js';
import { setUpSettings } from './dialogs/settings.js';
import { Computer } from './game/computer.js';
import { newGame } from './game/setup.js';
import { loadLanguage, say, speechOfRules } from './language.js';
import { Links } from './links.js';
import { workOffline } from './offline.js';
import { causeOf } from './refusal.js';
import { LocalStore } from './storage/local-store.js';
import { Preferences } from './storage/preferences.js';
import { resume } from './storage/resume.js';
import { isSlotKey } from './storage/slots.js';
import { ignoreDoublePresses } from './ui/double-press.js';
import { announceEvents } from './ui/announcements.js';
import { dismiss, notify } from './ui/notices.js';
import { nameOpenings } from './ui/opening.js';
import { Screen } from './ui/screen.js';
import { MainBoard } from './ui/main-board.js';
import { showStatus } from './ui/status.js';
import { Tabs } from './ui/tabs.js';
import { connectViews } from './ui/views.js';
import { EngineWorker } from './worker/engine-worker.js';

/**
 * A dialog that is asked for before its code has arrived opens once it has.
 * @returns {() => void}
 */
function holdEarlyPress() {
  /** @type {HTMLElement | null} */
  let pressed = null;
  const listening = new AbortController();
  /** @param {MouseEvent} event */
  const hold = ({ target }) => {
    pressed = /** @type {Element} */ (target).closest('#new-game, #import, #share, #play-on');
  };
  addEventListener('click', hold, { signal: listening.signal });
  return () => {
    listening.abort();
    pressed?.click();
  };
}

/**
 * The marks are for `bench/page`.
 * @param {Promise<void>} languageChosen
 */
async function start(languageChosen) {
  performance.mark('script started');
  const rules = init({ module_or_path: compile('kibitzer') });
  await languageChosen;
  const local = new LocalStore(notify);
  const preferences = new Preferences(local);
  setUpSettings(preferences);
  ignoreDoublePresses();
  const replayPress = holdEarlyPress();
  const mainBoard = new MainBoard();
  if (!local.keys('kibitzer.').some(isSlotKey) && !location.hash) mainBoard.showStart();

  const defaults = () => /** @type {const} */ ({ human: 'w', ...preferences.choices.difficulty });
  const loaded = rules.then(() => {
    performance.mark('rules loaded');
    const { letters, translation } = speechOfRules();
    showLetters(letters);
    if (translation) setLanguage(...translation);
  });
  const fresh = () => newGame(defaults());
  const { controller, autosave } = await resume(local, loaded, fresh, { notify, dismiss });
  const screen = new Screen(controller, autosave, mainBoard);
  const tabs = new Tabs(controller, preferences);
  const links = new Links(controller, autosave, tabs, local);
  await links.start();
  connectViews(controller, autosave, tabs, mainBoard);

  // The board can be played on. All else waits until it has been painted.
  await new Promise((resolve) => afterPaint(() => resolve(null)));
  performance.mark('board drawn');
  announceEvents(controller);
  // The computer watches its own worker, to stop its clock.
  const engine = new EngineWorker({ silenceLimitMs: Infinity });
  const computer = new Computer(controller, engine, { notify, dismiss });
  const loadCoach = async () =>
    (await import('./coaching.js')).setUpCoach({
      controller,
      mainBoard,
      tabs,
      autosave,
      preferences,
    });
  // A move that was being warned of is looked at again, before the computer can answer it.
  let blunderWarning =
    preferences.choices.warn && controller.game?.isComputersTurn ? loadCoach() : null;
  computer.waitFor(async () => {
    if (preferences.choices.warn)
      await blunderWarning?.then(
        (it) => it.cleared(),
        () => {},
      );
  });

  await workOffline(notify);
  try {
    const { setUpTools } = await import('./tools.js');
    await setUpTools({ controller, autosave, screen, tabs, preferences, defaults });
    replayPress();
  } catch (thrown) {
    const text = say('start-incomplete', { cause: causeOf(thrown) });
    notify('tools', text, { [say('reload')]: () => location.reload() });
  }
  Object.assign(window, { game: createApi(controller, computer, defaults) });
  engine.start();
  void nameOpenings(controller);
  void links.loadArena();
  blunderWarning ??= loadCoach();
  await blunderWarning;
}

const choosing = loadLanguage();
if (!document.getElementById('too-old')) {
  start(choosing).catch((thrown) => {
    showStatus({ headline: say('start-failed'), detail: causeOf(thrown) });
    throw thrown;
  });
}
