/** Chess clocks. The page's time stands still, its timers too, until a test moves it on. */

import assert from 'node:assert/strict';
import {
  STATUS,
  act,
  assertHistory,
  answersHeld,
  begin,
  call,
  clickSquares,
  holdAnswers,
  play,
  sees,
  startByDialog,
} from './support/actions.js';
import { load, pageTests } from './support/chromium.js';

const test = pageTests({ analyses: false });

const MINUTE = { baseMs: 60_000, incrementMs: 0 };

/** In the future, so that the worker, which keeps real time, sees none of it gone. */
async function stopTime(context) {
  await context.clock.install({ time: '2100-01-01T11:00:00Z' });
  await context.clock.pauseAt('2100-01-01T12:00:00Z');
}
const STOPPED = { prepare: stopTime };

/** Time passes but no timer fires, as in a tab that the browser has put to sleep. */
async function sleep(page, ms) {
  await page.clock.setSystemTime((await page.evaluate(() => Date.now())) + ms);
}

async function closeForAnHour(page, url) {
  await page.goto('about:blank');
  await page.clock.fastForward('01:00:00');
  await load(page, url);
}

function wake(page) {
  return page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
}

/** With White at the bottom. */
function clocksShow(page, white, black) {
  return sees(page, '[role="timer"]', [black, white]);
}

test(
  'there is no clock by default; the dialog has presets and a custom one',
  STOPPED,
  async (page) => {
    assert.equal(await call(page, 'clock'), null);
    await sees(page, '[role="timer"]', []);

    await page.click('#new-game');
    await page.click('#clock-choices label:has-text("3+2")');
    await page.click('#start-game');
    await clocksShow(page, '3:00', '3:00');
    assert.match(await call(page, 'pgn'), /\[TimeControl "180\+2"\]/);

    await startByDialog(page, { clock: 'custom', minutes: 0 });
    assert.ok(await page.isVisible('#new-game-dialog'), 'a clock needs some time on it');
    await page.keyboard.press('Escape');
    await startByDialog(page, { clock: 'custom', minutes: 90.5, increment: 30 });
    await clocksShow(page, '1:30:30', '1:30:30');

    await load(page);
    await startByDialog(page);
    assert.match(await call(page, 'pgn'), /\[TimeControl "5430\+30"\]/);
    await startByDialog(page, { clock: 'none' });
    await sees(page, '[role="timer"]', []);
  },
);

test('only the mover’s clock runs, and each move adds the increment', STOPPED, async (page) => {
  await begin(page, { clock: { baseMs: 60_000, incrementMs: 2000 } });
  await page.clock.runFor(5000);
  await clocksShow(page, '0:55', '1:00');
  await clickSquares(page, 'e2', 'e4');
  await page.clock.runFor(10_000);
  await clocksShow(page, '0:57', '0:50');
  await sees(page, '.clock--running', ['0:50']);
  await play(page, 'e5');
  assert.deepEqual(await call(page, 'clock'), { w: 57_000, b: 52_000 });
  assert.match(await call(page, 'pgn'), /e4 \{ ?\[%clk 0:00:57\] ?\}/);

  await page.clock.runFor(47_600);
  await sees(page, '.clock--low', ['0:09.4']);
});

test('clocks keep true time while timers sleep', STOPPED, async (page) => {
  await begin(page, { clock: MINUTE }, 'e4');
  await sleep(page, 25_000);
  await wake(page);
  await clocksShow(page, '1:00', '0:35');

  await sleep(page, 35_000);
  assert.equal((await call(page, 'move', 'e5')).error.code, 'game_over');
  await sees(page, STATUS, /^1–0 .*time/i);
  await assertHistory(page, 'e4');
});

