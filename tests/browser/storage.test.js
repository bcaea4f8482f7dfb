/** Saves: what a reload restores, and what happens when a save or the storage is at fault. */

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
  choose,
  clickSquares,
  downloadBy,
  play,
  sees,
  startByDialog,
} from './support/actions.js';
import { load, pageTests } from './support/chromium.js';
import { fixture, putInLibrary, reloadWith, slotOf } from './support/stores.js';

const test = pageTests();

function storedValues(page) {
  return page.evaluate(() => Object.values(localStorage));
}

function fillStorage(page) {
  return page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem('filler', (localStorage.filler ?? '') + 'x'.repeat(size));
      } catch {
        // A smaller piece may still fit.
      }
    }
  });
}

/** A test's options, for a browser that forbids these stores. */
function blocking(...stores) {
  const block = (names) => {
    const get = () => {
      throw new DOMException('Access is denied.', 'SecurityError');
    };
    for (const name of names) Object.defineProperty(window, name, { get });
  };
  return { prepare: (context) => context.addInitScript(block, stores) };
}

test('a reload restores castling rights and the en-passant square', async (page) => {
  await begin(page, {}, 'e4 Nf6 e5 Rg8 Nf3 Rh8 Be2 d5');
  await load(page);
  const fen = 'rnbqkb1r/ppp1pppp/5n2/3pP3/8/5N2/PPPPBPPP/RNBQK2R w KQq d6 0 5';
  assert.equal(await call(page, 'fen'), fen);
  await assertBoardShows(page, fen);
  await clickSquares(page, 'e5', 'd6');
  await sees(page, '#moves [aria-current]', ['exd6 e.p.']);
});

test('a reload restores repetitions, redo, a draw offer and a result', async (page) => {
  await begin(page, {}, 'Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8');
  await act(page, 'undo');
  await load(page);
  await page.click('#redo');
  await sees(page, STATUS, /repetition/i);

  await begin(page, { chess960: 0 }, 'e4');
  await page.click('#offer-draw');
  await load(page);
  await page.click('#accept-draw');
  await load(page);
  await sees(page, STATUS, /^½–½ .*agree/i);
  await sees(page, '#opening', ['Chess960, start 0']);
});

test('a reload restores the settings, and which way up the board is', async (page) => {
  await startByDialog(page, { side: 'both' });
  await page.click('#flip');
  await page.click('#settings');
  const colours = () =>
    page.evaluate(() =>
      ['body', '[data-square="a1"]'].map(
        (part) => getComputedStyle(document.querySelector(part)).backgroundColor,
      ),
    );
  const usual = await colours();
  await choose(page, 'board', 'slate');
  await choose(page, 'appearance', 'dark');

  await load(page);
  const chosen = await colours();
  assert.notEqual(chosen[0], usual[0]);
  assert.notEqual(chosen[1], usual[1]);
  assert.equal(await bottomSide(page), 'b');
  await page.click('#new-game');
  assert.ok(await page.isChecked('[name="side"][value="both"]'));
});

test('a save that cannot be read is set aside and reported, never overwritten', async (page) => {
  const good = fixture('game.json');
  const [key] = Object.keys(slotOf(good));
  for (const [text, cause] of [
    [good.slice(0, 80), /not valid JSON/],
    ['null', /missing/],
    [JSON.stringify({ ...JSON.parse(good), version: 99 }), /newer Kibitzer/],
    [good.replace(JSON.parse(good).id, 'other'), /another game’s name/],
    [good.replace('180000', '0'), /baseMs/],
    [good.replace('e2e4', 'e2e5'), /e2e5|e5/],
  ]) {
    await reloadWith(page, { [key]: text });
    await sees(page, '#notices', /could not be read, and was set aside/);
    await sees(page, '#notices', cause);
    assert.equal(await call(page, 'fen'), START);
    await begin(page, {}, 'd4');
    assert.ok((await storedValues(page)).includes(text));
  }
  assert.match((await downloadBy(page, 'text=Download it')).text, /e2e5/);
  await load(page);
  await assertHistory(page, 'd4');
  await sees(page, '#notices .remark', []);
});

test('settings that cannot be read are set aside too, and the game opens', async (page) => {
  const settings = '{"version":99,"muted":true}';
  await reloadWith(page, { 'kibitzer.settings': settings, ...slotOf(fixture('game.json')) });
  await sees(page, '#notices', /settings could not be read/);
  await page.click('#mute');
  assert.ok((await storedValues(page)).includes(settings));
  assert.equal((await call(page, 'history')).length, 4);
});

