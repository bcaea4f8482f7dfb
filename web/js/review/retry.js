/** "Try again": the position before a mistake, until the player finds a sound move. */

import { causeOf } from '../refusal.js';
import { COACH } from '../settings.js';

/** @import {Explanation} from '../../pkg/engine.js' */
/** @import {Happening, Table} from '../game/table.js' */
/** @import {Thinker} from '../worker/thinker.js' */

export class Retry {
  #table;
  #thinker;
  #onChange;
  /** The node of the position to move in, and of the move that was tried there. */
  #start;
  #tried = -1;
  #pgn = '';
  #isNewLine = false;
  /** @type {{state: 'asking' | 'judging'} | {state: 'judged', explanation: Explanation} | {state: 'failed', cause: string}} */
  progress = { state: 'asking' };

  /**
   * @param {Table} table
   * @param {Thinker} thinker
   * @param {{node: number, mistake: Explanation}} at
   * @param {() => void} onChange
   */
  constructor(table, thinker, { node, mistake }, onChange) {
    this.#table = table;
    this.#thinker = thinker;
    this.#onChange = onChange;
    this.node = node;
    this.mistake = mistake;
    table.go(node);
    table.go('back');
    this.#start = table.session.scene.node;
    this.#pgn = table.session.study.pgn();
  }

  /**
   * @param {Happening | null} happening
   * @returns {boolean} whether the exercise goes on
   */
  follow(happening) {
    const { scene, study } = this.#table.session;
    if (happening === 'moved' && this.progress.state === 'asking') {
      this.#tried = scene.node;
      this.#isNewLine = study.pgn() !== this.#pgn;
      void this.#judge(this.#table.session.gameSoFar());
    } else if (scene.node === this.#start) {
      this.progress = { state: 'asking' };
      this.#tried = -1;
      this.#pgn = study.pgn();
    }
    return scene.node === this.#start || scene.node === this.#tried;
  }

  /** Back to the question. A failed attempt leaves no variation behind. */
  again() {
    if (this.progress.state === 'asking') return;
    if (this.#isNewLine) this.#table.editAnalysis((analysis) => analysis.deleteLine());
    else this.#table.go('back');
  }

  reveal() {
    this.again();
    this.#table.move(this.mistake.best.uci);
  }

  /** @param {string} saved */
  async #judge(saved) {
    const judging = /** @type {const} */ ({ state: 'judging' });
    this.progress = judging;
    // The review has judged the game's own move already, and a second search might disagree.
    const isSame = this.#tried === this.node;
    try {
      const explanation = isSame
        ? this.mistake
        : await this.#thinker.ask('explain', saved, 1, COACH.question);
      if (this.progress === judging) this.progress = { state: 'judged', explanation };
    } catch (thrown) {
      if (this.progress === judging) this.progress = { state: 'failed', cause: causeOf(thrown) };
    }
    this.#onChange();
  }
}
