/** Changing one's mind, or wandering off, costs neither a game nor time. */

import assert from 'node:assert/strict';
import {
  STATUS,
  act,
  assertHistory,
  begin,
  call,
  clickSquares,
  downloadBy,
  marked,
  play,
  sees,
} from './support/actions.js';
import { load, pageTests } from './support/chromium.js';

const test = pageTests({ analyses: false });

const MINUTE = { baseMs: 60_000 };
const STILL = { prepare: (context) => context.clock.setFixedTime(0) };

test('a finished game stays in the library when its moves are taken back', async (page) => {
  await begin(page, {}, 'f3 e5 g4 Qh4');
  await act(page, 'undo');
  await play(page, 'd5');
  await page.click('#library');
  await sees(page, '#library-games .game__result', ['', '0–1']);
});

test('a resignation is taken back without a refund, even before a move', STILL, async (page) => {
  await begin(page, { clock: MINUTE });
  await page.clock.setFixedTime(50_000);
  await act(page, 'resign');
  await act(page, 'undo');
  assert.deepEqual(await call(page, 'clock'), { w: 10_000, b: 60_000 });
  await play(page, 'e4');
});

test('the editor stops the clock that it hides', STILL, async (page) => {
  await begin(page, { clock: MINUTE });
  await page.click('#edit');
  await page.clock.setFixedTime(90_000);
  await page.click('#editor-cancel');
  await page.clock.setFixedTime(95_000);
  assert.deepEqual(await call(page, 'clock'), { w: 55_000, b: 60_000 });
});

test('the editor refuses a malformed FEN rather than guess', async (page) => {
  await page.click('#edit');
  await page.fill('#editor-fen', '4k3/8/8/8/8/8/8/4K2R x - - 0 1');
  await page.keyboard.press('Enter');
  await sees(page, '#remark', /side to move/);
});

test('a move typed at an earlier position is not played in the present one', async (page) => {
  await begin(page, {}, 'e4 e5');
  await page.click('#go-first');
  await page.fill('#typed-move', 'd4');
  await page.keyboard.press('Enter');
  await assertHistory(page, 'e4 e5');
  await sees(page, '.move[aria-current]', ['e5']);
});

test('a king that is clicked onto its rook hears why it cannot castle', async (page) => {
  await begin(page, {}, 'e4 e5 Nf3 Nc6');
  await clickSquares(page, 'e1');
  assert.deepEqual(await marked(page, 'target'), ['e2']);
  await clickSquares(page, 'h1');
  await sees(page, '#remark', /cannot castle kingside: your bishop on f1 is in the way/);
});

test('a Chess960 start reads back from its own FEN', async (page) => {
  await begin(page, { chess960: 0 });
  const fen = await call(page, 'fen');
  await act(page, 'loadFen', fen);
  assert.equal(await call(page, 'fen'), fen);
});

test('an absurd clock comment does not stop the page from opening', async (page) => {
  await act(page, 'loadPgn', '1. e4 {[%clk 4000000000:00:00]} *');
  await load(page);
  await sees(page, STATUS, /Black to move/);
});

test('a save that was set aside waits in the library until it is discarded', async (page) => {
  await page.evaluate(() => localStorage.setItem('kibitzer.game.torn', '{"version":'));
  await load(page);
  await page.click('#library');
  await page.getByRole('button', { name: 'Discard it' }).click();
  await sees(page, '#library-remarks .remark', []);
  assert.doesNotMatch(await page.evaluate(() => Object.keys(localStorage).join()), /unreadable/);
  await page.getByRole('button', { name: 'Undo' }).click();
  assert.equal((await downloadBy(page, 'text=Download it >> nth=-1')).text, '{"version":');
});

test('in Chess960, a king that is moved two squares is told how to castle', async (page) => {
  await begin(page, { fen: '4k3/8/8/8/8/8/8/1RK4R w HB - 0 1' });
  await clickSquares(page, 'c1', 'e1');
  await sees(page, '#remark', /To castle, play O-O or move the king onto its rook on h1/);
});
