//# allFunctionsCalledOnLoad
/** Keeps the address in step with what is on the board, and looks after a game that is out of sight. */

import { byId, onClick, setText } from '../elements.js';
import { say } from '../language.js';
import { openAnalysis } from '../storage/open.js';
import { clockText } from './clock.js';
import {
  addView,
  currentView,
  followViews,
  goTo,
  isBoardShown,
  revealBoard,
  startRouting,
} from './router.js';

/** @import {Controller} from '../game/controller.js' */
/** @import {Autosave} from '../storage/autosave.js' */
/** @import {MainBoard} from './main-board.js' */
/** @import {Tabs} from './tabs.js' */

const BOARD_VIEWS = /** @type {const} */ (['board', 'analysis', 'review']);
const REDRAW_MS = 250;
/** As in `layout-wide.css`. */
const WIDE = matchMedia('(width >= 68rem) and (height >= 30rem) and (orientation: landscape)');

/**
 * @param {Controller} controller
 * @param {Autosave} autosave
 * @param {Tabs} tabs
 * @param {MainBoard} mainBoard
 */
export function connectViews(controller, autosave, tabs, mainBoard) {
  const isOnBoard = () => BOARD_VIEWS.some((name) => name === currentView());
  let isStarting = true;
  let isEntering = false;

  function address() {
    const content = controller.game?.isRemote && controller.game.content();
    if (content && 'arena' in content) return `#arena=${content.arena}`;
    if (tabs.current === 'review') return '#/review';
    return !controller.game && autosave.origin ? '#/analysis' : '';
  }

  /** @param {typeof BOARD_VIEWS[number]} name that Back, Forward or a link has led to */
  function enter(name) {
    // A shared game or an arena's is about to be opened, or could not be.
    if (/^#\w+=/.test(location.hash) || location.hash === address()) return;
    isEntering = true;
    const { game } = controller;
    if (name !== 'board' && game && !(game.isRemote && game.isPlayed))
      openAnalysis(controller, autosave);
    if (name === 'review') tabs.choose('review');
    else if (tabs.current === 'review') tabs.choose('engine');
    if (location.hash === '' && !isStarting && !controller.game && autosave.origin)
      byId('return', HTMLElement).click();
    isEntering = false;
    goTo('board', { replace: true });
  }

  startRouting(address);
  for (const name of BOARD_VIEWS) addView(name, { enter: () => enter(name) });
  isStarting = false;
  controller.listen((event) => {
    if (event === 'opened' && !isEntering) revealBoard();
  });
  tabs.follow(() => isOnBoard() && !isEntering && goTo('board'));
  mindGameOutOfSight(controller, mainBoard);
  followViews(placeNotices);
  WIDE.addEventListener('change', placeNotices);
  placeNotices();
}

/** They stand where they are seen, and cover nothing: on a desktop, under the helpers. */
function placeNotices() {
  const isBesideBoard = WIDE.matches && currentView() !== 'editor';
  const id = isBoardShown() ? (isBesideBoard ? 'helper-notices' : 'prompts') : 'away';
  const [host, notices] = [byId(id, HTMLElement), byId('notices', HTMLElement)];
  if (notices.parentElement !== host) host.append(notices);
}

/**
 * A game in this page stops its clock. One in the arena cannot, so its clock stays in view.
 * @param {Controller} controller
 * @param {MainBoard} mainBoard
 */
function mindGameOutOfSight(controller, mainBoard) {
  const strip = byId('away-game', HTMLElement);
  let timer = 0;

  function drawStrip() {
    const { game } = controller;
    strip.hidden = !(game?.isRemote && !game.isWatched);
    if (!game || strip.hidden) return;
    const { ending, drawOffer } = game.status;
    const left = game.timeLeft()?.[game.player];
    const offer = drawOffer && drawOffer !== game.player && say('arena-away-draw-offer');
    const parts = [ending ?? game.situation, offer, left !== undefined && clockText(left)];
    setText(
      byId('away-text', HTMLElement),
      say('arena-away', { situation: parts.filter(Boolean).join(' · ') }),
    );
  }

  function follow() {
    const isAway = !isBoardShown();
    byId('away', HTMLElement).hidden = !isAway;
    clearInterval(timer);
    if (isAway) {
      controller.interrupt('view');
      timer = setInterval(drawStrip, REDRAW_MS);
      drawStrip();
    } else {
      controller.resume('view');
      // A keyboard user whose view has gone is put on the board, not left nowhere.
      if (document.querySelector('.view :focus-visible')) mainBoard.board.focus();
    }
  }

  onClick('away-return', () => goTo('board'));
  controller.listen((event) => event === 'opened' && !isBoardShown() && follow());
  followViews(follow);
  follow();
}
