/** The rules as a player meets them: through the board, by mouse and by finger. */

import assert from 'node:assert/strict';
import {
  START,
  STATUS,
  act,
  assertBoardShows,
  assertHistory,
  begin,
  bottomSide,
  call,
  centreOf,
  clickSquares,
  drag,
  dragByFinger,
  marked,
  play,
  sees,
  startByDialog,
  tapSquares,
  eventually,
} from './support/actions.js';
import { PHONE, pageTests } from './support/chromium.js';

const test = pageTests();

const CASTLING = 'r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1';
const PROMOTION = '1r5k/P7/8/8/8/8/p6K/8 w - - 0 1';

test('the start has 20 legal moves, and White is to move', async (page) => {
  assert.equal(new Set(await call(page, 'legalMoves')).size, 20);
  assert.equal(await call(page, 'fen'), START);
  await assertBoardShows(page, START);
  await sees(page, STATUS, /White to move/);
});

test('Fool’s mate is announced, and no further move is accepted', async (page) => {
  await begin(page);
  await clickSquares(page, 'f2', 'f3', 'e7', 'e5', 'g2', 'g4', 'd8', 'h4');
  await sees(page, STATUS, /0–1.*checkmate/i);
  await clickSquares(page, 'a2', 'a3');
  await drag(page, 'b2', 'b3');
  assert.equal((await call(page, 'move', 'a3')).error.code, 'game_over');
  assert.deepEqual(await call(page, 'legalMoves'), []);
  await assertHistory(page, 'f3 e5 g4 Qh4#');

  await page.click('#play-again');
  await assertBoardShows(page, START);
  await sees(page, STATUS, /^White to move Two players/);
});

test('en passant is offered exactly once, and is gone a move later', async (page) => {
  await begin(page, {}, 'e4 a6 e5 d5');
  const captures = async () => (await call(page, 'legalMoves')).filter((san) => san === 'exd6');
  assert.deepEqual(await captures(), ['exd6']);
  await clickSquares(page, 'e5');
  assert.deepEqual(await marked(page, 'ring'), ['d6']);

  await play(page, 'h3 h6');
  assert.deepEqual(await captures(), []);
  await clickSquares(page, 'e5');
  assert.deepEqual(await marked(page, 'target'), ['e6']);
  await clickSquares(page, 'd6');
  await sees(page, '#remark', /en passant/i);
  await assertHistory(page, 'e4 a6 e5 d5 h3 h6');
});

test('a move that exposes the king is refused, with its sentence and squares', async (page) => {
  await begin(page, {}, 'd4 e6 Nc3 Bb4');
  const before = await call(page, 'fen');
  for (const move of [clickSquares, drag]) {
    await move(page, 'c3', 'e4');
    await sees(
      page,
      '#remark',
      /^Your knight on c3 is pinned to your king by the bishop on b4\. FIDE article 3\.9/,
    );
    assert.ok((await marked(page, 'blamed')).includes('b4'));
    assert.equal(await call(page, 'fen'), before);
    await assertBoardShows(page, before);
  }
  await clickSquares(page, 'e2', 'e4');
  await sees(page, '#remark .remark', []);
  assert.deepEqual(await marked(page, 'blamed'), []);
});

test('refused castling lights the attacker', async (page) => {
  await begin(page, { fen: '4kr2/8/8/8/8/8/8/4K2R w K - 0 1' });
  for (const target of ['g1', 'h1']) {
    await drag(page, 'e1', target);
    await sees(page, '#remark', /castl.*f1.*rook on f8/i);
    assert.ok((await marked(page, 'blamed')).includes('f8'));
    await page.keyboard.press('Escape');
    assert.deepEqual(await marked(page, 'blamed'), []);
  }
});

/** Each is a start, and moves from it as [from, to, SAN, promotion]. */
const SPECIAL_MOVES = [
  [CASTLING, ['e1', 'g1', 'O-O'], ['e8', 'c8', 'O-O-O']],
  [CASTLING, ['e1', 'a1', 'O-O-O'], ['e8', 'h8', 'O-O']],
  ['4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 2', ['e5', 'd6', 'exd6']],
  [PROMOTION, ['a7', 'b8', 'axb8=N', 'n'], ['a2', 'a1', 'a1=R', 'r']],
];

const HANDS = [
  ['click', clickSquares, {}],
  ['mouse drag', drag, {}],
  ['tap', tapSquares, PHONE],
  ['finger drag', dragByFinger, PHONE],
];

