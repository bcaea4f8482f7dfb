/** Arrows and circles over the board. Lengths are in squares. */

import { svg } from '../elements.js';
import { SIZE, cellOf } from './geometry.js';

/** @import {Arrow, Color, Shape} from '../types.js' */

/** The tail begins off centre, so that it does not hide the piece. */
const TAIL = 0.3;
const BOLD = { shaft: 0.1, barb: 0.27, head: 0.46 };
const FAINT = { shaft: 0.06, barb: 0.19, head: 0.34 };
const CIRCLE_RADIUS = 0.455;

export class ArrowLayer {
  element = svg('svg', { class: 'arrows', viewBox: `0 0 ${SIZE} ${SIZE}`, 'aria-hidden': 'true' });
  #drawn = '';

  /**
   * @param {readonly Arrow[]} arrows the first is drawn boldly, and over the others
   * @param {readonly Shape[]} shapes
   * @param {Color} orientation
   */
  draw(arrows, shapes, orientation) {
    const wanted = JSON.stringify([arrows, shapes, orientation]);
    if (wanted === this.#drawn) return;
    this.#drawn = wanted;
    const drawn = shapes.map((shape) => {
      const element = (shape.from === shape.to ? circle : arrow)(shape, orientation, true);
      element.classList.add('arrows__shape');
      return element;
    });
    const pointed = arrows.map((it, index) => arrow(it, orientation, index === 0 || 'color' in it));
    this.element.replaceChildren(...drawn, ...pointed.reverse());
  }
}

/**
 * @param {Shape} shape
 * @param {Color} orientation
 */
function circle({ from, color }, orientation) {
  const { column, row } = cellOf(from, orientation);
  const place = { cx: column + 0.5, cy: row + 0.5, r: CIRCLE_RADIUS };
  return svg('circle', {
    class: 'arrows__circle',
    'data-move': from,
    'data-color': color,
    ...place,
  });
}

/**
 * @param {Arrow} path
 * @param {Color} orientation
 * @param {boolean} isBold
 */
function arrow({ from, to, color }, orientation, isBold) {
  const [start, end] = [cellOf(from, orientation), cellOf(to, orientation)];
  const [across, down] = [end.column - start.column, end.row - start.row];
  const [tip, degrees] = [Math.hypot(across, down), (Math.atan2(down, across) * 180) / Math.PI];
  const { shaft, barb, head } = isBold ? BOLD : FAINT;
  return svg('path', {
    class: `arrows__arrow${isBold ? ' arrows__arrow--bold' : ''}`,
    'data-move': from + to,
    ...(color && { 'data-color': color }),
    d: `M${TAIL},${shaft} H${tip - head} V${barb} L${tip},0 L${tip - head},${-barb} V${-shaft} H${TAIL}Z`,
    transform: `translate(${start.column + 0.5} ${start.row + 0.5}) rotate(${degrees})`,
  });
}
