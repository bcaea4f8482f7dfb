/** A fresh profile with a phone's screen and a slow CPU. */

import { readFileSync } from 'node:fs';
import { PHONE, load } from '../../tests/browser/support/chromium.js';

/** Chromium slows only the page's own thread, not its workers. */
export const SLOWDOWN = Number(process.env.SLOWDOWN ?? 4);

export async function openPhone(browser, url) {
  const context = await browser.newContext({
    ...PHONE,
    deviceScaleFactor: 2,
    locale: process.env.LOCALE,
  });
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  const slowDown = (rate) => devtools.send('Emulation.setCPUThrottlingRate', { rate });
  await slowDown(SLOWDOWN);

  /** Loads the page, and waits for the work that follows the first board. */
  async function visit() {
    await load(page, url);
    await page.waitForFunction(() => performance.getEntriesByName('board drawn').length > 0);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await page.evaluate(() => new Promise((resolve) => requestIdleCallback(resolve)));
  }
  await visit();
  return { page, devtools, slowDown, visit };
}

/** The 224 half-moves of Yanofsky v Fischer, Stockholm 1962. */
export function longGame(page) {
  const pgn = readFileSync(new URL('long-game.pgn', import.meta.url), 'utf8');
  return page.evaluate((text) => (window.game.loadPgn(text), window.game.history()), pgn);
}