test(
  'a reload neither stops the player’s clock nor saves a fallen flag',
  STOPPED,
  async (page, { url }) => {
    await begin(page, { clock: MINUTE }, 'e4');
    await sleep(page, 15_000);
    await load(page);
    await clocksShow(page, '1:00', '0:45');
    await page.clock.runFor(5000);
    await clocksShow(page, '1:00', '0:40');

    await closeForAnHour(page, url);
    await sees(page, STATUS, /^1–0 .*time/i);
    await clocksShow(page, '1:00', '0:00.0');
  },
);

test(
  'the computer does not lose on time while the page is closed',
  { prepare: (context) => Promise.all([stopTime(context), holdAnswers(context)]) },
  async (page, { url }) => {
    await begin(page, { human: 'w', clock: MINUTE }, 'e4');
    await closeForAnHour(page, url);
    await sees(page, STATUS, /thinking/);
    await clocksShow(page, '1:00', '1:00');
  },
);

test('a game’s clock waits while it is analysed, and runs again after', STOPPED, async (page) => {
  await begin(page, { clock: MINUTE }, 'e4');
  await page.clock.runFor(10_000);
  await page.click('#analyse');
  await sleep(page, 600_000);
  await page.click('#return');
  await page.clock.runFor(1000);
  await clocksShow(page, '1:00', '0:49');
});

test(
  'a finished game’s clocks stay as they were, and a rematch resets them',
  STOPPED,
  async (page) => {
    await begin(page, { clock: MINUTE }, 'e4');
    await page.clock.runFor(10_000);
    await act(page, 'resign');
    await sleep(page, 600_000);
    await load(page);
    await sees(page, STATUS, /resign/i);
    await clocksShow(page, '1:00', '0:50');
    await page.click('#play-again');
    await clocksShow(page, '1:00', '1:00');
  },
);

/** White's flag falls in each. */
const FLAG_FALLS = [
  ['a rook', '4k2r/8/8/8/8/8/8/4K3 w - - 0 1', '0-1', 'timeout'],
  ['a bare king', '4k3/8/8/8/8/8/8/3QK3 w - - 0 1', '1/2-1/2', 'timeout_vs_insufficient_material'],
  ['a knight against a pawn', '4k1n1/8/8/8/8/8/P7/4K3 w - - 0 1', '0-1', 'timeout'],
  [
    'a knight against a queen',
    '4k1n1/8/8/8/8/8/8/3QK3 w - - 0 1',
    '1/2-1/2',
    'timeout_vs_insufficient_material',
  ],
];

test('a flag falls by itself: a loss, or a draw if no mate was possible', STOPPED, async (page) => {
  for (const [material, fen, result, reason] of FLAG_FALLS) {
    await begin(page, { fen, clock: { baseMs: 1000 } });
    await page.clock.runFor(999);
    await sees(page, STATUS, /White to move/);
    await page.clock.runFor(1);
    await sees(page, STATUS, result === '0-1' ? /^0–1 .*time/i : /^½–½ .*time/i);
    assert.deepEqual((await call(page, 'state')).outcome, { result, reason }, material);
  }
});

test('short of time, the computer moves without its usual pause', STOPPED, async (page) => {
  // No timer fires here, so a pause of any length would last for ever.
  await begin(page, { human: 'w', depth: 3, clock: { baseMs: 300 } });
  for (const move of ['Nf3', 'g3', 'Rg1']) {
    await play(page, move);
    await sees(page, STATUS, /Your turn/);
  }
  const { moves, outcome } = await call(page, 'state');
  assert.deepEqual([moves.length, outcome], [6, null]);
});

test(
  'the computer does not lose on time while the tab is frozen',
  { prepare: (context) => Promise.all([stopTime(context), holdAnswers(context)]) },
  async (page) => {
    await begin(page, { human: 'w', clock: MINUTE }, 'e4');
    await answersHeld(page, 1);
    await page.clock.runFor(2000);
    await sleep(page, 600_000);
    await wake(page);
    await sees(page, STATUS, /thinking/);
    await page.clock.runFor(2000);
    await clocksShow(page, '1:00', '0:56');
  },
);
