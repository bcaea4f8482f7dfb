/** The review's pane: a summary first, then a card for the move on the board, or for a retry. */

import { reviewKey } from '../../pkg/kibitzer.js';
import { note } from '../coach/statements.js';
import { byId, onClick, setEnabled } from '../elements.js';
import { say } from '../language.js';
import { openAnalysis } from '../storage/open.js';
import { storedReview } from '../storage/stored-review.js';
import { announce } from '../ui/announcements.js';
import { shownTag, sideName, sideTag } from '../words.js';
import { EngineWorker } from '../worker/engine-worker.js';
import { keepBookmark, readBookmark } from './bookmark.js';
import { moveCard, retryCard } from './cards.js';
import { Graph } from './graph.js';
import { mainLine, markMoves } from './main-line.js';
import { Progress } from './progress.js';
import { Retry } from './retry.js';
import { Reviewer } from './reviewer.js';
import { momentsOf, summaryOf } from './summary.js';
import { Walk } from './walk.js';

/** @import {Review} from '../../pkg/engine.js' */
/** @import {Highlighter} from '../coach/highlighter.js' */
/** @import {Page} from '../coaching.js' */
/** @import {ControllerEvent} from '../game/controller.js' */
/** @import {Card} from './cards.js' */
/** @import {Whose} from './summary.js' */

/** @type {never[]} */
const NONE = [];

