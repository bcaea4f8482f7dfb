/** Bringing a player's games, their review in the background, and the insights. */

import assert from 'node:assert/strict';
import { act, begin, eventually, sees, texts } from './support/actions.js';
import { accessibilityFaults } from './support/axe.js';
import { load, pageTests } from './support/chromium.js';
import {
  annasGames,
  counted,
  fileOf,
  openLearning,
  reviewsEnd,
  storedRows,
} from './support/learning.js';
import { dropFiles, pgnOf } from './support/library.js';
import { mockSites } from './support/sites.js';

const test = pageTests({ analyses: false });

const MESSAGE = '#learn-message';
const SOURCES = '#sources .entry-row__text';
const PAUSED = '{"version":1,"isPaused":true,"source":"","lichess":0,"chesscom":0}';

function startPaused(context) {
  return context.addInitScript((choices) => {
    if (location.host) localStorage['kibitzer.learn'] ??= choices;
  }, PAUSED);
}

async function fetchAs(page, site, name) {
  await page.getByRole('radio', { name: site }).check();
  await page.fill('#account-name', name);
  await page.keyboard.press('Enter');
}

test('the board fetches nothing of learning, and only two hosts can be reached', async (page) => {
  const loaded = await page.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name }) => name),
  );
  assert.ok(loaded.some((url) => url.endsWith('js/learning.js')));
  assert.deepEqual(
    loaded.filter((url) => /(learn|insights|practice)[-/.]/.test(url)),
    [],
  );
  const policy = await page.getAttribute('[http-equiv="Content-Security-Policy"]', 'content');
  assert.match(policy, /connect-src 'self' https:\/\/lichess\.org https:\/\/api\.chess\.com;/);
  assert.equal(policy.match(/https?:|\*/g).length, 2);
});

test(
  'games come from both sites: only on request, only what is new, and nothing is lost',
  {
    expected: /Failed to load resource/,
    prepare: async (context) => {
      await startPaused(context);
      await context.clock.install();
      context.sites = await mockSites(context);
    },
  },
  async (page, { context: { sites, clock } }) => {
    const asked = () => sites.requests.splice(0).map(({ pathname, search }) => pathname + search);
    const games = annasGames(16);
    sites.lichess.anna = [
      ...games.slice(0, 6),
      { ...games[15], at: games[0].at + 1, variant: 'atomic' },
    ];
    await openLearning(page, 'games');
    assert.deepEqual(asked(), []);

    await fetchAs(page, 'lichess.org', '../account');
    await sees(page, `${MESSAGE} .remark--error`, /\.\.\/account/);
    assert.deepEqual(asked(), []);
    await fetchAs(page, 'lichess.org', 'Nobody');
    await sees(page, `${MESSAGE} .remark--error`, /Nobody/);
    for (const [trouble, cause] of [
      [503, /503/],
      ['down', /lichess/],
    ]) {
      sites.troubles.push(trouble);
      await page.getByRole('button', { name: 'Dismiss' }).click();
      await fetchAs(page, 'lichess.org', 'Anna');
      await sees(page, `${MESSAGE} .remark--error`, cause);
    }
    assert.equal(asked().length, 3);
    await sees(page, SOURCES, []);

    // Games are stored while the answer is still coming, and stay when it breaks off.
    await page.evaluate(() => (window.stallAt = 1000));
    await fetchAs(page, 'lichess.org', 'Anna');
    await sees(page, SOURCES, /^Anna on lichess\.org 3 games/);
    await page.evaluate(() => window.breakOff());
    await sees(page, `${MESSAGE} .remark--error`, /3 games that had arrived are kept/);
    await page.getByRole('button', { name: 'Fetch new games' }).click();
    await sees(page, MESSAGE, /Added 3 games of Anna on lichess\.org\. 3 more were here/);
    assert.match(asked()[1], /max=100/);

    // After a 429 the site is left alone for a minute, even by a page that is loaded again.
    sites.lichess.anna.push(...games.slice(6, 8));
    sites.troubles.push(429);
    await page.getByRole('button', { name: 'Fetch new games' }).click();
    await sees(page, MESSAGE, /asked for a pause/);
    await load(page);
    await page.getByRole('button', { name: 'Fetch new games' }).click();
    await sees(page, MESSAGE, /asked for a pause/);
    assert.equal(asked().length, 1);
    await clock.fastForward(60_000);
    await sees(page, MESSAGE, /^Added 2 games of Anna on lichess\.org\. Dismiss/);
    assert.match(asked().join(), RegExp(`^[^,]*since=${games[5].at + 1}$`));

    // One of these is on lichess too. They are from February to April.
    sites.chesscom.anna = games.slice(7, 15);
    sites.troubles.push(null, null, { status: 429, headers: { 'retry-after': '1' } });
    await fetchAs(page, 'chess.com', ' @Anna ');
    await sees(page, MESSAGE, /Added 7 games of .*chess\.com\. One more was here/);
    const months = () => asked().map((path) => path.replace('/pub/player/anna/games/', ''));
    assert.deepEqual(months(), ['archives', '2025/03', '2025/02', '2025/02']);
    sites.chesscom.anna.push(games[15]);
    await page.locator('.entry-row:has-text("chess.com") >> text=Fetch new games').click();
    await sees(page, MESSAGE, /^Added 1 game of Anna on chess\.com\. Dismiss/);
    assert.deepEqual(months(), ['archives', '2025/04', '2025/03']);
    assert.equal(sites.mostAtOnce, 1);

    await page.locator('.entry-row:has-text("chess.com") >> text=Remove').click();
    await page.locator('.entry-row .button--danger').click();
    await sees(page, SOURCES, /^Anna on lichess\.org 8 games[^A]*$/);
    assert.equal((await storedRows(page, 'ownGames')).length, 8);
  },
);

