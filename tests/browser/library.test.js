/** The library of past games, and the promise behind it: no game is lost to another game or tab. */

import assert from 'node:assert/strict';
import {
  START,
  act,
  assertHistory,
  begin,
  call,
  downloadBy,
  eventually,
  play,
  sees,
  startByDialog,
  texts,
} from './support/actions.js';
import { load, pageTests } from './support/chromium.js';
import { fixture, putInLibrary } from './support/stores.js';

const test = pageTests({ analyses: false });

const TITLES = '#library-games .game__title';
const IMPORTED = '[White "Tal"]\n[Black "Botvinnik"]\n\n1. e4 c6 1-0';

/** The moves of each game in "Export all", in alphabetical order. */
async function exportedGames(page) {
  await page.click('#library');
  const { text } = await downloadBy(page, '#export-all');
  await page.keyboard.press('Escape');
  return text.match(/^1\. .*/gm).sort();
}

function libraryHolds(page, games) {
  return eventually(async () => assert.deepEqual(await exportedGames(page), games));
}

test('the library lists games, newest first, and reopens them to play on', async (page) => {
  await page.click('#library');
  await sees(page, '#library-games', /No games yet/);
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
  await play(page, 'e6');
  await load(page);
  await assertHistory(page, 'd4 d5 c4 e6');
  await libraryHolds(page, ['1. d4 d5 2. c4 e6 *', '1. e4 c6 1-0']);
});

test('a deleted game can be restored, or else stays deleted', async (page) => {
  await begin(page, {}, 'd4');
  await act(page, 'loadPgn', IMPORTED);
  await page.click('#library');
  await page.click('[aria-label^="Delete Casual game"]');
  await sees(page, TITLES, ['Tal – Botvinnik']);
  await page.click('text=Restore it');
  await sees(page, TITLES, ['Tal – Botvinnik', 'Casual game']);

  await page.click('[aria-label^="Delete Tal"]');
  await sees(page, TITLES, ['Casual game']);
  assert.equal(await call(page, 'fen'), START, 'the deleted game was on the board');
  await load(page);
  assert.equal(await call(page, 'fen'), START);
  await libraryHolds(page, ['1. d4 *']);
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

test('two tabs that go on from one game each keep their own', async (page, { context, url }) => {
  await begin(page, {}, 'e4');
  const other = await load(await context.newPage(), url);
  await assertHistory(other, 'e4');

  await play(other, 'c5');
  await sees(page, '#notices', /gone on in another tab/);
  await play(page, 'e5 Nf3');
  await play(other, 'c3');
  await assertHistory(await load(page), 'e4 e5 Nf3');
  await assertHistory(await load(other), 'e4 c5 c3');
  await libraryHolds(other, ['1. e4 c5 2. c3 *', '1. e4 e5 2. Nf3 *']);
});

test('a new game in one tab leaves the other tab’s game alone', async (page, { context, url }) => {
  await begin(page, {}, 'e4');
  const other = await load(await context.newPage(), url);
  await begin(other, {}, 'd4');
  await libraryHolds(other, ['1. d4 *', '1. e4 *']);
  await assertHistory(await load(page), 'e4');
  await assertHistory(await load(other), 'd4');

  await other.click('#mute');
  await page.waitForSelector('#mute[aria-pressed="true"]');
});

test('all the games of a file are kept at once, in its order', async (page) => {
  await page.click('#import');
  await page.fill('#import-text', `${IMPORTED}\n\n1. d4 d9 *\n\n[Event "Last"]\n1. c4 {English} *`);
  await page.click('#import-form >> text=Load');
  await page.getByRole('button', { name: 'Keep all in the library' }).click();
  await sees(page, '#import-message', /Kept 2 games/);
  await load(page);
  await page.click('#library');
  await sees(page, TITLES, ['Tal – Botvinnik', 'Last']);
  await page.click('#library-games >> text=Last');
  await libraryHolds(page, ['1. c4 {English} *', '1. e4 c6 1-0']);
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
  await sees(page, '#library-message', /5 stored games cannot be read/);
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
  await breakMethod('delete');
  await page.click('#library');
  await page.click('[aria-label^="Delete Casual game"]');
  await sees(page, '#library-message', /^The library could not delete Casual game.*disk is gone/);
  await sees(page, TITLES, ['Casual game']);

  await page.keyboard.press('Escape');
  await breakMethod('getAll');
  await page.click('#library');
  await sees(page, '#library-message', /could not be read.*disk is gone/);
  assert.equal(await page.textContent('#library-games'), '');
});

test('exported games stay apart, though they came without tags or a result', async (page) => {
  await page.click('#import');
  await page.fill('#import-text', '1. c4 *\n\n[Event "Last"]\n\n1. d4');
  await page.click('#import-form >> text=Load');
  await page.getByRole('button', { name: 'Keep all in the library' }).click();
  await sees(page, '#import-message', /Kept 2 games/);
  await page.keyboard.press('Escape');
  await libraryHolds(page, ['1. c4 *', '1. d4 *']);
});
