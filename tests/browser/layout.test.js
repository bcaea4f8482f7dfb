/** What needs the player is in view and uncovered, and nothing comes up under a finger. */

import assert from 'node:assert/strict';
import {
  STATUS,
  act,
  begin,
  call,
  centreOf,
  eventually,
  holdAnswers,
  play,
  sees,
} from './support/actions.js';
import { arenaAt } from './support/arena.js';
import { load, pageTests } from './support/chromium.js';

const test = pageTests({ analyses: false });

const touch = { hasTouch: true, isMobile: true };
const SCREENS = {
  '375×553': { viewport: { width: 375, height: 553 }, ...touch },
  '390×720': { viewport: { width: 390, height: 720 }, ...touch },
  '667×331': { viewport: { width: 667, height: 331 }, ...touch },
  '1280×800': { viewport: { width: 1280, height: 800 } },
  '1366×650': { viewport: { width: 1366, height: 650 } },
};

const clock = { baseMs: 600_000 };
const OPERA =
  'e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6 Qb3 Qe7 Nc3 c6 Bg5 b5 Nxb5 cxb5 Bxb5+ Nbd7 ' +
  'O-O-O Rd8 Rxd7 Rxd7 Rd1 Qe6 Bxd7+ Nxd7 Qb8+ Nxb8 Rd8#';
/** Castling is barred for three reasons, which makes a long refusal. */
const NO_CASTLING = '4kr2/8/8/8/1b6/8/8/R3K1NR w KQ - 0 1';

/**
 * In the page. Each match must be on the screen, and be what a press near any of its edges would hit,
 * wherever the page is scrolled to.
 */
function findCovered(selectors) {
  const faults = new Set();
  const resting = scrollY;
  for (const top of [resting, 0, document.documentElement.scrollHeight]) {
    scrollTo(0, top);
    for (const selector of selectors) {
      const elements = [...document.querySelectorAll(selector)];
      if (elements.length === 0) faults.add(`${selector} is missing`);
      for (const element of elements) {
        const box = element.getBoundingClientRect();
        const isCut = element.matches('#status *') && element.scrollHeight > box.height + 4;
        if (isCut) faults.add(`${selector} is cut short`);
        for (const x of [box.left + 4, box.left + box.width / 2, box.right - 4]) {
          for (const y of [box.top + 4, box.top + box.height / 2, box.bottom - 4]) {
            const hit = document.elementFromPoint(x, y);
            const cover = hit ? hit.id || hit.getAttribute('class') : 'the screen’s edge';
            if (!element.contains(hit)) faults.add(`${selector} is under ${cover} at ${scrollY}`);
          }
        }
      }
    }
  }
  scrollTo(0, resting);
  return [...faults];
}

const CLOCKS = '.clock';
const RESULT = ['#status-score', '#status-headline', '#play-again', '#review-game'];
const OFFER = ['#draw-offer-text', '#accept-draw', '#decline-draw'];

/** Each state is reached from the one before, and gives what must be seen besides the board. */
const STATES = {
  async 'a long answer of the coach'(page) {
    await begin(page, { clock }, 'e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6');
    await page.click('#ask-plan');
    await page.waitForSelector('#coach-answer .statement');
    return [CLOCKS, '#status-headline', '#status-detail', '#resign'];
  },
  async 'a refusal'(page) {
    await call(page, 'move', 'Qd4');
    return [CLOCKS, '#remark .remark'];
  },
  async 'an offer'(page) {
    await page.click('#offer-draw');
    return [CLOCKS, ...OFFER];
  },
  async 'an offer and a refusal'(page) {
    await call(page, 'move', 'Qd4');
    return [CLOCKS, ...OFFER, '#remark .remark'];
  },
  async 'the question before resigning'(page) {
    await page.click('#resign');
    return [CLOCKS, '#resign-question', '#confirm-resign', '#cancel-resign'];
  },
  async 'a resignation'(page) {
    await page.click('#confirm-resign');
    return [CLOCKS, ...RESULT];
  },
  async 'an earlier position, in check'(page) {
    await begin(page, { clock }, 'e4 f5 Qh5');
    await page.keyboard.press('ArrowLeft');
    return [CLOCKS, '#status-headline', '#status-detail'];
  },
  async 'a long refusal'(page) {
    await begin(page, { clock, fen: NO_CASTLING });
    await call(page, 'move', 'O-O');
    return [CLOCKS, '#remark .remark'];
  },
  async 'a warning, after a plan'(page) {
    const fen = 'rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2';
    await begin(page, { human: 'w', clock, fen });
    await page.check('#warn-switch');
    await page.click('#ask-plan');
    await page.waitForSelector('#coach-answer .statement');
    await play(page, 'Ba6');
    await page.waitForSelector('#take-back');
    return [CLOCKS, '#blunder-title', '#blunder-reason', '#take-back', '#play-anyway'];
  },
  async 'a fallen flag that draws'(page) {
    await begin(page, { clock: { baseMs: 1 }, fen: '4k3/8/8/8/8/8/8/4K2R w - - 0 1' });
    await page.waitForSelector('#play-again');
    return [CLOCKS, ...RESULT];
  },
  async 'a notice'(page) {
    await act(page, 'loadPgn', '1. e4, e5 1-0');
    return ['#status-score', '#notices p', '#notices button', '#go-back'];
  },
  async 'an impossible position'(page) {
    await page.click('#notices button');
    await page.click('#edit');
    await page.click('#editor-clear');
    return ['#remark .remark', '#editor-play', '#editor-cancel'];
  },
};

