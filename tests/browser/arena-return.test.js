/** One's own live arena game is never lost from view, and an invitation can be called off. */

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test as plainTest } from 'node:test';
import {
  STATUS,
  act,
  assertHistory,
  begin,
  bottomSide,
  call,
  eventually,
  sees,
} from './support/actions.js';
import { arenaAt } from './support/arena.js';
import { launch, load, pageTests } from './support/chromium.js';
import { serve } from './support/server.js';

const test = pageTests();

const CLOCK = { baseMs: 600_000, incrementMs: 0 };

const linkOf = (url, { id, tokens }, color) => `${url}#arena=${id}&token=${tokens[color]}`;
const fetched = async (url) => (await fetch(url)).json();
const keys = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((it) => /seat|live/.test(it)));

async function assertNoHelp(page) {
  await sees(page, '#engine, #coach, #review, #eval-bar', []);
}

plainTest('a reload while the server is down keeps the game and the move', async (t) => {
  let server = await serve();
  const browser = await launch();
  t.after(() => Promise.all([server.stop(), browser.close()]));
  const { url } = server;
  const arena = arenaAt(url);
  const game = await arena.create({ clock: CLOCK });
  const context = await browser.newContext();
  const page = await load(await context.newPage(), linkOf(url, game, 'b'));
  await arena.play(game, 'e4');
  await sees(page, STATUS, /Your turn/);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');

  await server.stop();
  await act(page, 'move', 'c5');
  await load(page);
  await sees(page, STATUS, /connection is lost/);
  await assertHistory(page, 'e4 c5');
  await assertNoHelp(page);
  // The tab is closed too, and a spectator comes meanwhile.
  await page.close();
  const again = await load(await context.newPage(), url);
  await assertHistory(again, 'e4 c5');
  const spectator = await load(
    await context.newPage(),
    `${url}#arena=${(Number(game.id) + 1).toString()}`,
  );
  await sees(spectator, '#notices', /goes on trying/);

  server = await serve({ port: new URL(url).port });
  await eventually(async () => assert.equal((await fetched(`${url}api/games/${game.id}`)).ply, 2));
  await arena.play(game, 'Nf3');
  await eventually(() => assertHistory(again, 'e4 c5 Nf3'));
  await sees(again, STATUS, /Your turn/);
  await sees(spectator, '#notices', /There is no game/);
});

test('the bare address leads back to the game, and another game does not hide it', async (page, {
  context,
  url,
}) => {
  const arena = arenaAt(url);
  const game = await arena.create({ clock: CLOCK });
  await page.goto(`${linkOf(url, game, 'b')}).`);
  await sees(page, STATUS, /Waiting for Ann/);
  const second = await load(await context.newPage(), url);
  await sees(second, STATUS, /Waiting for Ann/);
  await assertNoHelp(second);
  assert.deepEqual(
    [new URL(second.url()).hash, await bottomSide(second)],
    [`#arena=${game.id}`, 'b'],
  );
  await second.close();
  await arena.play(game, 'e4');
  await sees(page, STATUS, /Your turn/);

  await begin(page, {}, 'd4');
  await sees(page, '#notices', /Your arena game against Ann goes on/);
  await load(page);
  await assertHistory(page, 'd4');
  await sees(page, '#notices', /Your arena game against Ann goes on/);
  const third = await load(await context.newPage(), url);
  await assertHistory(third, 'e4');
  await page.getByRole('button', { name: 'Return to it' }).click();
  await sees(page, STATUS, /Your turn/);
  await sees(page, '#notices p', []);

  await act(page, 'resign');
  await sees(third, STATUS, /White wins by resignation/);
  await eventually(async () => assert.deepEqual(await keys(page), []));
});

test('a kept game of version 1 opens, and its move is sent', async (page, { url }) => {
  const arena = arenaAt(url);
  const game = await arena.create({ clock: CLOCK });
  await arena.play(game, 'e4');
  const kept = JSON.parse(
    readFileSync(new URL('fixtures/v1-live-game.json', import.meta.url), 'utf8'),
  );
  [kept.report.id, kept.seat.token] = [game.id, game.tokens.b];
  const entry = [`kibitzer.live.${game.id}.${game.tokens.b}`, JSON.stringify(kept)];
  await page.evaluate(([key, value]) => localStorage.setItem(key, value), entry);
  await page.goto(linkOf(url, game, 'b'));
  await eventually(async () => assert.equal((await fetched(`${url}api/games/${game.id}`)).ply, 2));
  await assertHistory(page, 'e4 c5');
});

test('a double click makes one invitation, which can be cancelled, unrated', async (page, {
  context,
  url,
}) => {
  const games = async () =>
    (await fetched(`${url}api/games?status=live`)).games.filter((it) => it.white.name === 'Cleo');
  await page.locator('#arena').click();
  await page.click('#show-arena-invite');
  await page.fill('[name=me]', 'Cleo');
  // The server answers only after both clicks.
  let answer;
  const clicked = new Promise((resolve) => (answer = resolve));
  await page.route('**/api/games', (route) => clicked.then(() => route.continue()));
  await page.dblclick('#create-invitation');
  await page.press('[name=me]', 'Enter');
  answer();
  await sees(page, '#invitation-hint', /Send this link/);
  const [game, ...others] = await games();
  assert.deepEqual(others, []);

  const link = await page.inputValue('#invitation-text');
  await sees(await load(page), '#invitation-hint', /Send this link/);
  assert.equal(await page.inputValue('#invitation-text'), link);

  const friend = await load(await context.newPage(), link);
  await page.click('#cancel-invitation');
  await sees(page, '#arena-message', /cancelled/);
  await sees(friend, STATUS, /cancelled.*not rated/);
  assert.equal((await call(friend, 'move', 'e4')).error.code, 'game_over');
  const { outcome, rated } = await fetched(`${url}api/games/${game.id}`);
  assert.deepEqual(
    [outcome.reason, rated, await games(), await keys(page)],
    ['aborted', false, [], []],
  );
  await load(friend);
  await sees(friend, STATUS, /cancelled/);
  await page.click('#show-arena-games');
  await sees(page, '#arena-finished', /Cleo – Friend.*cancelled/);
});

test('an invitation names the server’s public address', async (page) => {
  await page.evaluate(() => {
    const meta = { name: 'public-url', content: 'https://chess.example/club/' };
    document.head.append(Object.assign(document.createElement('meta'), meta));
  });
  await page.click('#arena');
  await page.click('#show-arena-invite');
  await page.click('#create-invitation');
  await sees(page, '#invitation-hint', /plays that seat\.$/);
  assert.match(
    await page.inputValue('#invitation-text'),
    /^https:\/\/chess\.example\/club\/#arena=\d+&token=/,
  );
});

test('a guest can cancel too, until both have moved', async (page, { url }) => {
  const arena = arenaAt(url);
  const [first, second] = [await arena.create({}), await arena.create({})];
  await arena.play(first, 'e4');
  await page.goto(linkOf(url, first, 'b'));
  await sees(page, STATUS, /Your turn/);
  await page.click('#cancel-game');
  await sees(page, STATUS, /cancelled/);

  await arena.play(second, 'e4 e5');
  await page.goto(linkOf(url, second, 'w'));
  await sees(page, STATUS, /Your turn/);
  assert.equal(await page.getAttribute('#cancel-game', 'aria-disabled'), 'true');
});
