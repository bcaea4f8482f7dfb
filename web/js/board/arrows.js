/** Arrows over the board. Lengths are in squares. */

import { svg } from '../elements.js';
import { SIZE, cellOf } from './geometry.js';

/** @import {Color, Path} from '../types.js' */

/** The tail begins off centre, so that it does not hide the piece. */
const TAIL = 0.3;
const BOLD = { shaft: 0.1, barb: 0.27, head: 0.46 };
const FAINT = { shaft: 0.06, barb: 0.19, head: 0.34 };

export class ArrowLayer {
  element = svg('svg', { class: 'arrows', viewBox: `0 0 ${SIZE} ${SIZE}`, 'aria-hidden': 'true' });
  #drawn = '';

  /**
   * @param {readonly Path[]} paths the first is drawn boldly, and over the others
   * @param {Color} orientation
   */
  draw(paths, orientation) {
    const wanted = paths.map(({ from, to }) => from + to + orientation).join();
    if (wanted === this.#drawn) return;
    this.#drawn = wanted;
    const arrows = paths.map((path, index) => arrow(path, orientation, index === 0));
    this.element.replaceChildren(...arrows.reverse());
  }
}

/**
 * @param {Path} path
 * @param {Color} orientation
 * @param {boolean} isBold
 */
function arrow({ from, to }, orientation, isBold) {
  const [start, end] = [cellOf(from, orientation), cellOf(to, orientation)];
  const [across, down] = [end.column - start.column, end.row - start.row];
  const [tip, degrees] = [Math.hypot(across, down), (Math.atan2(down, across) * 180) / Math.PI];
  const { shaft, barb, head } = isBold ? BOLD : FAINT;
  return svg('path', {
    class: `arrows__arrow${isBold ? ' arrows__arrow--bold' : ''}`,
    'data-move': from + to,
    d: `M${TAIL},${shaft} H${tip - head} V${barb} L${tip},0 L${tip - head},${-barb} V${-shaft} H${TAIL}Z`,
    transform: `translate(${start.column + 0.5} ${start.row + 0.5}) rotate(${degrees})`,
  });
}