/** Tells the test of each game that any tab hands to a worker for review. */
async function watchReviews(context) {
  context.reviewed = [];
  await context.exposeFunction('onReview', (pgn) => context.reviewed.push(pgn));
  await context.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      if (message.job === 'digestGame') window.onReview(message.args[0]);
      post.call(this, message);
    };
  });
}

test(
  'games are reviewed once, the newest first, through a reload and two tabs, and give insights',
  { prepare: (context) => Promise.all([startPaused(context), watchReviews(context)]) },
  async (page, { context, url }) => {
    await page.click('#learn');
    await sees(page, '.invitation__question', ['What do you keep getting wrong?']);
    const faults = await accessibilityFaults(page);
    await dropFiles(page, { 'note.txt': 'Buy milk.' });
    await sees(page, `${MESSAGE} .remark--error`, /no game/);

    // One game does not say whose it is.
    const games = annasGames(12);
    await dropFiles(page, { 'one.pgn': games[0].pgn });
    await sees(page, MESSAGE, /Which of these players are you\? Anna Zoë0/);
    await page.getByRole('button', { name: 'Anna' }).click();
    await sees(page, '#reviewing', /Paused: 0 of 1 /);
    await page.click('#reviewing button');
    await sees(page, '#insights-summary', /not enough/i);
    await reviewsEnd(page, 1);
    await sees(page, '.weakness', []);

    await page.evaluate((choices) => (localStorage['kibitzer.learn'] = choices), PAUSED);
    await load(page);
    await page.locator('#insights-summary').waitFor();
    const strays = pgnOf('Bo', 'Cy', '1. d4 1-0') + pgnOf('Anna', 'Cy', '1. e5 1-0');
    await dropFiles(page, { 'all.pgn': `${fileOf(games)}\n${strays}` });
    await sees(
      page,
      MESSAGE,
      /Added 11 games of Anna\. One more was here .* other people\. One game was left out\. .*e5/,
    );
    const other = await load(await context.newPage(), `${url}#/learn`);
    await sees(other, '#reviewing', /Paused: 1 of 12 /);
    await page.click('#show-board');
    await load(page);
    await other.click('#reviewing button');
    await counted(other, 12);
    await other.close();
    const opponents = context.reviewed.map((pgn) => Number(/Zoë(\d+)/.exec(pgn)[1]));
    assert.deepEqual(opponents, [0, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1]);

    await page.click('#learn');
    await sees(page, '.weakness:first-child', /Hanging.* 1\d of 12 games/);
    assert.match((await texts(page, '.weakness:first-child .badge'))[0], /^[\d.]+ points lost$/);
    const charts = await page.locator('.chart').count();
    assert.ok(charts >= 2);
    for (const summary of await page.locator('.chart summary').all()) await summary.click();
    assert.equal(
      (await texts(page, '.chart details p')).filter((text) => /\d/.test(text)).length,
      charts,
    );
    assert.deepEqual([...faults, ...(await accessibilityFaults(page))], []);

    await page.locator('.weakness .example').first().click();
    await sees(page, '#moves [aria-current]', /^(3… )?[abh]6$/);
    await page.goBack();
    await page.locator('.weakness').first().getByRole('link').click();
    await sees(page, '#solving-task', /Ng5/);

    // A finished game against the computer counts too, and one between two people does not.
    await begin(page, {}, 'f3 e5 g4 Qh4');
    await begin(page, { human: 'w', level: 1 }, 'e4');
    await page.evaluate(() => window.game.idle());
    await act(page, 'resign');
    await page.click('#learn');
    await counted(page, 13);
    await page.selectOption('#insights-source', { label: 'Against Kibitzer' });
    await counted(page, 1);
    await eventually(() => assert.equal(context.reviewed.length, 13));
  },
);
