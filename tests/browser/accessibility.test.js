/** WCAG 2.1 AA: axe-core in every view, play by keyboard alone, announcements, and a small screen. */

import assert from 'node:assert/strict';
import { arenaAt } from './support/arena.js';
import { accessibilityFaults } from './support/axe.js';
import { DESKTOP, PHONE, pageTests } from './support/chromium.js';

const test = pageTests();

const LONG_NAME = 'Wolfeschlegelsteinhausenbergerdorff'.repeat(3);
const ANNOTATED = `[White "${LONG_NAME}"][Black "B"][WhiteElo "2400"][Result "1-0"]
  {Before the game.} 1. e4 {[%eval 0.3][%clk 0:10:00]} e5?! {${LONG_NAME}}
  (1... c5 2. Nf3 (2. c3 $14) d6) 2. Nf3, Nc6 1-0`;

const play = (page, options, moves = '') =>
  page.evaluate(
    ([start, list]) => {
      window.game.newGame(start);
      for (const move of list.split(' ').filter(Boolean)) window.game.move(move);
    },
    [options, moves],
  );

async function importBytes(page, buffer) {
  await page.click('#import');
  await page.setInputFiles('#import-file', { name: 'a.pgn', mimeType: 'text/plain', buffer });
  await page.waitForSelector('#import-games .games');
}

/** Every view and dialog, each reached from the one before. */
const VIEWS = {
  'the first screen': async () => {},
  'a refusal, with clocks and captures': (page) =>
    play(page, { human: 'both', clock: { baseMs: 3_600_000 } }, 'e4 d5 exd5 c6 dxc6 e6 Ke3'),
  'a selected piece': (page) => page.click('[data-square=g1]'),
  'a draw offer': (page) => page.evaluate(() => window.game.offerDraw()),
  'a fallen flag': async (page) => {
    await play(page, { human: 'both', clock: { baseMs: 1 } });
    await page.waitForSelector('#play-again');
  },
  checkmate: (page) => play(page, { human: 'both' }, 'f3 e5 g4 Qh4'),
  'the review of a blunder': async (page) => {
    await page.click('#review-game');
    await page.locator('.review__moment').last().click();
  },
  'a retry': async (page) => {
    await page.click('#review-retry');
    await page.evaluate(() => window.game.move('h3'));
    await page.waitForSelector('#review-back');
  },
  'the review’s summary': (page) => page.click('#review-to-summary'),
  "the coach's plan": async (page) => {
    await page.click('#show-coach');
    await page.click('#ask-plan');
    await page.waitForSelector('#coach-answer .statement');
  },
  'the promotion picker, and a notice': async (page) => {
    await play(page, { human: 'both', fen: '8/P6k/8/8/8/8/8/K7 w' });
    await page.click('[data-square=a7]');
    await page.click('[data-square=a8]');
  },
  analysis: async (page) => {
    await page.evaluate((pgn) => window.game.loadPgn(pgn), ANNOTATED);
    await page.click('#show-engine');
  },
  'the notes of a move, and a move that was tried': async (page) => {
    await page.uncheck('#engine-switch');
    await page.evaluate(() => window.game.move(window.game.legalMoves()[0]));
    await page.click('#show-notes');
    await page.click('#note-glyphs >> text=!?');
  },
  'the tags': (page) => page.click('#edit-tags'),
  'the editor': async (page) => {
    await page.click('#edit');
  },
  'an impossible position': (page) => page.click('#editor-clear'),
  'the new-game dialog': async (page) => {
    await page.click('#editor-cancel');
    await page.click('#new-game');
    await page.getByRole('radio', { name: 'Custom' }).check();
    await page.getByRole('radio', { name: 'Chess960' }).check();
  },
  'a failed import': async (page) => {
    await page.click('#import');
    await page.fill('#import-text', '1. e4 e9');
    await page.getByRole('button', { name: 'Load', exact: true }).click();
    await page.waitForSelector('#import-message .remark--error');
  },
  'a list of games, and a choice of encoding': (page) => {
    const games = `[White "Zölbrück"]\n1. e4 e9 *\n\n${`${ANNOTATED}\n\n`.repeat(120)}`;
    return importBytes(page, Buffer.from(games, 'latin1'));
  },
  'the share dialog': (page) => page.click('#share'),
  'the library': async (page) => {
    await page.click('#library');
    await page.locator('#library-games .tool').last().click();
    await page.locator('.games__item--gone').waitFor();
  },
  'the deleted games, about to be erased': async (page) => {
    await page.click('#show-library-deleted');
    await page.check('#library-games input');
    await page.click('#erase-selected');
  },
  "the arena's games": async (page) => {
    const arena = arenaAt(new URL('.', page.url()));
    await arena.play(await arena.create({ white: { agent: LONG_NAME.slice(5) } }), 'f3 e5 g4 Qh4');
    await page.click('#arena');
    await page.waitForSelector('#arena-finished .game');
  },
  'the leaderboard': async (page) => {
    await page.click('#arena');
    await page.click('#show-arena-leaderboard');
    await page.waitForSelector('.standings');
  },
  'an invitation': async (page) => {
    await page.click('#arena');
    await page.click('#show-arena-invite');
  },
  'the settings, with the slate board': async (page) => {
    await page.click('#settings');
    await page.getByRole('radio', { name: 'Slate' }).check();
  },
};

