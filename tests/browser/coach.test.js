/** The coach's panel, and the warning before a blunder. */

import assert from 'node:assert/strict';
import { readFile, writeFile } from 'node:fs/promises';
import {
  act,
  assertBoardShows,
  assertHistory,
  begin,
  call,
  eventually,
  marked,
  play,
  sees,
} from './support/actions.js';
import { PHONE, load, pageTests } from './support/chromium.js';

const test = pageTests();

const ANSWER = '#coach-answer';
const DETAIL = '#review-detail';
const FORK = 'r3k3/pp6/8/3N4/8/8/PP6/4K3 w - - 0 30';
const SCHOLARS = 'e4 e5 Bc4 Nc6 Qh5';

function arrows(page) {
  return page
    .locator('.arrows__arrow')
    .evaluateAll((all) => all.map((it) => it.dataset.move).sort());
}

test('a hint comes in steps, and a line can be played through', async (page) => {
  await begin(page, { human: 'both', fen: FORK });
  await page.click('#ask-hint');
  await sees(page, ANSWER, /Look for a fork/);
  assert.deepEqual([await marked(page, 'mentioned'), await arrows(page)], [[], []]);
  await page.click('#ask-hint');
  await sees(page, ANSWER, /Look at the knight on d5/);
  assert.deepEqual(await marked(page, 'mentioned'), ['d5']);
  await page.click('#ask-hint');
  await sees(page, ANSWER, /Play Nc7\+: it forks/);
  assert.deepEqual(await arrows(page), ['c7a8', 'c7e8', 'd5c7']);

  await page.locator('.line__move').first().click();
  await assertBoardShows(page, 'r3k3/ppN5/8/8/8/8/PP6/4K3');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowRight');
  await sees(page, '.line__move:focus', /Nxa8/);
  assert.equal(await call(page, 'fen'), FORK);
  await page.focus('#typed-move');
  await assertBoardShows(page, FORK);

  await play(page, 'Nc7+');
  await eventually(async () => assert.deepEqual(await arrows(page), []));
});

test('with a rating in the settings, it warns of a trap at that level', async (page) => {
  await begin(page, { human: 'both' }, 'd4 e5 dxe5 Nc6 Nf3 Qe7 Bf4 Qb4+ Bd2 Qxb2');
  await page.click('#ask-hint');
  await sees(page, ANSWER, /rated 1500 finds? this/);
  await page.click('#settings');
  await page.fill('#own-rating', '1000');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Escape');
  await load(page);
  await page.click('#ask-threat');
  await sees(page, ANSWER, /Bc3 looks natural, but it .* a trap\. .* at your level .*Bb4/);
});

test('a review starts with the fault that a stronger player avoids', async (page) => {
  await act(page, 'loadPgn', '1. e4 e5 2. Nf3 d6 3. Bc4 Bg4 4. Nc3 g6 5. Nd4 Bxd1 *');
  await page.click('#show-review');
  await sees(page, '#review-avoidable', /would have avoided: 5\. Nd4/);
  await page.locator('.review__lesson').first().click();
  await sees(page, DETAIL, /rated 1800 avoids? an error of this size/);
});