for (const [size, screen] of Object.entries(SCREENS)) {
  test(`at ${size}, whatever needs the player is in view and uncovered`, screen, async (page) => {
    const faults = [];
    for (const [state, reach] of Object.entries(STATES)) {
      const found = await page.evaluate(findCovered, ['#board', ...(await reach(page))]);
      faults.push(...found.map((fault) => `${state}: ${fault}`));
    }
    assert.deepEqual(faults, []);
  });
}

test(
  'an arena game’s clock stays in view in the library',
  SCREENS['375×553'],
  async (page, { url }) => {
    const { id, tokens } = await arenaAt(url).create({ clock: { ...clock, incrementMs: 0 } });
    await load(page, `${url}#arena=${id}&token=${tokens.w}`);
    await sees(page, '#near-player .player__note', ['you']);
    await page.click('#library');
    await sees(page, '#away-text', /Your turn · \d+:\d\d$/);
    assert.deepEqual(await page.evaluate(findCovered, ['#away-text', '#away-return']), []);
    await page.click('#away-return');
    assert.equal(new URL(page.url()).hash, `#arena=${id}`);
    await act(page, 'move', 'e4');
  },
);

/** In the page. The move numbers that are whole in view. */
function countRows() {
  const list = document.querySelector('#moves').getBoundingClientRect();
  return [...document.querySelectorAll('.moves__number')]
    .map((number) => number.getBoundingClientRect())
    .filter(({ top, bottom }) => top >= list.top - 1 && bottom <= list.bottom + 1).length;
}

test('a desktop shows the coach, the graph and ten rows of moves at once', async (page) => {
  async function assertAllInView(parts) {
    for (const { viewport } of [SCREENS['1280×800'], SCREENS['1366×650']]) {
      await page.setViewportSize(viewport);
      await eventually(async () => assert.ok((await page.evaluate(countRows)) >= 10));
      assert.deepEqual(await page.evaluate(findCovered, ['#moves', '#typed-move', ...parts]), []);
    }
  }
  await begin(page, { clock }, OPERA);
  await assertAllInView(['#coach-answer', ...RESULT]);
  await page.click('#review-game');
  await sees(page, '#review-summary', /Accuracy/);
  await assertAllInView(['#review-graph', '#tabs']);
  await page.click('#show-coach');
  await assertAllInView(['#review-graph', '#coach-answer', '#ask-why']);
});

/** Two presses, as a double click or a double tap makes them. */
async function pressTwice(page, selector, { hasTouch }) {
  const { x, y } = await centreOf(page, selector);
  if (!hasTouch) return page.mouse.dblclick(x, y);
  await page.touchscreen.tap(x, y);
  await page.touchscreen.tap(x + 3, y - 2);
}

for (const size of ['375×553', '390×720', '1366×650']) {
  const screen = SCREENS[size];
  test(`at ${size}, a button that is pressed twice acts once`, screen, async (page) => {
    const outcome = async () => (await call(page, 'state')).outcome?.reason ?? null;
    const dangerUnder = async (point) =>
      page.evaluate(({ x, y }) => {
        const dangers = '#resign, #confirm-resign, #accept-draw, #play-again, #review-game';
        return document.elementFromPoint(x, y).closest(dangers)?.id;
      }, point);
    // Not only is the second press ignored: nothing that ends or replaces a game is there for it.
    async function press(selector) {
      const point = await centreOf(page, selector);
      await pressTwice(page, selector, screen);
      assert.ok([undefined, selector.slice(1)].includes(await dangerUnder(point)), selector);
    }

    await begin(page, { clock }, 'e4 e5');
    for (const button of ['#offer-draw', '#decline-draw', '#resign']) await press(button);
    assert.equal(await outcome(), null);
    await press('#cancel-resign');
    await play(page, 'Nf3');
    await press('#offer-draw');
    assert.equal(await outcome(), null);
    await press('#accept-draw');
    await sees(page, STATUS, /Draw by agreement/);
    assert.equal((await call(page, 'history')).length, 3);
  });
}

/** The guard's time is the page's, so that a busy machine cannot stretch two presses apart. */
const lengthenDoublePress = (page) =>
  page.evaluate(async () => ((await import('./js/settings.js')).TIMINGS.doublePressMs = 60_000));

for (const size of ['390×720', '1280×800']) {
  const screen = SCREENS[size];
  test(`at ${size}, what comes up under a press does not get the next`, screen, async (page) => {
    await lengthenDoublePress(page);
    await page.evaluate(async () => {
      const { notify } = await import('./js/ui/notices.js');
      const ask = (count) => notify('test', `Asked ${count}`, { Next: () => ask(count + 1) });
      ask(1);
    });
    await pressTwice(page, '#notices button', screen);
    await sees(page, '#notices p', ['Asked 2']);

    await pressTwice(page, '#new-game', screen);
    assert.ok(await page.isVisible('#new-game-dialog'), 'the second press is beside the dialog');
    await page.keyboard.press('Escape');

    await begin(page, {}, 'e4 e5 Nf3');
    await pressTwice(page, '#undo', screen);
    assert.deepEqual(await call(page, 'history'), ['e4'], 'a button that stays takes both');
  });
}

const waiting = { prepare: holdAnswers };

test('resigning asks first, and Play on, Escape or a move says no', waiting, async (page) => {
  await begin(page, { human: 'w' });
  const refusals = [
    () => page.click('#cancel-resign'),
    () => page.keyboard.press('Escape'),
    () => play(page, 'e4'),
  ];
  for (const refuse of refusals) {
    await page.click('#resign');
    await sees(page, '#resign-question', ['Resign this game?']);
    await refuse();
    await sees(page, '#resign-question', []);
    assert.equal((await call(page, 'state')).outcome, null);
  }
  await page.click('#resign');
  await page.click('#confirm-resign');
  await sees(page, STATUS, /Black wins by resignation/);
});
