//# allFunctionsCalledOnLoad
/** Clock faces, and the timer that turns them. The time itself is the rules', from timestamps. */

import { html, setText } from '../elements.js';
import { say } from '../language.js';
import { TIMINGS } from '../settings.js';
import { playSound } from '../sound.js';
import { announce } from './announcements.js';

/** @import {Controller} from '../game/controller.js' */
/** @import {Color} from '../types.js' */

const HOUR_MS = 3_600_000;
/** A stopped clock is looked at no more often than this. */
const FRAME_MS = 16;

export class ClockFace {
  element = html('div', { class: 'clock', role: 'timer' });

  /**
   * @param {number | null} left milliseconds, or null without a clock
   * @param {Color} color
   * @param {boolean} isRunning
   */
  draw(left, color, isRunning) {
    const { element } = this;
    element.hidden = left === null;
    if (left === null) return;
    setText(element, clockText(left));
    element.setAttribute('aria-label', say('player-clock', { color }));
    element.classList.toggle('clock--running', isRunning);
    element.classList.toggle('clock--low', left < TIMINGS.lowTimeMs && (isRunning || left === 0));
  }
}

/**
 * "1:02:03", "4:59", or "0:09.4" when time is short. Rounded up, so only a fallen flag shows zero.
 * @param {number} left
 */
export function clockText(left) {
  const step = stepAt(left);
  const shown = Math.ceil(left / step) * step;
  const [hours, time] = [Math.floor(shown / HOUR_MS), new Date(shown % HOUR_MS).toISOString()];
  if (hours > 0) return hours + time.slice(13, 19);
  return time.slice(14, step < 1000 ? 21 : 19).replace(/^0/, '');
}

/** @param {number} left */
function stepAt(left) {
  return left < TIMINGS.lowTimeMs ? 100 : 1000;
}

/**
 * Redraws whenever a running clock's text changes, and lets its flag fall.
 * @param {Controller} controller
 * @param {() => void} redraw
 */
export function runClocks(controller, redraw) {
  let timer = 0;
  /** The player's time at the last tick, to warn once as it gets low. */
  let lastLeft = 0;

  function schedule() {
    clearTimeout(timer);
    const { game } = controller;
    const times = game?.timeLeft();
    if (!game || !times || game.status.outcome) return;
    const left = times[game.status.turn];
    lastLeft = game.isOpponentsTurn || !game.isPlayed ? 0 : left;
    timer = setTimeout(tick, Math.max(FRAME_MS, left && (left % stepAt(left) || stepAt(left))));
  }

  function tick() {
    controller.checkFlag();
    const { game } = controller;
    const left = game?.timeLeft()?.[game.status.turn];
    if (left && left <= TIMINGS.lowTimeMs && lastLeft > TIMINGS.lowTimeMs) {
      playSound('lowTime');
      announce(say('spoken-low-time', { count: Math.ceil(left / 1000) }));
    }
    redraw();
    schedule();
  }

  controller.listen(schedule);
  // A hidden tab's timers may have slept.
  document.addEventListener('visibilitychange', tick);
  schedule();
}
