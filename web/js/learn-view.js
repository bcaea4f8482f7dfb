/** The view of learning: its panes and their addresses, and what stands above all of them. */

import { button, byId, html } from './elements.js';
import { Bringer } from './insights/bringer.js';
import { GamesPane } from './insights/games-pane.js';
import { InsightsPane } from './insights/pane.js';
import { ReviewProgress } from './insights/progress.js';
import { say } from './language.js';
import { followLevels } from './learn/intake.js';
import { Learner } from './learn/learner.js';
import { PracticePane } from './practice/pane.js';
import { SolvingPane } from './practice/solving-pane.js';
import { WorksheetPane } from './practice/worksheet.js';
import { addView, currentView, followViews, goTo, isBoardShown } from './ui/router.js';

/**
 * @typedef {object} Page
 * @property {import('./game/controller.js').Controller} controller
 * @property {import('./storage/autosave.js').Autosave} autosave
 * @property {import('./storage/preferences.js').Preferences} preferences
 */

/**
 * @typedef {object} Pane
 * @property {HTMLElement} element
 * @property {(rest: string) => unknown} [enter] given what follows its name in the address
 * @property {() => unknown} [draw] on entering, and after each change to what is known
 * @property {() => unknown} [leave]
 */

/** @typedef {Pick<Bringer, 'takePgn'>} Learning */

const TABS = ['insights', 'practice', 'games'];
const PUZZLE_FILE = /\.(csv|epd)$/i;
const BACKUP_FILE = /\.jsonl$/i;

/**
 * @param {Page} page
 * @returns {Promise<Learning>}
 */
export async function setUpLearning({ controller, autosave, preferences }) {
  const isPlaying = () => isBoardShown() && Boolean(controller.game?.status.clock);
  const learner = new Learner(await autosave.store.load(), preferences, isPlaying);
  await learner.start();

  const bringer = new Bringer(learner);
  const progress = new ReviewProgress(learner);
  const insights = new InsightsPane(learner, bringer, controller);
  const practice = new PracticePane(learner);
  /** @type {Record<string, Pane>} */
  const panes = {
    insights,
    practice,
    games: new GamesPane(learner, bringer),
    solve: new SolvingPane(learner, controller),
    worksheet: new WorksheetPane(learner),
  };
  const tabs = TABS.map((tab) =>
    button(say('learn-tab', { tab }), () => goTo(tab === 'insights' ? 'learn' : `learn/${tab}`), {
      class: 'tabs__tab',
      id: `show-learn-${tab}`,
    }),
  );
  const group = { class: 'tabs tabs--pills learn__tabs', role: 'group' };
  byId('learn-head', HTMLElement).append(
    html('div', { ...group, 'aria-label': say('learn-tabs') }, ...tabs),
  );
  const view = byId('learn-view', HTMLElement);
  view.append(bringer.message, progress.element);
  for (const { element } of Object.values(panes))
    view.append(Object.assign(element, { hidden: true }));

  /** @type {Pane | null} */
  let shown = null;
  const draw = () => shown && (progress.draw(), shown.draw?.());
  function leave() {
    shown?.leave?.();
    if (shown) shown.element.hidden = true;
    shown = null;
  }

  /** @param {string} address */
  function enter(address) {
    const [, first = '', rest = ''] = /^(\w*)\/?(.*)/.exec(address) ?? [];
    const name = Object.hasOwn(panes, first) ? first : 'insights';
    const tab = TABS.includes(name) ? name : 'practice';
    const hadFocus = shown?.element.contains(document.activeElement);
    leave();
    shown = panes[name] ?? insights;
    shown.element.hidden = false;
    view.dataset.pane = name;
    for (const [place, it] of tabs.entries()) it.ariaPressed = String(TABS[place] === tab);
    shown.enter?.(rest);
    draw();
    scrollTo(0, 0);
    // A keyboard user whose button has gone is not left nowhere.
    if (hadFocus) shown.element.focus({ preventScroll: true });
  }

  // The board's own notices tell of a library that fails.
  const addLevels = () => followLevels(learner).catch(() => {});
  followViews(() => currentView() === 'learn' && addLevels());
  await addLevels();
  learner.listen(draw);
  addView('learn', { enter, leave: () => (leave(), learner.worker.release()) });
  if (!shown) learner.worker.release();

  // Before the import dialog, which takes what is dropped on any other view.
  addEventListener(
    'drop',
    (event) => {
      const files = [...(event.dataTransfer?.files ?? [])];
      if (!shown || files.length === 0 || files.some(({ name }) => BACKUP_FILE.test(name))) return;
      event.preventDefault();
      event.stopPropagation();
      if (shown === practice || files.every(({ name }) => PUZZLE_FILE.test(name))) {
        goTo('learn/practice');
        void practice.imports.take(files);
      } else {
        if (shown !== insights) goTo('learn/games');
        void bringer.takeFiles(files);
      }
    },
    { capture: true },
  );
  return bringer;
}
