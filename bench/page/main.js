/**
 * The page's speed and memory beside their targets: `cargo xtask bench page`.
 * With names as arguments, as in `node bench/page/main.js start moves`, only those parts run.
 * `SLOWDOWN=1` in the environment measures the machine as it is, and `LOCALE=de` the page in German.
 * The part `learn` runs only if `GAMES` names a PGN file of one player's games.
 */

import { launch } from '../../tests/browser/support/chromium.js';
import { serve } from '../../tests/browser/support/server.js';
import { computer } from './computer.js';
import { drag } from './drag.js';
import { formatFigure } from './figures.js';
import { learn } from './learn.js';
import { library } from './library.js';
import { memory } from './memory.js';
import { moves } from './moves.js';
import { SLOWDOWN, openPhone } from './phone.js';
import { review } from './review.js';
import { start } from './start.js';

const PARTS = { start, moves, drag, computer, review, library, memory, learn };

const usual = Object.keys(PARTS).filter((name) => name !== 'learn' || process.env.GAMES);
const names = process.argv.length > 2 ? process.argv.slice(2) : usual;
const unknown = names.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) throw new Error(`The parts are ${Object.keys(PARTS).join(', ')}; not ${unknown}.`);

const [browser, server] = await Promise.all([launch(), serve()]);
try {
  console.log(
    `Chromium ${browser.version()}, a phone's screen, no GPU, CPU slowed ${SLOWDOWN} times`,
  );
  for (const name of names) {
    const { title, figures } = await PARTS[name](() => openPhone(browser, server.url));
    console.log(['', title, ...figures.map(formatFigure)].join('\n'));
    await Promise.all(browser.contexts().map((context) => context.close()));
  }
} finally {
  server.stop();
  await browser.close();
}
