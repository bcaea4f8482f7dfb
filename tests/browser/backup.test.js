/** The library outlasts the browser's storage, and every version of it opens. */

import assert from 'node:assert/strict';
import {
  STATUS,
  act,
  assertHistory,
  begin,
  bottomSide,
  call,
  downloadBy,
  eventually,
  play,
  sees,
} from './support/actions.js';
import { load, pageTests } from './support/chromium.js';
import {
  TITLES,
  dropFiles,
  exported,
  keepAll,
  libraryHolds,
  movetexts,
  pgnOf,
  storedReview,
} from './support/library.js';
import { serve } from './support/server.js';
import { fixture, reloadWith } from './support/stores.js';

const test = pageTests({ analyses: false });

const SEAT = ['kibitzer.seat.7', '{"token":"secret","version":1}'];
const NOTES = '1. e4 (1. d4) 1... e5 2. Nf3 1-0';

async function restore(page, text) {
  await page.click('#library');
  const buffer = Buffer.from(text);
  await page.setInputFiles('#restore-backup', { name: 'b.jsonl', mimeType: 'text/plain', buffer });
}

/** What `fillLibrary` leaves, and the fixture of a backup holds. */
async function assertRestored(page) {
  await sees(page, '#library-message', /restored\. It added 3 games\./);
  await sees(page, TITLES, ['Casual game', 'Zoë – A', 'Tal – C']);
  await page.click('#show-library-deleted');
  await sees(page, TITLES, ['Gone – B']);
  assert.deepEqual(movetexts(await exported(page)), ['1. c4 1-0', '1. b3 0-1', NOTES]);
  assert.equal(await page.getAttribute('#mute', 'aria-pressed'), 'true');
  assert.equal(await page.evaluate((key) => localStorage[key], SEAT[0]), SEAT[1]);
  await page.click('#library');
  await page.click('#library-games >> text=Casual game');
  await sees(page, '.move--tried', ['1. d4']);
  assert.deepEqual(await storedReview(page), { accuracy: 91 });
}

async function fillLibrary(page) {
  const games = [
    ['Zoë', 'A', '1. c4 1-0'],
    ['Gone', 'B', '1. a3 *'],
    ['Tal', 'C', '1. b3 0-1'],
  ];
  await keepAll(page, { 'a.pgn': games.map((game) => pgnOf(...game)).join('') });
  await begin(page, {}, 'e4 e5 Nf3');
  await act(page, 'resign');
}

test('one backup restores everything, in another browser', async (page, { context, url }) => {
  await fillLibrary(page);
  await page.click('#mute');
  await page.click('#analyse');
  await page.click('#go-first');
  await play(page, 'd4');
  await storedReview(page, { accuracy: 91 });
  await page.evaluate((seat) => localStorage.setItem(...seat), SEAT);
  await page.click('#library');
  await sees(page, '#library-persistence', /may clear this library\. Safari does after seven/);
  await page.click('[aria-label^="Delete Gone"]');
  await sees(page, '#show-library-deleted', ['Deleted (1)']);
  const { name, text } = await downloadBy(page, '#back-up');
  assert.match(name, /^kibitzer-backup-\d{4}-\d\d-\d\d\.jsonl$/);

  const other = await load(await context.browser().newPage({ serviceWorkers: 'block' }), url);
  await restore(other, text);
  await assertRestored(other);
  await dropFiles(other, { 'backup.jsonl': `\uFEFF${text.replaceAll('\n', '\r\n')}` });
  await sees(other, '#import-message', /added 0 games, and the library had 3 games already/);
  await other.close();
});

test('version 1 of a backup restores, and a damaged one changes nothing', async (page) => {
  const whole = fixture('backup.jsonl');
  const lines = whole.split('\n');
  for (const [text, cause] of [
    [whole.slice(0, -20), /cut short/],
    [lines.toSpliced(2, 1).join('\n'), /cut short/],
    [lines.with(2, '{"game":').join('\n'), /Line 3 .* damaged/],
    [lines.with(2, '{"local":["other.key","x"]}').join('\n'), /Line 3 .* damaged/],
    [whole.replace('"version":1', '"version":3'), /newer Kibitzer/],
    ['1. e4 *', /not a backup/],
  ]) {
    await restore(page, text);
    await sees(page, '#library-message', cause);
    await sees(page, TITLES, []);
    await page.click('#show-board');
  }
  await restore(page, whole);
  await assertRestored(page);
});

test(
  'the page asks for persistent storage, and says when it has it',
  {
    prepare: (context) =>
      context.addInitScript(() => {
        if (navigator.storage) navigator.storage.persist = async () => (window.hasAsked = true);
      }),
  },
  async (page) => {
    await begin(page, {}, 'f3 e5 g4 Qh4');
    await page.waitForFunction(() => window.hasAsked);
    await page.click('#library');
    await sees(page, '#library-persistence', /has agreed to keep/);
  },
);

