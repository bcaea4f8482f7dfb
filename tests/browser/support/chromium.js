/** Chromium under Playwright, with a test wrapper that allows no console error. */

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { after, before, test } from 'node:test';
import { chromium } from 'playwright-core';
import { collectCoverage } from './coverage.js';
import { serve } from './server.js';

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

export function launchOptions() {
  const executablePath =
    process.env.CHROMIUM ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim();
  return { executablePath, args: ['--disable-gpu', '--disable-quic'] };
}

/** The headless shell is Chromium without its own windows, and opens a page in half the time. */
export function launch() {
  const options = launchOptions();
  const executablePath = process.env.CHROMIUM_SHELL ?? options.executablePath;
  return chromium.launch({ ...options, executablePath });
}

/** Loads `url`, or reloads without one, and waits until the page is ready. */
export async function load(page, url) {
  await collectCoverage(page);
  await (url ? page.goto(url) : page.reload());
  await page.waitForFunction(() => window.game);
  return page;
}

/**
 * Returns a `test` for one file. Each body gets `(page, {context, url})`: the loaded page in a
 * fresh profile. The options are Playwright's for a context, `prepare(context)` to run first, and
 * a pattern for the console's errors that are `expected`.
 *
 * `analyses: false` starts each profile with the analysis engine off, as it would otherwise take a
 * core from every test that imports a game.
 */
export function pageTests({ analyses = true, timeout = 300_000 } = {}) {
  let browser, server;
  before(async () => ([browser, server] = await Promise.all([launch(), serve()])));
  after(async () => {
    server?.stop();
    await browser?.close();
  });

  return (name, ...rest) => {
    const [body, { prepare, expected, ...options } = {}] = rest.reverse();
    test(name, { timeout }, async () => {
      // Installing the service worker fetches the whole site again. offline.test.js covers it.
      const context = await browser.newContext({ ...DESKTOP, serviceWorkers: 'block', ...options });
      const errors = [];
      context.on('console', (line) => line.type() === 'error' && errors.push(line.text()));
      context.on('weberror', (thrown) => errors.push(String(thrown.error().stack)));
      try {
        if (!analyses) await context.addInitScript(switchEngineOff);
        await prepare?.(context);
        await body(await load(await context.newPage(), server.url), { context, url: server.url });
        assert.deepEqual(
          errors.filter((error) => !expected?.test(error)),
          [],
        );
        await Promise.all(context.pages().map(collectCoverage));
      } finally {
        await context.close();
      }
    });
  };
}

function switchEngineOff() {
  if (location.host) localStorage['kibitzer.settings'] ??= '{"version":1,"engine":false}';
}
