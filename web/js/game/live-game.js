//# allFunctionsCalledOnLoad
/** A game being played, against the computer or between two people at one board. */

import { Game } from '../../pkg/kibitzer.js';
import { say } from '../language.js';
import { refusal } from '../refusal.js';
import { TIMINGS } from '../settings.js';
import { opposite, sideName } from '../words.js';
import { difficultyIn, fullName } from './difficulty.js';
import { BaseSession } from './base-session.js';
import { studyOf, usualTags } from './tags.js';

/** @import {Color, Human} from '../types.js' */
/** @import {AnalysisContent} from './analysis.js' */
/** @import {Difficulty} from './difficulty.js' */

/** @typedef {{human: Human} & Difficulty} Pairing */

/**
 * How a game's start was chosen, for playing it again.
 * @typedef {object} Opening
 * @property {string[]} [given] the moves that it was played on from, in UCI
 * @property {boolean} [isRandomStart] whether its Chess960 start was drawn by lot
 */

/**
 * What the page reads of the rules' stored form.
 * @typedef {{moves: {uci: string}[], outcome: {reason: string} | null}} SavedGame
 */

/** @typedef {Pairing & Opening & {kind: 'game', game: SavedGame, startedAt: number}} GameContent */

/**
 * The board shows `study`, a copy of the game that can be stepped through without changing it.
 * Methods that change the game throw a refusal when they cannot.
 */
export class LiveGame extends BaseSession {
  /** @readonly */
  kind = 'game';
  /** Whether the arena is its referee, and not this page. */
  isRemote = false;
  /** Whether the computer's engine has failed to load, or to answer. */
  isEngineDown = false;
  /** Whether another tab plays it. Here it is then only shown, and no flag falls. */
  isMirror = false;
  /** @type {Opening} */
  opening = {};
  #game;
  #startedAt;
  #tags;
  #isAdjourned = false;
  /** When the page was last known to be running. */
  #awakeAt = Date.now();

  /**
   * @param {Game} game now owned by this object
   * @param {Pairing} pairing
   * @param {Record<string, string>} tags for its PGN, in place of the usual ones
   */
  constructor(game, pairing, startedAt = Date.now(), tags = {}) {
    const difficulty = difficultyIn(pairing);
    const allTags = { ...usualTags(pairing.human, difficulty, startedAt), ...tags };
    super(studyOf(game, allTags));
    this.#tags = allTags;
    this.#game = game;
    this.#startedAt = startedAt;
    this.human = pairing.human;
    this.difficulty = difficulty;
    this.status = game.status();
    /** The scene at the last move, whichever is on the board. */
    this.present = this.scene;
  }

  /**
   * A player's clock runs on while the page is closed. The computer's does not: it could not move.
   * @param {GameContent} content
   * @param {number} savedAt
   * @param {boolean} isMirror
   */
  static restore(content, savedAt, isMirror) {
    const { given, isRandomStart, startedAt } = content;
    const game = Game.restore(JSON.stringify(content.game));
    if (!isMirror) {
      if (content.human === opposite(game.status().turn)) stopClock(game, savedAt);
      game.advanceTime(Date.now());
      game.resumeClock();
    }
    const opening = { given, isRandomStart };
    return Object.assign(new LiveGame(game, content, startedAt), { isMirror, opening });
  }

