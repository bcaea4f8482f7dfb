/** The levels, and the engine at the analysis board. */

import assert from 'node:assert/strict';
import {
  STATUS,
  act,
  assertHistory,
  begin,
  call,
  choose,
  drag,
  eventually,
  play,
  sees,
  submitNewGame,
  texts,
} from './support/actions.js';
import { PHONE, load, pageTests } from './support/chromium.js';

const test = pageTests();

/** Black mates in two, with Qd1+. */
const BLACK_MATES = '[FEN "3r2k1/3q1ppp/8/8/8/8/5PPP/R5K1 b - - 0 30"] *';
const WHITE_WINS_A_QUEEN = '[FEN "6k1/5ppp/8/3q4/8/2N5/5PPP/6K1 w - - 0 30"] *';

function arrows(page) {
  return page
    .locator('.arrows__arrow--bold')
    .evaluateAll((all) => all.map((it) => it.dataset.move));
}

const barFill = async (page) => Number(await page.getAttribute('#eval-bar', 'aria-valuenow'));

test('a level is chosen in the dialog, and outlasts a reload', PHONE, async (page) => {
  await page.click('#new-game');
  await sees(page, '#level-choices .choice', /^1 \d+ 2 \d+ .* 10 \d+$/);
  await choose(page, 'difficulty', 'level 5');
  await sees(page, '#difficulty-hint', /^Club player: about \d+/);
  await submitNewGame(page, { side: 'b' });
  await call(page, 'idle');
  await load(page);
  await sees(page, '#far-player', /Kibitzer Club player, level 5/);
  assert.match(await call(page, 'pgn'), /\[White "Kibitzer \(level 5\)"\]/);

  await act(page, 'newGame');
  await sees(page, '#far-player', /level 5/);
  await act(page, 'newGame', { depth: 1 });
  await sees(page, '#far-player', /Kibitzer depth 1/);
});

test('any rating is chosen in the dialog, and outlasts a reload', PHONE, async (page) => {
  await page.click('#new-game');
  await choose(page, 'difficulty', 'rating');
  await page.fill('#opponent-rating', '2401');
  await page.click('#start-game');
  assert.ok(await page.isVisible('#opponent-rating'));
  await page.fill('#opponent-rating', '1327');
  await submitNewGame(page, { side: 'b' });
  await call(page, 'idle');
  await load(page);
  await sees(page, '#far-player', /Kibitzer rated 1327/);
  assert.match(await call(page, 'pgn'), /\[White "Kibitzer \(rating 1327\)"\]/);
  assert.equal((await call(page, 'history')).length, 1);
  await page.click('#new-game');
  assert.equal(await page.inputValue('#opponent-rating'), '1327');
});

test('a strong level resigns a lost game, and plays on if that is taken back', async (page) => {
  await act(page, 'loadPgn', '1. e4 e5 2. Nf3 Qh4 3. Nxh4 Nc6 4. Nf3 d6 5. Nc3 Nf6 6. d3 *');
  await page.click('#play-on');
  await choose(page, 'difficulty', 'level 7');
  await submitNewGame(page, { side: 'w' });
  await sees(page, STATUS, /resign/i);
  await act(page, 'undo');
  await call(page, 'idle');
  assert.equal((await call(page, 'history')).length, 12);
  assert.equal((await call(page, 'state')).outcome, null);
});

test('every level answers', async (page) => {
  for (let level = 1; level <= 10; level++) {
    await begin(page, { human: 'w', level }, 'e4');
    await call(page, 'idle');
    assert.equal((await call(page, 'history')).length, 2, `level ${level}`);
  }
});

test('analysis shows the best lines, a bar and an arrow; a line plays its move', async (page) => {
  await act(page, 'loadPgn', BLACK_MATES);
  await sees(page, '.engine__line', /^#-2 30\.\.\. Qd1\+ 31\. Rxd1 Rxd1# [-#]/);
  assert.deepEqual([await arrows(page), await barFill(page)], [['d7d1'], 0]);

  await page.click('.engine__line');
  await assertHistory(page, 'Qd1+');
  await sees(page, '.engine__line', ['#-1 31. Rxd1 Rxd1#', '', '']);
  await drag(page, 'a1', 'd1');
  await play(page, 'Rxd1#');
  await sees(page, STATUS, /checkmate/i);
  await sees(page, '.engine__line', ['', '', '']);
  assert.deepEqual(await arrows(page), []);
});

test('the lines deepen, and never belong to another position', async (page) => {
  await act(page, 'loadPgn', '1. e4 *');
  await sees(page, '#engine-progress', /^Depth ([6-9]|\d\d)/);
  await sees(page, '.engine__line', /^\S+ 1\.\.\. /);

  await act(page, 'loadPgn', WHITE_WINS_A_QUEEN);
  assert.doesNotMatch((await texts(page, '.engine__line')).join(), / 1\.\.\. /);
  await eventually(async () => assert.deepEqual(await arrows(page), ['c3d5']));
  assert.ok((await barFill(page)) > 70);
});

test('the arrow follows the board when it is flipped', async (page) => {
  await act(page, 'loadPgn', WHITE_WINS_A_QUEEN);
  await page.click('#flip');
  const arrow = await page.locator('.arrows__arrow--bold').boundingBox();
  const target = await page.locator('[data-square="d5"]').boundingBox();
  assert.ok(Math.abs(arrow.y + arrow.height - (target.y + target.height / 2)) < target.height / 4);
});

test('the engine can be switched off, and is never on during a game', async (page) => {
  const shown = '#eval-bar, .engine__line, .arrows__arrow';
  await act(page, 'loadPgn', WHITE_WINS_A_QUEEN);
  await sees(page, '.engine__line', /Nxd5/);
  await page.uncheck('#engine-switch');
  await eventually(async () =>
    assert.equal(await page.locator(shown).filter({ visible: true }).count(), 0),
  );
  await load(page);
  assert.equal(await page.isChecked('#engine-switch'), false);

  await page.check('#engine-switch');
  await sees(page, '.engine__line', /Nxd5/);
  await begin(page, { human: 'w' });
  assert.equal(await page.locator(`#engine, ${shown}`).filter({ visible: true }).count(), 0);
});
