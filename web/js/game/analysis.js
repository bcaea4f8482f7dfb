/** A game being studied: either side may move, and a different move starts a variation. */

import { Study } from '../../pkg/kibitzer.js';
import { refusal } from '../refusal.js';
import { Studied } from './studied.js';

/**
 * @typedef {object} AnalysisContent
 * @property {'analysis'} kind
 * @property {string} pgn
 * @property {boolean} isOriginal
 * @property {string} [arena] the id of the arena's game that it is a copy of
 */

/** Methods that change the study throw a refusal when they cannot. */
export class Analysis extends Studied {
  /** @readonly */
  kind = 'analysis';
  /** False while this is only a copy of a game that the library has already. */
  #isOriginal;
  /** Kept, so that a step through a large study does not write it all out again. */
  #pgn;
  /**
   * The study before its last edit, if that was a deletion. Its PGN would not do: reading that
   * numbers the nodes anew, and the review knows moves by their nodes.
   * @type {Study | null}
   */
  #undeleted = null;

  /**
   * @param {Study} study now owned by this object
   * @param {boolean} isOriginal
   */
  constructor(study, isOriginal) {
    super(study);
    this.#isOriginal = isOriginal;
    this.#pgn = study.pgn();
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

  /** Deletes the move on the board, and all that follows it. */
  deleteLine() {
    const whole = this.study.copy();
    this.#edit(() => this.study.remove());
    this.#undeleted = whole;
  }

  /** Takes back a deletion, until the next edit. */
  restoreLine() {
    const whole = this.#undeleted;
    if (!whole) throw refusal('There are no moves to restore.');
    this.#undeleted = null;
    this.#edit(() => this.show(whole));
  }

  free() {
    super.free();
    this.#undeleted?.free();
  }

  /**
   * @template T
   * @param {() => T} action
   */
  #edit(action) {
    const [before, done] = [this.#pgn, action()];
    this.#pgn = this.study.pgn();
    this.#isOriginal ||= this.#pgn !== before;
    this.#undeleted?.free();
    this.#undeleted = null;
    this.show(this.study);
    return done;
  }
}
