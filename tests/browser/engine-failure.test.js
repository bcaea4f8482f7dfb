/** An engine that does not load, or whose worker dies, costs the computer neither time nor the game. */

import assert from 'node:assert/strict';
import { STATUS, act, begin, call, eventually, play, sees } from './support/actions.js';
import { load, pageTests } from './support/chromium.js';

const test = pageTests();

const ENGINE = '**/engine_bg.wasm';
const BULLET = { human: 'w', level: 1, clock: { baseMs: 60_000, incrementMs: 0 } };

async function stopTime(context) {
  await context.clock.install({ time: '2100-01-01T11:00:00Z' });
  await context.clock.pauseAt('2100-01-01T12:00:00Z');
}

/** Two minutes, in steps too short for the page to take them for a sleep. */
async function assertGameWaits(page, leastMs) {
  await page.clock.runFor(120_000);
  assert.equal((await call(page, 'state')).outcome, null);
  assert.ok((await call(page, 'clock')).b >= leastMs);
  await sees(page, STATUS, /waits for Kibitzer’s engine/);
}

async function assertAnswers(page, plies) {
  await eventually(async () => {
    await page.clock.runFor(50);
    assert.equal((await call(page, 'history')).length, plies);
  });
  await sees(page, '#notices p', []);
  const before = await call(page, 'clock');
  await page.clock.runFor(1000);
  assert.deepEqual(await call(page, 'clock'), { ...before, w: before.w - 1000 });
}

const tryAgain = (page) => page.getByRole('button', { name: 'Try again' }).click();

for (const [how, route, words] of [
  ['is damaged', (it) => it.fulfill({ body: 'half a download' }), /cannot think/],
  ['never arrives', () => {}, /slow to load/],
]) {
  const prepare = (context) => Promise.all([stopTime(context), context.route(ENGINE, route)]);
  test(`the clock stands while the engine ${how}`, { prepare }, async (page, { context }) => {
    await begin(page, BULLET, 'e4');
    await assertGameWaits(page, 60_000);
    await load(page);
    await assertGameWaits(page, 60_000);
    await sees(page, '#notices', words);

    // The later route wins, and a request that hangs goes on hanging.
    await context.route(ENGINE, (it) => it.continue());
    await tryAgain(page);
    await assertAnswers(page, 2);
  });
}

test('a worker that dies is replaced', { prepare: stopTime }, async (page) => {
  // The computer also waits for the warning's worker, which dies with its own.
  await page.clock.runFor(100);
  await page.check('#warn-switch');
  await page.locator('#ask-hint[aria-disabled="false"]').waitFor();
  await begin(page, BULLET, 'e4');
  await assertAnswers(page, 2);
  const { b } = await call(page, 'clock');
  await Promise.all(page.workers().map((it) => it.evaluate(() => close()).catch(() => {})));
  await play(page, 'Nf3');
  await assertGameWaits(page, b - 5000);
  await sees(page, '#notices', /computer is not answering/);
  await page.locator('.remark', { hasText: 'could not check' }).getByText('Dismiss').click();
  await tryAgain(page);
  await assertAnswers(page, 4);
});

test('the analysis and the review say so too, and try again', async (page, { context }) => {
  await context.route(ENGINE, (route) => route.fulfill({ body: 'half a download' }));
  await load(page);
  await act(page, 'loadPgn', '1. f3 e5 2. g4');
  await sees(page, '#engine', /cannot think/);
  await context.unroute(ENGINE);
  await tryAgain(page);
  await sees(page, '#engine', /Qh4#/);

  await context.route(ENGINE, (route) => route.fulfill({ body: 'half a download' }));
  await load(page);
  await page.click('#show-review');
  await sees(page, '#review', /review stopped/);

  await context.unroute(ENGINE);
  await tryAgain(page);
  await sees(page, '#review', /accuracy/i);
});

test('a review whose worker dies without an error stops, and tries again', async (page) => {
  await page.evaluate(async () => {
    const { TIMINGS } = await import('./js/settings.js');
    const [post, limit] = [Worker.prototype.postMessage, TIMINGS.silentWorkerMs];
    TIMINGS.silentWorkerMs = 1000;
    Worker.prototype.postMessage = function () {
      this.terminate();
    };
    window.mend = () => ([Worker.prototype.postMessage, TIMINGS.silentWorkerMs] = [post, limit]);
  });
  await act(page, 'loadPgn', '1. f3 e5 2. g4');
  await page.click('#show-review');
  await sees(page, '#review', /review stopped.*not answering/);
  await page.evaluate(() => void window.mend());
  await page.click('#review >> text=Try again');
  await sees(page, '#review', /accuracy/i);
});
