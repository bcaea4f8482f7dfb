/** The review of a 40-move game, in its workers, which Chromium cannot slow. */

import { longGame } from './phone.js';

const PLIES = 80;

export async function review(open) {
  const { page } = await open();
  const pgn = (await longGame(page)).slice(0, PLIES).join(' ');
  await page.evaluate((text) => window.game.loadPgn(text), pgn);
  const began = performance.now();
  await page.click('#show-review');
  await page.locator('.review__tally').waitFor();
  const seconds = (performance.now() - began) / 1000;
  return {
    title: 'The review',
    figures: [{ name: 'a game of 40 moves', value: seconds, unit: 's', under: 15 }],
  };
}
