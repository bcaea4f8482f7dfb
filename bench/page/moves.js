/**
 * Each move of a long game, timed from `game.move`, which is called as a frame begins. It is
 * validated once the rules have read, checked and played it. It is drawn once it has also been
 * saved, and that frame has been styled, laid out and painted.
 */

import { spread } from './figures.js';
import { longGame } from './phone.js';

export async function moves(open) {
  const { page } = await open();
  const { validated, drawn } = await page.evaluate(timeMoves, await longGame(page));
  return {
    title: `A move (each of the ${drawn.length} in a real game)`,
    figures: [
      ...spread('validated', validated, 5),
      ...spread('validated, saved and drawn', drawn, 16),
    ],
  };
}

async function timeMoves(sans) {
  const { Game } = await import('./pkg/kibitzer.js');
  const { TIMINGS } = await import('./js/settings.js');
  const [validated, drawn] = [[], []];
  let began;

  const { play } = Game.prototype;
  Game.prototype.play = function (...args) {
    const played = play.apply(this, args);
    validated.push(performance.now() - began);
    return played;
  };

  window.game.newGame({ human: 'both' });
  for (const san of sans) {
    // Nobody moves before the last piece has landed.
    await new Promise((resolve) => setTimeout(resolve, TIMINGS.slideMs + 50));
    await new Promise(requestAnimationFrame);
    began = performance.now();
    if (!window.game.move(san).success) throw new Error(`${san} was refused.`);
    // The first task after the frame.
    await scheduler.postTask(() => drawn.push(performance.now() - began), {
      priority: 'user-blocking',
    });
  }
  return { validated, drawn };
}
