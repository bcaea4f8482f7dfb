/** Arrows and circles, by the right button. */

import assert from 'node:assert/strict';
import { act, begin, call, centreOf, clickSquares, marked, play } from './support/actions.js';
import { load, pageTests } from './support/chromium.js';

const test = pageTests({ analyses: false });

async function draw(page, from, to, ...keys) {
  const start = await centreOf(page, `[data-square="${from}"]`);
  const end = to ? await centreOf(page, `[data-square="${to}"]`) : { x: 2, y: 2 };
  for (const key of keys) await page.keyboard.down(key);
  await page.mouse.move(start.x, start.y);
  await page.mouse.down({ button: 'right' });
  await page.mouse.move(end.x, end.y);
  await page.mouse.up({ button: 'right' });
  for (const key of keys) await page.keyboard.up(key);
}

async function assertShapes(page, expected) {
  const drawn = await page.$$eval('.arrows__shape', (shapes) =>
    shapes.map(({ dataset }) => `${dataset.color} ${dataset.move}`),
  );
  assert.deepEqual(drawn.sort(), expected);
}

test('in analysis, shapes are read, drawn, rubbed out and kept with their move', async (page) => {
  await act(page, 'loadPgn', '1. e4 {[%csl Rd5]} *');
  await assertShapes(page, ['red d5']);
  await call(page, 'flip');
  await draw(page, 'g8', 'f6');
  await draw(page, 'e4', 'e4', 'Alt');
  await draw(page, 'b8', 'c6', 'Shift');
  await draw(page, 'b8', 'c6', 'Shift', 'Alt');
  await draw(page, 'd5', 'd5', 'Control');
  await draw(page, 'a2', null);
  await clickSquares(page, 'a5');
  const shapes = ['blue e4', 'green g8f6', 'yellow b8c6'];
  await assertShapes(page, shapes);
  const pgn = (await call(page, 'pgn')).replace(/\s+/g, ' ');
  assert.match(pgn, /\[%cal Gg8f6,Yb8c6\]/);
  assert.match(pgn, /\[%csl Be4\]/);
  assert.match(await page.getAttribute('[data-square=g8]', 'aria-label'), /green arrow to f6/);

  await page.click('#go-back');
  await assertShapes(page, []);
  await page.click('#go-forward');
  await load(page);
  await assertShapes(page, shapes);
});

test('in a game, shapes last until a move or a click, and cancelling draws none', async (page) => {
  await begin(page);
  await clickSquares(page, 'e2');
  await draw(page, 'd4', 'd4');
  assert.deepEqual(await marked(page, 'selected'), []);
  await assertShapes(page, []);

  for (const rubOut of [() => clickSquares(page, 'a5'), () => play(page, 'e4')]) {
    await draw(page, 'g1', 'f3');
    await assertShapes(page, ['green g1f3']);
    await rubOut();
    await assertShapes(page, []);
  }
  assert.doesNotMatch(await call(page, 'pgn'), /%cal/);
});
