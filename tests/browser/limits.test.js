/** Each limit of the page, from both sides. The figures are those of docs/command-line.md. */

import assert from 'node:assert/strict';
import { deflateSync } from 'node:zlib';
import { act, assertHistory, call, choose, eventually, sees } from './support/actions.js';
import { pageTests } from './support/chromium.js';

const test = pageTests({ analyses: false });

const MB = 2 ** 20;
const DAY_MS = 24 * 3600 * 1000;
const FEN = '4k3/8/8/8/8/8/4P3/4K3 w - - 0 1';

/** Drops a file of `text`, repeated, and padded to `bytes`. It is made in the page, for speed. */
function dropFile(page, text, { times = 1, bytes = 0 }) {
  return page.evaluate(
    ([unit, count, size]) => {
      const dataTransfer = new DataTransfer();
      const padding = new Uint8Array(Math.max(0, size - unit.length * count)).fill(32);
      dataTransfer.items.add(new File([unit.repeat(count), padding], 'games.pgn'));
      document.dispatchEvent(new DragEvent('drop', { dataTransfer }));
    },
    [text, times, bytes],
  );
}

test('an import has at most 64 MB', async (page) => {
  await dropFile(page, FEN, { bytes: 64 * MB + 1 });
  await sees(page, '#import-message', /more than the 64 MB/);
  await dropFile(page, FEN, { bytes: 64 * MB });
  await eventually(async () => assert.equal(await call(page, 'fen'), FEN));

  const refused = await page.evaluate((n) => window.game.loadPgn('é'.repeat(n)), 32 * MB + 1);
  assert.match(refused.error.message, /more than the 64 MB/, 'text is measured in bytes');
});

test('a file has at most 100,000 games', async (page) => {
  await dropFile(page, '1.e4 *\n', { times: 100_001 });
  await sees(page, '#import-message', /more than the 100,000 games/);
  await dropFile(page, '1.e4 *\n', { times: 100_000 });
  await sees(page, '#import-games .hint', ['100,000 games']);
});

test('the library takes at most 10,000 games at once', async (page) => {
  for (const [times, answer] of [
    [10_001, /at most 10,000 games/],
    [10_000, /Kept 1 game\. The library had 9,999 games already/],
  ]) {
    await dropFile(page, '1.e4 *\n', { times });
    await sees(page, '#import-games .hint', [`${times.toLocaleString('en')} games`]);
    await page.click('#import-games >> text=Keep all');
    await sees(page, '#import-kept', answer);
  }
});

test('a link holds at most 4 MB, and no larger one is made', async (page, { url }) => {
  const linkOf = (bytes) =>
    `${url}#game=1.${deflateSync('1. e4 *'.padEnd(bytes)).toString('base64url')}`;
  await page.goto(linkOf(4 * MB + 1));
  await sees(page, '#notices', /unpacks to more than 4 MB/);
  await page.goto(linkOf(4 * MB));
  await eventually(() => assertHistory(page, 'e4'));

  const make = (bytes) =>
    page.evaluate(async (size) => {
      const { linkTo } = await import('./js/transfer/link.js');
      return linkTo(' '.repeat(size)).catch(({ message }) => message);
    }, bytes);
  assert.match(await make(4 * MB), /#game=1\./);
  assert.match(await make(4 * MB + 1), /more than the 4 MB that a link holds/);
});

const OPTIONS = [
  [(level) => ({ level }), 1, 10, /level must be a whole number from 1 to 10/],
  [(rating) => ({ rating }), 600, 2400, /rating must be a whole number from 600 to 2400/],
  [(depth) => ({ depth }), 1, 3, /depth must be a whole number from 1 to 3/],
  [(chess960) => ({ chess960 }), 0, 959, /from 0 to 959/],
  [(baseMs) => ({ clock: { baseMs } }), 1, DAY_MS, /up to 86400000, and baseMs above 0/],
  [(incrementMs) => ({ clock: { baseMs: 1000, incrementMs } }), 0, DAY_MS, /up to 86400000/],
];

test('newGame bounds the level, the depth, the Chess960 start and the clock', async (page) => {
  for (const [options, least, most, cause] of OPTIONS) {
    for (const value of [least, most]) await act(page, 'newGame', options(value));
    for (const value of [least - 1, most + 1]) {
      assert.match((await call(page, 'newGame', options(value))).error.message, cause);
    }
  }
});

test('the dialog bounds the clock and the Chess960 start', async (page) => {
  await page.click('#new-game');
  await choose(page, 'clock', 'custom');
  await choose(page, 'variant', 'chess960');
  for (const [name, ...values] of [
    ['minutes', 0.049, 0.05, 1440.001, 1440],
    ['increment', -0.001, 0, 86_400.001, 86_400],
    ['number', -1, 0, 960, 959],
  ]) {
    const verdicts = await page.$eval(
      `#new-game-form [name="${name}"]`,
      (field, tries) => tries.map((value) => Object.assign(field, { value }).checkValidity()),
      values,
    );
    assert.deepEqual(verdicts, [false, true, false, true], name);
  }
  await page.click('#start-game');
  assert.match(await call(page, 'pgn'), /\[TimeControl "86400\+86400"\]/);
  await sees(page, '#opening', ['Chess960, start 959']);
});
