//# allFunctionsCalledOnLoad
/** What a live game and an analysis share: a study to step through, and what is drawn of it. */

/** @import {SheetItem, Step, Study} from '../../pkg/kibitzer.js' */

export class BaseSession {
  /** @type {SheetItem[] | null} */
  #sheet = null;

  /** @param {Study} study now owned by this object */
  constructor(study) {
    this.study = study;
    this.scene = study.scene();
  }

  /** The moves as they are listed. It is the same object until they change. */
  get sheet() {
    return (this.#sheet ??= this.study.sheet());
  }

  /** @param {Step | number} where a step, or a node of the study */
  go(where) {
    const moved = typeof where === 'number' ? this.study.goTo(where) : this.study.step(where);
    if (moved) this.scene = this.study.scene();
    return moved;
  }

  /** The game up to the position on the board, without a clock, in the form that a worker takes. */
  gameSoFar() {
    const game = this.study.toRecentGame();
    const saved = game.save();
    game.free();
    return saved;
  }

  free() {
    this.study.free();
  }

  /**
   * @protected
   * @param {Study} study the same after a change, or another that is now owned by this object
   */
  show(study) {
    if (study !== this.study) this.study.free();
    this.study = study;
    this.scene = study.scene();
    this.#sheet = null;
  }
}
