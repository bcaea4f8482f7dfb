/**
 * The computer's answer. Its search is timed on the page's thread, since workers cannot be slowed.
 * The whole wait is timed in a real game, and includes the pause that lets a move be seen.
 */

import { median, percentile } from './figures.js';
import { longGame } from './phone.js';

export async function computer(open) {
  const { page } = await open();
  const sans = await longGame(page);
  const figures = [];
  for (const depth of [1, 2, 3]) {
    const searches = await page.evaluate(timeSearches, { sans, depth });
    const waits = await page.evaluate(timeWaits, depth);
    figures.push(
      { name: `depth ${depth}, search, median`, value: median(searches), unit: 'ms' },
      { name: `depth ${depth}, search, slowest`, value: percentile(searches, 1), unit: 'ms' },
      {
        name: `depth ${depth}, from the player's move to the reply, median`,
        value: median(waits),
        unit: 'ms',
      },
    );
  }
  return {
    title: `The computer's answer (searches in ${sans.length} positions of a real game)`,
    figures,
  };
}

async function timeSearches({ sans, depth }) {
  const { Game } = await import('./pkg/kibitzer.js');
  const { JOBS } = await import('./js/worker/jobs.js');
  const { TIMINGS } = await import('./js/settings.js');
  const game = new Game();
  return sans.map((san, ply) => {
    const [saved, began] = [game.save(), performance.now()];
    JOBS.decide(saved, { depth, movetimeMs: TIMINGS.longestThoughtMs }, ply);
    const elapsed = performance.now() - began;
    game.play(san, game.status().turn);
    return elapsed;
  });
}

async function timeWaits(depth) {
  const { game } = window;
  const waits = [];
  game.newGame({ human: 'w', depth });
  while (waits.length < 5 && game.legalMoves().length > 0) {
    const [[san], began] = [game.legalMoves(), performance.now()];
    game.move(san);
    await game.idle();
    waits.push(performance.now() - began);
  }
  return waits;
}
