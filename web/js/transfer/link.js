/**
 * A game inside a link: `#game=1.DATA`, where 1 is the format's version and DATA is the PGN,
 * deflated and in base64url. A browser sends no fragment to the server.
 */

import { refusal } from '../refusal.js';
import { LIMITS } from '../settings.js';

const PREFIX = '#game=';
const VERSION = 1;
const DAMAGED = 'It is damaged, or was cut short when it was copied.';
const MOST = `${LIMITS.linkBytes / 2 ** 20} MB`;

/**
 * Rejects with a refusal, rather than make a link that would not open.
 * @param {string} pgn
 */
export async function linkTo(pgn) {
  const whole = new Blob([pgn]);
  if (whole.size > LIMITS.linkBytes)
    throw refusal(
      `This game is more than the ${MOST} that a link holds. Download its PGN instead.`,
    );
  const deflated = whole.stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  const data = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return new URL(`${PREFIX}${VERSION}.${data}`, location.href).href;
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
  const [, version, data = ''] = /^(\d+)\.(.*)/.exec(fragment.slice(PREFIX.length)) ?? [];
  if (Number(version) > VERSION) throw refusal('It was made by a newer Kibitzer.');
  if (version !== String(VERSION)) throw refusal(DAMAGED);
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
    throw refusal(size > LIMITS.linkBytes ? `It unpacks to more than ${MOST}.` : DAMAGED);
  }
}
