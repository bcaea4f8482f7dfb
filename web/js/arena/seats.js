/** The seats that this browser holds, and the links that give them: `#arena=ID&token=TOKEN`. */

import { refusal } from '../refusal.js';

/** @import {LocalStore} from '../storage/local-store.js' */

/**
 * @typedef {object} HeldSeat
 * @property {string} token
 * @property {{token: string, isForAgent: boolean}} [invitation] the other seat, for its creator
 */

const VERSION = 1;
const PREFIX = 'kibitzer.seat.';

/**
 * @param {string} id
 * @param {string} [token] without one, the link is for watching
 */
export function linkTo(id, token) {
  const fields = new URLSearchParams({ arena: id, ...(token ? { token } : {}) });
  return new URL(`#${fields}`, location.href).href;
}

/** @param {string} fragment */
export function readLink(fragment) {
  const fields = new URLSearchParams(fragment.slice(1));
  return { id: fields.get('arena'), token: fields.get('token') };
}

export class Seats {
  #local;

  /** @param {LocalStore} local */
  constructor(local) {
    this.#local = local;
  }

  /** @param {string} id */
  held(id) {
    return this.#local.read(PREFIX + id, 'A seat in the arena', (value) => {
      const seat = /** @type {HeldSeat & {version: number}} */ (value);
      if (seat.version !== VERSION) throw refusal('It was saved by a newer Kibitzer.');
      return seat;
    });
  }

  /**
   * The first seat of a game stays, so that trying a friend's link does not give up one's own.
   * @param {string} id
   * @param {HeldSeat} seat
   */
  keep(id, seat) {
    if (seat.invitation || !this.held(id)) {
      this.#local.write(PREFIX + id, { ...seat, version: VERSION });
    }
  }

  /** @param {string} id */
  forget(id) {
    this.#local.remove(PREFIX + id);
  }
}
