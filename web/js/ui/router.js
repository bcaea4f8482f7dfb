//# allFunctionsCalledOnLoad
/**
 * The page's views and their addresses. An address is a fragment, such as `#/arena/leaderboard`, so
 * it works on any static host, from a subfolder and offline. Any other fragment is the board's.
 */

import { byId } from '../elements.js';
import { say } from '../language.js';

/**
 * @typedef {object} View
 * @property {(rest: string) => unknown} enter given what follows its name, again when that changes
 * @property {() => unknown} [leave]
 */

/** The element that shows each view, and its link in the masthead. */
const VIEWS = {
  board: { element: 'game-view', link: 'show-board' },
  analysis: { element: 'game-view', link: 'show-board' },
  review: { element: 'game-view', link: 'show-board' },
  editor: { element: 'game-view', link: 'edit' },
  learn: { element: 'learn-view', link: 'learn' },
  library: { element: 'library-view', link: 'library' },
  arena: { element: 'arena-view', link: 'arena' },
};

/** @typedef {keyof typeof VIEWS} ViewName */

/** @type {Map<ViewName, View>} */
const views = new Map();
/** @type {(() => void)[]} */
const listeners = [];
let current = routeOf(location.hash);
/** @type {() => string} */
let boardAddress = () => '';
/** How many actions under way are to keep the view. */
let stays = 0;
/** One action is one step of the history, however many views it passes through. */
let hasJustPushed = false;

/**
 * @param {ViewName} name
 * @param {View} view entered at once, if the address is its own
 */
export function addView(name, view) {
  views.set(name, view);
  if (name === current.name) view.enter(current.rest);
}

export function currentView() {
  return current.name;
}

/** Whether the board is on the screen, with the game on it or lent to the editor. */
export function isBoardShown() {
  return VIEWS[current.name].element === 'game-view';
}

/** @param {() => void} listener called after each change of view */
export function followViews(listener) {
  listeners.push(listener);
}

/**
 * @param {string} path a view's name, and perhaps `/` and more. `board` is the board as it was left
 * @param {{replace?: boolean}} options whether Back is to skip the present address
 */
export function goTo(path, { replace = false } = {}) {
  const hash = path === 'board' ? boardAddress() : `#/${path}`;
  if (hash !== location.hash) {
    const url = location.pathname + location.search + hash;
    if (replace || hasJustPushed) history.replaceState(null, '', url);
    else history.pushState(null, '', url);
    hasJustPushed ||= !replace;
    queueMicrotask(() => (hasJustPushed = false));
  }
  follow();
}

/** Brings up the board for a game that has been opened, unless that was done while `staying`. */
export function revealBoard() {
  if (stays === 0 || isBoardShown()) goTo('board');
}

/**
 * Runs an action that opens a game, now or before its promise settles, and keeps the view.
 * @template T
 * @param {() => T} action
 */
export function staying(action) {
  const release = () => void stays--;
  stays++;
  let result;
  try {
    return (result = action());
  } finally {
    if (result instanceof Promise) result.then(release, release);
    else release();
  }
}

/** @param {() => string} address the fragment for what is on the board */
export function startRouting(address) {
  boardAddress = address;
  addEventListener('popstate', () => {
    for (const dialog of document.querySelectorAll('dialog')) dialog.close();
    follow();
  });
  byId('views', HTMLElement).addEventListener('click', (event) => {
    const path = /** @type {Element} */ (event.target).closest('a')?.dataset.view;
    if (!path || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (path !== current.name) goTo(path);
  });
  addEventListener('keydown', ({ key, target, defaultPrevented }) => {
    const isTaken = defaultPrevented || document.querySelector('dialog[open]');
    const isTyping = target instanceof HTMLInputElement && target.type === 'search' && target.value;
    if (key === 'Escape' && !isBoardShown() && !isTaken && !isTyping) goTo('board');
  });
  show();
}

function follow() {
  const [left, entered] = [current, routeOf(location.hash)];
  if (left.name === entered.name && left.rest === entered.rest) return;
  current = entered;
  if (left.name !== entered.name) views.get(left.name)?.leave?.();
  show();
  if (VIEWS[left.name].link !== VIEWS[entered.name].link) scrollTo(0, 0);
  views.get(entered.name)?.enter(entered.rest);
  for (const listener of listeners) listener();
}

function show() {
  const shown = VIEWS[current.name];
  for (const { element, link } of Object.values(VIEWS)) {
    byId(element, HTMLElement).hidden = element !== shown.element;
    byId(link, HTMLElement).ariaCurrent = link === shown.link ? 'page' : null;
  }
  document.title = say('page-title', { view: current.name });
}

/**
 * A view whose link is hidden, as the arena's is on a static host, does not exist.
 * @param {string} hash
 * @returns {{name: ViewName, rest: string}}
 */
function routeOf(hash) {
  const [, first = '', rest = ''] = /^#\/(\w+)\/?(.*)/.exec(hash) ?? [];
  const name = /** @type {ViewName} */ (first);
  const exists = Object.hasOwn(VIEWS, name) && !byId(VIEWS[name].link, HTMLElement).hidden;
  return exists ? { name, rest } : { name: 'board', rest: '' };
}