test('with no room to set them aside, unreadable settings stay where they are', async (page) => {
  await page.evaluate(() => localStorage.setItem('kibitzer.settings', '{'.repeat(500)));
  await fillStorage(page);
  await load(page);
  await sees(page, '#notices', /could not be read/);
  await page.click('#mute');
  assert.equal(await page.evaluate(() => localStorage['kibitzer.settings']), '{'.repeat(500));
});

test('with storage full, play goes on and the page says so, once', async (page) => {
  await begin(page, {}, 'e4');
  await page.waitForFunction(() => localStorage.length === 1);
  await fillStorage(page);
  await clickSquares(page, 'e7', 'e5');
  await sees(page, '#notices', /full or blocked/);
  await page.click('#notices >> text=Dismiss');
  await play(page, 'Nf3');
  await page.click('#flip');
  await play(page, 'Nc6');
  await sees(page, '#notices .remark', []);

  await page.evaluate(() => localStorage.removeItem('filler'));
  await play(page, 'Bb5');
  await load(page);
  await assertHistory(page, 'e4 e5 Nf3 Nc6 Bb5');
});

test(
  'with all storage blocked, play goes on and the page says so',
  blocking('localStorage', 'sessionStorage', 'indexedDB'),
  async (page) => {
    await sees(page, '#notices', /not being saved/);
    await clickSquares(page, 'e2', 'e4');
    await call(page, 'idle');
    const played = await call(page, 'history');
    assert.equal(played.length, 2);

    await begin(page);
    await page.click('#library');
    await page.click('#library-games .game');
    await sees(page, '#moves .move', played);
  },
);

test(
  'with only IndexedDB blocked, past games outlast a reload',
  blocking('indexedDB'),
  async (page) => {
    await begin(page, {}, 'e4 e5');
    await sees(page, '#notices', /library is full or blocked/);
    await begin(page, {}, 'd4 d5 c4');
    await load(page);
    await assertHistory(page, 'd4 d5 c4');
    await page.click('#library');
    await page.click('#library-games .game:has-text("1 move")');
    await sees(page, '#moves .move', ['e4', 'e5']);
  },
);

test('version 1: a game and the settings still open', async (page) => {
  await reloadWith(page, {
    'kibitzer.settings': fixture('settings.json'),
    ...slotOf(fixture('game.json')),
  });
  await sees(page, '#notices .remark', []);
  await assertHistory(page, 'e4 Nf6 e5 d5');
  await sees(page, STATUS, /^0–1 .*resign/i);
  assert.deepEqual(await call(page, 'clock'), { w: 178_000, b: 178_000 });
  assert.equal(await bottomSide(page), 'b');

  assert.equal(await page.getAttribute('#mute', 'aria-pressed'), 'true');
  const chosen = await page.$$eval('dialog :checked:not(option)', (inputs) =>
    inputs.map(({ value }) => value),
  );
  assert.deepEqual(chosen.slice(-2), ['slate', 'dark']);
  await startByDialog(page);
  assert.match(await call(page, 'pgn'), /\[TimeControl "180\+2"\]/);
});

test('version 3 of a save and version 2 of the settings open, with their ratings', async (page) => {
  const save = fixture('save.json', 3);
  await reloadWith(page, {
    'kibitzer.settings': fixture('settings.json', 2),
    [`kibitzer.save.${JSON.parse(save).id}`]: save,
  });
  await sees(page, '#notices .remark', []);
  await sees(page, '#far-player', /Kibitzer rated 1327/);
  assert.equal((await call(page, 'history')).length, 2);
  assert.equal(await page.inputValue('#own-rating'), '1180');
  await page.click('#new-game');
  assert.equal(await page.inputValue('#opponent-rating'), '1327');
});

test('version 1: an analysis still opens, at its move', async (page) => {
  await reloadWith(page, slotOf(fixture('analysis.json')));
  await assertHistory(page, 'e4 c5');
  await sees(page, '.moves__comment', ['Très bien']);
});

test('version 1: a library record still opens, and a newer one is left alone', async (page) => {
  const record = JSON.parse(fixture('library-record.json'));
  await putInLibrary(page, [record, { ...record, id: 'newer', version: 99 }]);

  await page.click('#library');
  await sees(page, '#library-remarks', /1 stored game cannot be read/);
  await page.click('#library-games >> text=Casual game');
  await sees(page, '#moves .move', ['e4', 'e5']);
  await sees(page, '#opening', ['Chess960, start 0']);
  await page.click('#redo');
  await assertHistory(page, 'e4 e5 Nf3');
});

test('version 1: a shared link still opens', async (page, { url }) => {
  await page.goto(new URL(fixture('link.txt').trim(), url).href);
  await sees(page, '.player__name', ['Réti', 'Таль']);
  await sees(page, '.moves__comment', ['Très bien']);
  await assertHistory(page, 'e4 e5 Nf3');
});
