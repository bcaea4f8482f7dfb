/** Practice: solving, the days that follow, imports, the worksheet, and what is stored of it all. */

import assert from 'node:assert/strict';
import { downloadBy, eventually, marked, sees, texts } from './support/actions.js';
import { accessibilityFaults } from './support/axe.js';
import { PHONE, load, pageTests } from './support/chromium.js';
import {
  annasGames,
  fileOf,
  openLearning,
  reviewsEnd,
  stateIs,
  storedRows,
  tapMove,
  typeMove,
} from './support/learning.js';
import { TITLES, dropFiles } from './support/library.js';
import { fixture } from './support/stores.js';

const test = pageTests({ analyses: false });

const FEEDBACK = '#solving-feedback';
const DAY_MS = 24 * 3600 * 1000;
/** After …Kh8, White mates by Qe8+ Rxe8 Rxe8#. The second row cannot be read. */
const CSV = `PuzzleId,FEN,Moves,Rating,Themes
mate2,2r3k1/5ppp/8/n7/8/8/4QPPP/4R1K1 b - - 0 1,g8h8 e2e8 c8e8 e1e8,,mateIn2
bad,8/8/8/8 w - - 0 1,a1a2 a2a3,900,
`;

const exerciseOn = (page) => page.getAttribute('#solving-task', 'data-exercise');

async function next(page) {
  const before = await exerciseOn(page);
  await page.click('#solving-next');
  await page.waitForSelector(`#solving-finished, #solving-task:not([data-exercise="${before}"])`);
}

test(
  'on a phone: an imported puzzle, with a wrong try and hints, and an ending played out',
  { ...PHONE, colorScheme: 'dark', reducedMotion: 'reduce' },
  async (page) => {
    await openLearning(page, 'practice');
    await sees(page, '#endings .example', /(\S+ ){11}/);
    assert.equal(await page.locator('#endings .example').count(), 12);
    await dropFiles(page, { 'mine.csv': CSV });
    await sees(
      page,
      '#puzzles-message',
      /Added 1 puzzle from mine\.csv\. One could not be read\. .*3/,
    );
    assert.ok((await storedRows(page, 'exercises'))[0].exercise.rating > 0);
    const faults = await accessibilityFaults(page);

    await page.getByRole('link', { name: 'Practise: mine.csv' }).click();
    await stateIs(page, 'asking');
    await tapMove(page, 'e2h4');
    await sees(page, `${FEEDBACK} .remark--error`, /queen/);
    await tapMove(page, 'e2e6');
    await stateIs(page, 'wrong');
    await sees(page, FEEDBACK, /Qe6.*fxe6/);
    assert.equal(
      await page.getAttribute('#solving-board .arrows [data-color=red]', 'data-move'),
      'f7e6',
    );
    faults.push(...(await accessibilityFaults(page)));

    // Each hint gives more away, and only the last the move.
    for (let step = 1; step <= 3; step++) {
      await page.click('#solving-hint');
      await eventually(async () =>
        assert.equal((await texts(page, '.solving__hints li')).length, step),
      );
      assert.equal((await texts(page, FEEDBACK))[0].includes('Qe8'), step === 3);
      if (step === 2) assert.ok((await marked(page, 'mentioned')).includes('e2'));
    }
    await tapMove(page, 'e2e8');
    await sees(page, FEEDBACK, /Rxe8/);
    await tapMove(page, 'e1e8');
    await stateIs(page, 'solved');
    await next(page);
    await sees(page, '#solving-finished', /You have done 1 exercise/);
    const [{ attempt }] = await storedRows(page, 'attempts');
    assert.deepEqual(
      [attempt.exercise, attempt.wrongTries, attempt.hints, attempt.solved],
      ['mate2', 1, 3, true],
    );

    // The computer defends a won ending, which the hints lead through to the end.
    await page.getByRole('link', { name: 'Back to the practice' }).click();
    await page.click('#ending-1');
    for (
      let moves = 0;
      await stateIs(page, 'asking', 'solved'), !(await page.isVisible('#solving-next'));
      moves++
    ) {
      assert.ok(moves < 20);
      for (let step = 1; step <= 3; step++) {
        await page.click('#solving-hint');
        await page.waitForSelector(`.solving__hints li:nth-child(${step})`);
      }
      await tapMove(
        page,
        await page.getAttribute('#solving-board .arrows > :last-child', 'data-move'),
      );
    }
    await page.click('#solving-back');
    await page.waitForSelector('#ending-1 .example__solved');
    assert.deepEqual(faults, []);
  },
);

