/** Connects the arena to the page. It is loaded only where a server is behind the page. */

import { Study } from '../../pkg/kibitzer.js';
import { Analysis } from '../game/analysis.js';
import { causeOf } from '../refusal.js';
import { dismiss, notify } from '../ui/notices.js';
import { ask, request, routeOf, statusOf } from './client.js';
import { Connection } from './connection.js';
import { ArenaDialog } from './dialog.js';
import { Seats, linkTo, readLink } from './seats.js';

/** @import {Table} from '../game/table.js' */
/** @import {LocalStore} from '../storage/local-store.js' */
/** @import {Color} from '../types.js' */
/** @import {Tabs} from '../ui/tabs.js' */
/** @import {Report} from './client.js' */

export class Arena {
  #table;
  #tabs;
  /** @type {Connection | null} */
  #connection = null;
  /**
   * The last seat that was taken, which a finished game's store no longer holds.
   * @type {{id: string, token?: string} | null}
   */
  #last = null;

  /**
   * @param {Table} table
   * @param {Tabs} tabs
   * @param {LocalStore} local
   */
  constructor(table, tabs, local) {
    this.#table = table;
    this.#tabs = tabs;
    this.seats = new Seats(local);
    new ArenaDialog(this);
    table.listen((happening) => {
      if (!this.#connection) return;
      if (this.#connection.game.report.outcome) this.seats.forget(this.#connection.game.report.id);
      if (happening !== 'leaving') return;
      this.#connection.close();
      this.#connection = null;
      dismiss('arena');
      if (readLink(location.hash).id)
        history.replaceState(null, '', location.pathname + location.search);
    });
  }

  /** The arena game on the board. */
  get game() {
    return this.#connection?.game ?? null;
  }

  /** Opens the game that the address names, if it names one. */
  async openLink() {
    const { id, token } = readLink(location.hash);
    if (id) await this.visit(id, token ?? history.state?.token);
  }

  /**
   * `open`, with a notice if it fails.
   * @param {string} id
   * @param {string} [token]
   */
  async visit(id, token = id === this.#last?.id ? this.#last.token : undefined) {
    try {
      await this.open(id, token);
    } catch (thrown) {
      notify('arena', `That arena game could not be opened. ${causeOf(thrown)}`);
    }
  }

  /**
   * Takes the seat of `token`, or one that this browser holds, or else watches.
   * @param {string} id
   * @param {string} [token]
   */
  async open(id, token) {
    const held = await this.#heldSeat(id);
    const seat = token && token !== held?.token ? await seatOf(id, token) : held;
    /** @type {Report} */
    const report = await ask(routeOf(id));
    const connection = new Connection(this.#table, report, seat);
    this.#table.open(connection.game);
    this.#connection = connection;
    this.#last = { id, token: seat?.token };
    if (seat && !report.outcome) this.seats.keep(id, { token: seat.token });
    // The address is left fit to share. The token stays with this tab, through a reload.
    history.replaceState({ token: seat?.token }, '', linkTo(id));
  }

  /** @param {string} id of a finished game */
  async review(id) {
    const pgn = await (await request(`${routeOf(id)}/pgn`)).text();
    this.seats.forget(id);
    this.#table.open(new Analysis(Study.fromPgn(pgn), false));
    this.#tabs.choose('review');
  }

  /** @param {string} id */
  async #heldSeat(id) {
    const held = this.seats.held(id);
    try {
      return held && (await seatOf(id, held.token));
    } catch (thrown) {
      // A server with another database has another game of this number.
      if (statusOf(thrown) !== 401) throw thrown;
      this.seats.markStale(id);
      return null;
    }
  }
}

/**
 * @param {string} id
 * @param {string} token
 */
async function seatOf(id, token) {
  /** @type {{yourColor: Color}} */
  const view = await ask(`${routeOf(id)}/view`, { token });
  return { color: view.yourColor, token };
}
