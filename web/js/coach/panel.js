/** The coach's panel: its switch, its questions, and the answer about the position on the board. */

import { afterPaint } from '../after-paint.js';
import { byId, html, onClick, setEnabled } from '../elements.js';
import { ratingOf } from '../game/difficulty.js';
import { say } from '../language.js';
import { causeOf } from '../refusal.js';
import { COACH } from '../settings.js';
import * as answers from './answers.js';
import { StatementRenderer, note } from './statements.js';

/** @import {Advice, PlanNote} from '../../pkg/engine.js' */
/** @import {Controller} from '../game/controller.js' */
/** @import {Preferences} from '../storage/preferences.js' */
/** @import {Tabs} from '../ui/tabs.js' */
/** @import {EngineWorker} from '../worker/engine-worker.js' */
/** @import {Highlighter} from './highlighter.js' */

/** @typedef {'hint' | 'threat' | 'plan' | 'castling' | 'why' | 'weakens' | 'whyNot' | 'decide'} Question */

/** @type {Question[]} */
const ABOUT_THE_POSITION = ['hint', 'threat', 'plan', 'castling'];
/** @type {Question[]} */
const ABOUT_A_MOVE = ['why', 'weakens', 'whyNot', 'decide'];
const HINT_STEPS = 3;

export class CoachPanel {
  #controller;
  #worker;
  #preferences;
  #tabs;
  #highlighter;
  #answer = byId('coach-answer', HTMLElement);
  /** @type {Map<Question, HTMLButtonElement>} */
  #buttons = new Map();
  /**
   * It stays from move to move, unless it is a hint.
   * @type {Question | null}
   */
  #question = null;
  #hintSteps = 0;
  /** Whether the answer on its way was asked for, and does not just follow a move. */
  #isAwaited = false;
  /** What the answer on show, or on its way, is to. */
  #topic = '';
  /** Counts the topics, as one may come round again while its first answer is on its way. */
  #request = 0;
  /**
   * The answers about one position, by how many plies back they look.
   * @type {{saved: string, rating?: number, byPlies: Advice[]}}
   */
  #advice = { saved: '', byPlies: [] };
  /**
   * Each side's plan, as it was last shown.
   * @type {{w?: PlanNote, b?: PlanNote}}
   */
  #plans = {};

  /**
   * @param {Controller} controller
   * @param {EngineWorker} worker
   * @param {Preferences} preferences
   * @param {Tabs} tabs
   * @param {Highlighter} highlighter
   */
  constructor(controller, worker, preferences, tabs, highlighter) {
    this.#controller = controller;
    this.#worker = worker;
    this.#preferences = preferences;
    this.#tabs = tabs;
    this.#highlighter = highlighter;
    for (const question of [...ABOUT_THE_POSITION, ...ABOUT_A_MOVE]) {
      this.#buttons.set(
        question,
        onClick(`ask-${question}`, () => this.#ask(question)),
      );
    }
    const follow = () => this.#follow();
    controller.listen((event) => {
      if (event === 'leaving') return;
      if (event === 'opened') [this.#question, this.#plans] = [null, {}];
      const hasMoved = ['moved', 'stepped', 'undone', 'redone', 'edited'].includes(event);
      if (hasMoved && this.#question === 'hint') this.#question = null;
      if (event === 'moved' && controller.game) afterPaint(follow);
      else follow();
    });
    tabs.follow(follow);
    preferences.follow(follow);
  }

  /** @param {Question} question */
  #ask(question) {
    const isAgain = question === this.#question;
    this.#hintSteps = isAgain ? this.#hintSteps + 1 : 1;
    const goesOn = question === 'hint' && this.#hintSteps <= HINT_STEPS;
    this.#question = isAgain && !goesOn ? null : question;
    this.#follow();
    this.#isAwaited = true;
  }

  /**
   * How many plies back the move or position lies that a question is about; null if there is none.
   * @param {Question} question
   */
  #pliesBack(question) {
    const { game, session } = this.#controller;
    const { outcome, lastMove, turn } = session.scene;
    if (question === 'castling') return 0;
    if (ABOUT_THE_POSITION.includes(question)) return outcome || turn === game?.computer ? null : 0;
    if (!lastMove?.path) return null;
    if (question !== 'whyNot' || turn !== game?.human) return 1;
    return session.study.path().length > 1 ? 2 : null;
  }