  /** @returns {GameContent | AnalysisContent} */
  content() {
    const { human, difficulty, opening } = this;
    const game = JSON.parse(this.saved());
    return { kind: 'game', human, ...difficulty, ...opening, startedAt: this.#startedAt, game };
  }

  /** The game in the rules' stored form. */
  saved() {
    return this.#game.save();
  }

  /** The side that the computer plays. */
  get computer() {
    return this.human === 'both' ? null : opposite(this.human);
  }

  /** The side for which the person at the board speaks now. */
  get player() {
    return this.human === 'both' ? this.status.turn : this.human;
  }

  get isComputersTurn() {
    return !this.isMirror && !this.status.outcome && this.status.turn === this.computer;
  }

  get isOpponentsTurn() {
    return !this.isMirror && !this.status.outcome && this.status.turn !== this.player;
  }

  /** Whether the game goes on, and the person at the board has a part in it. */
  get isPlayed() {
    return !this.status.outcome;
  }

  /** Whether the person at the board only looks on. */
  get isWatched() {
    return false;
  }

  /** @returns {string} the line under whose turn it is, or under the result */
  get situation() {
    const { outcome, drawOffer } = this.status;
    if (outcome) {
      if (!this.computer || outcome.result === '1/2-1/2') return say('status-over');
      const hasWon = (outcome.result === '1-0') === (this.human === 'w');
      return hasWon ? say('status-won') : say('status-lost');
    }
    if (this.isMirror) return say('status-other-tab');
    if (!this.computer) return say('status-two-players');
    if (this.isEngineDown) return say('status-engine-down');
    if (drawOffer === this.human) return say('status-considering');
    if (this.isComputersTurn) return say('status-thinking');
    return this.canUndo ? say('status-your-turn') : say('status-your-first-turn');
  }

  /**
   * @param {Color} color
   * @returns {[name: string, note: string]}
   */
  titleOf(color) {
    if (this.computer === color) return ['Kibitzer', fullName(this.difficulty)];
    return [this.computer ? say('player-you') : sideName(color), ''];
  }

  /** Whether the board shows the game's present position. */
  get isAtPresent() {
    return !this.scene.canGoForward;
  }

  /** The side whose pieces can be picked up, for a move or a premove. */
  get movable() {
    return this.isAtPresent && this.isPlayed ? this.player : null;
  }

  get isWorthKeeping() {
    return this.status.plies + this.status.redoable > 0 || this.status.isSetUp;
  }

  /** The computer's opening move alone is not the player's to take back. */
  get canUndo() {
    const { plies, firstMover, canRetract } = this.status;
    return canRetract || plies > (firstMover === this.computer ? 1 : 0);
  }

  get canRedo() {
    return this.status.redoable > 0;
  }

  state() {
    return this.#game.state();
  }

  /** The milliseconds on each clock, if there is one. */
  timeLeft() {
    return this.#game.timeLeft(this.#now());
  }

  /** @returns {boolean} whether a flag has just fallen */
  checkFlag() {
    if (this.isMirror || this.status.outcome) return false;
    if (this.timeLeft()?.[this.status.turn] !== 0) return false;
    this.#change(() => {});
    return true;
  }

  /**
   * @param {string} text
   * @param {Color} side
   */
  play(text, side = this.player) {
    return this.#change((game) => game.play(text, side));
  }

  /** Back to the player's last turn. A resignation or an agreement is taken back by itself. */
  undo() {
    if (!this.canUndo) throw refusal(say('refused-undo'));
    this.#change((game) => {
      if (game.retract()) return;
      game.undo();
      if (game.status().turn === this.computer) game.undo();
    });
  }

  redo() {
    if (!this.canRedo) throw refusal(say('refused-redo'));
    this.#change((game) => {
      game.redo();
      if (game.status().turn === this.computer) game.redo();
    });
  }

  resign(side = this.player) {
    this.#change((game) => game.resign(side));
  }

  offerDraw(side = this.player) {
    this.#change((game) => game.offerDraw(side));
  }

  /**
   * @param {boolean} accepts
   * @param {Color} side
   */
  answerDraw(accepts, side = this.#answerer) {
    this.#change((game) => (accepts ? game.acceptDraw(side) : game.declineDraw(side)));
  }

  /**
   * Stops the clock while the game is out of sight, or starts it again.
   * @param {boolean} isAdjourned
   */
  adjourn(isAdjourned) {
    if (this.isMirror) return;
    this.#game.advanceTime(this.#now());
    this.#isAdjourned = isAdjourned;
    if (isAdjourned) this.#game.pauseClock();
    else this.#game.resumeClock();
    // Unless a flag has fallen, the position on the board stays, even an earlier one.
    if (this.#game.status().outcome && !this.status.outcome) this.#refresh();
  }

  free() {
    this.#game.free();
    super.free();
  }

  /**
   * Somebody who is looking at an earlier position stays there.
   * @protected
   * @param {Game} game now owned by this object
   */
  replace(game) {
    const earlier = this.isAtPresent ? null : this.scene.node;
    this.#game.free();
    this.#game = game;
    this.#refresh();
    if (earlier !== null) this.go(earlier);
  }

  get #answerer() {
    const { drawOffer } = this.status;
    return this.human === 'both' && drawOffer ? opposite(drawOffer) : this.player;
  }

  /**
   * @template T
   * @param {(game: Game) => T} action
   */
  #change(action) {
    if (this.isMirror) throw refusal(say('refused-other-tab'));
    this.#game.advanceTime(this.#now());
    try {
      return action(this.#game);
    } finally {
      // A move starts the clock.
      if (this.#isAdjourned) this.#game.pauseClock();
      // After a refusal too: a flag may have fallen.
      this.#refresh();
    }
  }

  /**
   * A running clock is read every second, so a longer gap is a frozen tab or a sleeping device. The
   * computer could not move then, and is not charged for it.
   */
  #now() {
    const [then, now] = [this.#awakeAt, Date.now()];
    this.#awakeAt = now;
    if (now - then > TIMINGS.asleepMs && this.isComputersTurn && !this.#isAdjourned) {
      stopClock(this.#game, then);
      this.#game.advanceTime(now);
      this.#game.resumeClock();
    }
    return now;
  }

  #refresh() {
    this.status = this.#game.status();
    this.show(studyOf(this.#game, this.#tags));
    this.present = this.scene;
  }
}

/**
 * @param {Game} game
 * @param {number} at
 */
function stopClock(game, at) {
  game.advanceTime(at);
  game.pauseClock();
}
