/** Another language is only a folder. Here it is English with every letter changed. */

import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { after, before } from 'node:test';
import { act, begin, clickSquares, play, sees } from './support/actions.js';
import { load, pageTests } from './support/chromium.js';
import { host, siteFiles } from './support/static-host.js';

const test = pageTests({ analyses: false });

const ENGLISH = new URL('../../locales/en/', import.meta.url);
/** What no language translates: moves and squares, PGN's words, and the names of us and of openings. */
const NOT_WORDS = /[KQRBN]?[a-h]?[1-8]?x?[a-h][1-8]|Kibitzer|PGN|FEN|Bishop's Opening/g;

/** Full-width letters. */
const pseudo = (text) =>
  text.replace(/[a-z]/gi, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0));

/** English prints some keys as they are, where a translation selects a word of its own. */
function translate(file) {
  const syntax = /(^#.*|^-?[\w-]+ =|^ +\.[\w-]+ =|^ +\*?\[.*?\]|\{ "." \}|\{[^{}\n]*\}?)/m;
  const parts = file.replace(/\{ \$(?:role|color|side|name) \}/g, 'key').split(syntax);
  return parts.map((part, place) => (place % 2 ? part : pseudo(part))).join('');
}

let site;
before(async () => {
  const files = siteFiles();
  const names = readdirSync(ENGLISH, { recursive: true }).filter((name) => name.endsWith('.ftl'));
  for (const name of names) {
    files.set(`locales/qx/${name}`, translate(readFileSync(new URL(name, ENGLISH), 'utf8')));
  }
  // This one lacks nearly all, and has a message that is wrong.
  files.set('locales/qy/page/board.ftl', 'status-to-move = { $color }!\nplayer-you = { $nobody }');
  const listed = { qx: names, qy: ['page/board.ftl'] };
  // The build writes this list from the folders, which a test in `src/page` checks.
  const list = /(?<=id="languages">).*?(?=<)/;
  files.set('index.html', String(files.get('index.html')).replace(list, JSON.stringify(listed)));
  site = await host({ '/': files });
});
after(() => site?.stop());

/** The English in the page's text and labels, whether it is shown or not. */
async function english(page, selector = 'body') {
  const texts = await page.evaluate((within) => {
    const elements = document.querySelectorAll(
      `${within} :not(script, noscript, svg *, code, textarea, #opening)`,
    );
    return [...elements, document.querySelector('title')].flatMap((element) => [
      ...[...element.childNodes].map((node) => (node instanceof Text ? node.data : '')),
      ...['aria-label', 'title', 'placeholder'].map((name) => element.getAttribute(name) ?? ''),
    ]);
  }, selector);
  return texts.filter((text) => /[a-z]{2}/i.test(text.replace(NOT_WORDS, '')));
}

test(
  'the page, the rules and the coach speak the browser’s language',
  { locale: 'qx-CH' },
  async (page) => {
    await load(page, site.origin);
    assert.equal(await page.getAttribute('html', 'lang'), 'qx');
    await sees(page, '#status-headline', [pseudo('White to move')]);
    await page.click('#new-game');
    await page.keyboard.press('Escape');

    await begin(page, {}, 'e4 e5 Bc4 Nc6 Qh5');
    await clickSquares(page, 'f7', 'f6');
    await sees(page, '#remark', new RegExp(pseudo('pinned')));
    await page.click('#ask-threat');
    await sees(page, '#coach-answer .statements', /Qxf7#/);
    assert.deepEqual(await english(page), []);

    await play(page, 'Nf6 Qxf7#');
    await page.click('#review-game');
    await page.click('#review-start');
    await sees(page, '#review-detail', new RegExp(pseudo('Blunder')));
    await page.click('#edit');
    await page.click('#editor-clear');
    await sees(page, '#remark', new RegExp(pseudo('possible')));
    // PGN is the same in every language, and so are the tags that it gives to the status.
    assert.match(await page.evaluate(() => window.game.pgn()), /Event "Casual game"[^]*1\. e4 e5/);
    assert.deepEqual(await english(page), []);
  },
);

test('what a language lacks or gets wrong stays in English', { locale: 'qy' }, async (page) => {
  await load(page, site.origin);
  await sees(page, '#status-headline', ['w!']);
  await sees(page, '#near-player .player__name', ['You']);
  assert.ok((await english(page)).includes('New game'));
});

test('the first board, also of a game in progress, parses one file of messages', async (page) => {
  const assertOneFile = async () => {
    const marks = await page.evaluate(() =>
      performance.getEntriesByType('mark').map((it) => it.name),
    );
    const [drawn, asked] = [marks.indexOf('board drawn'), marks.indexOf('all messages asked for')];
    assert.ok(drawn >= 0 && asked > drawn, String(marks));
  };
  await assertOneFile();
  await act(page, 'newGame', { human: 'both', clock: { baseMs: 600_000 } });
  await play(page, 'e4 d5 exd5');
  await load(page);
  await assertOneFile();
});
