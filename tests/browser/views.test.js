/** Each view has an address, so Back, Forward and a reload work. And a browser that is too old. */

import assert from 'node:assert/strict';
import { STATUS, assertHistory, begin, call, choose, clickSquares } from './support/actions.js';
import { drawnPieces, eventually, sees } from './support/actions.js';
import { load, pageTests } from './support/chromium.js';

const test = pageTests({ analyses: false });

const CURRENT = '#views [aria-current="page"]';

function assertAddress(page, hash) {
  return eventually(async () => assert.equal(await page.evaluate(() => location.hash), hash));
}

test('Back, Forward and a reload lead through a game, its review and the library', async (page) => {
  await begin(page, {}, 'f3 e5 g4 Qh4');
  await page.click('#review-game');
  await assertAddress(page, '#/review');
  await page.click('#library');
  await assertAddress(page, '#/library');
  await load(page);
  await sees(page, CURRENT, ['Library']);
  assert.equal(await page.title(), 'Library · Kibitzer');
  assert.ok(await page.isHidden('#board'));

  await page.goBack();
  await sees(page, '#tabs [aria-pressed="true"]', ['Review']);
  await load(page);
  await sees(page, '#tabs [aria-pressed="true"]', ['Review']);
  await page.goBack();
  await page.waitForSelector('#play-again');
  await assertAddress(page, '');
  await page.goForward();
  await sees(page, '#tabs [aria-pressed="true"]', ['Review']);
  await assertHistory(page, 'f3 e5 g4 Qh4#');
});

test('Back leaves an analysis for its game, and closes a dialog', async (page, { url }) => {
  await begin(page, {}, 'e4');
  await page.click('#analyse');
  await assertAddress(page, '#/analysis');
  await clickSquares(page, 'e7', 'e5');
  await page.click('#settings');
  await page.goBack();
  await sees(page, STATUS, /Two players/);
  await assertHistory(page, 'e4');
  assert.ok(await page.isHidden('#settings-dialog'));

  await page.goto(`${url}#/nowhere`);
  await sees(page, CURRENT, ['Board']);
  await assertHistory(page, 'e4');
});

test('a new game brings up the board, and a clock waits while it is out of sight', async (page) => {
  await page.click('#library');
  await begin(page, { clock: { baseMs: 60_000 } }, 'e4');
  await sees(page, CURRENT, ['Board']);
  await page.click('#library');
  const stopped = await call(page, 'clock');
  await page.keyboard.press('ArrowLeft');
  await page.click('#arena');
  assert.deepEqual(await call(page, 'clock'), stopped);
  await page.keyboard.press('Escape');
  await sees(page, STATUS, /Black to move Two players/);
  await eventually(async () => assert.ok((await call(page, 'clock')).b < stopped.b));
});

test('the editor keeps its position through a reload, possible or not', async (page) => {
  await begin(page, {}, 'e4');
  await page.click('#edit');
  await page.click('#editor-clear');
  for (const [brush, square] of [
    ['wk', 'e1'],
    ['bk', 'e8'],
    ['wr', 'e4'],
  ]) {
    await choose(page, 'brush', brush);
    await clickSquares(page, square);
    const [pieces, fen] = [await drawnPieces(page), await page.inputValue('#editor-fen')];
    await load(page);
    await eventually(async () => assert.equal(await page.inputValue('#editor-fen'), fen));
    assert.deepEqual(await drawnPieces(page), pieces);
  }
  await page.goBack();
  await sees(page, STATUS, /Black to move/);
  await assertHistory(page, 'e4');
});

test('a dialog that is asked for before its code has come opens then', async (page, { url }) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/js/tools.js', (route) => released.then(() => route.continue()));
  await page.goto(url);
  await sees(page, STATUS, /Your turn/);
  await clickSquares(page, 'e2', 'e4');
  await page.click('#new-game');
  release();
  await page.waitForSelector('#new-game-dialog');
  assert.equal((await call(page, 'history'))[0], 'e4');
});

const AGEINGS = {
  'light-dark': () => (CSS.supports = (...query) => !query.join().includes('light-dark')),
  SIMD: () => (WebAssembly.validate = () => false),
  'Web Locks': () => delete Navigator.prototype.locks,
  'switched off': () => delete window.WebAssembly,
};

test('a browser that is too old is told what it lacks', async (page, { context, url }) => {
  await begin(page, {}, 'e4');
  await page.close();
  for (const [lack, age] of Object.entries(AGEINGS)) {
    const old = await context.newPage();
    await old.addInitScript(age);
    await old.goto(url);
    await sees(old, 'body', new RegExp(`^Kibitzer cannot run .*${lack}.* Safari 17\\.5`));
    await old.close();
  }
  await assertHistory(await load(await context.newPage(), url), 'e4');
});
