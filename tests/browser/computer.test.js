/** Playing the computer: its turns, undo, draws, premoves, `window.game` and sounds. */

import assert from 'node:assert/strict';
import {
  START,
  STATUS,
  act,
  answersHeld,
  assertBoardShows,
  assertHistory,
  begin,
  bottomSide,
  call,
  clickSquares,
  drag,
  eventually,
  holdAnswers,
  marked,
  play,
  releaseAnswers,
  sees,
  startByDialog,
  texts,
} from './support/actions.js';
import { load, pageTests } from './support/chromium.js';

const test = pageTests();
const HELD = { prepare: holdAnswers };

/** After Ra8+, Black's only move is Kh7. */
const FORCED_REPLY = '6k1/5pp1/7p/8/8/8/1P3PPP/R5K1 w - - 0 1';

async function exchange(page, move) {
  await play(page, move);
  await call(page, 'idle');
  return call(page, 'history');
}

test('it answers as Black, and opens as White', async (page) => {
  await clickSquares(page, 'e2', 'e4');
  await call(page, 'idle');
  assert.equal((await call(page, 'history')).length, 2);
  await sees(page, STATUS, /White to move Your turn/);

  await startByDialog(page, { side: 'b', difficulty: 'depth 3' });
  await call(page, 'idle');
  assert.equal((await call(page, 'history')).length, 1);
  assert.equal(await bottomSide(page), 'b');
  await sees(page, '#far-player', /Kibitzer depth 3/);
  assert.ok(await page.isDisabled('#undo'), 'its opening move is not ours to take back');
  await drag(page, 'g8', 'f6');
  await call(page, 'idle');
  assert.equal((await call(page, 'history')).length, 3);
  await assertBoardShows(page, await call(page, 'fen'));
});

test('ten moves, a reload, and the state is identical', async (page) => {
  // Behind locked pawns neither side can end the game early, whatever the computer chooses.
  const fen = 'r3k2r/8/8/p1p1p1p1/PpPpPpPp/1P1P1P1P/8/R3K2R w KQkq - 0 1';
  await begin(page, { human: 'w', depth: 1, fen });
  for (const move of 'Rh2 Rg2 Rf2 Re2 Rd2 Rc2 Rb2 Rba2 Rb1 Rc1'.split(' '))
    await exchange(page, move);
  const picture = async () => [
    await call(page, 'state'),
    await call(page, 'pgn'),
    await texts(page, `${STATUS}, .player, #moves .move`),
    await marked(page, 'last-move'),
  ];
  const before = await picture();
  assert.equal(before[0].moves.length, 20);
  await load(page);
  assert.deepEqual(await picture(), before);
  await assertBoardShows(page, before[0].fen);
});

test('a computer that was thinking goes on after a reload', HELD, async (page) => {
  await play(page, 'e4');
  await load(page);
  await sees(page, STATUS, /Kibitzer is thinking/);
  await assertHistory(page, 'e4');
  await releaseAnswers(page);
  await call(page, 'idle');
  assert.equal((await call(page, 'history')).length, 2);
});

test('undo takes back both moves, and redo restores them', async (page) => {
  const [first, second] = [await exchange(page, 'Nf3'), await exchange(page, 'g3')];
  for (const [button, expected] of [
    ['#undo', first],
    ['#undo', []],
    ['#redo', first],
    ['#redo', second],
    ['#undo', first],
  ]) {
    await page.click(button);
    await call(page, 'idle');
    assert.deepEqual(await call(page, 'history'), expected);
    await assertBoardShows(page, await call(page, 'fen'));
  }
  await exchange(page, 'b3');
  assert.ok(await page.isDisabled('#redo'));
  assert.equal((await call(page, 'redo')).success, false);
});

test('undo during its thought cancels it, and the old answer is ignored', HELD, async (page) => {
  await begin(page, { human: 'w', fen: FORCED_REPLY }, 'h3');
  await answersHeld(page, 1);
  await page.click('#undo');
  await call(page, 'idle');
  await assertHistory(page, '');

  await play(page, 'Ra8+');
  await answersHeld(page, 2);
  await releaseAnswers(page);
  await call(page, 'idle');
  await assertHistory(page, 'Ra8+ Kh7');
  await sees(page, '.remark', []);
});

test('an answer meant for the last game never reaches the new one', HELD, async (page) => {
  await play(page, 'e4');
  await answersHeld(page, 1);
  await startByDialog(page, { side: 'w' });
  await assertBoardShows(page, START);

  await begin(page, { human: 'w', fen: FORCED_REPLY }, 'Ra8+');
  await answersHeld(page, 2);
  await releaseAnswers(page);
  await call(page, 'idle');
  await assertHistory(page, 'Ra8+ Kh7');
  await sees(page, '.remark', []);
});

