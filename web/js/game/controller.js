//# allFunctionsCalledOnLoad
/**
 * The one place where the page's state changes. The pointer, the keyboard, the computer and
 * `window.game` all act through it, and everything that draws or saves listens to it.
 */

import { readMove } from '../../pkg/kibitzer.js';
import { say, typedLetters } from '../language.js';
import { attempt, refusal } from '../refusal.js';
import { typedPremove } from './premove.js';

/** @import {BoardShape, Notation, Step, Study} from '../../pkg/kibitzer.js' */
/** @import {Color, MoveAttempt, Refusal, Result} from '../types.js' */
/** @import {Analysis} from './analysis.js' */
/** @import {LiveGame} from './live-game.js' */

/** @typedef {LiveGame | Analysis} Session */

/**
 * What has just happened. `leaving` comes before `opened`, while the old session is still there.
 * `requested` is an action that was sent to the arena, and `reported` its news of anything else.
 * @typedef {'leaving' | 'opened' | 'moved' | 'stepped' | 'undone' | 'redone' | 'refused' | 'ended'
 *   | 'drawOffered' | 'drawDeclined' | 'premoved' | 'flipped' | 'edited' | 'annotated' | 'cleared'
 *   | 'clockStopped' | 'clockStarted' | 'requested' | 'reported' | 'tried'} ControllerEvent
 */

/** @typedef {'editor' | 'warning' | 'view' | 'engine'} Interruption */

export class Controller {
  /** @type {((event: ControllerEvent) => void)[]} */
  #listeners = [];
  /**
   * The clock stands still until all of these are over.
   * @type {Set<Interruption>}
   */
  #interruptions = new Set();
  /** @type {((text: string) => Notation) | null} */
  #diversion = null;
  /** @type {ControllerEvent} */
  latest = 'opened';
  /**
   * The move to play as soon as the opponent has moved.
   * @type {(MoveAttempt & {text?: string}) | null}
   */
  premove = null;
  /**
   * Why the last action failed, until the next one.
   * @type {Refusal | null}
   */
  refusal = null;

  /**
   * @param {Session} session
   * @param {Color} orientation the side at the bottom
   */
  constructor(session, orientation) {
    this.session = session;
    this.orientation = orientation;
  }

  /** The session, if it is a game being played. */
  get game() {
    return this.session.kind === 'game' ? this.session : null;
  }

  /** @param {(event: ControllerEvent) => void} listener */
  listen(listener) {
    this.#listeners.push(listener);
  }

  /**
   * @param {Session} session
   * @param {Color} orientation
   */
  open(session, orientation = naturalOrientation(session)) {
    this.#interruptions.clear();
    this.#tell('leaving');
    this.session.free();
    this.session = session;
    this.orientation = orientation;
    this.premove = this.refusal = null;
    this.#tell('opened');
  }

