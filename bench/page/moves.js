/**
 * The player's moves in a long game, timed from `game.move`, which is called as a frame begins.
 * A move is validated once the rules have read, checked and played it. It is drawn once it has also
 * been saved, the board, the status and the clocks have changed, and that frame has been styled, laid
 * out and painted. It is listed once the move list and the captures have been painted too.
 */

import { median, spread } from './figures.js';
import { longGame } from './phone.js';

/** Between two players, each move also changes which pieces can be picked up. */
const SEATS = { 'against the computer': 'w', 'two players': 'both' };

export async function moves(open) {
  const figures = [];
  for (const [name, human] of Object.entries(SEATS)) {
    const { page } = await open();
    const times = await page.evaluate(timeMoves, { sans: await longGame(page), human });
    await page.context().close();
    figures.push(
      ...spread(`${name}, validated`, times.validated, 5),
      {
        name: `${name}, saved and in the document, median`,
        value: median(times.returned),
        unit: 'ms',
      },
      ...spread(`${name}, drawn`, times.drawn, 16),
      { name: `${name}, listed, median`, value: median(times.listed), unit: 'ms' },
    );
  }
  return { title: 'A move (over a real game of 112 moves)', figures };
}

async function timeMoves({ sans, human }) {
  const { Game } = await import('./pkg/kibitzer.js');
  const { TIMINGS } = await import('./js/settings.js');
  const { EngineWorker } = await import('./js/worker/engine-worker.js');
  const { game } = window;
  const times = { validated: [], returned: [], drawn: [], listed: [] };
  let ply, playedAt;

  const { play } = Game.prototype;
  Game.prototype.play = function (...args) {
    const played = play.apply(this, args);
    playedAt = performance.now();
    return played;
  };
  // The computer follows the score, and replies as soon as the player's piece has landed.
  EngineWorker.prototype.ask = async () => ({ uci: sans[ply + 1], offersDraw: false });
  TIMINGS.shortestThoughtMs = TIMINGS.slideMs;

  game.newGame({ human });
  for (ply = 0; ply < sans.length; ply += human === 'both' ? 1 : 2) {
    // Nobody moves before the last piece has landed.
    await new Promise((resolve) => setTimeout(resolve, TIMINGS.slideMs + 50));
    await new Promise(requestAnimationFrame);
    const began = performance.now();
    if (!game.move(sans[ply]).success) throw new Error(`${sans[ply]} was refused.`);
    times.returned.push(performance.now() - began);
    times.validated.push(playedAt - began);
    // The first task after the frame.
    const record = () => times.drawn.push(performance.now() - began);
    await scheduler.postTask(record, { priority: 'user-blocking' });
    const listed = () => document.querySelectorAll('#moves .move').length > ply;
    while (!listed()) await new Promise(requestAnimationFrame);
    const since = () => performance.now() - began;
    times.listed.push(await scheduler.postTask(since, { priority: 'user-blocking' }));
    await game.idle();
  }
  return times;
}
