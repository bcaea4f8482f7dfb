/** The seats that this browser holds, and the links that give them: `#arena=ID&token=TOKEN`. */

import { say } from '../language.js';
import { refusal } from '../refusal.js';
import { unlessBlocked } from '../storage/local-store.js';
import { linkBase } from '../transfer/link.js';

/** @import {LocalStore} from '../storage/local-store.js' */

/**
 * @typedef {object} HeldSeat
 * @property {string} token
 * @property {{token: string, isForAgent: boolean}} [invitation] the other seat, for its creator
 */

const VERSION = 1;
const PREFIX = 'kibitzer.seat.';

/**
 * For other people, so at the server's public address if it has one.
 * @param {string} id
 * @param {string} token
 */
export function linkTo(id, token) {
  return new URL(`#${new URLSearchParams({ arena: id, token })}`, linkBase()).href;
}

/**
 * Punctuation that a message has added to the link's end is left out.
 * @param {string} fragment
 */
export function readLink(fragment) {
  const fields = new URLSearchParams(fragment.slice(1));
  const field = (/** @type {string} */ name) => fields.get(name)?.match(/^[\w-]+/)?.[0] ?? null;
  return { id: field('arena'), token: field('token') };
}

export class Seats {
  #local;
  /**
   * Games whose stored seat this server does not know. It stays stored until another replaces it,
   * since the server's earlier database may come back.
   * @type {Set<string>}
   */
  #stale = new Set();

  /** @param {LocalStore} local */
  constructor(local) {
    this.#local = local;
  }

  /** @param {string} id */
  held(id) {
    if (this.#stale.has(id)) return null;
    return this.#local.read(PREFIX + id, 'seat', (value) => {
      const seat = /** @type {HeldSeat & {version: number}} */ (value ?? {});
      if (seat.version > VERSION) throw refusal(say('stored-too-new'));
      if (seat.version !== VERSION || typeof seat.token !== 'string')
        throw refusal(say('stored-incomplete'));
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
      this.#stale.delete(id);
    }
  }

  /**
   * The token that this tab last played the game with. It outlasts a reload, and the game's end.
   * @param {string} id
   */
  ofThisTab(id) {
    return unlessBlocked(() => sessionStorage.getItem(PREFIX + id));
  }

  /**
   * @param {string} id
   * @param {string | undefined} token
   */
  sitInThisTab(id, token) {
    const key = PREFIX + id;
    unlessBlocked(() =>
      token ? sessionStorage.setItem(key, token) : sessionStorage.removeItem(key),
    );
  }

  /** @param {string} id */
  markStale(id) {
    this.#stale.add(id);
  }

  /** @param {string} id */
  forget(id) {
    if (!this.#stale.has(id)) this.#local.remove(PREFIX + id);
  }
}
