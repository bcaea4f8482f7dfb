/** Firefox under Puppeteer, since Playwright needs its own build. `webkit.js` has the same calls. */

import { execFileSync } from 'node:child_process';
import puppeteer from 'puppeteer-core';

export async function launchFirefox() {
  const executablePath =
    process.env.FIREFOX ?? execFileSync('which', ['firefox-esr'], { encoding: 'utf8' }).trim();
  const defaultViewport = { width: 1280, height: 800 };
  const options = { browser: 'firefox', executablePath, defaultViewport, timeout: 120_000 };
  const browser = await puppeteer.launch(options);
  const page = await browser.newPage();
  page.setDefaultTimeout(60_000);
  return {
    version: await browser.version(),
    close: () => browser.close(),
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (run, argument) => page.evaluate(run, argument),
    waitFor: (condition) => page.waitForFunction(condition),
    click: (selector) => page.click(selector),
    async drag(from, to) {
      await page.hover(from);
      await page.mouse.down();
      await page.hover(to);
      await page.mouse.up();
    },
  };
}
