/** The arena in the page: seats, watching, the lists, and a server that goes away. */

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { test as plainTest } from 'node:test';
import {
  START,
  STATUS,
  act,
  assertHistory,
  bottomSide,
  call,
  choose,
  clickSquares,
  eventually,
  sees,
} from './support/actions.js';
import { arenaAt } from './support/arena.js';
import { launch, load, pageTests } from './support/chromium.js';
import { DATABASE, KIBITZER, serve } from './support/server.js';

const test = pageTests({ analyses: false });

async function openArena(page, pane) {
  await page.click('#arena');
  await page.click(`#show-arena-${pane}[aria-pressed]`);
}

test('a link seats a friend, and both play to a draw', async (page, { context }) => {
  await openArena(page, 'invite');
  await page.fill('[name=me]', 'Ann');
  await page.fill('[name=them]', 'Bob');
  await page.selectOption('#invite-clock', { label: '10+5 Rapid' });
  await choose(page, 'color', 'b');
  await page.click('#create-invitation');
  await sees(page, '#invitation-hint', /Send this link/);
  const link = await page.inputValue('#invitation-text');
  await page.click('#to-the-board');
  await sees(page, STATUS, /Waiting for Bob/);
  assert.equal(await bottomSide(page), 'b');
  assert.ok(await page.locator('#coach').isHidden());
  assert.equal(await page.getAttribute('#analyse', 'aria-disabled'), 'true');

  const friend = await load(await context.newPage(), link);
  assert.match(friend.url(), /#arena=\d+$/);
  await clickSquares(page, 'e7', 'e5');
  assert.equal((await call(friend, 'move', 'Qh5')).error.code, 'path_blocked');
  await clickSquares(friend, 'e2', 'e4');
  await eventually(() => assertHistory(friend, 'e4 e5'));

  await Promise.all([load(page), load(friend)]);
  await sees(friend, STATUS, /Your turn/);
  await friend.click('#offer-draw');
  await sees(page, '#draw-offer-text', ['Bob offers a draw.']);
  await page.click('#accept-draw');
  await sees(friend, STATUS, /Draw by agreement/);
  await friend.click('#review-game');
  await sees(friend, '#review-summary', /Accuracy/);
});

test('an adjudicated game of an opponent by rating is shown, and ranked', async (page, { url }) => {
  const file = `${DATABASE}.toml`;
  const players = '[{ rating = 1234 }, { random = true }]';
  writeFileSync(file, `max_moves = 1\naccuracy_nodes = 0\nplayer = ${players}`);
  execFileSync(KIBITZER, ['tournament', file, '--db', DATABASE], { stdio: 'ignore' });
  await openArena(page, 'leaderboard');
  await sees(page, '.standings tbody', /Rating 1234\s*1234\s*anchor/);
  await page.click('#show-arena-games');
  await sees(page, '#arena-finished', /Rating 1234.*adjudication/s);
  const { games } = await (await fetch(`${url}api/games`)).json();
  await page.goto(`${url}#arena=${games[0].id}`);
  await sees(page, STATUS, /Draw by adjudication/);
});

test('a game is watched live, ranked, and reviewed, with names as text', async (page, { url }) => {
  const [arena, name] = [arenaAt(url), '<img src=x onerror=alert(1)>'];
  const game = await arena.create({ white: { agent: name }, maxIllegal: 1 });
  await openArena(page, 'games');
  await page.locator('#arena-live .game', { hasText: name }).click();
  await sees(page, STATUS, /Watching live/);
  assert.match((await call(page, 'move', 'e4')).error.message, /watching/);

  await arena.play(game, 'e4 e5');
  await eventually(() => assertHistory(page, 'e4 e5'));
  await page.click('#go-back');
  await arena.play(game, 'Ke3');
  await sees(page, '#near-player .player__title', [`${name} 1 illegal move`]);
  await sees(page, STATUS, /earlier position/);
  await arena.play(game, 'Ke3');
  await sees(page, STATUS, /Black wins by forfeit.*2 illegal moves/);

  await openArena(page, 'leaderboard');
  await sees(
    page,
    '.standings tbody th',
    /<img src=x onerror=alert\(1\)>\s*Illegal: 2 cannot move/,
  );
  await page.click('#show-arena-games');
  await page.locator('#arena-finished .game', { hasText: name }).click();
  await sees(page, '#review-summary', /accuracy/i);
  assert.equal(new URL(page.url()).hash, '#/review');
  assert.equal(await page.locator('img').count(), 0);
});

test('a stored seat of version 1 is taken again, and resigning asks first', async (page, {
  url,
}) => {
  const { id, tokens } = await arenaAt(url).create({ black: { level: 1 } });
  const seat = [`kibitzer.seat.${id}`, `{"token":"${tokens.w}","version":1}`];
  await page.evaluate(([key, value]) => localStorage.setItem(key, value), seat);
  await openArena(page, 'games');
  await page.locator('#arena-live .game', { hasText: 'Your game' }).click();
  await sees(page, '#far-player .player__name', ['Level 1']);
  await act(page, 'move', 'd4');
  await eventually(async () => assert.equal((await call(page, 'history')).length, 2));
  await page.click('#resign');
  await sees(page, STATUS, /Your turn/);
  await page.getByText('Yes, resign').click();
  await sees(page, STATUS, /Black wins by resignation/);
  assert.equal(await page.evaluate(([key]) => localStorage.getItem(key), seat), null);
});

plainTest('a move that is made while the server is down arrives once it is back', async (t) => {
  let server = await serve();
  const browser = await launch();
  t.after(() => Promise.all([server.stop(), browser.close()]));
  const arena = arenaAt(server.url);
  const game = await arena.create({});
  const link = `${server.url}#arena=${game.id}&token=${game.tokens.w}`;
  const page = await load(await browser.newPage(), link);

  await server.stop();
  await sees(page, STATUS, /connection is lost/);
  await act(page, 'move', 'e4');
  await page.click('#go-first');
  await sees(page, '#notices', /not reached the arena/);
  // The page fails to reconnect once more meanwhile.
  await page.waitForEvent('requestfailed', (request) => request.url().endsWith('/events'));
  server = await serve({ port: new URL(server.url).port });
  await sees(page, '#notices p', []);
  await arena.play(game, 'c5', 'b');
  await eventually(() => assertHistory(page, 'e4 c5'));
  await sees(page, STATUS, /earlier position/);
  assert.equal(await page.textContent('#announcer > :last-child'), 'Black pawn c7 to c5.');

  await page.evaluate(() => (location.hash = 'arena=999999'));
  await sees(page, '#notices', /There is no game 999999/);
});

test('a spectator has no move box, and comes back from analysis to the game', async (page, {
  url,
}) => {
  const arena = arenaAt(url);
  const game = await arena.create({});
  await page.goto(`${url}#arena=${game.id}`);
  await sees(page, STATUS, /Watching live/);
  await sees(page, '#entry, #resign, #offer-draw', []);
  await page.click('#analyse');
  await arena.play(game, 'e4');
  await page.click('#return');
  await sees(page, STATUS, /Black to move Watching live/);

  await act(page, 'loadFen', START);
  await sees(page, '#far-player', /Kibitzer .*level 3/);
});

test('a seat from another database gives way to a new one', async (page, { url }) => {
  const { id, tokens } = await arenaAt(url).create({ clock: { baseMs: 600_000, incrementMs: 0 } });
  const key = `kibitzer.seat.${id}`;
  await page.evaluate((name) => (localStorage[name] = '{"token":"old","version":1}'), key);
  // A page of its own, since the browser logs the refusal of the old token as an error.
  const storageState = await page.context().storageState();
  const other = await page.context().browser().newPage({ storageState, serviceWorkers: 'block' });
  await load(other, `${url}#arena=${id}&token=${tokens.b}`);
  assert.equal(await other.evaluate((name) => JSON.parse(localStorage[name]).token, key), tokens.b);
  await other.close();
});

test('the arena’s refusal is told in the page’s own words', async (page, { url }) => {
  const { id } = await arenaAt(url).create({});
  // A page of its own, since the browser logs the refusal as an error.
  const other = await page.context().browser().newPage({ serviceWorkers: 'block' });
  await load(other, `${url}#arena=${id}&token=wrong`);
  await sees(other, '#notices', new RegExp(`That link is for no seat of game ${id}\\.`));
  await other.close();
});

test('the referee’s clock runs on the page, and its flag ends the game', async (page, { url }) => {
  const arena = arenaAt(url);
  const game = await arena.create({ clock: { baseMs: 600_000, incrementMs: 0 } });
  await page.goto(`${url}#arena=${game.id}`);
  await sees(page, STATUS, /Watching live/);
  const first = await call(page, 'clock');
  await eventually(async () => assert.ok((await call(page, 'clock')).w < first.w));
  assert.equal((await call(page, 'clock')).b, 600_000);

  const brief = await arena.create({ clock: { baseMs: 1000, incrementMs: 0 } });
  await page.goto(`${url}#arena=${brief.id}`);
  await sees(page, STATUS, /^0–1 .*time/);
  assert.deepEqual(await call(page, 'clock'), { w: 0, b: 1000 });
});
