/** One go at an exercise. It keeps the moves and counts the tries, and the coach rules on each. */

import { Study, readMove } from '../../pkg/kibitzer.js';
import { typedLetters } from '../language.js';
import { attempt, causeOf } from '../refusal.js';
import { TIMINGS } from '../settings.js';

/** @import {Exercise, HintStep, Solution, Task, TryRuling} from '../../pkg/engine.js' */
/** @import {Scene} from '../../pkg/kibitzer.js' */
/** @import {Learner} from '../learn/learner.js' */
/** @import {MoveAttempt, Refusal} from '../types.js' */

/**
 * A ruling speaks of the position `fen`, in which the move was tried.
 * @typedef {{name: 'starting' | 'thinking'}
 *   | {name: 'asking', ruling?: TryRuling, refusal?: Refusal}
 *   | {name: 'wrong', ruling: TryRuling, fen: string}
 *   | {name: 'solved', ruling: TryRuling, solution?: Solution}
 *   | {name: 'revealed', solution: Solution}
 *   | {name: 'failed', cause: string}} State
 */

/** The position is seen for this long before the move that leads to the exercise. */
const LEAD_IN_MS = 500;

/** @param {Exercise} exercise */
export function isPlayedOut({ kind }) {
  return kind === 'win' || kind === 'draw';
}

export class Solver {
  #learner;
  #onChange;
  /** @type {string[]} */
  #moves = [];
  #wrongTries = 0;
  #hintsTaken = 0;
  /** @type {HintStep[] | null} */
  #steps = null;
  #isClosed = false;
  /** @type {State} */
  state = { name: 'starting' };
  /**
   * Those given for the present position.
   * @type {HintStep[]}
   */
  hints = [];
  /** @type {Scene} */
  scene;
  /** Settles once the outcome is in the log. */
  recorded = Promise.resolve();

  /**
   * @param {Learner} learner
   * @param {Exercise} exercise
   * @param {Task} task
   * @param {(hasMoved: boolean) => void} onChange
   */
  constructor(learner, exercise, task, onChange) {
    this.#learner = learner;
    this.exercise = exercise;
    this.task = task;
    this.#onChange = onChange;
    this.scene = this.#sceneAfter([]);
    if (!exercise.leadIn) this.state = { name: 'asking' };
    else {
      this.scene = this.#sceneAfter(null);
      setTimeout(() => this.state.name === 'starting' && this.tryAgain(), LEAD_IN_MS);
    }
  }

  get isOver() {
    return this.state.name === 'solved' || this.state.name === 'revealed';
  }

  get hasMoreHints() {
    return this.hints.length < (this.#steps?.length ?? Infinity);
  }

  close() {
    this.#isClosed = true;
  }

  /**
   * @param {string | MoveAttempt} move as it was typed, or made on the board
   * @returns {boolean} whether it was legal
   */
  try(move) {
    if (this.state.name === 'wrong' || this.state.name === 'failed') this.tryAgain();
    if (this.state.name !== 'asking') return false;
    const study = this.#studyAfter(this.#moves);
    const played = attempt(() =>
      study.play(
        typeof move === 'string'
          ? readMove(move, typedLetters())
          : study.coordinates(move.from, move.to) + (move.promotion ?? ''),
      ),
    );
    study.free();
    if (played.success) void this.#judge(played.uci);
    else this.#show({ name: 'asking', refusal: played.error });
    return played.success;
  }

  tryAgain() {
    this.#show({ name: 'asking' }, this.#moves);
  }

  hint() {
    return this.#think(async () => {
      this.#steps ??= await this.#learner.worker.ask('hintsFor', this.exercise, this.#moves);
      this.hints = this.#steps.slice(0, this.hints.length + 1);
      this.#hintsTaken++;
      this.tryAgain();
    });
  }

  reveal() {
    return this.#think(async () => {
      const solution = await this.#learner.worker.ask('solutionOf', this.exercise);
      this.#record(false);
      this.#show({ name: 'revealed', solution }, []);
    });
  }

  /** @param {string} uci */
  #judge(uci) {
    const { fen } = this.scene;
    const moves = [...this.#moves, uci];
    return this.#think(async () => {
      const seen = new Promise((resolve) => setTimeout(resolve, TIMINGS.shortestThoughtMs));
      const ruling = await this.#learner.worker.ask('ruleOnTry', this.exercise, this.#moves, uci);
      if (!ruling.isRight) {
        this.#wrongTries++;
        return this.#show({ name: 'wrong', ruling, fen });
      }
      if (ruling.reply) await seen;
      this.#moves = ruling.reply ? [...moves, ruling.reply.uci] : moves;
      [this.#steps, this.hints] = [null, []];
      if (ruling.isDone) this.#record(true);
      this.#show({ name: ruling.isDone ? 'solved' : 'asking', ruling }, this.#moves);
      if (ruling.isDone && !isPlayedOut(this.exercise)) void this.#explain(ruling);
    }, moves);
  }

  /**
   * The reasons follow the praise, if the engine can give them.
   * @param {TryRuling} ruling
   */
  async #explain(ruling) {
    const solution = await this.#learner.worker.ask('solutionOf', this.exercise).catch(() => null);
    if (solution) this.#show({ name: 'solved', ruling, solution });
  }

  /**
   * @param {() => Promise<void>} work
   * @param {string[]} [moves] to show meanwhile
   */
  async #think(work, moves) {
    if (this.state.name === 'thinking' || this.isOver) return;
    this.#show({ name: 'thinking' }, moves);
    await work().catch((thrown) =>
      this.#show({ name: 'failed', cause: causeOf(thrown) }, this.#moves),
    );
  }

  /** @param {boolean} solved */
  #record(solved) {
    const outcome = { solved, wrongTries: this.#wrongTries, hints: this.#hintsTaken };
    this.recorded = this.#learner.record(this.exercise, outcome);
  }

  /**
   * @param {State} state
   * @param {string[]} [moves] if the position changes
   */
  #show(state, moves) {
    if (this.#isClosed) return;
    const { fen } = this.scene;
    this.state = state;
    if (moves) this.scene = this.#sceneAfter(moves);
    this.#onChange(this.scene.fen !== fen);
  }

  /** @param {string[] | null} moves */
  #sceneAfter(moves) {
    const study = this.#studyAfter(moves);
    const scene = study.scene();
    study.free();
    return scene;
  }

  /** @param {string[] | null} moves `null` for the position before the move that leads in */
  #studyAfter(moves) {
    const { fen, leadIn, chess960 = false } = this.exercise;
    const study = Study.fromFen(leadIn?.fen ?? fen, chess960);
    if (moves) for (const move of leadIn ? [leadIn.uci, ...moves] : moves) study.play(move);
    return study;
  }
}
