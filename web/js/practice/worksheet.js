/** Exercises to print: six diagrams to a page, and the answers on a page of their own. */

import { button, html, setEnabled } from '../elements.js';
import { diagramOf } from '../insights/examples.js';
import {
  block,
  failure,
  menu,
  nameOf,
  pane,
  paragraph,
  redraw,
  waiting,
} from '../insights/parts.js';
import { say } from '../language.js';
import { LEARNING } from '../settings.js';
import { isPlayedOut } from './solver.js';

/** @import {Exercise, Solution, Task} from '../../pkg/engine.js' */
/** @import {Learner} from '../learn/learner.js' */

/** @typedef {{exercise: Exercise, task: Task, solution: Solution, number: number}} Item */
/** @typedef {(count: number) => Exercise[] | Promise<Exercise[]>} Deck */

const TO_A_PAGE = 6;

export class WorksheetPane {
  #learner;
  #tools = block('worksheet__tools');
  #paper = html('div', { class: 'worksheet', id: 'worksheet' });
  #print = button(say('worksheet-print'), () => this.#print.ariaDisabled === 'true' || print(), {
    class: 'button button--primary',
    id: 'worksheet-print',
  });
  /** Counts the sheets asked for, so that a slow one cannot finish after the next. */
  #turn = 0;
  element = pane('worksheet');

  /** @param {Learner} learner */
  constructor(learner) {
    this.#learner = learner;
    this.element.append(this.#tools, this.#paper);
  }

  async enter() {
    const turn = this.#begin();
    this.#tools.replaceChildren();
    const learner = this.#learner;
    try {
      const [{ weaknesses }, all] = await Promise.all([
        learner.insights(),
        learner.store.exercises(learner.source),
      ]);
      if (turn !== this.#turn) return;
      const own = all.filter(({ source }) => source);
      /** @type {[string, Deck][]} */
      const decks = [];
      if (own.some(fitsPaper)) decks.push([say('worksheet-own'), () => own]);
      for (const { cause, name } of weaknesses) {
        const some = own.filter((it) => it.cause === cause);
        if (some.some(fitsPaper)) decks.push([name, () => some]);
      }
      decks.push([say('worksheet-puzzles'), (count) => learner.puzzles(count)]);
      for (const source of learner.sources.filter(({ kind }) => kind === 'puzzles')) {
        decks.push([nameOf(source), () => learner.store.exercises(source.id)]);
      }
      const deck = menu(
        say('worksheet-deck'),
        'worksheet-deck',
        decks.map(([name], place) => [String(place), name]),
        '0',
      );
      const sizes = LEARNING.worksheetSizes;
      const size = menu(
        say('worksheet-size'),
        'worksheet-size',
        sizes.map((count) => [String(count), say('worksheet-up-to', { count })]),
        String(sizes[0]),
      );
      const make = () => {
        const [title = '', list = () => []] = decks[deck.select.selectedIndex] ?? [];
        void this.#make(title, list, Number(size.select.value));
      };
      this.#tools.onchange = make;
      this.#tools.append(deck.element, size.element, this.#print);
      make();
    } catch (thrown) {
      redraw(
        this.#paper,
        failure(thrown, () => this.enter()),
      );
    }
  }

  leave() {
    this.#turn++;
    this.#paper.replaceChildren();
  }

  #begin() {
    setEnabled(this.#print, false);
    redraw(this.#paper, waiting(say('worksheet-making')));
    return ++this.#turn;
  }

  /**
   * @param {string} title
   * @param {Deck} list
   * @param {number} most
   */
  async #make(title, list, most) {
    const turn = this.#begin();
    const { worker } = this.#learner;
    try {
      /** @type {Item[]} */
      const items = [];
      for (const exercise of (await list(most)).filter(fitsPaper).slice(0, most)) {
        const [task, solution] = [
          await worker.ask('taskOf', exercise),
          await worker.ask('solutionOf', exercise),
        ];
        if (turn !== this.#turn) return;
        items.push({ exercise, task, solution, number: items.length + 1 });
      }
      const pages = items.flatMap((_, place) =>
        place % TO_A_PAGE === 0 ? [questions(title, items.slice(place, place + TO_A_PAGE))] : [],
      );
      redraw(this.#paper, ...pages, answers(title, items));
      setEnabled(this.#print, true);
    } catch (thrown) {
      if (turn === this.#turn)
        redraw(
          this.#paper,
          failure(thrown, () => this.#make(title, list, most)),
        );
    }
  }
}

/** @param {Exercise} exercise */
function fitsPaper(exercise) {
  return !isPlayedOut(exercise);
}

/**
 * @param {string} title
 * @param {Item[]} items
 */
function questions(title, items) {
  const figures = items.map(({ exercise, task, number }) =>
    html(
      'figure',
      { class: 'sheet__exercise' },
      diagramOf(exercise, task.color, { hasCoordinates: true }),
      html('figcaption', {}, html('strong', {}, `${number}.`), ' ', task.printed),
    ),
  );
  const name = html('span', { class: 'sheet__name' }, say('worksheet-name'));
  return block(
    'sheet',
    block('sheet__head', html('h3', {}, title), name),
    block('sheet__grid', ...figures),
  );
}

/**
 * @param {string} title
 * @param {Item[]} items
 */
function answers(title, items) {
  const rows = items.map(({ solution: { text, reasons } }) =>
    html('li', {}, html('strong', {}, text), paragraph(reasons.map((it) => it.text).join(' '))),
  );
  const head = block('sheet__head', html('h3', {}, say('worksheet-answers', { title })));
  return block('sheet sheet--answers', head, html('ol', { class: 'sheet__answers' }, ...rows));
}
