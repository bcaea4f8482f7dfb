/**
 * The arena games that this browser is playing, each as it was last reported and with a move that
 * is still on its way. They let the page come back to a game while the server is down.
 */

import { say } from '../language.js';
import { refusal } from '../refusal.js';
import { replay } from './remote-game.js';

/** @import {LocalStore} from '../storage/local-store.js' */
/** @import {Color} from '../types.js' */
/** @import {Report} from './client.js' */

/** @typedef {{color: Color, token: string}} Seat */
/** @typedef {{move: string, ply: number}} PendingMove */
/** @typedef {{seat: Seat, report: Report, pending: PendingMove | null}} LiveRecord */

const VERSION = 1;
const PREFIX = 'kibitzer.live.';

export class LiveGames {
  #local;

  /** @param {LocalStore} local */
  constructor(local) {
    this.#local = local;
  }

  all() {
    return this.#local.keys(PREFIX).flatMap((key) => this.#read(key) ?? []);
  }

  /**
   * @param {string} id
   * @param {string} token
   */
  find(id, token) {
    return this.#read(keyOf(id, token));
  }

  /**
   * A move stays until a report has passed it, whichever tab made it.
   * @param {Seat} seat
   * @param {Report} report
   * @param {PendingMove | null} [pending] null drops the stored one
   */
  keep(seat, report, pending = this.find(report.id, seat.token)?.pending ?? null) {
    if (report.outcome) return this.forget(report.id, seat.token);
    const isAwaited = pending?.ply === report.ply;
    const record = { version: VERSION, seat, report, pending: isAwaited ? pending : null };
    this.#local.write(keyOf(report.id, seat.token), record);
  }

  /**
   * @param {string} id
   * @param {string} token
   */
  forget(id, token) {
    this.#local.remove(keyOf(id, token));
  }

  /** @param {string} key */
  #read(key) {
    return this.#local.read(key, 'arena-game', (value) => {
      const record = /** @type {LiveRecord & {version: number}} */ (value ?? {});
      if (record.version > VERSION) throw refusal(say('stored-too-new'));
      const { seat, report } = record;
      const isWhole =
        seat?.token && report?.white?.name && report.black?.name && report.illegalMoves;
      if (record.version !== VERSION || !isWhole) throw refusal(say('stored-incomplete'));
      replay(report).free();
      return record;
    });
  }
}

/**
 * One browser may hold both seats of a game.
 * @param {string} id
 * @param {string} token
 */
function keyOf(id, token) {
  return `${PREFIX}${id}.${token}`;
}
