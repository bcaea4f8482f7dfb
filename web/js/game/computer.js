/** The computer's seat: it watches the table, and thinks in a worker whenever it has to act. */

import { causeOf } from '../refusal.js';
import { TIMINGS } from '../settings.js';
import { effortOf } from './difficulty.js';

/** @import {Notify} from '../types.js' */
/** @import {Thinker} from '../worker/thinker.js' */
/** @import {LiveGame} from './live-game.js' */
/** @import {Table} from './table.js' */

export class Computer {
  #table;
  #thinker;
  #notify;
  /**
   * The game that is being thought about, and its saved form. An answer counts only while this
   * very object is still here.
   * @type {{game: LiveGame, saved: string} | null}
   */
  #thought = null;
  /** @type {(() => void)[]} */
  #waitingForIdle = [];
  #permission = async () => {};

  /**
   * @param {Table} table
   * @param {Thinker} thinker
   * @param {Notify} notify
   */
  constructor(table, thinker, notify) {
    this.#table = table;
    this.#thinker = thinker;
    this.#notify = notify;
    table.listen((happening) => happening !== 'leaving' && this.#follow());
    this.#follow();
  }

  /** @returns {Promise<void>} resolved when the computer has nothing left to play */
  idle() {
    if (!this.#thought) return Promise.resolve();
    return new Promise((resolve) => this.#waitingForIdle.push(resolve));
  }

  /** @param {() => Promise<void>} permission awaited before each of its actions */
  waitFor(permission) {
    this.#permission = permission;
  }

  #follow() {
    const { game } = this.#table;
    const mustAct = game && (game.isComputersTurn || isOfferedDraw(game));
    const thought = mustAct ? { game, saved: game.saved() } : null;
    if (thought?.game === this.#thought?.game && thought?.saved === this.#thought?.saved) return;

    this.#thinker.cancel();
    this.#thought = thought;
    if (thought) void this.#think(thought);
    else this.#settle();
  }

  /** @param {{game: LiveGame, saved: string}} thought */
  async #think(thought) {
    let act;
    try {
      [act] = await Promise.all([this.#decide(thought), pauseForEffect(thought.game)]);
      await this.#permission();
    } catch (thrown) {
      if (this.#thought !== thought) return;
      this.#thought = null;
      this.#settle();
      this.#notify('computer', `The computer cannot think: ${causeOf(thrown)}`, {
        'Try again': () => this.#follow(),
      });
      return;
    }
    if (this.#thought === thought) act();
  }

  /**
   * @param {{game: LiveGame, saved: string}} thought
   * @returns {Promise<() => void>} what to do at the table
   */
  async #decide({ game, saved }) {
    const [table, side] = [this.#table, game.computer ?? 'b'];
    const effort = effortOf(game.difficulty);
    if (isOfferedDraw(game)) {
      const accepts = await this.#thinker.ask('acceptsDraw', saved, side, effort);
      return () => table.answerDraw(accepts, side);
    }
    const seed = Math.floor(Math.random() * 2 ** 32);
    const { uci, offersDraw } = await this.#thinker.ask('decide', saved, effort, seed);
    return () => table.computerMoves(uci, offersDraw);
  }

  /** After the present action, because a premove may set the computer thinking again at once. */
  #settle() {
    queueMicrotask(() => {
      if (!this.#thought) for (const resolve of this.#waitingForIdle.splice(0)) resolve();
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
 * @returns {Promise<void>}
 */
function pauseForEffect(game) {
  const left = game.timeLeft()?.[game.computer ?? 'b'] ?? Infinity;
  if (document.hidden || left < TIMINGS.lowTimeMs) return Promise.resolve();
  return new Promise((resolve) => setTimeout(resolve, TIMINGS.shortestThoughtMs));
}
