/** The computer's seat: it listens to the controller, and thinks in a worker whenever it has to act. */

import { say } from '../language.js';
import { causeOf } from '../refusal.js';
import { TIMINGS } from '../settings.js';
import { effortOf } from './difficulty.js';

/** @import {Notify} from '../types.js' */
/** @import {EngineWorker} from '../worker/engine-worker.js' */
/** @import {LiveGame} from './live-game.js' */
/** @import {Controller} from './controller.js' */

/**
 * @typedef {object} Thought
 * @property {LiveGame} game
 * @property {string} task what it has to answer, whatever the clocks show
 * @property {boolean} [hasFailed]
 */

/** A search takes at most half of the time on the clock. */
const OVERDUE_PART_OF_CLOCK = 0.75;
/** It hesitates for no more than this part of the time on its clock. */
const HESITANT_PART_OF_CLOCK = 0.005;

export class Computer {
  #controller;
  #worker;
  #notify;
  #dismiss;
  /**
   * An answer counts only while this very object is still here.
   * @type {Thought | null}
   */
  #thought = null;
  /** @type {(() => void)[]} */
  #waitingForIdle = [];
  #permission = async () => {};
  /**
   * It resigns a game only once, so a player who takes that back can play on to mate.
   * @type {WeakSet<LiveGame>}
   */
  #resigned = new WeakSet();