for (const [device, options] of [
  ['a desktop by day', { ...DESKTOP, colorScheme: 'light' }],
  ['a 360 px phone by night', { ...PHONE, colorScheme: 'dark' }],
]) {
  const calm = { ...options, reducedMotion: 'reduce' };
  test(`on ${device}, axe finds nothing and nothing scrolls sideways`, calm, async (page) => {
    const faults = [];
    for (const [view, reach] of Object.entries(VIEWS)) {
      await reach(page);
      const found = await accessibilityFaults(page);
      await page.evaluate(() => document.querySelector('dialog[open]')?.close());
      faults.push(...found.map((fault) => `${view}: ${fault}`));
    }
    assert.deepEqual(faults, []);
  });
}

const focusedSquare = (page) => page.evaluate(() => document.activeElement.dataset.square);
const lastAnnouncement = (page) => page.locator('#announcer > :last-child').textContent();

async function tabTo(page, selector) {
  for (let presses = 0; presses < 40; presses++) {
    await page.keyboard.press('Tab');
    if (await page.evaluate((wanted) => document.activeElement.matches(wanted), selector)) return;
  }
  assert.fail(`Tab never reaches ${selector}`);
}

/** By arrow keys, on a board seen from White's side. */
async function pressOn(page, square) {
  const from = await focusedSquare(page);
  for (const [axis, less, more] of [
    [0, 'ArrowLeft', 'ArrowRight'],
    [1, 'ArrowDown', 'ArrowUp'],
  ]) {
    const steps = square.charCodeAt(axis) - from.charCodeAt(axis);
    for (let step = 0; step < Math.abs(steps); step++) {
      await page.keyboard.press(steps < 0 ? less : more);
    }
  }
  await page.keyboard.press('Enter');
}

test('a game is started and played to mate on the board, by keyboard alone', async (page) => {
  await tabTo(page, '#new-game');
  await page.keyboard.press('Enter');
  await page.keyboard.press('ArrowLeft');
  assert.ok(await page.getByRole('radio', { name: 'Both' }).isChecked());
  await page.keyboard.press('Enter');

  await tabTo(page, '[data-square]');
  for (const square of 'f2 f3 e7 e5 g2 g4 d8 h4'.split(' ')) await pressOn(page, square);
  assert.equal(await lastAnnouncement(page), 'Black queen d8 to h4, checkmate.');
  assert.match(await page.getByRole('status').textContent(), /Black wins by checkmate/);

  await tabTo(page, '#play-again');
  await page.keyboard.press('Enter');
  assert.deepEqual(await page.evaluate(() => window.game.history()), []);
  assert.ok(await focusedSquare(page), 'the focus goes back to the board');
});

