/** The service worker: playing without the host, and moving to a new version. */

import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { after, before, test } from 'node:test';
import { DESKTOP, launch, launchOptions, load } from './support/chromium.js';
import { serve } from './support/server.js';
import { host, siteFiles } from './support/static-host.js';

const FOLDER = '/club/chess/';
const SITE = siteFiles();

/** The site as another release would write it. Its page and its Web Worker both know `name`. */
function release(name) {
  const files = new Map(SITE);
  const [, version] = /name="version" content="(\w+)"/.exec(files.get('index.html'));
  const sha256 = (path) => createHash('sha256').update(files.get(path)).digest('hex');
  const edit = (path, change) => files.set(path, change(String(files.get(path))));
  const editListed = (path, change) => {
    const earlier = sha256(path);
    edit(path, change);
    edit('sw.js', (text) => text.replace(earlier, sha256(path)));
  };
  editListed('index.html', (text) => text.replace(version, name));
  for (const path of ['js/main.js', 'js/worker/jobs.js']) {
    editListed(path, (text) => `${text}globalThis.release = '${name}';`);
  }
  edit('sw.js', (text) => text.replace(version, name));
  return files;
}

let browser;
before(async () => (browser = await launch()));
after(() => browser?.close());

/** The body starts after a first visit to release "one", and may change what is hosted. */
function hostedTest(name, body) {
  test(name, { timeout: 120_000 }, async (t) => {
    const sites = { [FOLDER]: release('one') };
    const { origin, stop } = await host(sites);
    t.after(stop);
    const context = await browser.newContext(DESKTOP);
    t.after(() => context.close());
    const thrown = [];
    context.on('weberror', (error) => thrown.push(String(error.error())));
    const visit = async (folder = FOLDER) => cached(await context.newPage(), origin + folder);
    await body(await visit(), { sites, stop, visit });
    assert.deepEqual(thrown, []);
  });
}

async function cached(page, url) {
  await load(page, url);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
  return page;
}

/** Cancels a search, so that the reply comes from a Web Worker that is loaded afresh. */
async function releasesAtPlay(page) {
  const plies = await page.evaluate(async () => {
    window.game.newGame({ human: 'b', depth: 1 });
    window.game.newGame({ human: 'w', depth: 1 });
    window.game.move('e4');
    await window.game.idle();
    return window.game.history().length;
  });
  assert.equal(plies, 2);
  const releaseOf = (part) => part.evaluate(() => globalThis.release);
  // The cancelled worker may still be listed, and even last, while it closes.
  const answers = await Promise.allSettled(page.workers().map(releaseOf));
  return [await releaseOf(page), answers.findLast((it) => it.status === 'fulfilled')?.value];
}

/** Looks for a new version, as a browser does after each visit, and says how its install ended. */
function lookForUpdate(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === 'installing') {
      await new Promise((resolve) => (worker.onstatechange = resolve));
    }
    return worker?.state ?? 'redundant';
  });
}

/** A request just as versions change makes Chromium put the change off: see `workOffline`. */
async function fetchingEnds(context) {
  const nextRequest = () => context.waitForEvent('request', { timeout: 1000 }).catch(() => null);
  while (await nextRequest());
}

const runs = (page, name) =>
  page.waitForFunction((wanted) => window.game && globalThis.release === wanted, name);
const reloadButton = (page) => page.getByRole('button', { name: 'Reload' });
const history = (page) => page.evaluate(() => window.game.history());
const cachedReleases = (page) =>
  page.evaluate(async () => (await caches.keys()).map((name) => name.split(' ').at(-1)).sort());

hostedTest(
  'after one visit the page plays and reloads without its host',
  async (page, { stop }) => {
    // Without this, the browser's own cache could stand in for the service worker.
    await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
    stop();
    assert.deepEqual(await releasesAtPlay(page), ['one', 'one']);
    const moves = await history(page);
    for (const address of [undefined, `${page.url()}index.html?from=bookmark`]) {
      assert.deepEqual(await history(await load(page, address)), moves);
    }
    await page.locator('#opening').filter({ hasText: /\w/ }).waitFor();
    assert.deepEqual(await releasesAtPlay(page), ['one', 'one']);
    await page.click('#learn');
    await page.getByRole('link', { name: 'Start with puzzles' }).click();
    await page.click('#solving-reveal');
    await page.locator('#solving-next').waitFor();
  },
);

