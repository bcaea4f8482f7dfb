/** A game being studied: either side may move, and a different move starts a variation. */

import { Study } from '../../pkg/kibitzer.js';
import { refusal } from '../refusal.js';

/** @import {Step} from '../../pkg/kibitzer.js' */

/** @typedef {{kind: 'analysis', pgn: string, isOriginal: boolean}} AnalysisContent */

/** Methods that change the study throw a refusal when they cannot. */
export class Analysis {
  /** @readonly */
  kind = 'analysis';
  /** False while this is only a copy of a game that the library has already. */
  #isOriginal;
  /** Kept, so that a step through a large study does not write it all out again. */
  #pgn;

  /**
   * @param {Study} study now owned by this object
   * @param {boolean} isOriginal
   */
  constructor(study, isOriginal) {
    this.#isOriginal = isOriginal;
    this.#pgn = study.pgn();
    this.study = study;
    this.scene = study.scene();
    this.sheet = study.sheet();
  }

  /**
   * @param {AnalysisContent} content
   * @param {number[]} cursor
   */
  static restore({ pgn, isOriginal }, cursor) {
    const study = Study.fromPgn(pgn);
    study.follow(Uint32Array.from(cursor));
    return new Analysis(study, isOriginal);
  }

  /** @returns {AnalysisContent} */
  content() {
    return { kind: 'analysis', pgn: this.#pgn, isOriginal: this.#isOriginal };
  }

  get movable() {
    return this.scene.outcome ? null : this.scene.turn;
  }

  get isWorthKeeping() {
    return this.#isOriginal;
  }

  state() {
    return this.study.state();
  }

  /** @param {string} text */
  play(text) {
    return this.#edit(() => this.study.play(text));
  }

  undo() {
    if (!this.go('back')) throw refusal('There is no move to take back.');
  }

  redo() {
    if (!this.go('forward')) throw refusal('There is no move to restore.');
  }

  /** Makes the line on the board the main line. */
  promoteLine() {
    this.#edit(() => this.study.promote());
  }

  /**
   * Deletes the move on the board, and all that follows it.
   * @returns {() => void} what puts the study back as it was
   */
  deleteLine() {
    const [pgn, path] = [this.#pgn, this.study.path()];
    this.#edit(() => this.study.remove());
    return () =>
      this.#edit(() => {
        this.study.free();
        this.study = Study.fromPgn(pgn);
        this.study.follow(path);
      });
  }

  /** @param {Step | number} where a step, or a node of the study */
  go(where) {
    const moved = typeof where === 'number' ? this.study.goTo(where) : this.study.step(where);
    if (moved) this.scene = this.study.scene();
    return moved;
  }

  free() {
    this.study.free();
  }

  /**
   * @template T
   * @param {() => T} action
   */
  #edit(action) {
    const [before, done] = [this.#pgn, action()];
    this.#pgn = this.study.pgn();
    this.#isOriginal ||= this.#pgn !== before;
    this.scene = this.study.scene();
    this.sheet = this.study.sheet();
    return done;
  }
}