test('games at an earlier port are pointed out', async (page, { context, url }) => {
  const { origin, port } = new URL(url);
  const moved = await serve();
  try {
    await sees(await load(page, moved.url), '#notices .remark', []);
    await begin(await load(page, url), {}, 'e4');
    const cookies = async () => (await context.cookies()).map((it) => `${it.name}=${it.value}`);
    await eventually(async () => assert.deepEqual(await cookies(), [`kibitzer.ports=1.${port}`]));

    await load(page, moved.url);
    await sees(page, '#notices', new RegExp(`Games that you kept at ${origin} are still there`));
    await page.click('text=Bring them over');
    await sees(page, '#library-remarks', new RegExp(`Back up.*kibitzer serve --port ${port}`));
    assert.equal(await page.getAttribute('#library-remarks a', 'href'), `${origin}/#/library`);
    const told = `{"version":1,"told":["${origin}"]}`;
    assert.equal(await page.evaluate(() => localStorage['kibitzer.origins']), told);

    await sees(await load(page), '#library-remarks', /still there/);
    await sees(page, '#notices .remark', []);
    await page.click('text=I have them');
    await sees(page, '#library-remarks .remark', []);
    await page.goto('about:blank');
  } finally {
    await moved.stop();
  }
});

test('version 2: a save opens, with its game and its analysis', async (page) => {
  const text = fixture('save.json', 2);
  await reloadWith(page, { [`kibitzer.save.${JSON.parse(text).id}`]: text });
  await assertHistory(page, 'd4');
  assert.deepEqual(movetexts(await call(page, 'pgn')), [NOTES]);
  await page.click('#return');
  await sees(page, STATUS, /^1–0 .*resign/i);
  assert.equal(await bottomSide(page), 'w');
});

/** As a tab of version 1 does: it holds the database open until a newer version asks for it. */
async function becomeOldTab({ games, localStorage: entries }) {
  await new Promise((resolve) => (indexedDB.deleteDatabase('kibitzer').onsuccess = resolve));
  const request = Object.assign(indexedDB.open('kibitzer', 1), {
    onupgradeneeded: () => request.result.createObjectStore('games', { keyPath: 'id' }),
  });
  await new Promise((resolve) => (request.onsuccess = resolve));
  const transaction = request.result.transaction('games', 'readwrite');
  for (const stored of games) transaction.objectStore('games').put(stored);
  await new Promise((resolve) => (transaction.oncomplete = resolve));
  window.letGo = () => request.result.close();
  localStorage.clear();
  Object.assign(localStorage, entries);
}

test('version 1: a whole browser opens, beside an old tab', async (old, { context, url }) => {
  const stored = JSON.parse(fixture('browser.json'));
  await old.goto(new URL('css/theme.css', url).href);
  await old.evaluate(becomeOldTab, stored);
  const page = await load(await context.newPage(), url);
  await assertHistory(page, 'e4 e5 f4');
  await page.click('#library');
  await sees(page, '#notices', /waiting for another tab/);
  await old.evaluate(() => window.letGo());
  await sees(page, '#notices .remark', []);
  await page.fill('#library-search', 'zoe');
  await sees(page, TITLES, ['Zoë – First', 'Zoë – Second']);
  await page.fill('#library-search', '');

  const analysed = '1. e4 e5 2. Nf3 (2. f4) *';
  const earlier = ['1. c4 {English} 1-0', '1. Nf3 d5 0-1', '1. b3 *', '1. f3 e5 2. g4 Qh4# 0-1'];
  assert.deepEqual(movetexts(await exported(page)), [...earlier, analysed, analysed]);
  await act(page, 'loadPgn', pgnOf('Zoë', 'Second', '1. Nf3 d5 0-1'));
  await page.click('#library');
  await page.click('#library-games .game:not(:has-text("0–1")):has-text("Casual") >> nth=1');
  await page.click('#return');
  await play(page, 'd6');

  // The old tab can no longer reach the library, and plays on in its slot.
  const { origin } = JSON.parse(
    Object.values(stored.localStorage).find((it) => /"origin":\{/.test(it)),
  );
  for (const uci of ['b8c6', 'f1b5']) {
    origin.content.game.moves.push({ uci, at: origin.touchedAt });
    origin.revision += 1;
    await old.evaluate(
      (save) => localStorage.setItem(`kibitzer.game.${save.id}`, JSON.stringify(save)),
      origin,
    );
    await exported(page);
  }
  const parted = ['1. e4 e5 2. Nf3 (2. f4) 2... d6 *', '1. e4 e5 2. Nf3 Nc6 3. Bb5 *'];
  await libraryHolds(page, [...earlier, analysed, ...parted]);
});