test('nobody moves for the computer, nor for themselves on its turn', HELD, async (page) => {
  await play(page, 'e4');
  for (const move of ['e5', 'd2d4']) {
    assert.equal((await call(page, 'move', move)).error.code, 'not_your_turn');
  }
  await clickSquares(page, 'e7', 'e5');
  await assertHistory(page, 'e4');
});

test('it accepts a draw when losing, and declines when winning', async (page) => {
  await begin(page, { human: 'w', fen: '4k3/8/8/8/8/8/3Q4/4K3 w - - 0 40' });
  await page.click('#offer-draw');
  await sees(page, STATUS, /^½–½ .*agree/i);

  await begin(page, { human: 'w', fen: '4k3/3q4/8/8/8/8/8/4K3 w - - 0 40' });
  await page.click('#offer-draw');
  await sees(page, STATUS, /declined/);
  assert.equal((await call(page, 'state')).outcome, null);
});

test('an offer made during its thought is answered, and then it moves', HELD, async (page) => {
  await begin(page, { human: 'w', fen: '4k3/3q4/8/8/8/8/8/4K3 w - - 0 40' }, 'Kf2');
  await page.click('#offer-draw');
  await sees(page, STATUS, /considering your offer/);
  assert.equal((await call(page, 'acceptDraw')).success, false, 'not our own offer');
  await releaseAnswers(page);
  await call(page, 'idle');
  const { moves, outcome } = await call(page, 'state');
  assert.deepEqual([moves.length, outcome], [2, null]);
});

test('resigning during its thought ends the game, and undo takes that back', HELD, async (page) => {
  await play(page, 'e4');
  await answersHeld(page, 1);
  await page.click('#resign');
  await page.click('#confirm-resign');
  await releaseAnswers(page);
  await call(page, 'idle');
  await sees(page, STATUS, /^0–1 .*resign.*Kibitzer won/i);
  await assertHistory(page, 'e4');

  await page.click('#undo');
  await call(page, 'idle');
  const { moves, outcome } = await call(page, 'state');
  assert.deepEqual([moves.length, outcome], [2, null]);
});

test('it mates when it can, and the player is told who won', async (page) => {
  await begin(page, { human: 'b', depth: 1, fen: '6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1' });
  await sees(page, STATUS, /^1–0 .*checkmate.*Kibitzer won/i);
  await act(page, 'loadFen', '6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1');
  await drag(page, 'a1', 'a8');
  await sees(page, STATUS, /You won/);
});

async function premove(page, from, to) {
  await begin(page, { human: 'w', fen: FORCED_REPLY }, 'Ra8+');
  await drag(page, from, to);
  assert.deepEqual(await marked(page, 'premove'), [from, to].sort());
  await assertHistory(page, 'Ra8+');
}

test('a premove is played as soon as the computer has moved', HELD, async (page) => {
  await premove(page, 'b2', 'b4');
  await releaseAnswers(page);
  await call(page, 'idle');
  const history = await call(page, 'history');
  assert.deepEqual([history.slice(0, 3), history.length], [['Ra8+', 'Kh7', 'b4'], 4]);
  assert.deepEqual(await marked(page, 'premove'), []);
});

test('a move that is typed in the computer’s turn is a premove', HELD, async (page) => {
  const type = async (text) => {
    await page.fill('#typed-move', text);
    await page.keyboard.press('Enter');
  };
  // Black's only move is Rxe8, after which the other rook can take it.
  await begin(page, { human: 'w', fen: 'r5k1/5ppp/8/8/8/8/4R3/4R1K1 w - - 0 1' }, 'Re8+');
  await type('Rd3');
  await sees(page, '#remark', /rook on e1 cannot go to d3/);
  assert.deepEqual(await marked(page, 'premove'), []);
  await type('Rxe8');
  assert.deepEqual(await marked(page, 'premove'), ['e1', 'e8']);
  assert.equal(await page.inputValue('#typed-move'), '');
  await releaseAnswers(page);
  await call(page, 'idle');
  await assertHistory(page, 'Re8+ Rxe8 Rxe8#');
});

test('a premove may promote, to the piece that was picked', HELD, async (page) => {
  await begin(page, { human: 'w', fen: '6k1/1P3pp1/7p/8/8/8/5PPP/R5K1 w - - 0 1' }, 'Ra8+');
  await drag(page, 'b7', 'b8');
  await page.click('[data-promotion="r"]');
  await releaseAnswers(page);
  await call(page, 'idle');
  assert.deepEqual((await call(page, 'history')).slice(0, 3), ['Ra8+', 'Kh7', 'b8=R']);
});