export class ReviewPanel {
  #controller;
  #tabs;
  #autosave;
  #highlighter;
  #preferences;
  #judge = new EngineWorker();
  #graph = new Graph((place) => this.#visit(place, 'move'));
  #walk = new Walk(
    (place) => this.#visit(place, 'walk'),
    () => this.#showSummary(),
  );
  #progress = new Progress(() => void this.#reviewer?.make());
  #summary = byId('review-summary', HTMLElement);
  #detail = byId('review-detail', HTMLElement);
  /** @type {Reviewer | null} */
  #reviewer = null;
  /** @type {Retry | null} */
  #retry = null;
  /** @type {number[]} */
  #nodes = [];
  /** The last move of the game that was on the board. */
  #place = -1;
  /** @type {'summary' | 'walk' | 'move'} `move` is for somebody who steps through the game unguided */
  #mode = 'summary';
  /** @type {Whose} */
  #whose = 'both';
  /**
   * What each part was made from. It stays while that does, and so does the focus.
   * @type {{sheet?: unknown, rating?: number, summary?: unknown, detail?: unknown, overlay?: Card['overlay']}}
   */
  #drawn = {};
  /** Where the player was before a reload. It is dropped once a review has been shown. */
  #bookmark = readBookmark();

  /**
   * @param {Page} page
   * @param {Highlighter} highlighter
   */
  constructor({ controller, autosave, tabs, mainBoard, preferences }, highlighter) {
    this.#preferences = preferences;
    this.#controller = controller;
    this.#autosave = autosave;
    this.#tabs = tabs;
    this.#highlighter = highlighter;
    this.#summary.before(this.#progress.element, this.#walk.element);
    const start = onClick('review-game', () => {
      openAnalysis(controller, autosave);
      tabs.choose('review');
    });
    const enable = () => setEnabled(start, Boolean(controller.game?.status.plies));
    controller.listen((event) => (enable(), this.#follow(event)));
    tabs.follow(() => this.#follow(null));
    // After a wrong answer, reaching for a piece is asking to try again.
    mainBoard.onTouch(() => {
      if (this.#retry?.progress.state === 'judged' && !this.#retry.isSolved)
        this.#retry.show('asking');
    });
    enable();
    preferences.follow(() => this.#follow(null));
  }

  /** @param {ControllerEvent | null} event null when only the tab has changed */
  #follow(event) {
    if (event === 'leaving') return this.#close();
    this.#followMainLine();
    const isShown = this.#tabs.current === 'review';
    if (!isShown || !this.#retry?.isOnTheBoard) this.#endRetry();
    if (!isShown && this.#mode === 'walk') this.#mode = 'move';
    const hasStepped = event === 'stepped' || event === 'moved';
    if (isShown && hasStepped && this.#reviewer?.result && this.#mode === 'summary')
      this.#mode = 'move';
    if (isShown && this.#reviewer?.state === 'unasked') void this.#reviewer.make();
    this.#draw();
  }

  #followMainLine() {
    const { session, game } = this.#controller;
    const rating = this.#preferences.choices.ownRating || undefined;
    if (game || (session.sheet === this.#drawn.sheet && rating === this.#drawn.rating)) return;
    const [nodes, pgn] = [mainLine(session), session.study.pgn()];
    const key = nodes.length > 0 ? reviewKey(pgn, rating) : null;
    if (key !== this.#reviewer?.key) {
      this.#close();
      this.#whose = this.#autosave.playedSide ?? 'both';
      if (key)
        this.#reviewer = new Reviewer(
          { pgn, rating },
          key,
          storedReview(this.#controller, this.#autosave),
          () => this.#draw(),
        );
    }
    [this.#nodes, this.#drawn.sheet, this.#drawn.rating] = [nodes, session.sheet, rating];
  }

  #close() {
    this.#endRetry();
    this.#judge.stop();
    this.#reviewer?.close();
    [this.#reviewer, this.#nodes] = [null, []];
    this.#drawn.sheet = this.#drawn.summary = null;
    [this.#mode, this.#place] = ['summary', -1];
  }

  /**
   * @param {number} place
   * @param {'walk' | 'move'} mode
   */
  #visit(place, mode) {
    const node = this.#nodes[place];
    if (node === undefined) return;
    this.#endRetry();
    if (this.#tabs.current === 'review' && this.#reviewer?.result) this.#mode = mode;
    this.#controller.go(node);
    this.#draw();
  }

  #showSummary() {
    if (this.#retry) this.#visit(this.#retry.place, 'walk');
    this.#mode = 'summary';
    this.#draw();
    this.#bringIntoView();
  }

  /**
   * @param {number} place
   * @param {'asking' | 'revealed'} state
   */
  #beginRetry(place, state) {
    const mistake = this.#reviewer?.result?.moves[place];
    if (!mistake) return;
    this.#controller.go('back');
    this.#mode = 'walk';
    this.#retry = new Retry(this.#controller, this.#judge, { place, mistake }, () => this.#draw());
    this.#retry.show(state);
  }

  #endRetry() {
    this.#retry?.close();
    this.#retry = null;
  }

  /** @param {string} key of the review that is shown */
  #returnToBookmark(key) {
    const bookmark = this.#bookmark;
    this.#bookmark = null;
    if (bookmark?.key !== key) return;
    [this.#mode, this.#whose] = [bookmark.mode, bookmark.whose];
    // During a retry the board stands before the mistake, whose card is what to come back to.
    const node = this.#nodes[bookmark.retried];
    if (node !== undefined) this.#controller.go(node);
  }

  #draw() {
    const [review, isShown] = [this.#reviewer?.result, this.#tabs.current === 'review'];
    if (isShown && review && this.#reviewer) {
      const { key } = this.#reviewer;
      this.#returnToBookmark(key);
      keepBookmark({
        key,
        mode: this.#mode,
        whose: this.#whose,
        retried: this.#retry?.place ?? -1,
      });
    }
    const { node, lastMove } = this.#controller.session.scene;
    const place = this.#retry?.place ?? this.#nodes.indexOf(node);
    if (place >= 0 || !lastMove) this.#place = place;
    const moments = review ? momentsOf(review, this.#whose) : NONE;
    markMoves(this.#nodes, review?.moves ?? NONE);
    // Its room is kept while the review is made, so that nothing moves when it arrives.
    this.#graph.show(Boolean(review || (isShown && this.#reviewer)));
    this.#graph.draw(review?.moves ?? NONE, moments, place);

    const hadFocus = byId('review', HTMLElement).contains(document.activeElement);
    const hasCard = Boolean(isShown && review && this.#mode !== 'summary');
    byId('game-view', HTMLElement).classList.toggle(
      'game-view--walking',
      hasCard && this.#mode === 'walk',
    );
    this.#progress.draw(this.#reviewer);
    this.#summary.hidden = !review || this.#mode !== 'summary';
    this.#walk.element.hidden = this.#detail.hidden = !hasCard;
    if (isShown && review) this.#drawSummary(review);
    if (hasCard && review) this.#drawCard(review, place);
    else if (this.#drawn.detail) {
      this.#drawn.detail = null;
      this.#highlighter.keep(undefined);
    }
    if (isShown && hadFocus && !document.activeElement?.closest('#review :not([hidden] *)')) {
      if (hasCard) this.#walk.focus();
      else this.#summary.focus({ preventScroll: true });
    }
  }

  /** @param {Review} review */
  #drawSummary(review) {
    /** @param {'w' | 'b'} color */
    const nameOf = (color) =>
      shownTag(this.#controller.session.study.tag(sideTag(color))) || sideName(color);
    const names = { w: nameOf('w'), b: nameOf('b') };
    const source = JSON.stringify([names, this.#whose]);
    if (source === this.#drawn.summary) return;
    const isNew = !this.#drawn.summary;
    if (isNew) announce(say('review-ready'));
    this.#drawn.summary = source;
    const content = summaryOf({
      review,
      names,
      whose: this.#whose,
      choose: (whose) => {
        this.#whose = whose;
        this.#draw();
      },
      visit: (place) => this.#visit(place, 'walk'),
      visitNext: (places) =>
        this.#visit(places.find((it) => it > this.#place) ?? places[0] ?? -1, 'move'),
    });
    refill(this.#summary, content);
    if (isNew) this.#bringIntoView();
  }

  /** On a phone, the pane is a strip under the board, and the page scrolls to what matters in it. */
  #bringIntoView() {
    if (this.#mode === 'walk') this.#detail.scrollIntoView({ block: 'start' });
    else if (this.#mode === 'summary')
      this.#summary.firstElementChild?.scrollIntoView({ block: 'nearest' });
    byId('review', HTMLElement).scrollTop = 0;
  }

  /**
   * @param {Review} review
   * @param {number} place
   */
  #drawCard(review, place) {
    const [retry, move] = [this.#retry, review.moves[place]];
    const isDone = retry
      ? retry.isSolved || retry.progress.state === 'revealed'
      : !move || !move.isFault;
    this.#walk.draw(review.moves, momentsOf(review, this.#whose), this.#place, isDone);
    const words = this.#controller.session.scene.lastMove
      ? say('walk-off-the-game')
      : say('walk-start');
    const source = retry?.progress ?? move ?? words;
    if (source !== this.#drawn.detail) {
      const card = retry
        ? retryCard(retry, this.#highlighter, () => this.#visit(place, 'walk'))
        : move && moveCard(move, this.#highlighter, (state) => this.#beginRetry(place, state));
      Object.assign(this.#drawn, { detail: source, overlay: card?.overlay });
      this.#highlighter.release();
      refill(this.#detail, card?.content ?? [note(words)]);
      this.#bringIntoView();
    }
    this.#highlighter.keep(this.#drawn.overlay);
  }
}

/**
 * The focus stays on a button that is built again, and otherwise in the element.
 * @param {HTMLElement} element
 * @param {Node[]} content
 */
function refill(element, content) {
  const focused = element.contains(document.activeElement) ? document.activeElement : null;
  element.replaceChildren(...content);
  if (focused) (document.getElementById(focused.id) ?? element).focus({ preventScroll: true });
}