  /**
   * @param {Controller} controller
   * @param {EngineWorker} worker
   * @param {{notify: Notify, dismiss: (topic: string) => void}} notices
   */
  constructor(controller, worker, { notify, dismiss }) {
    this.#controller = controller;
    this.#worker = worker;
    this.#notify = notify;
    this.#dismiss = dismiss;
    controller.listen((event) => {
      // Somebody who goes on trying to play has dismissed the notice, and still wants an answer.
      if (this.#thought?.hasFailed && ['refused', 'premoved'].includes(event)) this.#retry();
      else if (event !== 'leaving') this.#follow();
    });
    addEventListener('online', () => this.#thought?.hasFailed && this.#retry());
    this.#follow();
  }

  /** @returns {Promise<void>} resolved when the computer has nothing left to play, or cannot */
  idle() {
    if (this.#isIdle) return Promise.resolve();
    return new Promise((resolve) => this.#waitingForIdle.push(resolve));
  }

  /** @param {() => Promise<void>} permission awaited before each of its actions */
  waitFor(permission) {
    this.#permission = permission;
  }

  get #isIdle() {
    return !this.#thought || Boolean(this.#thought.hasFailed);
  }

  #follow() {
    const { game } = this.#controller;
    const mustAct = game && !game.isMirror && (game.isComputersTurn || isOfferedDraw(game));
    const thought = mustAct ? { game, task: `${game.present.fen} ${game.status.drawOffer}` } : null;
    if (thought?.game !== this.#thought?.game || thought?.task !== this.#thought?.task) {
      this.#begin(thought);
    }
  }

  #retry() {
    this.#worker.startAfresh();
    if (this.#thought) this.#begin({ ...this.#thought, hasFailed: false });
  }

  /** @param {Thought | null} thought */
  #begin(thought) {
    this.#worker.cancel();
    this.#dismiss('computer');
    this.#thought = thought;
    // After the present action, whose other listeners have yet to hear of it.
    queueMicrotask(() => {
      if (this.#thought !== thought) return;
      this.#controller.setEngineDown(false);
      if (thought) void this.#think(thought);
      else this.#controller.resume('engine');
    });
    this.#settle();
  }

  /** @param {Thought} thought */
  async #think(thought) {
    let act;
    try {
      const began = performance.now();
      const decision = await this.#decideInTime(thought);
      act = decision.act;
      if (this.#thought !== thought) return;
      await pauseForEffect(thought.game, decision.hesitation, performance.now() - began);
      if (this.#thought !== thought) return;
      const overdue = this.#holdClockIfOverdue(thought);
      await this.#permission().finally(() => clearTimeout(overdue));
    } catch (thrown) {
      if (this.#thought !== thought) return;
      thought.hasFailed = true;
      this.#giveNotice(thought, say('computer-failed', { cause: causeOf(thrown) }));
      return this.#settle();
    }
    if (this.#thought === thought) act();
  }

  /**
   * Its clock runs only while it can think. A worker may die without a word, so one that is overdue
   * is not charged either; its answer still counts if it comes.
   * @param {Thought} thought
   */
  async #decideInTime(thought) {
    /** @type {(text: string) => number} */
    const complainLater = (text) =>
      setTimeout(() => this.#giveNotice(thought, text), TIMINGS.overdueMs);
    const [loading, timers] = [this.#worker.loading(), /** @type {number[]} */ ([])];
    try {
      this.#holdClock(thought, loading !== null);
      const decision = this.#decide(thought.game);
      if (loading) {
        timers.push(complainLater(say('computer-slow')));
        await Promise.race([loading, decision]);
        timers.forEach(clearTimeout);
        this.#carryOn(thought);
      }
      timers.push(this.#holdClockIfOverdue(thought));
      timers.push(complainLater(say('computer-silent')));
      const decided = await decision;
      this.#carryOn(thought);
      return decided;
    } finally {
      timers.forEach(clearTimeout);
    }
  }

  /**
   * @param {Thought} thought
   * @param {string} text
   */
  #giveNotice(thought, text) {
    if (this.#thought !== thought) return;
    this.#holdClock(thought, true);
    this.#controller.setEngineDown(true);
    this.#notify('computer', text, { [say('try-again')]: () => this.#retry() });
  }

  /** @param {Thought} thought */
  #carryOn(thought) {
    if (this.#thought !== thought) return;
    this.#controller.setEngineDown(false);
    this.#dismiss('computer');
    this.#holdClock(thought, false);
  }

  /**
   * @param {Thought} thought
   * @returns {number} the timer
   */
  #holdClockIfOverdue(thought) {
    const left = thought.game.timeLeft()?.[thought.game.status.turn] ?? Infinity;
    const overdueMs = Math.min(left * OVERDUE_PART_OF_CLOCK, TIMINGS.overdueMs);
    return setTimeout(() => this.#holdClock(thought, true), overdueMs);
  }

  /**
   * @param {Thought} thought
   * @param {boolean} isHeld
   */
  #holdClock(thought, isHeld) {
    if (this.#thought !== thought) return;
    if (isHeld && thought.game.isComputersTurn) this.#controller.interrupt('engine');
    else this.#controller.resume('engine');
  }

  /**
   * @param {LiveGame} game
   * @returns {Promise<{act: () => void, hesitation: number}>} its action, and how hard that was
   */
  async #decide(game) {
    const [controller, side, saved] = [this.#controller, game.computer ?? 'b', game.saved()];
    const effort = effortOf(game.difficulty);
    if (isOfferedDraw(game)) {
      const accepts = await this.#worker.ask('acceptsDraw', saved, side, effort);
      return { act: () => controller.answerDraw(accepts, side), hesitation: 0 };
    }
    const seed = Math.floor(Math.random() * 2 ** 32);
    const decision = await this.#worker.ask('decide', saved, effort, seed);
    const act = () => {
      if (decision.wouldResign && !this.#resigned.has(game)) {
        this.#resigned.add(game);
        controller.computerResigns();
      } else {
        controller.computerMoves(decision.uci, decision.offersDraw);
      }
    };
    return { act, hesitation: decision.hesitation };
  }

  /** After the present action, because a premove may set the computer thinking again at once. */
  #settle() {
    queueMicrotask(() => {
      if (this.#isIdle) for (const resolve of this.#waitingForIdle.splice(0)) resolve();
    });
  }
}

/** @param {LiveGame} game */
function isOfferedDraw(game) {
  return game.computer !== null && game.status.drawOffer === game.human;
}

/**
 * Not when it is short of time, nor in a hidden tab, whose timers may sleep for a minute.
 * @param {LiveGame} game
 * @param {number} hesitation from 0 to 100
 * @param {number} spentMs on thinking, which counts towards the pause
 * @returns {Promise<void>}
 */
function pauseForEffect(game, hesitation, spentMs) {
  const left = game.timeLeft()?.[game.computer ?? 'b'] ?? Infinity;
  const longest = Math.min(TIMINGS.hesitationMs, left * HESITANT_PART_OF_CLOCK);
  const pauseMs = TIMINGS.shortestThoughtMs + (longest * hesitation) / 100 - spentMs;
  if (document.hidden || left < TIMINGS.lowTimeMs || pauseMs <= 0) return Promise.resolve();
  return new Promise((resolve) => setTimeout(resolve, pauseMs));
}