  /**
   * Shows another state of the game that is open.
   * @param {Session} session
   */
  replace(session) {
    if (session.kind !== this.session.kind) return this.open(session, this.orientation);
    this.session.free();
    this.session = session;
    this.premove = this.refusal = null;
    if (this.#interruptions.size > 0) this.game?.adjourn(true);
    this.#tell('reported');
  }

  /**
   * Plays the player's move, in SAN or UCI.
   * @param {string} text
   */
  move(text) {
    const diversion = this.#diversion;
    if (diversion) return this.#act('tried', () => ({ move: diversion(text) }));
    return this.#act('moved', () => ({ move: this.session.play(text) }));
  }

  /** @param {((text: string) => Notation) | null} diversion takes the player's moves in place of the session */
  divertMoves(diversion) {
    this.#diversion = diversion;
  }

  /**
   * A move was typed: a move, or a premove while the opponent thinks.
   * @param {string} typed in the player's letters
   */
  typeMove(typed) {
    const read = attempt(() => ({ text: readMove(typed, typedLetters()) }));
    if (!read.success) {
      this.refusal = read.error;
      this.#tell('refused');
      return read;
    }
    const { text } = read;
    if (!this.game?.isOpponentsTurn || !this.game.movable) return this.move(text);
    const result = attempt(() => ({ premove: typedPremove(this.session.scene, text) }));
    this.premove = result.success ? result.premove : null;
    this.refusal = result.success ? null : result.error;
    this.#tell(result.success ? 'premoved' : 'refused');
    return result;
  }

  /**
   * A piece was put on a square: a move, or a premove while the opponent thinks.
   * @param {MoveAttempt} path
   */
  movePiece(path) {
    const { from, to, promotion = '' } = path;
    const { study } = this.session;
    const premoves = this.game?.isOpponentsTurn ? study.premoves()[from] : undefined;
    if (premoves?.some((target) => target.to === to)) {
      this.premove = path;
      this.refusal = null;
      this.#tell('premoved');
    } else {
      this.move(study.coordinates(from, to) + promotion);
    }
  }

  /**
   * @param {string} uci
   * @param {boolean} offersDraw
   */
  computerMoves(uci, offersDraw) {
    this.checkFlag();
    const { game, premove } = this;
    const side = game?.isComputersTurn && game.computer;
    if (!side) return;
    const { success } = this.#act('moved', () => ({ move: game.play(uci, side) }));
    if (!success || game.status.outcome) return;
    // A premove would decline the offer before anybody had seen it.
    if (premove) this.#playPremove(premove);
    else if (offersDraw) this.#actInGame('drawOffered', () => game.offerDraw(side));
  }

  computerResigns() {
    this.checkFlag();
    const side = this.game?.isComputersTurn && this.game.computer;
    if (side) this.#actInGame('ended', (game) => game.resign(side));
  }

  /**
   * News from the arena about the game on the board.
   * @param {ControllerEvent} event
   * @param {() => void} change
   */
  refereeSays(event, change) {
    change();
    const { game, premove } = this;
    const isAwaited = game?.isOpponentsTurn && game.isAtPresent;
    if (!isAwaited) this.premove = null;
    if (event !== 'reported') this.refusal = null;
    this.#tell(event);
    if (premove && !isAwaited && game?.movable) this.#playPremove(premove);
  }

  undo() {
    return this.#act('undone', () => void this.session.undo());
  }

  redo() {
    return this.#act('redone', () => void this.session.redo());
  }

  resign() {
    return this.#actInGame('ended', (game) => game.resign());
  }

  offerDraw() {
    return this.#actInGame('drawOffered', (game) => game.offerDraw());
  }

  /**
   * @param {boolean} accepts
   * @param {Color} [side] the player's, unless the computer answers
   */
  answerDraw(accepts, side) {
    const event = accepts ? 'ended' : 'drawDeclined';
    return this.#actInGame(event, (game) => game.answerDraw(accepts, side));
  }

  /** @param {(analysis: Analysis) => void} edit */
  editAnalysis(edit) {
    const { session } = this;
    if (session.kind === 'analysis') this.#act('edited', () => void edit(session));
  }

  undoEdit() {
    this.editAnalysis((analysis) => analysis.undoEdit());
  }

  redoEdit() {
    this.editAnalysis((analysis) => analysis.redoEdit());
  }

  /** @param {readonly BoardShape[]} shapes all the arrows and circles of the position in analysis */
  setShapes(shapes) {
    this.annotate((study) => study.setShapes([...shapes]));
  }

  /**
   * Changes the notes of an analysis, and none of its moves.
   * @param {(study: Study) => void} change
   * @param {string} [run] changes of one run are undone together
   */
  annotate(change, run) {
    const { session } = this;
    if (session.kind === 'analysis') this.#act('annotated', () => void session.edit(change, run));
  }

  /** @param {Step | number} where */
  go(where) {
    if (!this.session.go(where)) return;
    this.premove = this.refusal = null;
    this.#tell('stepped');
  }

  flip() {
    this.orientation = this.orientation === 'w' ? 'b' : 'w';
    this.#tell('flipped');
  }

  /** @param {Interruption} cause stops a game's clock */
  interrupt(cause) {
    this.#interruptions.add(cause);
    this.#setClock(cause);
  }

  /** @param {Interruption} cause */
  resume(cause) {
    if (this.#interruptions.delete(cause)) this.#setClock(cause);
  }

  /** Whether the player has been warned of a move, and has yet to answer. */
  get isWarning() {
    return this.#interruptions.has('warning');
  }

  /** @param {boolean} isDown whether the computer is unable to think */
  setEngineDown(isDown) {
    if (!this.game || this.game.isEngineDown === isDown) return;
    this.game.isEngineDown = isDown;
    this.#tell('reported');
  }

  /** Drops the premove and the last refusal. */
  clear() {
    if (!this.premove && !this.refusal) return;
    this.premove = this.refusal = null;
    this.#tell('cleared');
  }

  /** Ends the game if a clock has run out. */
  checkFlag() {
    if (!this.game?.checkFlag()) return;
    this.premove = this.refusal = null;
    this.#tell('ended');
  }

  /** @param {MoveAttempt & {text?: string}} premove */
  #playPremove(premove) {
    if (premove.text) this.move(premove.text);
    else this.movePiece(premove);
  }

  /** @param {Interruption} cause which has begun or ended */
  #setClock(cause) {
    this.checkFlag();
    if (!this.game || this.game.isRemote) return;
    if (!this.game.status.clock) {
      if (cause === 'warning') this.#tell('reported');
      return;
    }
    const isStopped = this.#interruptions.size > 0;
    this.game.adjourn(isStopped);
    this.#tell(isStopped ? 'clockStopped' : 'clockStarted');
  }

  /**
   * @param {ControllerEvent} event
   * @param {(game: LiveGame) => void} action
   */
  #actInGame(event, action) {
    // In the arena it has only been asked for, and happens when the referee says so.
    return this.#act(this.game?.isRemote ? 'requested' : event, () => {
      if (!this.game) throw refusal(say('refused-no-game'));
      return void action(this.game);
    });
  }

  /**
   * @template {object} Success
   * @param {ControllerEvent} event
   * @param {() => Success | undefined} action
   */
  #act(event, action) {
    this.checkFlag();
    const result = /** @type {Result<Success>} */ (attempt(() => action() ?? {}));
    this.refusal = result.success ? null : result.error;
    this.premove = null;
    this.#tell(result.success ? event : 'refused');
    return result;
  }

  /** @param {ControllerEvent} event */
  #tell(event) {
    this.latest = event;
    for (const listener of this.#listeners) listener(event);
  }
}

/**
 * The player's own side, or White's.
 * @param {Session} session
 * @returns {Color}
 */
function naturalOrientation(session) {
  return session.kind === 'game' && session.human === 'b' ? 'b' : 'w';
}
