/**
 * The computer's answer. Its search is timed on the page's thread, since workers cannot be slowed.
 * The whole wait is timed in a real game, and includes the pause that lets a move be seen.
 */

import { median, percentile, spread } from './figures.js';
import { longGame } from './phone.js';

/** The deepest search, and the slowest level that is allowed half a second, one, and two. */
const DIFFICULTIES = [{ depth: 3 }, { level: 3 }, { level: 7 }, { level: 9 }, { level: 10 }];
/** The top level takes a second for each. */
const EVERY_PLIES = 5;
const PREDICTION_MS = 20;

export async function computer(open) {
  const { page } = await open();
  const sans = await longGame(page);
  const predictions = await page.evaluate(timePredictions, sans);
  const figures = spread('the model of human moves', predictions, PREDICTION_MS);
  for (const difficulty of DIFFICULTIES) {
    const name = Object.entries(difficulty).flat().join(' ');
    const searches = await page.evaluate(timeSearches, { sans, difficulty, every: EVERY_PLIES });
    const waits = await page.evaluate(timeWaits, difficulty);
    figures.push(
      { name: `${name}, search, median`, value: median(searches), unit: 'ms' },
      { name: `${name}, search, slowest`, value: percentile(searches, 1), unit: 'ms' },
      {
        name: `${name}, from the player's move to the reply, median`,
        value: median(waits),
        unit: 'ms',
      },
    );
  }
  return {
    title: `The computer's answer (searches in ${Math.ceil(sans.length / EVERY_PLIES)} positions of a real game)`,
    figures,
  };
}

async function timePredictions(sans) {
  const { Game } = await import('./pkg/kibitzer.js');
  const engine = await import('./pkg/engine.js');
  await engine.default();
  const game = new Game();
  return sans.map((san) => {
    game.play(san, game.status().turn);
    const [saved, began] = [game.save(), performance.now()];
    engine.predict(saved, 1500);
    return performance.now() - began;
  });
}

async function timeSearches({ sans, difficulty, every }) {
  const { Game } = await import('./pkg/kibitzer.js');
  const engine = await import('./pkg/engine.js');
  await engine.default();
  const { effortOf } = await import('./js/game/difficulty.js');
  const game = new Game();
  return sans.flatMap((san, ply) => {
    const saved = game.save();
    game.play(san, game.status().turn);
    if (ply % every > 0) return [];
    const began = performance.now();
    engine.decide(saved, effortOf(difficulty), ply);
    return performance.now() - began;
  });
}

async function timeWaits(difficulty) {
  const { game } = window;
  const waits = [];
  game.newGame({ human: 'w', ...difficulty });
  while (waits.length < 5 && game.legalMoves().length > 0) {
    const [[san], began] = [game.legalMoves(), performance.now()];
    game.move(san);
    await game.idle();
    waits.push(performance.now() - began);
  }
  return waits;
}
