/** The library of past games, and the promise behind it: no game is lost to another game or tab. */

import assert from 'node:assert/strict';
import {
  START,
  act,
  assertHistory,
  begin,
  call,
  downloadBy,
  play,
  sees,
  startByDialog,
  texts,
} from './support/actions.js';
import { load, pageTests } from './support/chromium.js';
import {
  TITLES,
  exported,
  keepAll,
  libraryHolds,
  movetexts,
  pgnOf,
  storedReview,
} from './support/library.js';
import { fixture, putInLibrary } from './support/stores.js';

const test = pageTests({ analyses: false });

const IMPORTED = '[White "Tal"]\n[Black "Botvinnik"]\n\n1. e4 c6 1-0';

test('the library lists games, newest first, and reopens them to play on', async (page) => {
  await page.click('#library');
  await sees(page, '#library-games', /No games here/);
  assert.ok(await page.isDisabled('#export-all'));
  await page.keyboard.press('Escape');

  await begin(page, {}, 'd4 d5 c4');
  await act(page, 'loadPgn', IMPORTED);
  await page.click('#library');
  await sees(page, TITLES, ['Tal – Botvinnik', 'Casual game']);
  const [newest, oldest] = await texts(page, '#library-games .game');
  assert.match(newest, /1–0.*On the board/);
  assert.match(oldest, /2 moves/);

  await page.click('#library-games >> text=Casual game');
  await sees(page, '#moves .move', ['d4', 'd5', 'c4']);
  await play(page, 'e6');
  await load(page);
  await assertHistory(page, 'd4 d5 c4 e6');
  await libraryHolds(page, ['1. d4 d5 2. c4 e6 *', '1. e4 c6 1-0']);
});

test('no way of starting something new loses the game before', async (page) => {
  await begin(page, {}, 'a3');
  await startByDialog(page, { side: 'both' });
  await play(page, 'b3');
  await act(page, 'loadFen', START);
  await play(page, 'c3');
  await page.click('#edit');
  await page.click('#editor-reset');
  await page.click('#editor-analyse');
  await play(page, 'd3');
  await begin(page, {}, 'e3');
  await page.click('#analyse');
  await begin(page);
  await load(page);
  await libraryHolds(page, ['1. a3 *', '1. b3 *', '1. c3 *', '1. d3 *', '1. e3 *']);
});

test('a game survives a page that closes before the library has taken it', async (page) => {
  await page.evaluate(() => (indexedDB.open = () => new EventTarget()));
  await begin(page, {}, 'e4 e5');
  await begin(page, {}, 'd4');
  await load(page);
  await libraryHolds(page, ['1. d4 *', '1. e4 e5 *']);
});

test('damaged records are counted, and spoil no other', async (page) => {
  const good = JSON.parse(fixture('library-record.json'));
  const damages = [
    { summary: { ...good.summary, result: undefined } },
    { summary: { ...good.summary, tags: { White: {} } } },
    { origin: { id: 'torn' } },
    { cursor: [-1] },
    { touchedAt: 2 ** 53 - 1 },
  ];
  await putInLibrary(page, [good, ...damages.map((it, id) => ({ ...good, ...it, id: `${id}` }))]);
  await page.click('#library');
  await sees(page, '#library-remarks', /5 stored games cannot be read/);
  await sees(page, TITLES, ['Casual game']);
});

test('a library that fails says so, and claims neither emptiness nor a deletion', async (page) => {
  const breakMethod = (method) =>
    page.evaluate((name) => {
      IDBObjectStore.prototype[name] = () => {
        throw new DOMException('The disk is gone.', 'UnknownError');
      };
    }, method);
  await begin(page, {}, 'd4');
  await begin(page);
  await page.click('#library');
  await sees(page, TITLES, ['Casual game']);
  await breakMethod('put');
  await page.click('[aria-label^="Delete Casual game"]');
  await sees(page, '#library-message', /^The library could not delete that game.*disk is gone/);
  await sees(page, TITLES, ['Casual game']);

  await page.keyboard.press('Escape');
  await breakMethod('index');
  await page.click('#library');
  await sees(page, '#library-message', /could not be read.*disk is gone/);
  assert.equal(await page.textContent('#library-games'), '');
});

const THREE = ['Anna', 'Annabel', 'Zoë Ståhl-Øye'].map((name, index) =>
  pgnOf(name, '丁立人', `1. ${'abc'[index]}3 *`),
);

test('a double click deletes one game, and each deletion can be undone', async (page) => {
  await keepAll(page, { 'three.pgn': THREE.join('') });
  await act(page, 'loadPgn', IMPORTED);
  await page.click('#library');
  await page.dblclick('[aria-label^="Delete Tal"]', { delay: 50 });
  await sees(page, '#library-count', ['3 games']);
  assert.equal(await call(page, 'fen'), START, 'the deleted game was on the board');
  await page.click('[aria-label^="Delete Anna –"]');
  await sees(page, '.games__gone span', ['Deleted Tal – Botvinnik.', 'Deleted Anna – 丁立人.']);
  await page.click('.games__gone:has-text("Anna –") >> text=Undo');
  await sees(page, '#library-count', ['3 games']);

  await load(page);
  await sees(page, TITLES, ['Anna – 丁立人', 'Annabel – 丁立人', 'Zoë Ståhl-Øye – 丁立人']);
  await page.click('#show-library-deleted');
  await page.click('[aria-label^="Restore Tal"]');
  await sees(page, '#show-library-deleted', ['Deleted']);
  await libraryHolds(page, ['1. a3 *', '1. b3 *', '1. c3 *', '1. e4 c6 1-0']);
});

