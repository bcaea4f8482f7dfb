/** The arena's routes, on the server that the page came from. */

import { say } from '../language.js';
import { shownTag } from '../words.js';

/** @import {Outcome, TimeControl} from '../../pkg/kibitzer.js' */
/** @import {Color} from '../types.js' */

/** @typedef {{name: string, level?: number}} Player */

/**
 * @typedef {object} Listed
 * @property {string} id
 * @property {Player} white
 * @property {Player} black
 * @property {string | null} tournament
 * @property {boolean} chess960
 * @property {TimeControl | null} timeControl
 * @property {number} ply
 * @property {Outcome | {result: '*', reason: 'aborted'} | null} outcome
 */

/**
 * @typedef {object} Details
 * @property {number} revision
 * @property {string} startFen
 * @property {Color} turn
 * @property {{uci: string}[]} moves
 * @property {Color | null} drawOffer
 * @property {Record<Color, number> | null} clock
 * @property {boolean} clockRunning
 * @property {Record<Color, number>} illegalMoves
 * @property {string} fen
 * @property {{move: string}[]} attempts the latest illegal moves
 * @property {'illegal_moves' | 'no_move' | null} forfeitCause
 */

/** @typedef {Listed & Details} Report */
/** @typedef {{type: string, move?: string, ply?: number}} Action */

/** The arena said no, or could not be reached, in which case `status` is 0. */
class ArenaError extends Error {
  /**
   * @param {number} status
   * @param {string} message
   */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/** @param {unknown} thrown */
export function statusOf(thrown) {
  return thrown instanceof ArenaError ? thrown.status : null;
}

/**
 * Whether the same request may yet succeed: the server is down, busy, or not behind its proxy.
 * @param {unknown} thrown
 */
export function isPassing(thrown) {
  return [0, 429, 502, 503, 504].includes(statusOf(thrown) ?? -1);
}

/** @param {{name: string, level?: number | null}} player */
export function playerName({ name, level }) {
  return level ? shownTag(name) : name;
}

/** @param {string} id */
export function routeOf(id) {
  return `api/games/${encodeURIComponent(id)}`;
}

/**
 * @param {string} route
 * @param {{token?: string, body?: object}} options
 */
export async function request(route, { token, body } = {}) {
  const headers = new Headers(token ? { authorization: `Bearer ${token}` } : {});
  const post = body ? { method: 'POST', body: JSON.stringify(body) } : {};
  const response = await fetch(route, { headers, ...post }).catch(() => null);
  if (response?.ok) return response;
  const failure = await response?.json().catch(() => null);
  const message = failure?.error ? reworded(failure.error, route) : say('arena-unreachable');
  throw new ArenaError(response?.status ?? 0, message);
}

/**
 * The server's own sentences are in English, and for those who write programs.
 * @param {{code: string, rule?: string, limit?: number}} error
 * @param {string} route
 */
function reworded({ code, rule, limit = 0 }, route) {
  const game = decodeURIComponent(route.split(/[/?]/)[2] ?? '');
  return say('arena-refusal', { code: rule ?? code, limit, game });
}

/**
 * @template T
 * @param {string} route
 * @param {{token?: string, body?: object}} [options]
 * @returns {Promise<T>}
 */
export async function ask(route, options) {
  return (await request(route, options)).json();
}

/**
 * @param {string} id
 * @param {string} token
 */
export async function seatOf(id, token) {
  /** @type {{yourColor: Color}} */
  const view = await ask(`${routeOf(id)}/view`, { token });
  return { color: view.yourColor, token };
}
