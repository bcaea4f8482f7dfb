/** Animations of pieces. They are only visual: the document is already in its final state. */

import { TIMINGS } from '../settings.js';

/** @import {Cell} from './geometry.js' */

const SLIDE_EASING = 'cubic-bezier(0.3, 0.1, 0.2, 1)';
const SLIDING = 'board__piece--sliding';

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

/** @type {WeakMap<Element, {animation: Animation, columns: number, rows: number}>} */
const slides = new WeakMap();

/**
 * Slides a piece that now stands on `to` in from `from`. A slide that was under way goes on from
 * where it had got to, so stepping quickly through a game never makes a piece jump.
 * @param {Element} piece
 * @param {Cell} from
 * @param {Cell} to
 */
export function slide(piece, from, to) {
  const earlier = slides.get(piece);
  const unfinished = 1 - (earlier?.animation.effect?.getComputedTiming().progress ?? 1);
  const columns = from.column - to.column + unfinished * (earlier?.columns ?? 0);
  const rows = from.row - to.row + unfinished * (earlier?.rows ?? 0);
  stopSlide(piece);
  if (reducedMotion.matches || (columns === 0 && rows === 0)) return;

  // A piece is as large as a square, so percentages need no measuring.
  const animation = piece.animate(
    { transform: [`translate(${columns * 100}%, ${rows * 100}%)`, 'translate(0, 0)'] },
    { duration: TIMINGS.slideMs, easing: SLIDE_EASING },
  );
  animation.onfinish = () => stopSlide(piece);
  piece.classList.add(SLIDING);
  slides.set(piece, { animation, columns, rows });
}

/** @param {Element} piece */
export function stopSlide(piece) {
  const animation = slides.get(piece)?.animation;
  if (!animation) return;
  animation.onfinish = null;
  animation.cancel();
  slides.delete(piece);
  piece.classList.remove(SLIDING);
}

/** @param {Element} piece */
export function fadeIn(piece) {
  if (!reducedMotion.matches) piece.animate({ opacity: [0, 1] }, TIMINGS.fadeMs);
}

/** @param {Element} piece */
export function fadeOutAndRemove(piece) {
  // A hidden tab runs no animations, and would collect the pieces of a whole game.
  if (reducedMotion.matches || document.hidden) {
    piece.remove();
    return;
  }
  piece.classList.add('board__piece--leaving');
  piece.animate({ opacity: [1, 0] }, { duration: TIMINGS.fadeMs, easing: 'ease-in' }).onfinish =
    () => piece.remove();
}
