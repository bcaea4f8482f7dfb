/** The page and the arena behind a real nginx, set up as the docs say. */

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { STATUS, assertHistory, clickSquares, eventually, sees } from './support/actions.js';
import { DESKTOP, launch, load } from './support/chromium.js';
import { serve } from './support/server.js';

const DOCS = readFileSync(new URL('../../docs/agents.md', import.meta.url), 'utf8');
const ADVISED = /```nginx\n([^`]+)```/.exec(DOCS)[1];

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Runs nginx with these `location` blocks until the test ends. */
async function startNginx(t, port, locations) {
  const folder = mkdtempSync(join(tmpdir(), 'kibitzer-nginx-'));
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];
  const config = `daemon off; master_process off; pid ${folder}/pid; error_log stderr; events {}
    http { access_log off; ${temporary.map((name) => `${name}_temp_path ${folder};`).join(' ')}
      server { listen 127.0.0.1:${port}; ${locations} } }`;
  writeFileSync(join(folder, 'nginx.conf'), config);
  const flags = ['-p', folder, '-e', 'stderr', '-c', join(folder, 'nginx.conf')];
  const nginx = spawn(process.env.NGINX ?? 'nginx', flags, { stdio: 'inherit' });
  t.after(() => (nginx.kill('SIGKILL'), rmSync(folder, { recursive: true })));
  await eventually(() => fetch(`http://127.0.0.1:${port}/`));
}

test(
  'a game is played and watched through nginx, under a path',
  { timeout: 120_000 },
  async (t) => {
    const port = await freePort();
    // Browsers take any name under localhost for loopback, and the server takes it for a stranger's.
    const url = `http://chess.localhost:${port}/club/`;
    const flags = ['--public-url', url, '--admin-token', 'sesame'];
    const [browser, server] = await Promise.all([launch(), serve({ flags })]);
    t.after(() => (server.stop(), browser.close()));
    const location = ADVISED.replace('location /', 'location /club/');
    await startNginx(t, port, location.replace('http://127.0.0.1:6464/', server.url));
    const visit = async (address) => {
      const context = await browser.newContext({ ...DESKTOP, serviceWorkers: 'block' });
      return load(await context.newPage(), address);
    };

    const page = await visit(url);
    await page.click('#arena');
    await page.click('#show-arena-invite[aria-pressed]');
    await page.fill('[name=me]', 'Ann');
    await page.fill('[name=them]', 'Bob');
    await page.click('#create-invitation');
    await page.fill('[name=admin]', 'sesame');
    await page.click('#create-invitation');
    await sees(page, '#invitation-hint', /Send this link/);
    const link = await page.inputValue('#invitation-text');
    assert.ok(link.startsWith(`${url}#`), link);
    await page.click('#to-the-board');

    const friend = await visit(link);
    const [white, black] = /Your turn/.test(await page.textContent(STATUS))
      ? [page, friend]
      : [friend, page];
    const moves = ['f2 f3', 'e7 e5', 'g2 g4', 'd8 h4'];
    for (const [ply, move] of moves.entries()) {
      const mover = ply % 2 === 0 ? white : black;
      await sees(mover, STATUS, /Your turn/);
      await clickSquares(mover, ...move.split(' '));
    }
    await eventually(() => assertHistory(white, 'f3 e5 g4 Qh4#'));
    await sees(white, STATUS, /checkmate/i);
  },
);

test('without --public-url, nothing that nginx forwards is let in', async (t) => {
  const [port, server] = [await freePort(), await serve()];
  t.after(server.stop);
  const advised = ADVISED.replace('http://127.0.0.1:6464/', server.url);
  await startNginx(t, port, `${advised} location /bare/ { proxy_pass ${server.url}; }`);
  for (const path of ['', 'bare/']) {
    const body = '{"white": {"agent": "Ann"}, "black": {"level": 1}}';
    const reply = await fetch(`http://127.0.0.1:${port}/${path}api/games`, {
      method: 'POST',
      body,
    });
    assert.equal(reply.status, 403, path);
    assert.match((await reply.json()).error.message, /--public-url/);
  }
});
