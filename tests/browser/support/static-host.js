/** A plain static host for what `kibitzer site` writes, with the habits of real ones. */

import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, readdirSync, rmSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { extname, join, sep } from 'node:path';
import { KIBITZER } from './server.js';

const TYPES = { '.html': 'text/html', '.css': 'text/css', '.js': 'text/javascript' };

/** The files of `kibitzer site`, by path. */
export function siteFiles() {
  const dir = mkdtempSync(join(tmpdir(), 'kibitzer-site-'));
  try {
    execFileSync(KIBITZER, ['site', dir]);
    const paths = readdirSync(dir, { recursive: true });
    const files = paths.filter((path) => statSync(join(dir, path)).isFile());
    return new Map(files.map((path) => [path.replaceAll(sep, '/'), readFileSync(join(dir, path))]));
  } finally {
    rmSync(dir, { recursive: true });
  }
}

/** Serves `sites`, which maps a folder such as `/chess/` to its files, and may be changed later. */
export async function host(sites) {
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, 'http://localhost');
    if (pathname.endsWith('/index.html')) return response.writeHead(308, { location: './' }).end();
    const folder = Object.keys(sites).find((prefix) => pathname.startsWith(prefix));
    const path = pathname.slice(folder?.length) || 'index.html';
    const bytes = sites[folder]?.get(path);
    if (!bytes) return response.writeHead(404).end();
    const type = TYPES[extname(path)] ?? 'application/octet-stream';
    response.writeHead(200, { 'content-type': type, 'cache-control': 'max-age=3600' }).end(bytes);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
