/** The engine's own module: its size, that the board does not wait for it, and its arithmetic. */

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as plainTest } from 'node:test';
import { gzipSync } from 'node:zlib';
import * as engine from '../../web/pkg/engine.js';
import * as rules from '../../web/pkg/kibitzer.js';
import { assertHistory, begin, call, drag, marked, sees } from './support/actions.js';
import { load, pageTests } from './support/chromium.js';
import { KIBITZER } from './support/server.js';

const test = pageTests();
const WEB = new URL('../../web/', import.meta.url);
const ENGINE = '**/engine_bg.wasm';

plainTest('the whole site is within 1.3 MB, gzipped', (t) => {
  const site = mkdtempSync(join(tmpdir(), 'kibitzer-site-'));
  t.after(() => rmSync(site, { recursive: true }));
  execFileSync(KIBITZER, ['site', site]);
  const entries = readdirSync(site, { recursive: true }).filter((path) => path.includes('.'));
  const sizes = entries.map((path) => gzipSync(readFileSync(join(site, path))).length);
  const total = sizes.reduce((sum, size) => sum + size);
  assert.ok(total > 500_000 && total <= 1_300_000, `${total} bytes`);
});

test('the board is playable before the engine has loaded', async (page) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route(ENGINE, (route) => held.then(() => route.continue()));
  await load(page);
  await begin(page, { human: 'w', level: 1 });
  await drag(page, 'e2', 'e4');
  await assertHistory(page, 'e4');
  assert.deepEqual(await marked(page, 'last-move'), ['e2', 'e4']);

  release();
  await call(page, 'idle');
  assert.equal((await call(page, 'history')).length, 2);
});

test('an engine that arrives damaged is fetched again on request', async (page) => {
  await page.route(ENGINE, (route) => route.fulfill({ body: 'half a download' }));
  await load(page);
  await begin(page, { human: 'w', level: 1 }, 'e4');
  await sees(page, '#notices', /The computer cannot think/);

  await page.unroute(ENGINE);
  await page.getByRole('button', { name: 'Try again' }).click();
  await call(page, 'idle');
  assert.equal((await call(page, 'history')).length, 2);
});

plainTest('SIMD128 searches random games exactly as the native code does', () => {
  rules.initSync({ module: readFileSync(new URL('pkg/kibitzer_bg.wasm', WEB)) });
  engine.initSync({ module: readFileSync(new URL('pkg/engine_bg.wasm', WEB)) });
  let seed = 7;
  const pick = (list) => list[(seed = (seed * 48271) % 2147483647) % list.length];

  for (let plies = 10; plies <= 160; plies += 10) {
    const game = new rules.Game();
    for (let ply = 0; ply < plies; ply++) {
      game.play(pick(game.state().legalMoves), game.status().turn);
      if (game.status().outcome) game.undo();
    }
    const { fen } = game.state();
    const effort = { depth: 7, movetimeMs: 60_000 };
    const { nodes, lines } = engine.analyse(new rules.Game(fen).save(), effort, 1, () => {});
    const input = `position fen ${fen}\ngo depth 7\n`;
    const native = execFileSync(KIBITZER, ['uci'], { input, encoding: 'utf8' });
    assert.match(native, RegExp(` nodes ${nodes} .*\\nbestmove ${lines[0].uci}`), fen);
  }
});
