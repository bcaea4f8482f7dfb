/**
 * lichess and chess.com as their documents describe them. Every request to either host is answered
 * here, so none leaves the browser.
 */

import { setTimeout as pause } from 'node:timers/promises';

const OPEN = { 'access-control-allow-origin': '*', 'access-control-expose-headers': '*' };
/** Long enough for a second request to overlap, if the page made one. */
const LATENCY_MS = 30;

/**
 * Each account is a list of `{pgn, at}`. `troubles` are the answers to the next requests: a status,
 * `{status, headers}`, `'down'`, or `null` for the usual one.
 */
export async function mockSites(context) {
  const sites = { lichess: {}, chesscom: {}, troubles: [], requests: [], mostAtOnce: 0 };
  let open = 0;
  await context.route(/^https:/, async (route) => {
    const url = new URL(route.request().url());
    sites.requests.push(url);
    sites.mostAtOnce = Math.max(sites.mostAtOnce, ++open);
    await pause(LATENCY_MS);
    open--;
    const trouble = sites.troubles.shift();
    if (trouble === 'down') return route.abort();
    const site = { 'lichess.org': lichess, 'api.chess.com': chesscom }[url.host];
    const body = !trouble && site(sites, url, route.request().headers());
    const answer = trouble
      ? { status: trouble.status ?? trouble }
      : { status: body === null ? 404 : 200 };
    return route.fulfill({
      ...answer,
      body: body || '',
      headers: { ...OPEN, ...trouble?.headers },
    });
  });
  await context.addInitScript(streamInPieces);
  return sites;
}

function lichess({ lichess: accounts }, { pathname, searchParams }, { accept }) {
  const games = accounts[/^\/api\/games\/user\/([^/]+)$/.exec(pathname)?.[1].toLowerCase()];
  if (!games) return null;
  const chosen = games
    .filter(({ at }) => at >= Number(searchParams.get('since')))
    .toSorted((one, other) => other.at - one.at)
    .slice(0, searchParams.get('max') ?? Infinity);
  if (accept !== 'application/x-ndjson') return chosen.map(({ pgn }) => pgn).join('\n\n');
  const lines = chosen.map(({ pgn, at, variant = 'standard' }) => ({
    id: at.toString(36),
    variant,
    createdAt: at,
    status: 'resign',
    ...(searchParams.get('pgnInJson') === 'true' && { pgn }),
  }));
  return lines.map((line) => `${JSON.stringify(line)}\n`).join('');
}

function chesscom({ chesscom: accounts }, { origin, pathname }) {
  const [, name, wanted] = /^\/pub\/player\/([^/]+)\/games\/(.*)/.exec(pathname) ?? [];
  const games = accounts[name];
  if (!games) return null;
  const monthOf = ({ at }) => new Date(at).toISOString().slice(0, 7).replace('-', '/');
  if (wanted === 'archives') {
    const months = [...new Set(games.map(monthOf))].sort();
    return JSON.stringify({
      archives: months.map((it) => `${origin}/pub/player/${name}/games/${it}`),
    });
  }
  const played = games.filter((game) => monthOf(game) === wanted);
  return JSON.stringify({
    games: played.map(({ pgn, at }) => ({ pgn, end_time: at / 1000, rules: 'chess' })),
  });
}

/**
 * A route answers all at once. This cuts the answer anywhere, as a network does. With
 * `window.stallAt`, it stops after so many bytes, and breaks off on `window.breakOff()`.
 */
function streamInPieces() {
  const whole = window.fetch;
  window.fetch = async (url, init) => {
    const response = await whole(url, init);
    if (!String(url).startsWith('https:')) return response;
    const bytes = new Uint8Array(await response.arrayBuffer()).subarray(0, window.stallAt);
    const start = (stream) => {
      for (let at = 0; at < bytes.length; at += 333) stream.enqueue(bytes.subarray(at, at + 333));
      if (window.stallAt) window.breakOff = () => stream.error(new TypeError('network error'));
      else stream.close();
      delete window.stallAt;
    };
    return new Response(new ReadableStream({ start }), response);
  };
}
