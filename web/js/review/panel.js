/** The review's panel: the graph, each side's accuracy, the turning points, and the move shown. */

import { everything } from '../coach/answers.js';
import {
  JUDGEMENTS,
  Speaker,
  folded,
  isFault,
  isObjection,
  labelOf,
  logicOf,
  note,
  verdictOf,
} from '../coach/statements.js';
import { button, byId, html, onClick, setEnabled } from '../elements.js';
import { counted, sideName } from '../words.js';
import { Graph } from './graph.js';
import { Retry } from './retry.js';
import { Reviewer, mainLine } from './reviewer.js';

/** @import {Explanation, Review} from '../../pkg/kibitzer.js' */
/** @import {Spotlight} from '../coach/spotlight.js' */
/** @import {Happening, Table} from '../game/table.js' */
/** @import {Keeper} from '../storage/keeper.js' */
/** @import {Tabs} from '../ui/tabs.js' */
/** @import {Thinker} from '../worker/thinker.js' */

const SMALL = { class: 'button button--small' };

export class ReviewPanel {
  #table;
  #newThinker;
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
   * @param {() => Thinker} newThinker
   * @param {Keeper} keeper
   * @param {Tabs} tabs
   * @param {Spotlight} spotlight
   */
  constructor(table, newThinker, keeper, tabs, spotlight) {
    this.#table = table;
    this.#newThinker = newThinker;
    this.#judge = newThinker();
    this.#tabs = tabs;
    this.#spotlight = spotlight;
    const start = onClick('review-game', () => {
      keeper.analyse();
      tabs.choose('review');
      // On a phone it is below the board and the buttons.
      byId('review-detail', HTMLElement).scrollIntoView({ block: 'nearest' });
    });
    setEnabled(start, true);
    table.listen((happening) => this.#follow(happening));
    tabs.follow(() => this.#follow('cleared'));
    this.#follow('opened');
  }

  /** @param {Happening} happening */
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
      this.#reviewer = new Reviewer(session, this.#newThinker(), () => this.#draw());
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

    const left = reviewer?.moves.filter((it) => !it).length ?? 0;
    const status = reviewer?.failure
      ? `The review stopped: ${reviewer.failure}`
      : reviewer
        ? `Reviewing from the end: ${counted(left, 'move')} to go…`
        : 'There are no moves to review.';
    const result = reviewer?.result;
    this.#fill('summary', result ?? status, () =>
      result ? this.#summarise(result) : [note(status)],
    );
    this.#fill('detail', retry?.progress ?? move ?? Boolean(result), () => {
      if (retry) return this.#exercise(retry);
      if (move) return this.#describe(move, place);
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

  /** @param {Review} review */
  #summarise({ accuracy, moves, turningPoints }) {
    const sides = /** @type {const} */ (['w', 'b']).map((color) => {
      const faults = /** @type {const} */ (['inaccuracy', 'mistake', 'blunder']).map(
        (judgement) => {
          const places = moves.flatMap((it, place) =>
            it.color === color && it.judgement === judgement ? [place] : [],
          );
          const { name, sign } = JUDGEMENTS[judgement];
          const title = `${sideName(color)}’s next ${name.toLowerCase()}, of ${places.length}`;
          const attributes = {
            class: `review__count judgement judgement--${judgement}`,
            title,
            'aria-label': title,
          };
          const next = button(
            `${places.length}\u00a0${sign}`,
            () => this.#goToNext(places),
            attributes,
          );
          setEnabled(next, places.length > 0);
          return next;
        },
      );
      const percent = html(
        'strong',
        {},
        accuracy[color] === null ? '–' : `${Math.round(accuracy[color])}%`,
      );
      return html(
        'div',
        { class: 'review__side' },
        html('span', {}, `${sideName(color)}’s accuracy `, percent),
        ...faults,
      );
    });
    const turns = turningPoints.flatMap((place) => {
      const move = moves[place];
      const attributes = { class: `review__turn judgement judgement--${move?.judgement}` };
      return move ? [button(labelOf(move), () => this.#goTo(place), attributes)] : [];
    });
    const heading = turns.length > 0 ? 'Turning points' : 'No move turned the game.';
    return [
      ...sides,
      html(
        'div',
        { class: 'review__turns' },
        html('span', { class: 'coach__aside' }, heading),
        ...turns,
      ),
    ];
  }

  /** @param {number[]} places */
  #goToNext(places) {
    const current = this.#reviewer?.nodes.indexOf(this.#table.session.scene.node) ?? -1;
    this.#goTo(places.find((place) => place > current) ?? places[0] ?? -1);
  }

  /**
   * A fault's better move is folded away, or there would be nothing to try.
   * @param {Explanation} move
   * @param {number} place
   */
  #describe(move, place) {
    const speaker = new Speaker(this.#spotlight, move.fen);
    if (!isFault(move)) return everything(move, speaker);
    const better = move.reasons.filter((it) => it.kind === 'better_move');
    const others = move.reasons.filter((it) => !better.includes(it));
    const heading = verdictOf(move);
    heading.append(button('Try again', () => this.#tryAgain(move, place), SMALL));
    const [first, ...rest] = others;
    return [
      heading,
      speaker.say(first ? [first] : []),
      folded('The better move', speaker.say(better)),
      speaker.say(rest),
      logicOf(move),
    ];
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
  #exercise(retry) {
    const { progress, mistake, node } = retry;
    const leave = () => {
      this.#retry = null;
      this.#table.go(node);
      this.#draw();
    };
    /** @type {(...buttons: Node[]) => Node} */
    const row = (...buttons) =>
      html(
        'div',
        { class: 'review__actions' },
        ...buttons,
        button('Back to the review', leave, SMALL),
      );
    const reveal = button('Show the move', () => retry.reveal(), SMALL);
    if (progress.state === 'failed')
      return [note(`The coach cannot answer: ${progress.cause}`), row()];
    if (progress.state !== 'judged') {
      const task = `Find a better move for ${sideName(mistake.color)} than ${mistake.san}.`;
      return progress.state === 'asking'
        ? [html('p', { class: 'coach__title' }, task), row(reveal)]
        : [note('Thinking…')];
    }
    const { explanation } = progress;
    const speaker = new Speaker(this.#spotlight, explanation.fen);
    const isFound = !isFault(explanation) || explanation.uci === mistake.best.uci;
    const said = explanation.reasons.filter((it) =>
      isFound ? !isObjection(it) && it.kind !== 'weakness' : it.kind === 'refutation',
    );
    const verdict = html(
      'p',
      { class: 'coach__title' },
      isFound ? `Yes, ${explanation.san} is better.` : `Not ${explanation.san}.`,
    );
    const actions = isFound
      ? row()
      : row(
          button('Try again', () => retry.again(), SMALL),
          reveal,
        );
    return [verdict, actions, speaker.say(said)];
  }
}