hostedTest(
  'a new version waits to be asked, then replaces the old in every tab',
  async (page, { sites, visit, stop }) => {
    const other = await visit();
    sites[FOLDER] = release('two');
    assert.equal(await lookForUpdate(page), 'installed');
    await page.getByText('A new version is ready').waitFor();
    assert.deepEqual(await releasesAtPlay(page), ['one', 'one']);

    // One tab's plain reload must not pull the old version from under the other.
    await reloadButton(await load(other)).waitFor();
    assert.deepEqual(await releasesAtPlay(other), ['one', 'one']);

    const moves = await history(page);
    await fetchingEnds(page.context());
    stop();
    await reloadButton(page).click();
    await Promise.all([runs(page, 'two'), runs(other, 'two')]);
    assert.deepEqual(await history(page), moves);
    for (const tab of [page, other]) assert.deepEqual(await releasesAtPlay(tab), ['two', 'two']);
    assert.deepEqual(await cachedReleases(page), ['two']);
  },
);

hostedTest('a plain reload of the only tab gets the new version', async (page, { sites }) => {
  sites[FOLDER] = release('two');
  assert.equal(await lookForUpdate(page), 'installed');
  await page.reload({ waitUntil: 'commit' });
  await runs(page, 'two');
  assert.deepEqual(await releasesAtPlay(page), ['two', 'two']);
});

hostedTest(
  'a half-deployed version is not installed until it is whole',
  async (page, { sites }) => {
    const lagging = 'js/worker/jobs.js';
    sites[FOLDER] = release('two').set(lagging, sites[FOLDER].get(lagging));
    assert.equal(await lookForUpdate(page), 'redundant');
    assert.deepEqual(await releasesAtPlay(await load(page)), ['one', 'one']);
    assert.deepEqual(await cachedReleases(page), ['one']);

    sites[FOLDER] = release('two');
    // The reload's own look for an update may still be reading the half-deployed files.
    if ((await lookForUpdate(page)) !== 'installed') await lookForUpdate(page);
    await reloadButton(page).click();
    await runs(page, 'two');
  },
);

hostedTest(
  'two copies on one host keep their own versions',
  async (page, { sites, visit, stop }) => {
    sites['/beta/'] = release('two');
    const beta = await visit('/beta/');
    stop();
    assert.deepEqual(await cachedReleases(page), ['one', 'two']);
    assert.deepEqual(await releasesAtPlay(await load(page)), ['one', 'one']);
    assert.deepEqual(await releasesAtPlay(await load(beta)), ['two', 'two']);
  },
);

hostedTest("the host's other files are left alone", async (page, { sites }) => {
  const read = () => page.evaluate(async () => (await fetch('news', { cache: 'no-store' })).text());
  for (const news of ['old', 'fresh']) {
    sites[FOLDER].set('news', news);
    assert.equal(await read(), news);
  }
});

hostedTest('an emptied cache is filled again', async (page) => {
  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  assert.deepEqual(await releasesAtPlay(await load(page)), ['one', 'one']);
  assert.deepEqual(await cachedReleases(page), ['one']);
});

test('the page of `serve` can be installed, and outlives the server', async (t) => {
  const server = await serve();
  t.after(server.stop);
  // An empty path is a throwaway profile; an ordinary context is private, and installs nothing.
  const context = await browser.browserType().launchPersistentContext('', launchOptions());
  t.after(() => context.close());
  const page = await cached(await context.newPage(), server.url);
  const devtools = await context.newCDPSession(page);
  assert.deepEqual((await devtools.send('Page.getAppManifest')).errors, []);
  assert.deepEqual((await devtools.send('Page.getInstallabilityErrors')).installabilityErrors, []);

  server.stop();
  await load(page);
  assert.equal(await page.evaluate(() => window.game.move('e4').success), true);
});

for (const [how, sabotage] of Object.entries({
  absent: () => delete Navigator.prototype.serviceWorker,
  refused: () => (navigator.serviceWorker.register = () => Promise.reject(new Error('Denied'))),
})) {
  test(`the page plays without complaint where service workers are ${how}`, async (t) => {
    const { origin, stop } = await host({ [FOLDER]: release('one') });
    t.after(stop);
    const page = await browser.newPage();
    t.after(() => page.close());
    const errors = [];
    page.on('console', (line) => line.type() === 'error' && errors.push(line.text()));
    page.on('pageerror', (error) => errors.push(String(error)));
    await page.addInitScript(sabotage);
    assert.deepEqual(await releasesAtPlay(await load(page, origin + FOLDER)), ['one', 'one']);
    assert.deepEqual(errors, []);
  });
}

test('a static site says that it has no arena', async (t) => {
  const { origin, stop } = await host({ [FOLDER]: SITE });
  t.after(stop);
  const page = await browser.newPage({ serviceWorkers: 'block' });
  t.after(() => page.close());
  await load(page, `${origin}${FOLDER}#arena=1`);
  assert.match(await page.textContent('#notices'), /this copy of the page has none/);
});
