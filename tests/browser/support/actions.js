/** What a person does at the page, and what they see there. */

import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { setTimeout as pause } from 'node:timers/promises';

export const START = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1';
export const STATUS = '[role="status"]';

const PATIENCE_MS = 60_000;
const POLL_MS = 20;

/** Repeats `check` until it stops throwing, for what the page does a moment later. */
export async function eventually(check) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await check();
    } catch (thrown) {
      if (Date.now() > deadline) throw thrown;
      await pause(POLL_MS);
    }
  }
}

/** The text of each visible match, with its white space evened out. */
export function texts(page, selector) {
  return page.evaluate(
    (wanted) =>
      [...document.querySelectorAll(wanted)]
        .filter((element) => element.checkVisibility())
        .map((element) => element.innerText.replace(/\s+/g, ' ').trim()),
    selector,
  );
}

/** Waits until the visible matches are exactly a list of texts, or together fit a pattern. */
export function sees(page, selector, expected) {
  return eventually(async () => {
    const seen = await texts(page, selector);
    if (expected instanceof RegExp) assert.match(seen.join(' '), expected);
    else assert.deepEqual(seen, expected);
  });
}

/** Calls a method of `window.game`. */
export function call(page, method, ...args) {
  return page.evaluate(([name, given]) => window.game[name](...given), [method, args]);
}

/** Calls a method of `window.game` that must succeed. */
export async function act(page, method, ...args) {
  const { success, error } = await call(page, method, ...args);
  assert.ok(success, `${method}(${JSON.stringify(args)}): ${error?.message}`);
}

/** Plays moves such as "e4 e5" through `window.game`. */
export async function play(page, moves) {
  for (const move of moves.split(' ').filter(Boolean)) await act(page, 'move', move);
}

/** Starts a game for two at one board, unless the options say otherwise, and plays `moves`. */
export async function begin(page, options = {}, moves = '') {
  await act(page, 'newGame', { human: 'both', ...options });
  await play(page, moves);
}

export async function assertHistory(page, moves) {
  assert.equal((await call(page, 'history')).join(' '), moves);
}

/** The squares that carry a mark, such as `dot` or `last-move`, in alphabetical order. */
export function marked(page, mark) {
  return page.evaluate((name) => {
    const squares = [...document.querySelectorAll(`.board__square--${name}`)];
    return squares.map((square) => square.dataset.square).sort();
  }, mark);
}

/** The pieces that are drawn, as `{e1: 'wk'}`. */
export function drawnPieces(page) {
  return page.evaluate(() => {
    const pieces = [...document.querySelectorAll('[data-square] [data-piece]')];
    return Object.fromEntries(
      pieces.map((piece) => [piece.closest('[data-square]').dataset.square, piece.dataset.piece]),
    );
  });
}

export async function assertBoardShows(page, fen) {
  const cells = fen.split(' ')[0].replace(/\d/g, (count) => '.'.repeat(count));
  const expected = [...cells.replaceAll('/', '')].flatMap((letter, index) => {
    const square = 'abcdefgh'[index % 8] + (8 - Math.floor(index / 8));
    const type = letter.toLowerCase();
    return letter === '.' ? [] : [[square, (letter === type ? 'b' : 'w') + type]];
  });
  assert.deepEqual(await drawnPieces(page), Object.fromEntries(expected));
}

/** Where an element's middle is on the screen. */
export function centreOf(page, selector) {
  return page.evaluate((wanted) => {
    const element = document.querySelector(wanted);
    element.scrollIntoView({ block: 'nearest' });
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  }, selector);
}

const centreOfSquare = (page, square) => centreOf(page, `[data-square="${square}"]`);

/** The side at the bottom, judged by where the squares really are. */
export async function bottomSide(page) {
  const [a1, h8] = [await centreOfSquare(page, 'a1'), await centreOfSquare(page, 'h8')];
  return a1.y > h8.y && a1.x < h8.x ? 'w' : 'b';
}

export async function clickSquares(page, ...squares) {
  for (const square of squares) {
    const { x, y } = await centreOfSquare(page, square);
    await page.mouse.click(x, y);
  }
}

export async function tapSquares(page, ...squares) {
  for (const square of squares) {
    const { x, y } = await centreOfSquare(page, square);
    await page.touchscreen.tap(x, y);
  }
}

/** Drags with the mouse to a square, or to a point. */
export async function drag(page, from, to) {
  const start = await centreOfSquare(page, from);
  const end = typeof to === 'string' ? await centreOfSquare(page, to) : to;
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 2 });
  await page.mouse.up();
}

export async function dragByFinger(page, from, to) {
  const [start, end] = [await centreOfSquare(page, from), await centreOfSquare(page, to)];
  const halfway = { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 };
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', start);
  await touch('touchMove', halfway);
  await touch('touchMove', end);
  await touch('touchEnd');
  await devtools.detach();
}

/** Clicks a radio button that is drawn as a card. */
export function choose(page, name, value) {
  return page.click(`label:has(> input[name="${name}"][value="${value}"])`);
}

/** Fills in the open new-game dialog, by the names of its fields, and starts the game. */
export async function submitNewGame(page, fields = {}) {
  for (const [name, value] of Object.entries(fields)) {
    const isTyped = ['minutes', 'increment', 'number'].includes(name);
    if (isTyped) await page.fill(`#new-game-form [name="${name}"]`, String(value));
    else await choose(page, name, value);
  }
  await page.click('#start-game');
}

export async function startByDialog(page, fields) {
  await page.click('#new-game');
  await submitNewGame(page, fields);
}

/** Clicks something that saves a file, and returns the file. */
export async function downloadBy(page, selector) {
  const [download] = await Promise.all([page.waitForEvent('download'), page.click(selector)]);
  return {
    name: download.suggestedFilename(),
    text: await readFile(await download.path(), 'utf8'),
  };
}

/**
 * A test's `prepare`. The computer's answers then wait in the post until `releaseAnswers`, so that
 * it is "thinking" for exactly as long as the test needs.
 */
export function holdAnswers(context) {
  return context.addInitScript(() => {
    const listen = Worker.prototype.addEventListener;
    window.heldAnswers = [];
    Worker.prototype.addEventListener = function (type, listener) {
      const hold = (event) =>
        window.heldAnswers ? window.heldAnswers.push(() => listener(event)) : listener(event);
      listen.call(this, type, type === 'message' ? hold : listener);
    };
  });
}

export function answersHeld(page, count) {
  return page.waitForFunction((least) => window.heldAnswers.length >= least, count);
}

/** Delivers the answers that were held, the oldest first, and holds no more. */
export function releaseAnswers(page) {
  return page.evaluate(() => {
    const held = window.heldAnswers;
    window.heldAnswers = null;
    for (const deliver of held) deliver();
  });
}