for (const [hand, move, device] of HANDS) {
  test(
    `castling, en passant and under-promotion by ${hand}, either way up`,
    device,
    async (page) => {
      for (const side of ['w', 'b']) {
        for (const [fen, ...moves] of SPECIAL_MOVES) {
          await begin(page, { fen });
          if (side === 'b') await call(page, 'flip');
          assert.equal(await bottomSide(page), side);
          for (const [from, to, san, promotion] of moves) {
            await move(page, from, to);
            if (promotion)
              await page[device.hasTouch ? 'tap' : 'click'](`[data-promotion="${promotion}"]`);
            assert.equal((await call(page, 'history')).at(-1), san, `${side} at the bottom`);
          }
          await assertBoardShows(page, await call(page, 'fen'));
        }
      }
    },
  );
}

test('the picker opens on the promotion square, and can be cancelled', async (page) => {
  await begin(page, { fen: PROMOTION });
  const cancellations = [
    () => page.keyboard.press('Escape'),
    () => page.click('[aria-label="Cancel promotion"]'),
    () => clickSquares(page, 'e4'),
    () => page.click('#status'),
  ];
  for (const cancel of cancellations) {
    await drag(page, 'a7', 'a8');
    assert.equal(await page.locator('[data-promotion]').count(), 4);
    const square = await page.locator('[data-square="a8"]').boundingBox();
    const { x, y } = await centreOf(page, '[data-promotion="q"]');
    assert.ok(x > square.x && x < square.x + square.width);
    assert.ok(y > square.y && y < square.y + square.height);

    await cancel();
    assert.equal(await page.locator('[data-promotion]').count(), 0);
    await assertHistory(page, '');
    await assertBoardShows(page, PROMOTION);
    await page.click('#flip');
  }
  await clickSquares(page, 'a7', 'a8');
  await page.click('[data-promotion="b"]');
  await assertHistory(page, 'a8=B');
});

test('targets get dots, captures rings, and the last move and a check show', async (page) => {
  await begin(page, {}, 'e4 d5');
  assert.deepEqual(await marked(page, 'last-move'), ['d5', 'd7']);
  await clickSquares(page, 'e4');
  assert.deepEqual(await marked(page, 'selected'), ['e4']);
  assert.deepEqual(await marked(page, 'dot'), ['e5']);
  assert.deepEqual(await marked(page, 'ring'), ['d5']);
  await clickSquares(page, 'g1');
  assert.deepEqual(await marked(page, 'target'), ['e2', 'f3', 'h3']);
  await clickSquares(page, 'g1', 'd5');
  assert.deepEqual(await marked(page, 'selected'), []);

  await drag(page, 'f1', { x: 2, y: 2 });
  await assertBoardShows(page, await call(page, 'fen'));
  await drag(page, 'f1', 'b5');
  assert.deepEqual(await marked(page, 'last-move'), ['b5', 'f1']);
  assert.deepEqual(await marked(page, 'check'), ['e8']);
  await sees(page, STATUS, /Black to move, in check/);
  await play(page, 'c6');
  assert.deepEqual(await marked(page, 'check'), []);
});

test('the move list spells moves as players do, and trays keep the balance', async (page) => {
  await begin(page, {}, 'e4 Nf6 e5 d5 exd6 e6 dxc7 Be7 Nf3 O-O cxd8=Q');
  const listed = [
    'e4',
    'Nf6',
    'e5',
    'd5',
    'exd6 e.p.',
    'e6',
    'dxc7',
    'Be7',
    'Nf3',
    'O-O',
    'cxd8=Q',
  ];
  await sees(page, '#moves .move', listed);
  assert.doesNotMatch(await call(page, 'pgn'), /e\.p\./);

  await play(page, 'Rxd8');
  const tray = (side) => page.getAttribute(`#${side}-player .tray`, 'aria-label');
  const whites = 'Captured: black pawn, black pawn, black queen. Ahead by 10.';
  // The trays are drawn a frame after the board.
  await eventually(async () => assert.equal(await tray('near'), whites));
  assert.equal(await tray('far'), 'Captured: white queen.');
  assert.equal(await page.locator('#near-player .tray svg').count(), 3);
  await sees(page, '#near-player .tray', ['+10']);
  await page.click('#flip');
  await eventually(async () => assert.equal(await tray('far'), whites));
  await page.click('#undo');
  await eventually(async () => assert.equal(await tray('near'), 'Captured: nothing.'));
});

