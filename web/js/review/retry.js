/**
 * A second try at a mistake. The board stays at the position before it, and the player's moves are
 * played on a copy, so that none reaches the game.
 */

import { causeOf } from '../refusal.js';

/** @import {Explanation, Ruling} from '../../pkg/engine.js' */
/** @import {Scene} from '../../pkg/kibitzer.js' */
/** @import {Controller} from '../game/controller.js' */
/** @import {EngineWorker} from '../worker/engine-worker.js' */

/**
 * `scene` is the position after the move that was tried.
 * @typedef {{state: 'asking' | 'hinted'}
 *   | {state: 'revealed', ruling?: Ruling}
 *   | {state: 'judging', scene: Scene}
 *   | {state: 'judged', scene: Scene, ruling: Ruling}
 *   | {state: 'failed', cause: string}} Progress
 */

export class Retry {
  #controller;
  #worker;
  #onChange;
  #start;
  /** @type {Progress} */
  progress = { state: 'asking' };

  /**
   * @param {Controller} controller whose board shows the position before the mistake
   * @param {EngineWorker} worker
   * @param {{place: number, mistake: Explanation}} at
   * @param {() => void} onChange
   */
  constructor(controller, worker, { place, mistake }, onChange) {
    this.#controller = controller;
    this.#worker = worker;
    this.#onChange = onChange;
    this.place = place;
    this.mistake = mistake;
    this.#start = controller.session.scene.node;
    controller.divertMoves((text) => this.#try(text));
    worker.start();
  }

  get isOnTheBoard() {
    return this.#controller.session.scene.node === this.#start;
  }

  get isSolved() {
    return this.progress.state === 'judged' && this.progress.ruling.isRight;
  }

  /** @param {'asking' | 'hinted' | 'revealed'} state */
  show(state) {
    this.progress = { state };
    if (state === 'revealed') void this.#explainAnswer();
    this.#controller.clear();
    this.#onChange();
  }

  close() {
    this.progress = { state: 'asking' };
    this.#controller.divertMoves(null);
    this.#worker.cancel();
  }

  /** @param {string} text */
  #try(text) {
    const copy = this.#controller.session.study.copy();
    try {
      const move = copy.play(text);
      void this.#judge(move.uci, copy.scene());
      return move;
    } finally {
      copy.free();
    }
  }

  /**
   * @param {string} uci
   * @param {Scene} scene
   */
  async #judge(uci, scene) {
    const judging = /** @type {const} */ ({ state: 'judging', scene });
    this.progress = judging;
    try {
      const ruling = await this.#rule(uci);
      if (this.progress === judging) this.progress = { state: 'judged', scene, ruling };
    } catch (thrown) {
      if (this.progress === judging) this.progress = { state: 'failed', cause: causeOf(thrown) };
    }
    this.#onChange();
  }

  /** The answer is shown at once, and its reasons follow if the engine can give them. */
  async #explainAnswer() {
    const revealed = this.progress;
    const ruling = await this.#rule(this.mistake.best.uci).catch(() => null);
    if (!ruling || this.progress !== revealed) return;
    this.progress = { state: 'revealed', ruling };
    this.#onChange();
  }

  /** @param {string} uci */
  #rule(uci) {
    return this.#worker.ask('ruleOnRetry', this.#controller.session.gameSoFar(), this.mistake, uci);
  }
}
