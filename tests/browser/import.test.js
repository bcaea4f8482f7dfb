/** Games on their way in and out: paste, files, drops, the clipboard and links. */

import assert from 'node:assert/strict';
import { gzipSync } from 'node:zlib';
import {
  START,
  STATUS,
  act,
  assertBoardShows,
  assertHistory,
  begin,
  bottomSide,
  call,
  downloadBy,
  eventually,
  play,
  sees,
  texts,
} from './support/actions.js';
import { load, pageTests } from './support/chromium.js';

const test = pageTests({ analyses: false });
const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };

const FEN = '4k3/8/8/8/8/8/4P3/4K3 b - - 3 40';
const NAMES = '.player__name';

function pgnOf(white, black, moves) {
  return `[White "${white}"]\n[Black "${black}"]\n\n${moves} *\n\n`;
}

async function importText(page, text) {
  if (!(await page.isVisible('#import-dialog'))) await page.click('#import');
  await page.fill('#import-text', text);
  await page.click('#import-form >> text=Load');
}

async function importFile(page, contents) {
  if (!(await page.isVisible('#import-dialog'))) await page.click('#import');
  const [picker] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.click('label:has(#import-file)'),
  ]);
  await picker.setFiles({
    name: 'games.pgn',
    mimeType: 'text/plain',
    buffer: Buffer.from(contents),
  });
}

async function paste(page, text) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press('ControlOrMeta+V');
}

