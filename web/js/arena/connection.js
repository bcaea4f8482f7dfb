/** The connection between one arena game and the controller: reports come in, and actions go out. */

import { say } from '../language.js';
import { causeOf } from '../refusal.js';
import { TIMINGS } from '../settings.js';
import { dismiss, notify } from '../ui/notices.js';
import { isPassing, request, routeOf, seatOf } from './client.js';
import { RemoteGame } from './remote-game.js';

/** @import {ControllerEvent, Controller} from '../game/controller.js' */
/** @import {Action, Report} from './client.js' */
/** @import {LiveGames, Seat} from './live-games.js' */

export class Connection {
  #controller;
  #seat;
  #live;
  #latest;
  /** @type {EventSource | null} */
  #events = null;
  #letOut = () => {};
  /**
   * Actions go out one by one, in order, once the seat is known to hold.
   * @type {Promise<void>}
   */
  #sending = new Promise((resolve) => (this.#letOut = resolve));
  /** The half-moves on the board that the referee has yet to report. */
  #awaitedPly = 0;
  #isClosed = false;

  /**
   * @param {Controller} controller
   * @param {Report} report
   * @param {Seat | null} seat
   * @param {LiveGames} live
   */
  constructor(controller, report, seat, live) {
    this.#controller = controller;
    this.#seat = seat;
    this.#live = live;
    this.#latest = report;
    this.game = new RemoteGame(report, seat?.color ?? null, (action) => this.#queue(action));
  }

  start() {
    if (this.#seat) this.#live.keep(this.#seat, this.#latest);
    else document.addEventListener('visibilitychange', this.#listen);
    this.#listen();
    this.#letOut();
  }

  /** `start`, for a game that was kept here. Rejects if the server does not know the seat. */
  async confirm() {
    while (this.#seat && !this.#isClosed) {
      try {
        await seatOf(this.#latest.id, this.#seat.token);
        this.#listen();
        return this.#letOut();
      } catch (thrown) {
        if (this.#isClosed) return;
        if (!isPassing(thrown)) throw thrown;
        if (this.game.isConnected) this.#lose();
        await pause();
      }
    }
  }

  close() {
    this.#isClosed = true;
    this.#events?.close();
    document.removeEventListener('visibilitychange', this.#listen);
  }

  #listen = () => {
    this.#events?.close();
    // A browser has six connections to a server for all its tabs, so an unseen one gives its up.
    const isUnseen = document.hidden && !this.#seat;
    if (this.#isClosed || this.#latest.outcome || isUnseen) return;
    const events = (this.#events = new EventSource(`${routeOf(this.#latest.id)}/events`));
    events.onmessage = ({ data }) => {
      this.#latest = JSON.parse(data);
      if (this.#seat) this.#live.keep(this.#seat, this.#latest);
      if (this.#latest.outcome) events.close();
      if (this.#latest.outcome || this.#latest.ply >= this.#awaitedPly) this.#show();
    };
    // By itself, a browser tries again only after some kinds of failure.
    events.onerror = () => {
      events.close();
      this.#lose();
      setTimeout(this.#listen, TIMINGS.reconnectMs);
    };
  };

  #lose() {
    this.#controller.refereeSays('reported', () => this.game.disconnect());
  }

  #show() {
    const [{ status }, report] = [this.game, this.#latest];
    /** @type {ControllerEvent} */
    let event = 'reported';
    if (report.ply > status.plies) event = 'moved';
    else if (report.outcome) event = 'ended';
    else if (report.ply < status.plies) event = 'undone';
    else if (report.drawOffer && !status.drawOffer) event = 'drawOffered';
    else if (!report.drawOffer && status.drawOffer) event = 'drawDeclined';
    this.#controller.refereeSays(event, () => this.game.hear(report));
  }

  /** @param {Action} action */
  #queue(action) {
    const { move, ply } = action;
    if (this.#seat && move && ply !== undefined) {
      this.#awaitedPly = ply + 1;
      this.#live.keep(this.#seat, this.#latest, { move, ply });
    }
    this.#sending = this.#sending.then(() => this.#send(action));
  }

  /**
   * A move carries its ply, so sending it twice plays it once.
   * @param {Action} body
   */
  async #send(body) {
    for (let tries = 1; ; tries++) {
      try {
        await request(`${routeOf(this.#latest.id)}/actions`, { token: this.#seat?.token, body });
        return dismiss('arena');
      } catch (thrown) {
        if (this.#isClosed) return;
        if (!isPassing(thrown)) return this.#retract(thrown);
        if (tries === 1) notify('arena', say('arena-not-sent', { cause: causeOf(thrown) }));
        await pause();
      }
    }
  }

  /** @param {unknown} thrown */
  #retract(thrown) {
    notify('arena', say('arena-refused', { cause: causeOf(thrown) }));
    if (this.#latest.ply >= this.#awaitedPly) return;
    this.#awaitedPly = 0;
    if (this.#seat) this.#live.keep(this.#seat, this.#latest, null);
    this.#show();
  }
}

function pause() {
  return new Promise((resolve) => setTimeout(resolve, TIMINGS.reconnectMs));
}
