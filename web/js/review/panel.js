/** The review's panel: the graph, each side's accuracy, the turning points, and the move shown. */

import { JUDGEMENTS, note } from '../coach/statements.js';
import { byId, onClick, setEnabled } from '../elements.js';
import { announce } from '../ui/narrator.js';
import { Thinker } from '../worker/thinker.js';
import { describe, exercise } from './detail.js';
import { Graph } from './graph.js';
import { Retry } from './retry.js';
import { Reviewer, mainLine } from './reviewer.js';
import { summaryOf } from './summary.js';

/** @import {Explanation} from '../../pkg/engine.js' */
/** @import {Spotlight} from '../coach/spotlight.js' */
/** @import {Happening, Table} from '../game/table.js' */
/** @import {Autosave} from '../storage/autosave.js' */
/** @import {Tabs} from '../ui/tabs.js' */

export class ReviewPanel {
  #table;
  #judge;
  #tabs;
  #spotlight;
  #graph = new Graph((place) => this.#goTo(place));
  #summary = byId('review-summary', HTMLElement);
  #detail = byId('review-detail', HTMLElement);
  /** @type {Reviewer | null} */
  #reviewer = null;
  /** @type {Retry | null} */
  #retry = null;
  /**
   * What the summary and the detail were built from. They stay while that does, and so does the focus.
   * @type {{summary?: unknown, detail?: unknown}}
   */
  #drawn = {};

  /**
   * @param {Table} table
   * @param {Autosave} autosave
   * @param {Tabs} tabs
   * @param {Spotlight} spotlight
   */
  constructor(table, autosave, tabs, spotlight) {
    this.#table = table;
    this.#judge = new Thinker();
    this.#tabs = tabs;
    this.#spotlight = spotlight;
    const start = onClick('review-game', () => {
      autosave.analyse();
      tabs.choose('review');
      // On a phone it is below the board and the buttons.
      byId('review-detail', HTMLElement).scrollIntoView({ block: 'nearest' });
    });
    setEnabled(start, true);
    table.listen((happening) => this.#follow(happening));
    tabs.follow(() => this.#follow(null));
    this.#follow(null);
  }

  /** @param {Happening | null} happening null when only the tab has changed */
  #follow(happening) {
    const { session } = this.#table;
    if (happening === 'leaving' || this.#reviewer?.isOf(session) === false) {
      this.#reviewer?.stop();
      this.#judge.stop('the review was closed.');
      this.#reviewer = this.#retry = null;
    }
    if (happening === 'leaving') return;
    const isShown = this.#tabs.current === 'review';
    if (!isShown || this.#retry?.follow(happening) === false) this.#retry = null;
    if (isShown && !this.#reviewer && mainLine(session).length > 0) {
      this.#reviewer = new Reviewer(session, () => this.#draw());
    }
    this.#draw();
  }

  /** @param {number} place */
  #goTo(place) {
    const node = this.#reviewer?.nodes[place];
    if (node !== undefined) this.#table.go(node);
  }

  #draw() {
    const [reviewer, retry] = [this.#reviewer, this.#retry];
    this.#markMoves();
    if (this.#tabs.current !== 'review') return;
    const place = reviewer?.nodes.indexOf(retry?.node ?? this.#table.session.scene.node) ?? -1;
    const move = reviewer?.moves[place];
    byId('review-graph', SVGElement).toggleAttribute('hidden', !reviewer);
    if (reviewer) this.#graph.draw(reviewer.moves, place);

    const status = reviewer?.failure
      ? `The review stopped: ${reviewer.failure}`
      : reviewer
        ? `Reviewing: ${Math.round(reviewer.progress * 100)}%`
        : 'There are no moves to review.';
    const result = reviewer?.result;
    if (result && this.#drawn.summary !== result) announce('The review is ready.');
    this.#fill('summary', result ?? status, () =>
      result ? summaryOf(result, (places) => this.#goToNext(places)) : [note(status)],
    );
    this.#fill('detail', retry?.progress ?? move ?? Boolean(result), () => {
      if (retry) return exercise(retry, this.#spotlight, () => this.#leave(retry));
      if (move) return describe(move, this.#spotlight, () => this.#tryAgain(move, place));
      return result ? [note('Choose a move on the graph, or step through the game.')] : [];
    });
  }

  /**
   * @param {'summary' | 'detail'} part
   * @param {unknown} source
   * @param {() => Node[]} build
   */
  #fill(part, source, build) {
    if (this.#drawn[part] === source) return;
    this.#drawn[part] = source;
    const element = part === 'summary' ? this.#summary : this.#detail;
    const hadFocus = element.contains(document.activeElement);
    if (part === 'detail') this.#spotlight.release();
    element.replaceChildren(...build());
    element.scrollTop = 0;
    if (hadFocus) element.focus({ preventScroll: true });
  }

  /** The move list takes its colours and signs from these. */
  #markMoves() {
    const list = byId('moves', HTMLElement);
    if (!this.#reviewer && !list.querySelector('[data-judgement]')) return;
    for (const element of list.querySelectorAll('.moves__block > [data-node]')) {
      const place = this.#reviewer?.nodes.indexOf(Number(element.getAttribute('data-node')));
      const judgement = this.#reviewer?.moves[place ?? -1]?.judgement;
      const isSigned = /[!?]/.test(element.textContent ?? '');
      if (judgement && JUDGEMENTS[judgement].sign && !isSigned)
        element.setAttribute('data-judgement', judgement);
      else element.removeAttribute('data-judgement');
    }
  }

  /** @param {number[]} places */
  #goToNext(places) {
    const current = this.#reviewer?.nodes.indexOf(this.#table.session.scene.node) ?? -1;
    this.#goTo(places.find((place) => place > current) ?? places[0] ?? -1);
  }

  /**
   * @param {Explanation} mistake
   * @param {number} place
   */
  #tryAgain(mistake, place) {
    const node = this.#reviewer?.nodes[place];
    if (node === undefined) return;
    this.#retry = null;
    this.#retry = new Retry(this.#table, this.#judge, { node, mistake }, () => this.#draw());
    this.#draw();
  }

  /** @param {Retry} retry */
  #leave({ node }) {
    this.#retry = null;
    this.#table.go(node);
    this.#draw();
  }
}
