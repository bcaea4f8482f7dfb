/** The connection between one arena game and the table: reports come in, and actions go out. */

import { causeOf } from '../refusal.js';
import { TIMINGS } from '../settings.js';
import { dismiss, notify } from '../ui/notices.js';
import { request, routeOf, statusOf } from './client.js';
import { RemoteGame } from './remote-game.js';

/** @import {Happening, Table} from '../game/table.js' */
/** @import {Color} from '../types.js' */
/** @import {Action, Report} from './client.js' */

/** The statuses after which the same action may yet be taken. */
const PASSING = [0, 429, 502, 503];

export class Connection {
  #table;
  #token;
  #latest;
  /** @type {EventSource | null} */
  #events = null;
  /** Actions go out one by one, in order. */
  #sending = Promise.resolve();
  /** The half-moves on the board that the referee has yet to report. */
  #awaitedPly = 0;
  #isClosed = false;

  /**
   * @param {Table} table
   * @param {Report} report
   * @param {{color: Color, token: string} | null} seat
   */
  constructor(table, report, seat) {
    this.#table = table;
    this.#token = seat?.token ?? '';
    this.#latest = report;
    this.game = new RemoteGame(report, seat?.color ?? null, (action) => this.#queue(action));
    this.#listen();
    if (!seat) document.addEventListener('visibilitychange', this.#listen);
  }

  close() {
    this.#isClosed = true;
    this.#events?.close();
    document.removeEventListener('visibilitychange', this.#listen);
  }

  #listen = () => {
    this.#events?.close();
    // A browser has six connections to a server for all its tabs, so an unseen one gives its up.
    const isUnseen = document.hidden && !this.#token;
    if (this.#isClosed || this.#latest.outcome || isUnseen) return;
    const events = (this.#events = new EventSource(`${routeOf(this.#latest.id)}/events`));
    events.onmessage = ({ data }) => {
      this.#latest = JSON.parse(data);
      if (this.#latest.outcome) events.close();
      if (this.#latest.outcome || this.#latest.ply >= this.#awaitedPly) this.#show();
    };
    // By itself, a browser tries again only after some kinds of failure.
    events.onerror = () => {
      events.close();
      this.#table.refereeSays('reported', () => this.game.disconnect());
      setTimeout(this.#listen, TIMINGS.reconnectMs);
    };
  };

  #show() {
    const [{ status }, report] = [this.game, this.#latest];
    /** @type {Happening} */
    let happening = 'reported';
    if (report.ply > status.plies) happening = 'moved';
    else if (report.outcome) happening = 'ended';
    else if (report.ply < status.plies) happening = 'undone';
    else if (report.drawOffer && !status.drawOffer) happening = 'drawOffered';
    else if (!report.drawOffer && status.drawOffer) happening = 'drawDeclined';
    this.#table.refereeSays(happening, () => this.game.hear(report));
  }

  /** @param {Action} action */
  #queue(action) {
    if (action.ply !== undefined) this.#awaitedPly = action.ply + 1;
    this.#sending = this.#sending.then(() => this.#send(action));
  }

  /**
   * A move carries its ply, so sending it twice plays it once.
   * @param {Action} body
   */
  async #send(body) {
    for (;;) {
      try {
        await request(`${routeOf(this.#latest.id)}/actions`, { token: this.#token, body });
        return dismiss('arena');
      } catch (thrown) {
        if (this.#isClosed) return;
        if (!PASSING.includes(statusOf(thrown) ?? -1)) return this.#retract(thrown);
        notify('arena', `That has not reached the arena yet. ${causeOf(thrown)}`);
        await new Promise((resolve) => setTimeout(resolve, TIMINGS.reconnectMs));
      }
    }
  }

  /** @param {unknown} thrown */
  #retract(thrown) {
    notify('arena', `The arena did not take that. ${causeOf(thrown)}`);
    if (this.#latest.ply >= this.#awaitedPly) return;
    this.#awaitedPly = 0;
    this.#show();
  }
}