async function sharedLink(page) {
  await page.click('#share');
  await eventually(async () => assert.match(await page.inputValue('#share-link'), /#game=/));
  const link = await page.inputValue('#share-link');
  await page.keyboard.press('Escape');
  return link;
}

test('the dialog takes a FEN or a PGN', async (page) => {
  await importText(page, `  ${FEN}\n`);
  await sees(page, STATUS, /Black to move Your turn/);
  await assertBoardShows(page, FEN);

  await importText(page, pgnOf('Tal', 'Botvinnik', '1. e4 {Best by test} c6'));
  await sees(page, NAMES, ['Botvinnik', 'Tal']);
  await sees(page, '.moves__comment', ['Best by test']);
  await assertHistory(page, 'e4 c6');
  assert.ok(await page.isHidden('#import-dialog'));
});

test('a FEN is known in the ways that people copy one', async (page) => {
  for (const text of [`"${FEN}"`, `FEN: ${FEN}`, `[FEN "${FEN}"]`, `position fen ${FEN}`]) {
    await begin(page);
    await importText(page, text);
    await sees(page, `#import-message, ${STATUS}`, /^Black to move/);
    assert.equal(await call(page, 'fen'), FEN);
  }
});

test('what cannot be read is refused with the cause, and the game stays', async (page) => {
  await begin(page, {}, 'e4');
  for (const [text, cause] of [
    ['4k3/8/8/8/8/8/8/8 w - - 0 1', /king/],
    ['1. e4 e5 2. Ke3', /Ke3/],
    ['', /no game or position/],
    ['[Variant "Crazyhouse"]\n\n1. e4 *', /crazyhouse/i],
    ['Dear Anna, here is the game', /Dear|no game/],
  ]) {
    await importText(page, text);
    await sees(page, '#import-message .remark--error', cause);
    assert.equal(await page.inputValue('#import-text'), text);
    await assertHistory(page, 'e4');
  }
});

test('a compressed file is not taken for one in another encoding', async (page) => {
  await importFile(page, gzipSync('1. e4 *'));
  await sees(page, '#import-message', ['games.pgn is compressed. Unpack it first.']);
  assert.ok(await page.isHidden('#import-encoding'));
});

test('a castling right that cannot hold is dropped with a warning', async (page) => {
  await importText(page, '4k3/8/8/8/8/8/8/4K2R w KQ - 0 1');
  await sees(page, '#notices', /dropped: White has no rook on a1/);
  assert.equal(await call(page, 'fen'), '4k3/8/8/8/8/8/8/4K2R w K - 0 1');
});

test('a paste anywhere imports, except in a field', CLIPBOARD, async (page) => {
  await paste(page, '1. d4 d5 2. c4');
  await sees(page, '#moves .move', ['d4', 'd5', 'c4']);
  await paste(page, FEN);
  await sees(page, '#moves .move', []);
  await assertBoardShows(page, FEN);

  await page.focus('#typed-move');
  await paste(page, 'Kd7');
  await page.keyboard.press('Enter');
  await assertHistory(page, 'Kd7');
});

test('a file or text that is dropped on the page opens', async (page) => {
  const drop = async (fill) =>
    page.dispatchEvent('#board', 'drop', { dataTransfer: await page.evaluateHandle(fill) });
  await drop(() => {
    const data = new DataTransfer();
    data.items.add(new File(['1. c4 e5 *'], 'english.pgn'));
    return data;
  });
  await sees(page, '#moves .move', ['c4', 'e5']);
  await drop(() => {
    const data = new DataTransfer();
    data.setData('text/plain', '1. f4 d5');
    return data;
  });
  await sees(page, '#moves .move', ['f4', 'd5']);
});

test('a file of many games is listed, and a bad one spoils no other', async (page) => {
  const games = [
    pgnOf('Réti', 'Grünfeld', '1. Nf3'),
    pgnOf('A', 'B', '1. e4 e5 2. Ke3'),
    pgnOf('Ståhlberg', 'Keres', '1. d4 e6'),
  ];
  await importFile(page, games.join(''));
  await sees(page, '#import-games .game__title', [
    'Réti – Grünfeld',
    'Game 2',
    'Ståhlberg – Keres',
  ]);
  await sees(page, '#import-message', /1 of these could not be read/);
  await sees(page, '#import-games .game--bad', /line 9.*Ke3/i);
  await page.click('#import-games >> text=Ståhlberg');
  await sees(page, NAMES, ['Keres', 'Ståhlberg']);
  await assertHistory(page, 'd4 e6');

  await page.click('#import');
  await page.click('#import-games >> text=Réti');
  await assertHistory(page, 'Nf3');
});

test('a long list comes in pages, and can be searched', async (page) => {
  const games = Array.from({ length: 1200 }, (_, index) => pgnOf(`Player${index}`, 'B', '1. e4'));
  await importFile(page, games.join(''));
  await sees(page, '#import-games .hint', ['1,200 games']);
  await page.click('#import-games >> text=Show more');
  assert.equal((await texts(page, '#import-games .game')).length, 200);
  await page.fill('#import-games [type="search"]', 'player1199');
  await sees(page, '#import-games .game__title', ['Player1199 – B']);
});

test('bytes that do not decode bring a choice of encoding', async (page) => {
  await importFile(page, Buffer.from(pgnOf('Hübner', 'Réti', '1. e4 {Très bien}'), 'latin1'));
  await sees(page, '#import-message', /Choose the encoding/);
  await page.selectOption('#import-encoding', 'windows-1252');
  await sees(page, '#import-games .game__title', ['Hübner – Réti']);
  await sees(page, '#import-message .remark', []);
  await page.click('#import-games .game');
  await sees(page, '.moves__comment', ['Très bien']);

  await importFile(page, pgnOf('Таль', 'Réti', '1. d4'));
  await sees(page, NAMES, ['Réti', 'Таль']);
});

test('a byte order mark settles the encoding', async (page) => {
  const marked = (name) => `\uFEFF${pgnOf(name, 'Réti', '1. e4').replaceAll('\n', '\r\n')}`;
  for (const [name, bytes] of [
    ['Таль', Buffer.from(marked('Таль'), 'utf16le')],
    ['丁立人', Buffer.from(marked('丁立人'), 'utf16le').swap16()],
    ['Hübner', Buffer.from(marked('Hübner'))],
  ]) {
    await importFile(page, bytes);
    await sees(page, NAMES, ['Réti', name]);
  }
});

test('FEN, PGN and the link can be copied, and downloaded', CLIPBOARD, async (page) => {
  await act(page, 'loadPgn', pgnOf('Tal, M.', '../Botvinnik', '1. e4 c6'));
  await page.click('#go-back');
  const [fen, pgn, link] = [
    await call(page, 'fen'),
    await call(page, 'pgn'),
    await sharedLink(page),
  ];
  assert.match(pgn, /1\. e4 c6 \*/);

  await page.click('#share');
  for (const [what, text] of [
    ['FEN', fen],
    ['PGN', pgn],
    ['link', link],
  ]) {
    await page.click(`text=Copy ${what}`);
    await eventually(async () =>
      assert.equal(await page.evaluate(() => navigator.clipboard.readText()), text),
    );
  }
  assert.deepEqual(await downloadBy(page, '#download-pgn'), {
    name: 'Tal-M-Botvinnik.pgn',
    text: pgn,
  });
  assert.deepEqual(await downloadBy(page, '#download-fen'), {
    name: 'Tal-M-Botvinnik.fen',
    text: `${fen}\n`,
  });
});

test('a link carries the whole game, and is imported only once', async (page, { context }) => {
  await act(page, 'loadPgn', pgnOf('Таль', 'Réti', '1. e4! {Très bien} (1. d4 d5) 1... c6'));
  const [pgn, link] = [await call(page, 'pgn'), await sharedLink(page)];
  await begin(page);

  const friend = await load(await context.newPage(), link);
  assert.equal(await call(friend, 'pgn'), pgn);
  await play(friend, 'd4');
  await load(friend);
  await assertHistory(friend, 'e4 c6 d4');

  await page.goto(link);
  await sees(page, NAMES, ['Réti', 'Таль']);
});

test('a link opens at its position and side, whatever follows it', async (page) => {
  await act(page, 'loadPgn', '1. e4 e5 (1... c5 2. Nf3 (2. c3 d5)) 2. Nf3 *');
  const atEnd = await sharedLink(page);
  await page.click('#moves >> text=/\\bc3/');
  await page.click('#flip');
  const inside = await sharedLink(page);
  for (const [link, side, line] of [
    [`${inside}.`, 'b', 'e4 c5 c3'],
    [`${atEnd}.`, 'w', 'e4 e5 Nf3'],
    [`${inside.replaceAll('&', '&amp;')}),`, 'b', 'e4 c5 c3'],
    [`${atEnd}">`, 'w', 'e4 e5 Nf3'],
    [`${atEnd}。 See you`, 'w', 'e4 e5 Nf3'],
  ]) {
    await begin(page);
    await page.goto(link);
    await eventually(() => assertHistory(page, line));
    assert.equal(await bottomSide(page), side);
  }
  await page.click('#share');
  await sees(page, '#share-loopback', /opens on this computer only/);
  await page.keyboard.press('Escape');

  await page.evaluate(() => {
    const meta = { name: 'public-url', content: 'https://chess.example/club/' };
    document.head.append(Object.assign(document.createElement('meta'), meta));
  });
  assert.match(await sharedLink(page), /^https:\/\/chess\.example\/club\/#game=1\./);
  await page.click('#share');
  await sees(page, '#share-loopback', []);
});

test('a damaged link says so, and leaves the game alone', async (page, { url }) => {
  await begin(page, {}, 'e4 e5');
  const link = await sharedLink(page);
  for (const [address, cause] of [
    [link.slice(0, -12), /could not be opened\. It is damaged/],
    [`${url}#game=2.AAAA`, /newer Kibitzer/],
    [`${url}#game=`, /damaged/],
    [link.replace('#game=1', '#game=0'), /damaged/],
  ]) {
    await page.goto('about:blank');
    await load(page, address);
    await sees(page, '#notices', cause);
    assert.equal(page.url(), address);
    await assertHistory(page, 'e4 e5');
  }
});

test('names and comments that look like HTML stay text', async (page) => {
  const [name, comment] = ['<img src=x onerror=alert(1)>', '<b id="bold">strong</b> &amp; safe'];
  await importText(page, pgnOf(name, 'B', `1. e4 {${comment}}`).repeat(2));
  await sees(page, '#import-games .game__title', [`${name} – B`, `${name} – B`]);
  await page.click('#import-games .game');
  await sees(page, NAMES, ['B', name]);
  await sees(page, '.moves__comment', [comment]);
  await page.click('#library');
  await sees(page, '#library-games .game__title', [`${name} – B`]);
  assert.equal(await page.locator('img, #bold').count(), 0);
});

test('the Content-Security-Policy stops inline scripts and styles', async (_, { context, url }) => {
  // In a profile of its own, since the browser logs each violation as an error.
  const page = await context.browser().newPage();
  await load(page, url);
  await page.evaluate(() => {
    window.violated = [];
    document.addEventListener('securitypolicyviolation', (event) =>
      window.violated.push(event.effectiveDirective),
    );
    for (const [tag, textContent] of [
      ['script', 'window.game.move("e4")'],
      ['style', 'body { display: none }'],
    ]) {
      document.head.append(Object.assign(document.createElement(tag), { textContent }));
    }
  });
  await eventually(async () => {
    assert.deepEqual(await page.evaluate(() => window.violated.sort()), [
      'script-src-elem',
      'style-src-elem',
    ]);
  });
  assert.equal(await call(page, 'fen'), START);
  await page.close();
});
