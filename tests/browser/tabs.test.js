/** One tab plays a game at a time. The others follow it, and say so. */

import assert from 'node:assert/strict';
import {
  STATUS,
  act,
  assertHistory,
  begin,
  call,
  eventually,
  play,
  sees,
} from './support/actions.js';
import { arenaAt } from './support/arena.js';
import { load, pageTests } from './support/chromium.js';
import { libraryHolds, pgnOf } from './support/library.js';

const test = pageTests({ analyses: false });

const ELSEWHERE = /being played in another tab/;
const STILL = { prepare: (context) => context.clock.setFixedTime(0) };
/** As over plain HTTP. */
const NO_LOCKS = {
  prepare: (context) =>
    context.addInitScript(() => {
      delete Navigator.prototype.locks;
      delete Navigator.prototype.storage;
      Object.defineProperty(window, 'isSecureContext', { value: false });
    }),
};

function follows(page, moves) {
  return eventually(() => assertHistory(page, moves));
}

test(
  'a timed game in a second tab files no loss on time',
  STILL,
  async (page, { context, url }) => {
    await begin(page, { clock: { baseMs: 60_000 } }, 'e4');
    const other = await load(await context.newPage(), url);
    await sees(other, '#notices', ELSEWHERE);
    assert.match((await call(other, 'move', 'c5')).error.message, /another tab/);
    await play(page, 'e5');
    await follows(other, 'e4 e5');

    await page.click('#library');
    await context.clock.setFixedTime(100_000);
    assert.equal((await call(other, 'state')).outcome, null);
    await begin(page);
    await sees(other, '#notices', /other tab has left/);
    await context.clock.setFixedTime(200_000);
    assert.equal((await call(other, 'state')).outcome, null);
    await libraryHolds(page, ['1. e4 {[%clk 0:01:00]} 1... e5 {[%clk 0:01:00]} *']);

    await other.click('text=Play here');
    await context.clock.setFixedTime(205_000);
    assert.deepEqual(await call(other, 'clock'), { w: 55_000, b: 60_000 });
  },
);

test('Play here takes the game over, and a reload keeps it', async (page, { context, url }) => {
  await begin(page, { human: 'w', depth: 1 }, 'e4');
  await call(page, 'idle');
  const other = await load(await context.newPage(), url);
  await other.click('text=Play here');
  await sees(page, '#notices', ELSEWHERE);
  await sees(page, STATUS, /another tab/);
  await load(other);
  await sees(other, '#notices .remark', []);
  await play(other, 'Nf3');
  await call(other, 'idle');
  const played = await call(other, 'history');
  await follows(page, played.join(' '));
  await sees(await load(page), '#notices', ELSEWHERE);

  await act(other, 'resign');
  await sees(page, STATUS, /resign/i);
  await sees(page, '#notices .remark', []);
  await page.click('#library');
  await sees(page, '#library-games .game__result', ['0–1']);
});

test('a new game in one tab leaves the other tab’s game alone', async (page, { context, url }) => {
  const other = await load(await context.newPage(), url);
  await sees(other, '#notices .remark', []);
  await begin(page, {}, 'e4');
  await begin(other, {}, 'd4');
  await libraryHolds(other, ['1. d4 *', '1. e4 *']);
  await assertHistory(await load(page), 'e4');
  await assertHistory(await load(other), 'd4');

  await other.click('#library');
  await other.click('#library-games .game:not(:has-text("On the board"))');
  await sees(other, '#notices', ELSEWHERE);
  await play(page, 'e5');
  await follows(other, 'e4 e5');

  await other.click('#mute');
  await page.waitForSelector('#mute[aria-pressed="true"]');
});

test('a link to a game that goes on neither stops nor copies it', async (page, { context }) => {
  await begin(page, {}, 'e4');
  await page.click('#share');
  await eventually(async () => assert.match(await page.inputValue('#share-link'), /#game=/));
  const other = await load(await context.newPage(), await page.inputValue('#share-link'));
  await libraryHolds(other, ['1. e4 *']);
  await play(page, 'e5');
  await libraryHolds(other, ['1. e4 e5 *']);
});

test('an analysis takes the edits of both tabs', async (page, { context, url }) => {
  await act(page, 'loadPgn', pgnOf('A', 'B', '1. e4 1-0'));
  const other = await load(await context.newPage(), url);
  await act(other, 'undo');
  await play(other, 'd4');
  await sees(page, '.move--tried', ['1. d4']);
  await assertHistory(page, 'e4');
  await act(page, 'undo');
  await play(page, 'c4');
  await sees(other, '.move--tried', ['1. d4', '1. c4']);
  await libraryHolds(page, ['1. e4 (1. d4) (1. c4) 1-0']);
});

test(
  'without Web Locks, the tab that came last plays',
  NO_LOCKS,
  async (page, { context, url }) => {
    await begin(page, {}, 'e4');
    const other = await load(await context.newPage(), url);
    await sees(page, '#notices', ELSEWHERE);
    await play(other, 'e5');
    await follows(page, 'e4 e5');
    await page.click('text=Play here');
    await sees(other, '#notices', ELSEWHERE);
    await play(page, 'Nf3');
    await libraryHolds(page, ['1. e4 e5 2. Nf3 *']);
  },
);

test('an arena game and another tab’s copy of it stay apart', async (page, { context, url }) => {
  const arena = arenaAt(new URL(url));
  const created = await arena.create();
  await page.goto(`${url}#arena=${created.id}`);
  await sees(page, STATUS, /Watching/);
  const other = await load(await context.newPage(), url);
  await play(other, 'h4');
  await arena.play(created, 'e4');
  await follows(page, 'e4');
  await sees(page, STATUS, /Watching/);
  await libraryHolds(other, ['1. h4 *']);
});

test('a tab that is slow to take the lock has not left', async (page, { context, url }) => {
  await begin(page, {}, 'e4');
  const other = await load(await context.newPage(), url);
  await page.evaluate(async () => {
    (await import('./js/settings.js')).TIMINGS.handOverMs = 60_000;
  });
  await other.evaluate(() => void (navigator.locks.request = () => new Promise(() => {})));
  await other.click('text=Play here');
  await sees(page, STATUS, /another tab/);
  // This comes after the page's own request for the lock.
  await page.evaluate(() =>
    navigator.locks.request(`kibitzer.game.${sessionStorage['kibitzer.tab']}`, () => {}),
  );
  await sees(page, '#notices', ELSEWHERE);
});