test(
  'by keyboard: what was failed comes back the next day, in two tabs, a worksheet and a backup',
  { prepare: (context) => context.clock.install({ time: new Date(2026, 2, 10, 9) }) },
  async (page, { context, url }) => {
    await dropFiles(page, { 'anna.pgn': fileOf(annasGames(7)) });
    await page.getByRole('button', { name: 'Learn from these games' }).click();
    await reviewsEnd(page, 7);

    await page.focus('#insights-today');
    await page.keyboard.press('Enter');
    await stateIs(page, 'asking');
    const failed = await exerciseOn(page);
    await sees(page, '#solving-task', /Ng5/);
    await page.focus('#solving-reveal');
    await page.keyboard.press('Enter');
    await sees(page, FEEDBACK, /Qxg5/);
    await page.keyboard.press('Enter');
    await page.waitForSelector(`#solving-task:not([data-exercise="${failed}"])`);
    await stateIs(page, 'asking');
    assert.ok(
      await page.evaluate(() => document.activeElement.matches('#solving-board [data-square]')),
    );
    await page.keyboard.press('Escape');
    const solved = await exerciseOn(page);
    await typeMove(page, 'Qxg5');
    await stateIs(page, 'solved');

    const other = await load(await context.newPage(), `${url}#/learn/practice`);
    await sees(other, '#today .steps', ['2 of 8 done']);
    await other.click('#practice-start');
    await stateIs(other, 'asking');
    await typeMove(other, 'd8g5');
    await stateIs(other, 'solved');
    await page.click('#solving-back');
    await sees(page, '#today .steps', ['3 of 8 done']);
    await other.close();

    await context.clock.setSystemTime(new Date(2026, 2, 10, 9).getTime() + DAY_MS);
    await load(page);
    await sees(page, '#today .steps', ['0 of 8 done']);
    await page.click('#practice-start');
    await stateIs(page, 'asking');
    assert.equal(await exerciseOn(page), failed);
    await typeMove(page, 'Qxg5');
    await next(page);
    assert.notEqual(await exerciseOn(page), solved);
    await page.click('#solving-back');
    await sees(page, '#today .figures', /Days in a row 2\b/);

    await page.click('#make-worksheet');
    await page.selectOption('#worksheet-size', '12');
    await eventually(async () => assert.equal((await texts(page, '.sheet__answers li')).length, 7));
    assert.equal(await page.locator('.sheet').first().locator('.diagram').count(), 6);
    for (const answer of await texts(page, '.sheet__answers li'))
      assert.match(answer, /Qxg5.*knight/);
    assert.doesNotMatch((await texts(page, '.sheet__exercise')).join(), /Qxg5/);
    // Black is to move, so the files are read from h to a.
    const files = await page
      .locator('.sheet .diagram')
      .first()
      .locator('text')
      .evaluateAll((labels) =>
        labels
          .filter((it) => /[a-h]/.test(it.textContent))
          .sort((a, b) => a.getAttribute('x') - b.getAttribute('x'))
          .map((it) => it.textContent),
      );
    assert.equal(files.join(''), 'hgfedcba');
    for (const format of ['A4', 'Letter']) {
      assert.equal(String(await page.pdf({ format })).match(/\/Type \/Page\b/g).length, 3, format);
    }
    assert.deepEqual(await accessibilityFaults(page), []);

    await page.click('#library');
    const { text } = await downloadBy(page, '#back-up');
    const elsewhere = await load(await context.browser().newPage({ serviceWorkers: 'block' }), url);
    await dropFiles(elsewhere, { 'backup.jsonl': text });
    await sees(elsewhere, '#import-message', /practice are back/);
    for (const store of ['sources', 'ownGames', 'exercises', 'attempts']) {
      assert.deepEqual(await storedRows(elsewhere, store), await storedRows(page, store));
    }
    await elsewhere.close();
  },
);

/** The database as version 2 made it, with one game. */
async function becomeVersion2(row) {
  await new Promise((resolve) => (indexedDB.deleteDatabase('kibitzer').onsuccess = resolve));
  const request = indexedDB.open('kibitzer', 2);
  request.onupgradeneeded = () => {
    const games = request.result.createObjectStore('games', { keyPath: 'id' });
    for (const name of ['listed', 'deleted']) games.createIndex(name, name);
    for (const name of ['words', 'identities']) games.createIndex(name, name, { multiEntry: true });
    request.result.createObjectStore('reviews', { keyPath: 'line' }).createIndex('game', 'game');
    games.put(row);
  };
  await new Promise((resolve) => (request.onsuccess = resolve));
  request.result.close();
}

test(
  'version 2 of the library is upgraded, and takes the progress in version 2 of a backup',
  { prepare: (context) => context.clock.install({ time: new Date(2026, 2, 11, 18) }) },
  async (page, { url }) => {
    await page.goto(new URL('css/theme.css', url).href);
    await page.evaluate(becomeVersion2, JSON.parse(fixture('library-record.json', 2)));
    await load(page, `${url}#/library`);
    await sees(page, TITLES, ['Zoë – A']);

    const backup = fixture('backup.jsonl', 2);
    await dropFiles(page, { 'b.jsonl': backup.replace('["attempts",', '["games",') });
    await sees(page, '#import-message', /damaged/);
    for (let times = 0; times < 2; times++) {
      await dropFiles(page, { 'b.jsonl': backup });
      await sees(page, '#import-message', /practice are back/);
    }
    await page.keyboard.press('Escape');
    await page.click('#learn');
    await reviewsEnd(page, 3);
    await page.click('#show-learn-practice');
    await sees(page, '#today .steps', ['1 of 8 done']);
    await sees(page, '#today .figures', /Days in a row 2\b/);
  },
);
