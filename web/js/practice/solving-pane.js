/** Exercises, one after another: the board, the task, the coach's words and the buttons. */

import { button, html, icon, setEnabled } from '../elements.js';
import { openGame } from '../insights/examples.js';
import { block, failure, hint, link, pane, paragraph, redraw, waiting } from '../insights/parts.js';
import { say } from '../language.js';
import { causeOf } from '../refusal.js';
import { playSound } from '../sound.js';
import { notify } from '../ui/notices.js';
import { Course } from './course.js';
import { feedbackOf } from './feedback.js';
import { Solver } from './solver.js';
import { SolvingBoard } from './solving-board.js';
import { drawFigures, drawSteps } from './standing.js';

/** @import {Controller} from '../game/controller.js' */
/** @import {Learner} from '../learn/learner.js' */
/** @import {Step} from './course.js' */

const PRIMARY = 'button button--primary';

export class SolvingPane {
  #learner;
  #controller;
  /** @type {Course | null} */
  #course = null;
  /** @type {Solver | null} */
  #solver = null;
  /**
   * Made when it is first needed, so that the page has one board until then.
   * @type {SolvingBoard | null}
   */
  #board = null;
  #bar = block('solving__bar');
  #task = html('div', { class: 'solving__task', id: 'solving-task', 'aria-live': 'polite' });
  #feedback = html('div', {
    class: 'solving__feedback',
    id: 'solving-feedback',
    'aria-live': 'polite',
  });
  #actions = block('solving__actions');
  #field = html('input', {
    class: 'field',
    id: 'solving-move',
    autocomplete: 'off',
    autocapitalize: 'none',
    autocorrect: 'off',
    spellcheck: 'false',
    enterkeyhint: 'go',
    'aria-label': say('solving-type'),
    placeholder: say('solving-type'),
  });
  #entry = html(
    'form',
    { class: 'solving__entry' },
    this.#field,
    html('button', { class: 'button' }, say('solving-move')),
  );
  #layout = block(
    'solving',
    this.#bar,
    block('solving__panel', this.#task, this.#feedback, this.#actions, this.#entry),
  );
  element = pane('solve');

  /**
   * @param {Learner} learner
   * @param {Controller} controller
   */
  constructor(learner, controller) {
    this.#learner = learner;
    this.#controller = controller;
    this.#entry.addEventListener('submit', (event) => {
      event.preventDefault();
      const text = this.#field.value.trim();
      if (text && this.#solver?.try(text)) this.#field.value = '';
      else if (!text && this.#solver?.isOver) void this.#goOn();
      else this.#field.select();
    });
    // Here it puts a piece down, and does not leave the view.
    document.addEventListener('keydown', (event) => {
      if (event.key === 'Escape' && this.#solver && !document.querySelector('dialog[open]'))
        event.preventDefault();
    });
  }

  /** @param {string} address */
  enter(address) {
    this.#course = new Course(this.#learner, address);
    redraw(this.element, waiting(say('practice-choosing')));
    void this.#open();
  }

  leave() {
    this.#solver?.close();
    this.#solver = this.#course = null;
    this.element.replaceChildren();
  }

  async #goOn() {
    const [solver, course] = [this.#solver, this.#course];
    if (!solver || !course) return;
    this.#solver = null;
    course.done++;
    await solver.recorded.catch(() => {});
    await this.#open();
  }

  async #open() {
    const course = this.#course;
    if (!course) return;
    try {
      const step = await course.next();
      const { exercise } = step;
      const task = exercise && (await this.#learner.worker.ask('taskOf', exercise));
      if (course !== this.#course) return;
      if (!exercise || !task) return this.#finish(course, step);
      const solver = new Solver(this.#learner, exercise, task, (hasMoved) =>
        this.#draw(solver, step, hasMoved),
      );
      this.#solver = solver;
      this.#board ??= new SolvingBoard();
      if (!this.#board.element.parentElement) this.#bar.after(this.#board.element);
      if (!this.#layout.isConnected) redraw(this.element, this.#layout);
      const disc = html('span', { class: `solving__disc solving__disc--${task.color}` });
      redraw(
        this.#task,
        html('h3', { class: 'solving__title' }, disc, task.title),
        paragraph(task.prompt),
        task.origin && hint(task.origin),
      );
      Object.assign(this.#task.dataset, { exercise: exercise.id });
      this.#field.value = '';
      this.#draw(solver, step, false);
    } catch (thrown) {
      if (course === this.#course)
        redraw(
          this.element,
          this.#backLink(),
          failure(thrown, () => this.#open()),
        );
    }
  }

  /**
   * @param {Solver} solver
   * @param {Step} step
   * @param {boolean} hasMoved
   */
  #draw(solver, { title, progress }, hasMoved) {
    const board = /** @type {SolvingBoard} */ (this.#board);
    const { state, isOver, exercise } = solver;
    const hadFocus = this.element.contains(document.activeElement);
    board.show(solver, undefined, hasMoved);
    const { content, overlay } = feedbackOf(solver, board.highlighter);
    board.highlighter.keep(overlay);
    this.#layout.dataset.state = state.name;
    this.#feedback.replaceChildren(...content);
    const steps = progress && drawSteps({ ...progress, done: progress.done + Number(isOver) });
    redraw(this.#bar, this.#backLink(), html('span', { class: 'solving__course' }, title), steps);

    const { source } = exercise;
    const hintButton = button(
      say('solving-hint', { count: solver.hints.length }),
      () => solver.hasMoreHints && solver.hint(),
      { id: 'solving-hint' },
    );
    setEnabled(hintButton, solver.hasMoreHints);
    redraw(
      this.#actions,
      ...(isOver
        ? [
            button(say('solving-next'), () => this.#goOn(), { class: PRIMARY, id: 'solving-next' }),
            source &&
              button(
                say('solving-open-game'),
                () => openGame(this.#learner, this.#controller, source),
                { id: 'solving-game' },
              ),
          ]
        : [
            (state.name === 'wrong' || state.name === 'failed') &&
              button(say('try-again'), () => solver.tryAgain(), {
                class: PRIMARY,
                id: 'solving-again',
              }),
            hintButton,
            button(say('solving-reveal'), () => solver.reveal(), { id: 'solving-reveal' }),
          ]),
    );
    if (isOver) {
      if (state.name === 'solved' && !state.solution) playSound('end');
      solver.recorded.catch((thrown) =>
        notify('practice', say('practice-not-stored', { cause: causeOf(thrown) })),
      );
    }
    // A keyboard user goes on with Enter, and then finds the board.
    if (!hadFocus || document.activeElement === this.#field) return;
    if (isOver) document.getElementById('solving-next')?.focus({ preventScroll: true });
    else if (!this.#layout.contains(document.activeElement)) board.highlighter.focusBoard();
  }

  /**
   * @param {Course} course
   * @param {Step} step
   */
  #finish(course, { title, set }) {
    const again = () => {
      course.done = 0;
      void this.#open();
    };
    const more = { class: PRIMARY, id: 'solving-more' };
    redraw(
      this.element,
      html(
        'div',
        { class: 'card finished', id: 'solving-finished' },
        html('span', { class: 'finished__mark' }, icon('check')),
        html('h3', { class: 'view__title' }, title),
        html(
          'p',
          { role: 'alert' },
          set && !course.isEndless ? set.text : say('solving-finished', { count: course.done }),
        ),
        set ? drawFigures(set) : '',
        block(
          'row',
          course.isEndless
            ? button(say('practice-more'), again, more)
            : link(say('practice-more'), 'solve/more', more),
          link(say('solving-back'), 'practice'),
        ),
      ),
    );
  }

  #backLink() {
    const back = link('', 'practice', {
      class: 'tool',
      id: 'solving-back',
      'aria-label': say('solving-back'),
      title: say('solving-back'),
    });
    back.append(icon('back'));
    return back;
  }
}
