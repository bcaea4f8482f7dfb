/** The page in Spanish and German, with each language's piece letters. */

import assert from 'node:assert/strict';
import { act, assertHistory, begin, call, choose, play, sees } from './support/actions.js';
import { arenaAt } from './support/arena.js';
import { PHONE, load, pageTests } from './support/chromium.js';
import { annasGames, fileOf } from './support/learning.js';
import { dropFiles } from './support/library.js';

const test = pageTests({ analyses: false });

const ENGLISH =
  /\b(?:the|and|with|your?|of|is|to|for|game|moves?|white|black|level|player|[QN]x?[a-h][1-8])\b|[{}]/i;

/** The English in the page's text and labels, whether it is shown or not. */
async function english(page) {
  const texts = await page.evaluate(() => {
    const elements = document.querySelectorAll(
      'body :not(script, noscript, svg *, code, textarea, .choice--translated *), title',
    );
    return [...elements].flatMap((element) => [
      ...[...element.childNodes].map((node) => (node instanceof Text ? node.data : '')),
      ...['aria-label', 'title', 'placeholder'].map((name) => element.getAttribute(name) ?? ''),
    ]);
  });
  return texts.filter((text) => ENGLISH.test(text));
}

async function type(page, moves) {
  for (const move of moves.split(' ')) {
    await page.fill('#typed-move', move);
    await page.press('#typed-move', 'Enter');
  }
}

/** The page starts again, and comes back to its settings. */
async function set(page, name, value) {
  await page.click('#settings');
  await Promise.all([page.waitForEvent('load'), choose(page, name, value)]);
  await page.waitForFunction(() => window.game);
  assert.ok(await page.isChecked(`#settings-dialog[open] [name="${name}"][value="${value}"]`));
  await page.keyboard.press('Escape');
}

async function review(page, expected) {
  await page.click('#review-start');
  await sees(page, '#review-detail', expected);
  assert.deepEqual(await english(page), []);
}

test(
  'a game is played, coached and reviewed in the browser’s language, and then in another',
  { locale: 'es-MX' },
  async (page) => {
    assert.equal(await page.getAttribute('html', 'lang'), 'es');
    await sees(page, '#status-headline', ['Juegan las blancas']);
    await sees(page, '#far-player', /Aprendiz, nivel 3/);
    await begin(page);
    await type(page, 'e4 e5 Bc4');
    await sees(page, '#remark', /«Bc4» no es una jugada.*A el alfil/);
    await type(page, 'Ac4 Cc6 Dh5 f6');
    await sees(page, '#remark', /Tu peón de f7 está clavado contra tu rey por la dama de h5/);
    await sees(page, '#opening', /Apertura de Alfil/);
    await page.click('#ask-threat');
    await sees(page, '#coach-answer .statements', /amenazan Dxf7#/);
    assert.deepEqual(await english(page), []);

    await type(page, 'Cf6 Dxf7');
    await sees(page, '#moves', /Ac4.*Cc6.*Dh5.*Cf6.*Dxf7#/);
    await assertHistory(page, 'e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#');
    assert.match(await call(page, 'pgn'), /Event "Casual game"[^]*2\. Bc4 Nc6/);
    await page.click('#review-game');
    await review(page, /Cf6.*Error grave/);

    await set(page, 'language', 'de');
    await page.goto(page.url().replace(/#.*/, '#/analysis'));
    await page.click('#show-review');
    await sees(page, '#moves', /Lc4.*Sc6.*Dh5/);
    await sees(page, '#review', /Grobe Fehler/);
    assert.doesNotMatch(await page.textContent('#review'), /blancas|negras|partida/);
    assert.deepEqual(await english(page), []);

    await set(page, 'letters', 'figurines');
    await sees(page, '#moves', /♗c4.*♘c6.*♕h5/);
  },
);

test(
  'an import is read in the letters that are named, and the arena speaks German on a phone',
  { ...PHONE, locale: 'de', expected: /status of 400/ },
  async (page, { url }) => {
    await page.click('#import');
    await page.fill('#import-text', '1. e4 e5 2. Re2 Cf6 *\n\n1. Cf3 d5 *');
    await page.click('#import-form .button--primary');
    await sees(page, '#import-message', /2 davon konnten nicht gelesen werden/);
    await page.selectOption('#import-letters', 'es');
    await page.click('#keep-all');
    await sees(page, '#import-kept', /2 Partien gespeichert/);
    await page.click('#import-games button.game');
    await assertHistory(page, 'e4 e5 Ke2 Nf6');

    await page.click('#arena');
    await page.click('#show-arena-invite');
    await page.fill('[name="me"]', 'Level 3');
    await page.click('#create-invitation');
    await sees(page, '#arena-view .remark', /So heißt eine eingebaute Stufe/);

    const arena = arenaAt(url);
    const game = await arena.create({ maxIllegal: 0 });
    await arena.play(game, 'Nd2');
    await load(page, `${url}#arena=${game.id}`);
    await sees(page, '#status-detail', /Weiß versuchte einen illegalen Zug.*dein eigener Bauer/);
    assert.deepEqual(await english(page), []);

    await page.click('#learn');
    await page.locator('.invitation').waitFor();
    await dropFiles(page, {
      'anna.pgn': fileOf(annasGames(2))
        .replace(/N(?=[cfg]\d)/g, 'S')
        .replaceAll('Qx', 'Dx'),
    });
    await sees(page, '#insights-summary', /Noch nicht genug/);
    assert.deepEqual(await english(page), []);
    assert.ok(await page.$eval('#views', (it) => it.scrollWidth <= it.clientWidth));
  },
);

test(
  'the page stays in English if its language does not arrive',
  {
    locale: 'de',
    prepare: (context) => context.route('**/page.json', (route) => route.fulfill({ body: '<' })),
  },
  async (page) => {
    await sees(page, '#status-headline', ['White to move']);
    await begin(page);
    await type(page, 'Nf3');
    await assertHistory(page, 'Nf3');
  },
);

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
