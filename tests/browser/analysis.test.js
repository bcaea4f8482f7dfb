/** Stepping through games, variations, playing on, the position editor and opening names. */

import assert from 'node:assert/strict';
import {
  START,
  STATUS,
  act,
  assertBoardShows,
  assertHistory,
  begin,
  call,
  choose,
  clickSquares,
  drag,
  drawnPieces,
  marked,
  play,
  sees,
  submitNewGame,
} from './support/actions.js';
import { load, pageTests } from './support/chromium.js';

const test = pageTests({ analyses: false });

const ANNOTATED =
  '1. e4 e5 (1... c5 {Sharper} 2. Nf3 (2. c3) d6) (1... e6) 2. Nf3! {Attacks e5} Nc6 1-0';

async function movetext(page) {
  return (await call(page, 'pgn')).split('\n\n')[1].replace(/\s+/g, ' ').trim();
}

async function editCopy(page) {
  await page.click('#show-notes');
  await page.click('#edit-copy');
}

async function typeFen(page, fen) {
  await page.fill('#editor-fen', fen);
  await page.keyboard.press('Enter');
}

test('buttons, keys and the list step through a game', async (page) => {
  await act(page, 'loadPgn', ANNOTATED);
  await sees(page, STATUS, /^1–0/);
  await sees(page, '.moves__comment', ['Sharper', 'Attacks e5']);
  assert.ok(await page.isDisabled('#go-forward'));

  const click = (selector) => () => page.click(selector);
  const press = (key) => () => page.keyboard.press(key);
  for (const [step, line] of [
    [click('#go-back'), 'e4 e5 Nf3'],
    [click('#go-first'), ''],
    [click('#go-forward'), 'e4'],
    [click('#go-last'), 'e4 e5 Nf3 Nc6'],
    [press('Home'), ''],
    [press('ArrowLeft'), ''],
    [press('End'), 'e4 e5 Nf3 Nc6'],
    [press('ArrowLeft'), 'e4 e5 Nf3'],
    [press('ArrowLeft'), 'e4 e5'],
    [press('ArrowDown'), 'e4 c5'],
    [press('ArrowDown'), 'e4 e6'],
    [press('ArrowUp'), 'e4 c5'],
    [press('End'), 'e4 c5 Nf3 d6'],
    [click('#moves >> text=/\\bc3/'), 'e4 c5 c3'],
    [click('#moves >> text=Nf3!'), 'e4 e5 Nf3'],
    [press('ArrowRight'), 'e4 e5 Nf3 Nc6'],
  ]) {
    await step();
    await assertHistory(page, line);
    await assertBoardShows(page, await call(page, 'fen'));
  }
  await sees(page, '#moves [aria-current]', ['Nc6']);
});

test('looking back in a live game changes nothing', async (page) => {
  await begin(page, {}, 'e4 e5');
  await page.keyboard.press('Home');
  await assertBoardShows(page, START);
  await sees(page, STATUS, /earlier position/);
  await drag(page, 'd2', 'd4');
  await assertHistory(page, 'e4 e5');
  await page.keyboard.press('End');
  await drag(page, 'd2', 'd4');
  await assertHistory(page, 'e4 e5 d4');
});

test('a different move starts a variation, which can be promoted or deleted', async (page) => {
  await act(page, 'loadPgn', '1. e4 e5 2. Nf3 *');
  await page.click('#go-first');
  await clickSquares(page, 'e2', 'e4');
  assert.equal(await movetext(page), '1. e4 e5 2. Nf3 *');
  assert.ok(await page.isDisabled('#promote-line'));

  await clickSquares(page, 'c7', 'c5', 'c2', 'c3');
  assert.equal(await movetext(page), '1. e4 e5 (1... c5 2. c3) 2. Nf3 *');
  await load(page);
  await assertHistory(page, 'e4 c5 c3');

  await page.click('#promote-line');
  assert.equal(await movetext(page), '1. e4 c5 (1... e5 2. Nf3) 2. c3 *');
  await sees(page, '.moves__block > .move', ['e4', 'c5', 'c3']);
  await page.click('#moves >> text=e5');
  await page.click('#delete-line');
  assert.equal(await movetext(page), '1. e4 c5 2. c3 *');
  await sees(page, '#moves .move', ['e4', 'c5', 'c3']);
  await sees(page, '#moves [aria-current]', ['e4']);
});

test('analysing a game leaves it as it was, even across a reload', async (page) => {
  await begin(page, {}, 'e4 e5');
  await page.click('#analyse');
  await page.click('#go-back');
  await play(page, 'c5');
  await load(page);
  await page.click('#return');
  assert.equal(await movetext(page), '1. e4 e5 *');
  await sees(page, STATUS, /Two players/);
});

test('one can play on against the computer from inside a variation', async (page) => {
  await act(page, 'loadPgn', ANNOTATED);
  await page.click('#moves >> text=/\\bc3/');
  await page.click('#play-on');
  await submitNewGame(page, { side: 'w' });
  await call(page, 'idle');
  const history = await call(page, 'history');
  assert.deepEqual([history.slice(0, 3), history.length], [['e4', 'c5', 'c3'], 4]);
  await sees(page, STATUS, /Your turn/);

  await act(page, 'loadPgn', '1. f3 e5 2. g4 Qh4#');
  assert.ok(await page.isDisabled('#play-on'));
});

