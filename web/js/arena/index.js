/** Connects the arena to the page. It is loaded only where a server is behind the page. */

import { Study } from '../../pkg/kibitzer.js';
import { Analysis } from '../game/analysis.js';
import { say } from '../language.js';
import { causeOf } from '../refusal.js';
import { TIMINGS } from '../settings.js';
import { dismiss, notify } from '../ui/notices.js';
import { staying } from '../ui/router.js';
import { addCancelButton } from './cancel.js';
import { ask, isPassing, request, routeOf, seatOf, statusOf } from './client.js';
import { Connection } from './connection.js';
import { LiveGames } from './live-games.js';
import { remind } from './reminder.js';
import { Seats, readLink } from './seats.js';
import { ArenaView } from './view.js';

/** @import {Controller} from '../game/controller.js' */
/** @import {LocalStore} from '../storage/local-store.js' */
/** @import {Tabs} from '../ui/tabs.js' */
/** @import {Report} from './client.js' */
/** @import {Seat} from './live-games.js' */

export class Arena {
  #controller;
  #tabs;
  /** @type {Connection | null} */
  #connection = null;
  #retry = 0;

  /**
   * @param {Controller} controller
   * @param {Tabs} tabs
   * @param {LocalStore} local
   */
  constructor(controller, tabs, local) {
    this.#controller = controller;
    this.#tabs = tabs;
    this.seats = new Seats(local);
    this.live = new LiveGames(local);
    const view = new ArenaView(this);
    addCancelButton(controller);
    controller.listen((event) => {
      const report = this.game?.report;
      if (report?.outcome) this.seats.forget(report.id);
      if (event === 'leaving') this.#leave();
      if (event === 'opened') queueMicrotask(() => (this.remind(), view.followGame()));
    });
  }

  /** The arena game on the board. */
  get game() {
    return this.#connection?.game ?? null;
  }

  /** Opens the game that the address names, if it names one. */
  async openLink() {
    const { id, token } = readLink(location.hash);
    if (id && (token || id !== this.game?.report.id)) await this.visit(id, token ?? undefined);
  }

  /**
   * As the page starts: one's own game takes the board back from the copy that was saved of it.
   * It takes the place of any other game too, on a new visit while its clock runs.
   */
  async resume() {
    const { session } = this.#controller;
    const copied = session.kind === 'analysis' ? session.arena : undefined;
    const [visit] = performance.getEntriesByType('navigation');
    const isNewVisit = visit instanceof PerformanceNavigationTiming && visit.type === 'navigate';
    const timed = this.live.all().find(({ report }) => report.clock && report.ply > 0);
    if (copied && this.seats.held(copied)) await staying(() => this.visit(copied));
    else if (timed && isNewVisit)
      await staying(() => this.visit(timed.report.id, timed.seat.token));
  }

  remind() {
    void remind(this);
  }

  /**
   * `open`, with a notice if it fails. While the server is down, it goes on trying.
   * @param {string} id
   * @param {string} [token]
   */
  async visit(id, token) {
    const wasWaiting = this.#retry !== 0;
    clearTimeout(this.#retry);
    try {
      await this.open(id, token);
    } catch (thrown) {
      const text = say('arena-not-opened', { cause: causeOf(thrown) });
      const again = () => this.visit(id, token);
      this.#retry = isPassing(thrown) ? setTimeout(again, TIMINGS.reconnectMs) : 0;
      if (!this.#retry) notify('arena', text);
      else if (!wasWaiting) notify('arena', say('arena-still-trying', { failure: text }));
    }
  }

  /**
   * Takes the seat of `token`, or this tab's, or one that this browser holds, or else watches.
   * @param {string} id
   * @param {string} [token]
   */
  async open(id, token) {
    const own = this.seats.ofThisTab(id);
    const known = this.live.find(id, token ?? own ?? this.seats.held(id)?.token ?? '');
    if (known) {
      const connection = this.#show(known.report, known.seat);
      if (known.pending) this.#controller.move(known.pending.move);
      connection.confirm().catch((thrown) => this.#disown(known.report, known.seat, thrown));
      return;
    }
    const held = await this.#heldSeat(id);
    let seat = held;
    if (token && token !== held?.token) seat = await seatOf(id, token);
    else if (!token && own && own !== held?.token) seat = (await seatIfKnown(id, own)) ?? held;
    this.#show(await ask(routeOf(id)), seat).start();
  }

  /** @param {string} id of a finished game */
  async review(id) {
    const pgn = await (await request(`${routeOf(id)}/pgn`)).text();
    this.seats.forget(id);
    this.#controller.open(new Analysis(Study.fromPgn(pgn), false));
    this.#tabs.choose('review');
  }

  /**
   * @param {Report} report
   * @param {Seat | null} seat
   */
  #show(report, seat) {
    const connection = new Connection(this.#controller, report, seat, this.live);
    const isLinked = readLink(location.hash).id === report.id;
    // The address is left fit to share, and the token stays with this tab.
    if (isLinked) history.replaceState(null, '', `#arena=${report.id}`);
    this.seats.sitInThisTab(report.id, seat?.token);
    if (seat && !report.outcome) this.seats.keep(report.id, { token: seat.token });
    this.#controller.open(connection.game);
    return (this.#connection = connection);
  }

  #leave() {
    clearTimeout(this.#retry);
    this.#retry = 0;
    this.#connection?.close();
    this.#connection = null;
    dismiss('arena');
  }

  /**
   * The server has another database now, which does not know the game that was kept.
   * @param {Report} report
   * @param {Seat} seat
   * @param {unknown} thrown
   */
  #disown({ id }, { token }, thrown) {
    this.live.forget(id, token);
    this.seats.sitInThisTab(id, undefined);
    if (this.seats.held(id)?.token === token) this.seats.markStale(id);
    this.#controller.open(
      new Analysis(this.#controller.session.study.copy(), false),
      this.#controller.orientation,
    );
    notify('arena', say('arena-forgotten', { cause: causeOf(thrown) }));
  }

  /** @param {string} id */
  async #heldSeat(id) {
    const held = this.seats.held(id);
    const seat = held && (await seatIfKnown(id, held.token));
    if (held && !seat) this.seats.markStale(id);
    return seat;
  }
}

/**
 * A server with another database has another game of this number.
 * @param {string} id
 * @param {string} token
 */
function seatIfKnown(id, token) {
  return seatOf(id, token).catch((thrown) => {
    if (statusOf(thrown) !== 401) throw thrown;
    return null;
  });
}