test('what a search finds is deleted at once, and the search stays', async (page) => {
  await keepAll(page, { 'three.pgn': THREE.join('') });
  await page.click('#library');
  for (const [query, count] of [
    ['zoe', '1 game'],
    ['OYE stahl', '1 game'],
    ['ZOË anna', '0 games'],
    ['立人', '3 games'],
    ['ann', '2 games'],
  ]) {
    await page.fill('#library-search', query);
    await sees(page, '#library-count', [count]);
  }
  await page.check('#library-select-all');
  await page.click('#delete-selected');
  await sees(page, '#library-games', /No game matches/);
  await page.click('#library-message >> text=Undo');
  await sees(page, TITLES, ['Anna – 丁立人', 'Annabel – 丁立人']);
  assert.equal(await page.inputValue('#library-search'), 'ann');
  await page.check('[aria-label^="Select Annabel"]');
  assert.deepEqual(movetexts((await downloadBy(page, '#export-all')).text), ['1. b3 *']);
});

test('a review stays with its game until that is erased', async (page) => {
  await act(page, 'loadPgn', IMPORTED);
  await storedReview(page, { accuracy: 91 });
  await play(page, 'd4');
  assert.deepEqual(await storedReview(page), { accuracy: 91 });
  await page.click('#library');
  await page.click('[aria-label^="Delete Tal"]');
  await page.click('#show-library-deleted');
  await sees(page, TITLES, ['Tal – Botvinnik']);
  await page.check('#library-select-all');
  await page.click('#erase-selected');
  await page.click('text=Erase for good');
  await sees(page, '#library-games', /Nothing is deleted/);
  await act(page, 'loadPgn', IMPORTED);
  assert.equal(await storedReview(page), null);
});

test('the list reads a page of games, however many there are', async (page) => {
  const games = Array.from({ length: 120 }, (_, index) => pgnOf(`P${index}`, 'B', '1. e4 *'));
  await keepAll(page, { 'many.pgn': games.join('') });
  await page.evaluate(() => {
    const { get } = IDBObjectStore.prototype;
    window.reads = 0;
    IDBObjectStore.prototype.get = function (key) {
      window.reads += 1;
      return get.call(this, key);
    };
    IDBObjectStore.prototype.getAll = IDBObjectStore.prototype.openCursor = null;
  });
  await page.click('#library');
  await sees(page, '#library-count', ['120 games']);
  assert.equal(await page.evaluate(() => window.reads), 50);
  await page.click('#library-more');
  await sees(page, TITLES, /P99 – B$/);
});

test('an export has each file in its order, and the newest moves', async (page) => {
  const first = [IMPORTED, '1. d4 d9 *', '1. c4 {English} *', '[Event "Last"]\n\n1. d4'];
  await keepAll(page, { 'first.pgn': first.join('\n\n') }, /Kept 3 games/);
  await keepAll(page, { 'second.pgn': THREE.join('') });
  await page.click('#library');
  await page.click('#library-games >> text=Annabel');
  await sees(page, '#moves .move', ['b3']);
  await begin(page, {}, 'h3');
  const files = ['1. e4 c6 1-0', '1. c4 {English} *', '1. d4 *', '1. a3 *', '1. b3 *', '1. c3 *'];
  assert.deepEqual(movetexts(await exported(page)), [...files, '1. h3 *']);

  await page.click('#library');
  await sees(page, '#library-count', ['7 games']);
  await play(page, 'h6');
  assert.equal(movetexts((await downloadBy(page, '#export-all')).text).at(-1), '1. h3 h6 *');
});

test('a game that a closed tab left open stays deleted', async (page, { context, url }) => {
  await begin(page);
  const other = await load(await context.newPage(), url);
  await begin(other, {}, 'd4');
  await other.close();
  await page.click('#library');
  await page.click('[aria-label^="Delete Casual game"]');
  await sees(page, '#show-library-deleted', ['Deleted (1)']);
  await assertHistory(await load(await context.newPage(), url), '');

  await keepAll(page, { 'three.pgn': THREE.join('') });
  await sees(page, '#library-count', ['3 games']);
});

test('a score such as 0-0 or 1/2-0 is shown as it was given', async (page) => {
  const scored = (white, score) => `[Result "${score}"]\n${pgnOf(white, 'B', `1. e4 e5 ${score}`)}`;
  await keepAll(page, { 'scores.pgn': scored('A', '0-0') + scored('C', '1/2-0') });
  await page.click('#library');
  await sees(page, '#library-games .game__result', ['0–0', '½–0']);
  await page.click('#library-games .game >> text=C – B');
  await sees(page, '#status-score, #status-headline', ['½–0', 'End of the game']);
  await page.click('#go-first');
  await sees(page, '#status-headline', ['White to move']);
  assert.equal(await page.getAttribute('#moves', 'data-result'), '½–0');
});