test('a position is built piece by piece, and played', async (page) => {
  await page.click('#edit');
  await page.click('#editor-clear');
  await sees(page, '#remark', /not possible.*king/);
  assert.ok(await page.isDisabled('#editor-play'));

  for (const [brush, ...squares] of [
    ['wk', 'e1'],
    ['bk', 'e8'],
    ['wr', 'a1', 'h1', 'b3', 'c3'],
    ['remove', 'c3'],
  ]) {
    await choose(page, 'brush', brush);
    await clickSquares(page, ...squares);
  }
  await choose(page, 'brush', 'move');
  await drag(page, 'a1', 'a2');
  await drag(page, 'b3', { x: 2, y: 2 });
  assert.deepEqual(await drawnPieces(page), { e1: 'wk', e8: 'bk', a2: 'wr', h1: 'wr' });
  assert.ok(await page.isDisabled('[name="castling"][value="Q"]'));
  await page.check('[name="castling"][value="K"]');
  await choose(page, 'turn', 'b');
  await sees(page, '#remark .remark', []);

  await page.click('#editor-play');
  await submitNewGame(page);
  assert.equal(await call(page, 'fen'), '4k3/8/8/8/8/8/R7/4K2R b K - 0 1');
  await sees(page, STATUS, /Black to move Your turn/);
  assert.ok(await page.isHidden('#editor'));
});

const IMPOSSIBLE = [
  ['4k3/8/8/8/8/8/8/3KK3 w', /White.*king/i],
  ['P3k3/8/8/8/8/8/8/4K3 w', /pawn.*a8/i],
  ['4k3/8/8/8/8/8/4R3/4K3 w', /check/],
  ['4k3/8/8/8/8/P7/PPPPPPPP/4K3 w', /pawns/],
  ['4k3/8/8/8/8/8/8/4X3 w', /X/],
];

test('the editor says why a position is impossible, and Cancel restores the game', async (page) => {
  await begin(page, {}, 'e4');
  await page.click('#edit');
  for (const [fen, cause] of IMPOSSIBLE) {
    await typeFen(page, fen);
    await sees(page, '#remark', cause);
    assert.ok(await page.isDisabled('#editor-play'));
    assert.ok(await page.isDisabled('#editor-analyse'));
  }
  await typeFen(page, 'P3k3/8/8/8/8/8/8/4K3 w');
  assert.deepEqual(await marked(page, 'blamed'), ['a8']);

  await page.click('#editor-cancel');
  await assertHistory(page, 'e4');
  await assertBoardShows(page, await call(page, 'fen'));
  await sees(page, '#remark .remark', []);
});

test('the editor offers en passant only where it is legal', async (page) => {
  await page.click('#edit');
  assert.ok(await page.isHidden('#editor-en-passant'));
  await typeFen(page, '4k3/8/8/p2pP3/8/8/8/4K3 w');
  assert.deepEqual(await page.locator('#editor-en-passant option').allTextContents(), [
    'None',
    'd6',
  ]);
  await page.selectOption('#editor-en-passant', 'd6');
  await page.click('#editor-analyse');
  await sees(page, STATUS, /Analysis/);
  await clickSquares(page, 'e5', 'd6');
  await sees(page, '#moves .move', ['exd6 e.p.']);
});

test('a Chess960 FEN keeps its castling rights in the editor', async (page) => {
  await page.click('#edit');
  await typeFen(page, '1r3kr1/5p2/8/8/8/8/6P1/1R3K1R w HBgb - 0 1');
  assert.equal(await page.locator('[name="castling"]:checked').count(), 4);
  await page.uncheck('[name="castling"][value="Q"]');
  await page.click('#editor-analyse');
  assert.equal(await call(page, 'fen'), '1r3kr1/5p2/8/8/8/8/6P1/1R3K1R w Kkq - 0 1');
});

test('the opening is named as it is played, by position', async (page) => {
  await begin(page, {}, 'e4 c5');
  await sees(page, '#opening', ['B20 Sicilian Defense']);
  await play(page, 'Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6');
  await sees(page, '#opening', /^B90 .*Najdorf/);
  await play(page, 'Ke2');
  await sees(page, '#opening', /Najdorf/);
  await page.keyboard.press('Home');
  await page.keyboard.press('ArrowRight');
  await sees(page, '#opening', /King.s Pawn/);

  await begin(page, {}, 'c4 e6 Nc3 Bb4 d4 Nf6');
  await sees(page, '#opening', /Nimzo-Indian/);
  await begin(page);
  assert.equal(await page.textContent('#opening'), '');
});

test('a new main line has its own result, not that of the line before', async (page) => {
  for (const [line, expected] of [
    ['f3 e6', '1. f3 e6 (1... e5 2. e4) *'],
    ['f3 e6 g4 Qh4', '1. f3 e6 (1... e5 2. e4) 2. g4 Qh4# 0-1'],
  ]) {
    await act(page, 'loadPgn', '[Termination "time forfeit"] 1. f3 e5 2. e4 1-0');
    await editCopy(page);
    await page.keyboard.press('Home');
    await play(page, line);
    await page.click('#promote-line');
    assert.equal(await movetext(page), expected);
    assert.doesNotMatch(await call(page, 'pgn'), /1-0|time forfeit/);
  }
  await act(page, 'loadPgn', '1. f3 e5 1-0');
  await editCopy(page);
  await play(page, 'g4');
  assert.equal(await movetext(page), '1. f3 e5 2. g4 1-0');
  await play(page, 'Qh4');
  assert.equal(await movetext(page), '1. f3 e5 2. g4 Qh4# 0-1');
});

test('the arrow keys step from a checkbox, but not from a half-typed move', async (page) => {
  await act(page, 'loadPgn', '1. e4 e5 *');
  await page.press('#engine-switch', 'ArrowLeft');
  await assertHistory(page, 'e4');
  await page.fill('#typed-move', 'c');
  await page.keyboard.press('ArrowLeft');
  await assertHistory(page, 'e4');
});
