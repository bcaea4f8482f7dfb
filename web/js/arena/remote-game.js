/** A game that the arena referees: played from a seat, or watched. */

import { Game } from '../../pkg/kibitzer.js';
import { LiveGame } from '../game/live-game.js';
import { say } from '../language.js';
import { refusal } from '../refusal.js';
import { opposite } from '../words.js';
import { playerName } from './client.js';
import { forfeitRemark } from './forfeit.js';

/** @import {Outcome} from '../../pkg/kibitzer.js' */
/** @import {Color} from '../types.js' */
/** @import {Action, Report} from './client.js' */

/** From this many half-moves on, a game can only be played out, drawn or resigned. */
const BEGUN_PLIES = 2;

/**
 * The rules know nothing of a game that was called off.
 * @param {Report} report
 */
export function replay(report) {
  const outcome = report.outcome?.reason === 'aborted' ? null : report.outcome;
  return Game.refereed({ ...report, outcome });
}

/** A move is checked here and shown at once. Everything else waits for the referee's report. */
export class RemoteGame extends LiveGame {
  isRemote = true;
  isConnected = true;
  #send;
  /** When the report came, whose clocks these are. */
  #heardAt = Date.now();
  /**
   * When they stopped here: at a move that is yet to be reported, or when the connection was lost.
   * @type {number | null}
   */
  #stoppedAt = null;

  /**
   * @param {Report} report
   * @param {Color | null} seat
   * @param {(action: Action) => void} send
   */
  constructor(report, seat, send) {
    // The level is never read, since no computer plays here.
    super(replay(report), { human: seat ?? 'both', level: 1 }, Date.now(), {
      Event: report.tournament ?? 'Arena game',
      White: report.white.name,
      Black: report.black.name,
    });
    this.report = report;
    this.seat = seat;
    this.#send = send;
    this.#endIfAborted();
  }

  /** @param {Report} report */
  hear(report) {
    this.report = report;
    this.isConnected = true;
    [this.#heardAt, this.#stoppedAt] = [Date.now(), null];
    this.replace(replay(report));
    this.#endIfAborted();
  }

  /** The arena's clocks stand still while it is down, so these do too. */
  disconnect() {
    this.isConnected = false;
    this.#stoppedAt ??= Date.now();
  }

  timeLeft() {
    const { clock, clockRunning, turn } = this.report;
    if (!clock || !clockRunning) return clock;
    const used = Math.max(0, (this.#stoppedAt ?? Date.now()) - this.#heardAt);
    return { ...clock, [turn]: Math.max(0, clock[turn] - used) };
  }

  /** The arena keeps the game, so the browser keeps only its moves, for a reload. */
  content() {
    const [pgn, arena] = [this.study.pgn(), this.report.id];
    return /** @type {const} */ ({ kind: 'analysis', pgn, isOriginal: false, arena });
  }

  get isWorthKeeping() {
    return false;
  }

  get computer() {
    return null;
  }

  get isWatched() {
    return this.seat === null;
  }

  get isPlayed() {
    return !this.isWatched && super.isPlayed;
  }

  get canUndo() {
    return false;
  }

  get canAbort() {
    return this.isPlayed && this.status.plies < BEGUN_PLIES;
  }

  get situation() {
    const { outcome, turn, drawOffer } = this.status;
    if (this.report.outcome?.reason === 'aborted') return say('arena-unrated');
    if (outcome) {
      const hasWon = outcome.result === (this.seat === 'w' ? '1-0' : '0-1') && this.seat;
      return forfeitRemark(this.report) ?? (hasWon ? say('status-won') : say('status-over'));
    }
    if (!this.isConnected) return say('arena-disconnected');
    if (!this.seat)
      return this.report.tournament
        ? say('arena-watching-tournament', { tournament: this.report.tournament })
        : say('arena-watching');
    if (drawOffer === this.seat) return say('arena-draw-offered');
    return turn === this.seat
      ? say('status-your-turn')
      : say('arena-waiting', { name: this.titleOf(turn)[0] });
  }

  /**
   * @param {Color} color
   * @returns {[name: string, note: string]}
   */
  titleOf(color) {
    const { white, black, illegalMoves } = this.report;
    const illegal =
      illegalMoves[color] > 0 && say('arena-illegal-moves', { count: illegalMoves[color] });
    const notes = [color === this.seat && say('arena-you'), illegal];
    return [playerName(color === 'w' ? white : black), notes.filter(Boolean).join(' · ')];
  }

  checkFlag() {
    return false;
  }

  adjourn() {}

  /** @param {string} text */
  play(text) {
    const ply = this.status.plies;
    const move = super.play(text, this.#ownSeat());
    this.#stoppedAt ??= Date.now();
    this.#send({ type: 'move', move: move.uci, ply });
    return move;
  }

  resign() {
    this.#ownSeat();
    this.#send({ type: 'resign' });
  }

  /** Calls the game off, unrated. */
  abort() {
    this.#ownSeat();
    this.#send({ type: 'abort' });
  }

  offerDraw() {
    this.#ownSeat();
    this.#send({ type: 'offer_draw' });
  }

  /** @param {boolean} accepts */
  answerDraw(accepts) {
    const other = opposite(this.#ownSeat());
    if (this.status.drawOffer !== other) {
      throw refusal(say('arena-no-draw-offer', { color: other }), 'no_draw_offer');
    }
    this.#send({ type: accepts ? 'accept_draw' : 'decline_draw' });
  }

  #endIfAborted() {
    if (this.report.outcome?.reason !== 'aborted') return;
    const outcome = /** @type {Outcome} */ (/** @type {unknown} */ (this.report.outcome));
    this.status = { ...this.status, outcome, ending: say('arena-cancelled') };
  }

  #ownSeat() {
    if (this.status.outcome) throw refusal(say('game-over'), 'game_over');
    if (!this.seat) throw refusal(say('arena-only-watching'));
    return this.seat;
  }
}