  #drawButtons() {
    for (const [question, button] of this.#buttons) {
      setEnabled(button, this.#pliesBack(question) !== null || question === this.#question);
      button.setAttribute('aria-pressed', String(question === this.#question));
    }
  }

  #follow() {
    const { game, session } = this.#controller;
    const isOn = this.#preferences.choices.coach && this.#tabs.current === 'coach';
    this.#drawButtons();
    const question = this.#question;
    const isComputersMove =
      game?.computer && session.scene.lastMove && session.scene.turn === game.human;
    const plies = question ? this.#pliesBack(question) : isComputersMove ? 1 : null;
    const { node, fen } = session.scene;
    const topic = JSON.stringify([isOn, question, this.#hintSteps, plies, node, fen, this.#rating]);
    if (topic === this.#topic) return;
    this.#topic = topic;
    const request = ++this.#request;
    this.#isAwaited = false;

    if (isOn) this.#worker.cancel();
    else this.#worker.stop();
    this.#highlighter.keep(undefined);
    if (!isOn || plies === null) return this.#show(question, [note(this.#silence())]);
    this.#show(question, [note(question ? say('thinking') : '')]);
    setTimeout(() => this.#consult(request, question, plies), COACH.settleMs);
  }

  /** A player who has given none is taken to have chosen an equal opponent. */
  get #rating() {
    const { game } = this.#controller;
    const opponents = game?.computer ? ratingOf(game.difficulty) : undefined;
    return this.#preferences.choices.ownRating || opponents;
  }

  #silence() {
    const { game, session } = this.#controller;
    if (!this.#question) return game?.isComputersTurn ? '' : say('coach-invitation');
    if (!ABOUT_THE_POSITION.includes(this.#question)) return say('coach-no-move');
    return session.scene.outcome ? say('game-over') : say('coach-not-your-turn');
  }

  /**
   * @param {number} request
   * @param {Question | null} question
   * @param {number} plies
   */
  async #consult(request, question, plies) {
    if (request !== this.#request) return;
    let layOut;
    try {
      layOut = await this.#find(this.#controller.session.gameSoFar(), question, plies);
    } catch (thrown) {
      layOut = () => [note(say('coach-failed', { cause: causeOf(thrown) }))];
    }
    if (request !== this.#request) return;
    this.#show(question, layOut());
    // On a phone it may be below the screen's edge.
    if (this.#isAwaited) this.#answer.scrollIntoView({ block: 'nearest' });
  }

  /**
   * @param {string} saved
   * @param {Question | null} question
   * @param {number} plies
   * @returns {Promise<() => Node[]>}
   */
  async #find(saved, question, plies) {
    const { game, session } = this.#controller;
    const { fen, turn } = session.scene;
    if (!question) {
      const explanation = await this.#worker.ask('explain', saved, plies, COACH.glance);
      return () =>
        answers.intent(explanation, new StatementRenderer(this.#highlighter, explanation.fen));
    }
    if (question === 'castling') {
      const reports = await this.#worker.ask('castling', saved, COACH.question);
      const first = game?.computer ? game.player : turn;
      return () => answers.castling(reports, first, new StatementRenderer(this.#highlighter, fen));
    }
    const rating = this.#rating;
    if (saved !== this.#advice.saved || rating !== this.#advice.rating) {
      this.#advice = { saved, rating, byPlies: [] };
    }
    const { byPlies } = this.#advice;
    const advice = (byPlies[plies] ??= await this.#worker.ask(
      'advise',
      saved,
      plies,
      COACH.question,
      this.#plans[turn],
      rating,
    ));
    const renderer = new StatementRenderer(this.#highlighter, advice.fen);
    return () => {
      if (question === 'plan') this.#plans[turn] = advice.plan.note;
      if (question !== 'hint') return answers[question](advice, renderer);
      this.#highlighter.keep([undefined, advice.hint.piece, advice.hint.move][this.#hintSteps - 1]);
      return answers.hint(advice, renderer, this.#hintSteps);
    };
  }

  /**
   * @param {Question | null} question
   * @param {Node[]} content
   */
  #show(question, content) {
    const title = question && this.#buttons.get(question)?.title;
    this.#highlighter.release();
    this.#answer.classList.toggle('coach__answer--asked', question !== null);
    this.#answer.replaceChildren(
      title ? html('h2', { class: 'coach__title' }, title) : '',
      ...content,
    );
    this.#answer.scrollTop = 0;
  }
}