test('a pawn is under-promoted by keyboard', async (page) => {
  await play(page, { human: 'both', fen: '8/P6k/7p/8/8/8/8/K7 w - -' });
  await tabTo(page, '[data-square]');
  for (const square of ['a7', 'a8']) await pressOn(page, square);
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  assert.equal(await lastAnnouncement(page), 'White pawn a7 to a8, promotes to knight.');
  assert.equal(await focusedSquare(page), 'a8');
});

test('typed moves are played, and moves, checks and refusals are announced', async (page) => {
  await play(page, { human: 'both' });
  assert.equal(await lastAnnouncement(page), 'A game for two players. The starting position.');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  const heard = [];
  for (const move of ['e4', 'd7d5', 'exd5', 'e6', 'bb5']) {
    await page.keyboard.type(`${move}\n`);
    heard.push(await lastAnnouncement(page));
  }
  assert.deepEqual(heard, [
    'White pawn e2 to e4.',
    'Black pawn d7 to d5.',
    'White pawn e4 takes pawn on d5.',
    'Black pawn e7 to e6.',
    'White bishop f1 to b5, check.',
  ]);

  await page.keyboard.type('Nf6\n');
  assert.match(
    await page.getByRole('alert').first().textContent(),
    /in check from the bishop on b5/,
  );
  await page.keyboard.type('c6\n');
  assert.equal((await page.evaluate(() => window.game.history())).at(-1), 'c6');
});

test('the computer’s move is announced', async (page) => {
  await play(page, { human: 'w', depth: 1 }, 'e4');
  await page.evaluate(() => window.game.idle());
  assert.match(await lastAnnouncement(page), /^Black (pawn|knight) [a-h][78] to [a-h][56]\.$/);
});

test('a square’s name gives its piece and all that colour shows', async (page) => {
  await play(page, { human: 'both' }, 'e4 f5 Qh5');
  await page.click('[data-square=g7]');
  const nameOf = (square) => page.getAttribute(`[data-square=${square}]`, 'aria-label');
  assert.match(await nameOf('e8'), /e8, black king.*in check/);
  assert.match(await nameOf('h5'), /h5, white queen.*last move/);
  assert.match(await nameOf('g7'), /g7, black pawn.*selected/);
  assert.match(await nameOf('g6'), /g6.*legal move/);
});

test('pieces slide, unless motion is to be reduced', async (page) => {
  const animationsOf = (move) =>
    page.evaluate((text) => {
      document.getAnimations().forEach((animation) => animation.cancel());
      window.game.move(text);
      return document.getAnimations().length;
    }, move);
  await play(page, { human: 'both' });
  assert.ok((await animationsOf('e4')) > 0);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  assert.equal(await animationsOf('e5'), 0);
});

test('the page follows the light or dark preference, unless one is chosen', async (page) => {
  const isDark = () =>
    page.evaluate(() => getComputedStyle(document.body).backgroundColor.match(/\d+/)[0] < 128);
  assert.equal(await isDark(), false);
  await page.emulateMedia({ colorScheme: 'dark' });
  assert.equal(await isDark(), true);
  await page.click('#settings');
  await page.getByRole('radio', { name: 'Light' }).check();
  assert.equal(await isDark(), false);
});

const SHORT_PHONE = { ...PHONE, viewport: { width: 360, height: 560 } };

test('dragging a piece does not scroll the page, but a swipe does', SHORT_PHONE, async (page) => {
  await play(page, { human: 'both' });
  const input = await page.context().newCDPSession(page);
  async function swipeUp(square, squares) {
    const { x, y, width } = await page.locator(`[data-square=${square}]`).boundingBox();
    const at = (part) => [{ x: x + width / 2, y: y + width / 2 - part * squares * width }];
    await input.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: at(0) });
    for (const part of [0.25, 0.5, 0.75, 1]) {
      await input.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: at(part) });
    }
    await input.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }

  await swipeUp('e2', 2);
  await page.waitForFunction(() => window.game.history()[0] === 'e4');
  assert.equal(await page.evaluate(() => scrollY), 0);
  await swipeUp('a3', 3);
  await page.waitForFunction(() => scrollY > 0);
});
