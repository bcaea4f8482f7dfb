/**
 * A game being studied: either side may move, and a different move starts a variation. A recorded
 * game keeps its moves and its result, whatever is tried on it.
 */

import { Study } from '../../pkg/kibitzer.js';
import { say } from '../language.js';
import { refusal } from '../refusal.js';
import { LIMITS } from '../settings.js';
import { BaseSession } from './base-session.js';

/**
 * @typedef {object} AnalysisContent
 * @property {'analysis'} kind
 * @property {string} pgn with every variation and note
 * @property {boolean} isOriginal
 * @property {boolean} [isRecorded] whether it is a recorded game. Left out, its PGN decides
 * @property {string} [record] the recorded game as it came, if `pgn` is no longer that
 * @property {string} [arena] the id of the arena's game that it is a copy of
 */

/**
 * A study as it stood. Its PGN alone would not do: reading that numbers the nodes anew, and the
 * review knows moves by their nodes.
 * @typedef {{study: Study, pgn: string}} Snapshot
 */

/** Methods that change the study throw a refusal when they cannot. */
export class Analysis extends BaseSession {
  /** @readonly */
  kind = 'analysis';
  /**
   * The id of the arena's game that this is a copy of.
   * @type {string | undefined}
   */
  arena;
  /** Kept, so that a step through a large study does not write it all out again. */
  #pgn;
  /** @type {Snapshot[]} */
  #undoable = [];
  /** @type {Snapshot[]} */
  #redoable = [];
  /**
   * What the last edit was part of, while more of the same would be undone with it.
   * @type {string | null}
   */
  #run = null;

  /**
   * @param {Study} study now owned by this object
   * @param {boolean} isOriginal
   * @param {string | null} record the game that stays as it is; `null` where all can be changed
   * @param {string} pgn the text that the study was read from
   */
  constructor(
    study,
    isOriginal,
    record = study.isRecordedGame() ? study.pgn() : null,
    pgn = study.pgn(),
  ) {
    const isChanged = record !== null && keepTo(study, record, pgn);
    super(study);
    /** False while this is only a copy of a game that is kept elsewhere. */
    this.isOriginal = isOriginal;
    this.record = record;
    this.#pgn = isChanged ? study.pgn() : pgn;
  }

  /**
   * @param {AnalysisContent} content
   * @param {number[]} cursor
   * @param {string} [played] the game as it now stands, if it is one of this page's
   */
  static restore({ pgn, isOriginal, isRecorded, record, arena }, cursor, played) {
    const study = Study.fromPgn(pgn);
    study.follow(Uint32Array.from(cursor));
    const own = (isRecorded ?? study.isRecordedGame()) ? (record ?? pgn) : null;
    return Object.assign(new Analysis(study, isOriginal, played ?? own, pgn), { arena });
  }

  /** @returns {AnalysisContent} */
  content() {
    const { isOriginal, record, arena } = this;
    return {
      kind: 'analysis',
      pgn: this.#pgn,
      isOriginal,
      isRecorded: record !== null,
      ...(record === null || record === this.#pgn ? {} : { record }),
      ...(arena === undefined ? {} : { arena }),
    };
  }

  get movable() {
    return this.scene.outcome || this.scene.unplayable ? null : this.scene.turn;
  }

  get isWorthKeeping() {
    return this.isOriginal;
  }

  get canUndoEdit() {
    return this.#undoable.length > 0;
  }

  get canRedoEdit() {
    return this.#redoable.length > 0;
  }

  /** Whether anything has been added to the recorded game, or changed in its notes. */
  get canRevert() {
    return this.record !== null && this.record !== this.#pgn;
  }

  state() {
    return this.study.state();
  }

  /** @param {string} text */
  play(text) {
    return this.edit((study) => study.play(text));
  }

  undo() {
    if (!this.go('back')) throw refusal(say('refused-undo'));
  }

  redo() {
    if (!this.go('forward')) throw refusal(say('refused-redo'));
  }

  /** Puts the line on the board ahead of its alternatives. */
  promoteLine() {
    this.edit((study) => study.promote());
  }

  /** Deletes the move on the board, and all that follows it. */
  deleteLine() {
    this.edit((study) => study.remove());
  }

  /** Drops everything that was added to the recorded game. */
  revert() {
    if (this.record === null) return;
    const study = Study.fromPgn(this.record);
    keepTo(study, this.record, this.record);
    study.followOther(this.study);
    this.#advance({ study, pgn: this.record });
  }

  /**
   * Takes in the variations and notes of another copy of the game, and goes to its move.
   * @param {Analysis} other
   */
  absorb(other) {
    // The record over again would bring back the comments that were changed since.
    const isNews = this.record === null || exported(this.record) !== other.study.pgn();
    this.edit((study) => {
      if (isNews) study.merge(other.study);
      study.followOther(other.study);
    });
  }

  /**
   * Changes the study wholly or not at all, as one step of the undo history.
   * @template T
   * @param {(study: Study) => T} action
   * @param {string | null} run edits of one run, such as the letters of a comment, are one step
   */
  edit(action, run = null) {
    const study = this.study.copy();
    try {
      const done = action(study);
      const pgn = study.pgn();
      if (pgn === this.#pgn || pgn === this.study.pgn()) this.show(study);
      else this.#advance({ study, pgn }, run);
      return done;
    } catch (thrown) {
      study.free();
      throw thrown;
    }
  }

  undoEdit() {
    this.#travel(this.#undoable, this.#redoable, say('refused-undo-edit'));
  }

  redoEdit() {
    this.#travel(this.#redoable, this.#undoable, say('refused-redo-edit'));
  }

  /** @param {Parameters<BaseSession['go']>[0]} where */
  go(where) {
    this.#run = null;
    return super.go(where);
  }

  free() {
    super.free();
    discard([...this.#undoable, ...this.#redoable]);
  }

  /**
   * @param {Snapshot} next
   * @param {string | null} run
   */
  #advance(next, run = null) {
    if (run === null || run !== this.#run) this.#undoable.push(this.#snapshot());
    discard(this.#redoable.splice(0));
    const steps = Math.min(LIMITS.undoSteps, Math.ceil(LIMITS.undoBytes / next.pgn.length));
    discard(this.#undoable.splice(0, this.#undoable.length - steps));
    this.#run = run;
    this.isOriginal = true;
    this.#pgn = next.pgn;
    this.show(next.study);
  }

  /**
   * @param {Snapshot[]} from
   * @param {Snapshot[]} to
   * @param {string} otherwise
   */
  #travel(from, to, otherwise) {
    const snapshot = from.pop();
    if (!snapshot) throw refusal(otherwise);
    to.push(this.#snapshot());
    this.#run = null;
    this.#pgn = snapshot.pgn;
    this.show(snapshot.study);
  }

  #snapshot() {
    return { study: this.study.copy(), pgn: this.#pgn };
  }
}

/**
 * @param {Study} study
 * @param {string} record
 * @param {string} pgn the study's text
 * @returns {boolean} whether the study may differ from that text now
 */
function keepTo(study, record, pgn) {
  const game = record === pgn ? study.copy() : Study.fromPgn(record);
  try {
    study.keepTo(game);
  } finally {
    game.free();
  }
  return record !== pgn;
}

/** @param {string} pgn */
function exported(pgn) {
  const study = Study.fromPgn(pgn);
  const text = study.pgn();
  study.free();
  return text;
}

/** @param {Snapshot[]} snapshots */
function discard(snapshots) {
  for (const { study } of snapshots) study.free();
}