test('each question is answered, and a sentence draws what it speaks of', async (page) => {
  await begin(page, { human: 'both' }, SCHOLARS);
  await page.click('#ask-threat');
  await sees(page, ANSWER, /White threatens Qxf7#/);
  await page.locator('.statement__text').first().hover();
  assert.deepEqual([await arrows(page), await marked(page, 'mentioned')], [['h5f7'], ['e8', 'f7']]);
  await page.hover('#flip');
  assert.deepEqual(await arrows(page), []);

  await page.click('#ask-plan');
  await sees(page, ANSWER, /Black's plan is to.*yet to develop/);
  await page.click('#ask-castling');
  await page.getByText('Black cannot castle kingside now.').click();
  await page.getByText('the knight on g8 are in the way').focus();
  assert.deepEqual(await marked(page, 'mentioned'), ['f8', 'g8']);

  await page.click('#ask-why');
  await sees(page, ANSWER, /Qh5 threatens Qxf7#/);
  assert.equal(await page.isVisible('.coach__logic'), false);
  await page.getByText('As logic').click();
  await sees(page, '[open] > .coach__logic', /threaten\(Qxf7#\)/);
  await page.click('#ask-weakens');
  await sees(page, ANSWER, /brings the queen out/);
  await page.click('#ask-decide');
  await sees(page, ANSWER, /Bxf7\+ .* check, capture/);
  await page.locator('.coach__fold--best > summary').click();
  await sees(page, ANSWER, /Searched to depth \d+\. Priority/);
  await page.click('#ask-whyNot');
  await play(page, 'Nf6');
  await sees(page, ANSWER, /Blunder.*Nf6 allows Qxf7#.* was better/);
});

test('on a phone, an answer comes into view under the board', PHONE, async (page) => {
  await begin(page, { fen: FORK }, 'Kd2 Kd7');
  await page.click('#ask-hint');
  await sees(page, ANSWER, /Press Hint again/);
  const [answer, board] = [
    await page.locator(ANSWER).boundingBox(),
    await page.locator('#board').boundingBox(),
  ];
  assert.ok(board.y >= 0 && answer.y + answer.height <= PHONE.viewport.height + 1);
});

test('a move after a null move is explained', async (page) => {
  await act(page, 'loadPgn', '1. e4 -- 2. d4 e5');
  await page.click('#show-coach');
  await page.click('#ask-why');
  await sees(page, ANSWER, /2…\se5/);
});

test('the computer gives its reason, until the coach is switched off for good', async (page) => {
  await begin(page, { human: 'b', depth: 3, fen: FORK });
  await sees(page, ANSWER, /^Nc7\+ forks the king on e8 and the rook on a8/);
  await page.uncheck('#coach-switch');
  await load(page);
  assert.deepEqual(
    [await page.isChecked('#coach-switch'), await page.isVisible('#ask-hint')],
    [false, false],
  );
});

test('a warning holds the computer and the clock until the player decides', async (page) => {
  await page.check('#warn-switch');
  await page.locator('#ask-hint[aria-disabled="false"]').waitFor();
  const fen = 'r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3';
  await begin(page, { human: 'b', depth: 3, fen, clock: { baseMs: 60_000, incrementMs: 0 } });
  await play(page, 'Nf6');
  await sees(page, '#blunder-warning:not([hidden])', /Nf6 allows Qxf7#/);
  await sees(page, '#status-detail', ['The game waits for your answer']);
  const stopped = await call(page, 'clock');
  await page.click('#edit');
  await page.click('#editor-cancel');
  // Longer than the computer pauses before its move.
  await page.waitForTimeout(400);
  assert.deepEqual(await call(page, 'clock'), stopped);

  await load(page);
  await sees(page, '#blunder-warning:not([hidden])', /Nf6 allows Qxf7#/);
  await assertHistory(page, 'Nf6');
  const again = await call(page, 'clock');
  assert.deepEqual(await call(page, 'clock'), again);
  await page.click('#take-back');
  await assertHistory(page, '');
  await eventually(async () => assert.ok((await call(page, 'clock')).b < stopped.b));

  await play(page, 'g6');
  await call(page, 'idle');
  assert.equal((await call(page, 'history')).length, 2);
  await act(page, 'undo');
  await play(page, 'Nf6');
  await page.click('#play-anyway');
  await call(page, 'idle');
  await assertHistory(page, 'Nf6 Qxf7#');
});

test('a stalemate is warned of, and Escape takes it back', async (page) => {
  await page.check('#warn-switch');
  await page.locator('#ask-hint[aria-disabled="false"]').waitFor();
  await begin(page, { human: 'w', fen: '7k/8/5K2/8/8/8/8/6Q1 w - - 0 1' }, 'Qg6');
  await sees(page, '#blunder-warning:not([hidden])', /Qg6 is stalemate/);
  await sees(page, '#status-detail', ['The game waits for your answer']);
  await page.keyboard.press('Escape');
  await assertHistory(page, '');
});

test('restored moves keep their own verdicts', async (page) => {
  // Read from PGN again, Nf6 would get the node that g6 has.
  await act(page, 'loadPgn', `${SCHOLARS} g6`);
  await page.click('#go-back');
  await play(page, 'Nf6');
  await page.click('#promote-line');
  await page.click('#delete-line');
  await page.click('#show-review');
  await page.click('#undo-edit');
  await page.click('.review__moment >> text=Nf6');
  await sees(page, DETAIL, /Nf6 allows Qxf7#/);
});

test('the report of `kibitzer review` has the pieces of the page', async (page) => {
  const file = new URL('../../src/report/pieces.svg', import.meta.url);
  const sprite = await page.evaluate(async () => {
    const { createSprite } = await import('./js/board/pieces.js');
    return createSprite().outerHTML.replace(/\s+/g, ' ');
  });
  if (process.env.UPDATE_PIECES) await writeFile(file, `${sprite}\n`);
  assert.ok((await readFile(file, 'utf8')).trim() === sprite, 'run this test with UPDATE_PIECES=1');
});