test('the move list scrolls to the latest move', async (page) => {
  const pawnMoves = [...'abcdefgh'].flatMap((file) => [`${file}3 ${file}6`, `${file}4 ${file}5`]);
  await begin(page, {}, `${pawnMoves.join(' ')} Ke2 Ke7 Kd3 Kd6 Kc3 Kc6 Kb3 Kb6 Ka2 Ka7`);
  await page.waitForFunction(() => {
    const list = document.querySelector('#moves');
    const latest = list.querySelector('[aria-current]').getBoundingClientRect();
    return list.scrollTop > 0 && latest.bottom <= list.getBoundingClientRect().bottom + 1;
  });
  await sees(page, '#moves [aria-current]', ['Ka7']);
});

const ENDINGS = [
  ['checkmate', '6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1', 'Ra8#', /^1–0 .*checkmate/i],
  ['stalemate', '7k/8/8/6Q1/8/8/8/K7 w - - 0 1', 'Qg6', /^½–½ .*stalemate/i],
  ['threefold_repetition', START, 'Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8', /^½–½ .*repetition/i],
  ['fifty_moves', '7k/8/8/8/8/8/8/KR6 w - - 99 80', 'Rb2', /^½–½ .*fifty/i],
  ['insufficient_material', '7k/8/8/8/8/8/r7/KN6 w - - 0 1', 'Kxa2', /^½–½ .*material/i],
];

test('every ending on the board has a banner with its result and reason', async (page) => {
  for (const [reason, fen, moves, banner] of ENDINGS) {
    await begin(page, { fen }, moves);
    await sees(page, STATUS, banner);
    assert.equal((await call(page, 'state')).outcome.reason, reason);
    assert.ok(await page.isVisible('#play-again'));
    assert.ok(await page.isDisabled('#resign'));
  }
});

test('two players resign, decline a draw and agree to one', async (page) => {
  await begin(page, {}, 'e4');
  await page.click('#resign');
  await page.click('#confirm-resign');
  await sees(page, STATUS, /^1–0 .*resign/i);

  await begin(page, {}, 'e4 e5');
  await page.click('#offer-draw');
  await sees(page, '#draw-offer-text', ['White offers a draw.']);
  await page.click('#decline-draw');
  await sees(page, STATUS, /declined/);
  assert.equal((await call(page, 'acceptDraw')).success, false);

  await play(page, 'Nf3');
  await page.click('#offer-draw');
  await page.click('#accept-draw');
  await sees(page, STATUS, /^½–½ .*agree/i);
  await sees(page, '#draw-offer', []);
});

test('Chess960 starts from a number, or at random', async (page) => {
  await startByDialog(page, { side: 'both', variant: 'chess960', number: 0 });
  await assertBoardShows(page, 'bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR');
  await sees(page, '#opening', ['Chess960, start 0']);
  assert.match(await call(page, 'pgn'), /\[Variant "Chess960"\]/);

  await startByDialog(page, { number: 960 });
  assert.ok(await page.isVisible('#new-game-dialog'), 'there is no start 960');
  await page.keyboard.press('Escape');

  const starts = new Set();
  for (let round = 0; round < 4; round++) {
    await startByDialog(page, { number: '' });
    const fen = await call(page, 'fen');
    assert.match(fen, /^(?=\w{8}\/)[bnq]*r[bnq]*k[bnq]*r/);
    starts.add(fen);
  }
  assert.ok(starts.size > 1);
});

test('in Chess960 the king castles onto its rook, and a single step stays a step', async (page) => {
  const fen = '1r3kr1/5p2/8/8/8/8/6P1/1R3K1R w KQkq - 0 1';
  await begin(page, { fen, chess960: true });
  await clickSquares(page, 'f1', 'g1');
  await assertHistory(page, 'Kg1');
  await act(page, 'undo');

  await clickSquares(page, 'f1', 'h1');
  await drag(page, 'f8', 'g8');
  await assertHistory(page, 'O-O O-O');
  await assertBoardShows(page, '1r3rk1/5p2/8/8/8/8/6P1/1R3RK1');
  await act(page, 'undo');
  await drag(page, 'f8', 'b8');
  await assertBoardShows(page, '2kr2r1/5p2/8/8/8/8/6P1/1R3RK1');
});