test('at a level standstill the computer offers a draw, which can be accepted', async (page) => {
  await begin(page, { human: 'b', depth: 2, fen: 'r5k1/8/8/8/8/8/8/1R4K1 w - - 40 60' });
  await sees(page, '#draw-offer-text', ['Kibitzer offers a draw.']);
  await page.click('#accept-draw');
  await sees(page, STATUS, /Draw by agreement/);
});

test('a premove is cancelled by Escape, a right-click or a click elsewhere', HELD, async (page) => {
  for (const cancel of [
    () => page.keyboard.press('Escape'),
    () => page.click('[data-square="e4"]', { button: 'right' }),
    () => clickSquares(page, 'e4'),
  ]) {
    await premove(page, 'b2', 'b4');
    await cancel();
    assert.deepEqual(await marked(page, 'premove'), []);
  }
  await releaseAnswers(page);
  await call(page, 'idle');
  await assertHistory(page, 'Ra8+ Kh7');
});

test('a premove that turns out illegal is dropped, with the reason', HELD, async (page) => {
  await premove(page, 'b2', 'c3');
  await releaseAnswers(page);
  await call(page, 'idle');
  await assertHistory(page, 'Ra8+ Kh7');
  assert.deepEqual(await marked(page, 'premove'), []);
  await sees(page, '#remark', /c3/);
});

const BAD_CALLS = [
  ['move', undefined, 'unreadable'],
  ['move', { from: 'e7', to: 'e5' }, 'unreadable'],
  ['move', '', 'unreadable'],
  ['move', 'e7e4', 'cannot_move_that_way'],
  ['newGame', { human: 'white' }, /human must be/],
  ['newGame', { depth: 0 }, /depth must be/],
  ['newGame', { depth: '2' }, /depth must be/],
  ['newGame', { level: 11 }, /level must be/],
  ['newGame', { level: null }, /level must be/],
  ['newGame', { level: 2, depth: 2 }, /not both/],
  ['newGame', { colour: 'w' }, /not colour/],
  ['newGame', { chess960: 960 }, /0 to 959/],
  ['newGame', { clock: { baseMs: -1 } }, /baseMs/],
  ['newGame', { clock: '5+3' }, /baseMs/],
  ['newGame', { clock: 0 }, /baseMs/],
  ['newGame', { fen: '8/8/8/8/8/8/8/8 w' }, /king/],
  ['newGame', 'b', /object/],
  ['newGame', 3, /object/],
  ['loadFen', undefined, /text/],
  ['loadFen', 'rnbqkbnr/pppppppp w', /rank/],
  ['loadPgn', 42, /text/],
  ['loadPgn', '', /no game/],
  ['loadPgn', '1. e4 e5 2. Ke3', /Ke3/],
  ['redo', undefined, /no move/],
  ['acceptDraw', undefined, /offer/],
];

test('window.game refuses bad arguments with the cause, and keeps the game', async (page) => {
  await begin(page);
  const move = { san: 'e4', uci: 'e2e4' };
  assert.deepEqual(await call(page, 'move', 'e2e4'), { success: true, move });
  for (const [method, argument, cause] of BAD_CALLS) {
    const { success, error } = await call(page, method, argument);
    assert.equal(success, false, `${method}(${JSON.stringify(argument)})`);
    if (cause instanceof RegExp) assert.match(error.message, cause);
    else assert.equal(error.code, cause);
    await assertHistory(page, 'e4');
  }
});

/** Notes each sound's length. Time stands still, or a busy machine would drop sounds as stale. */
function recordSounds(context) {
  return context.addInitScript(() => {
    window.sounds = [];
    performance.now = () => 0;
    AudioBufferSourceNode.prototype.start = function () {
      window.sounds.push(this.buffer.length);
    };
  });
}

test(
  'move, capture and check sound different, unless muted',
  { prepare: recordSounds },
  async (page) => {
    const heard = (count) =>
      eventually(async () => {
        const sounds = await page.evaluate(() => window.sounds);
        assert.equal(sounds.length, count);
        return sounds;
      });
    await begin(page);
    await clickSquares(page, 'e2', 'e4', 'd7', 'd5', 'e4', 'd5', 'e7', 'e6', 'f1', 'b5');
    const [move, reply, capture, , check] = await heard(5);
    assert.equal(move, reply);
    assert.equal(new Set([move, capture, check]).size, 3);

    await page.click('#mute');
    await load(page);
    assert.equal(await page.getAttribute('#mute', 'aria-pressed'), 'true');
    await clickSquares(page, 'c7', 'c6');
    await page.click('#mute');
    await clickSquares(page, 'd5', 'c6');
    assert.deepEqual(await heard(1), [capture]);
  },
);
