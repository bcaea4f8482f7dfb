/**
 * A game inside a link: `#game=1.DATA`, where 1 is the format's version and DATA is the PGN,
 * deflated and in base64url. `&at=` may follow with the position to show, and `&side=b` with the
 * side at the bottom. A browser sends no fragment to the server.
 */

import { say } from '../language.js';
import { refusal } from '../refusal.js';
import { LIMITS } from '../settings.js';

const PREFIX = '#game=';
const VERSION = 1;
const MOST_MB = LIMITS.linkBytes / 2 ** 20;

/** What a sentence or a chat program puts after a link is none of these characters. */
const PARTS = /^(?<version>\d+)\.(?<data>[\w-]*)/;
/** How many plies in, and each one at which a variation is taken: `at=12_5-1`. */
const AT = /[&;]at=(\d{1,6})((?:_\d+-\d+)*)/;

/**
 * @typedef {object} View
 * @property {number[]} [cursor] a choice of child at each ply; without it, the main line's end
 * @property {'w' | 'b'} [orientation]
 */

/**
 * Rejects with a refusal, rather than make a link that would not open.
 * @param {string} pgn
 * @param {View} view
 */
export async function linkTo(pgn, { cursor, orientation } = {}) {
  const whole = new Blob([pgn]);
  if (whole.size > LIMITS.linkBytes) throw refusal(say('link-too-long', { megabytes: MOST_MB }));
  const deflated = whole.stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  const data = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  const turns = cursor?.map((child, ply) => (child > 0 ? `_${ply}-${child}` : '')).join('');
  const view =
    (cursor ? `&at=${cursor.length}${turns}` : '') + (orientation === 'b' ? '&side=b' : '');
  return new URL(`${PREFIX}${VERSION}.${data}${view}`, linkBase()).href;
}

/** The page's address for other people, which behind a proxy is the one that `serve` was given. */
export function linkBase() {
  const given = document.querySelector('meta[name="public-url"]')?.getAttribute('content');
  return given ?? location.origin + location.pathname + location.search;
}

/** Whether that address means something on this computer only. */
export function isLoopback() {
  const { hostname } = new URL(linkBase());
  return /^(?:(?:.+\.)?localhost|127(?:\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(hostname);
}

/**
 * @param {string} fragment
 * @returns {View}
 */
export function viewOfLink(fragment) {
  const orientation = /[&;]side=b/.test(fragment) ? 'b' : 'w';
  const [, plies, turns = ''] = AT.exec(fragment) ?? [];
  if (plies === undefined) return { orientation };
  const children = new Map([...turns.matchAll(/(\d+)-(\d+)/g)].map(([, ply, it]) => [ply, it]));
  const childAt = (/** @type {number} */ ply) => Number(children.get(String(ply)) ?? 0);
  return { orientation, cursor: Array.from({ length: Number(plies) }, (_, ply) => childAt(ply)) };
}

/** @param {string} fragment */
export function holdsGame(fragment) {
  return fragment.startsWith(PREFIX);
}

/**
 * Rejects with a refusal.
 * @param {string} fragment
 */
export async function pgnOfLink(fragment) {
  const { version, data = '' } = PARTS.exec(fragment.slice(PREFIX.length))?.groups ?? {};
  if (Number(version) > VERSION) throw refusal(say('link-too-new'));
  if (version !== String(VERSION)) throw refusal(say('link-damaged'));
  let size = 0;
  const limited = new TransformStream({
    transform(chunk, output) {
      size += chunk.length;
      if (size > LIMITS.linkBytes) output.error();
      else output.enqueue(chunk);
    },
  });
  try {
    const binary = atob(data.replaceAll('-', '+').replaceAll('_', '/'));
    const deflated = new Blob([Uint8Array.from(binary, (letter) => letter.charCodeAt(0))]).stream();
    const inflated = deflated.pipeThrough(new DecompressionStream('deflate'));
    return await new Response(inflated.pipeThrough(limited)).text();
  } catch {
    throw refusal(
      size > LIMITS.linkBytes
        ? say('link-unpacks-too-long', { megabytes: MOST_MB })
        : say('link-damaged'),
    );
  }
}
