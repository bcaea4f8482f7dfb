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
const HUMAN_MODEL = new URL('../../crates/players/src/human/weights.bin', import.meta.url);

const gzipped = (file) => gzipSync(readFileSync(file)).length;

function assertWithin(bytes, most) {
  assert.ok(bytes > 0 && bytes <= most, `${bytes} bytes, of at most ${most}`);
}

plainTest('the whole site is within 2.5 MB, gzipped', (t) => {
  const site = mkdtempSync(join(tmpdir(), 'kibitzer-site-'));
  t.after(() => rmSync(site, { recursive: true }));
  execFileSync(KIBITZER, ['site', site]);
  const entries = readdirSync(site, { recursive: true }).filter((path) => path.includes('.'));
  const total = entries.reduce((sum, path) => sum + gzipped(join(site, path)), 0);
  assertWithin(total, 2_500_000);
});

plainTest('the model of human moves is within 500 KB, and the rest of its module 1.1 MB', () => {
  const model = gzipped(HUMAN_MODEL);
  assertWithin(model, 500_000);
  assertWithin(gzipped(new URL('pkg/engine_bg.wasm', WEB)) - model, 1_100_000);
});

plainTest('the rules, which the first board waits for, are within 320 KB', () => {
  assertWithin(gzipped(new URL('pkg/kibitzer_bg.wasm', WEB)), 320_000);
});

test('the board is playable before the engine and its models have loaded', async (page) => {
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
