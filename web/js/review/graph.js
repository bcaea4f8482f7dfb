/** White's winning chances through a game. It is a slider over the moves. */

import { JUDGEMENTS, labelOf, printedEval } from '../coach/statements.js';
import { byId, svg } from '../elements.js';

/** @import {Explanation} from '../../pkg/engine.js' */

/** Kept clear above and below, so that a mark on a won position is whole. */
const MARGIN = 7;

export class Graph {
  #element = byId('review-graph', SVGSVGElement);
  #count = 0;

  /** @param {(place: number) => void} onChoose */
  constructor(onChoose) {
    /** @param {PointerEvent} event */
    const choose = ({ clientX, buttons }) => {
      const { left, width } = this.#element.getBoundingClientRect();
      const place = Math.floor(((clientX - left) / width) * this.#count);
      if (buttons === 1) onChoose(Math.min(Math.max(place, 0), this.#count - 1));
    };
    this.#element.addEventListener('pointerdown', choose);
    this.#element.addEventListener('pointermove', choose);
  }

  /**
   * @param {(Explanation | undefined)[]} moves
   * @param {number} current the place of the move on the board, or -1
   */
  draw(moves, current) {
    this.#count = moves.length;
    const points = moves.flatMap((move, place) => {
      if (!move) return [];
      const blacks = move.color === 'w' ? 100 - move.chances.after : move.chances.after;
      return [{ move, x: place + 0.5, y: MARGIN + blacks * (1 - MARGIN / 50) }];
    });
    const from = (points[0]?.x ?? moves.length) - 0.5;
    const outline = points.map(({ x, y }) => `L${x},${y}`).join('');
    const marks = points.filter(({ move }) => JUDGEMENTS[move.judgement].sign);
    /** @type {(name: string, d: string) => Node} */
    const path = (name, d) => svg('path', { class: `graph__${name}`, d });
    this.#element.replaceChildren(
      path('black', `M${from},0H${moves.length}V100H${from}Z`),
      path('white', `M${from},100V${points[0]?.y ?? 100}${outline}H${moves.length}V100Z`),
      path('level', `M0,50H${moves.length}`),
      ...(current < 0 ? [] : [path('cursor', `M${current + 0.5},0V100`)]),
      ...marks.map(({ move, x, y }) =>
        path(`mark graph__mark--${move.judgement}`, `M${x},${y}h0.001`),
      ),
    );
    const shown = moves[current];
    const attributes = {
      viewBox: `0 0 ${moves.length} 100`,
      'aria-valuemax': moves.length,
      'aria-valuenow': current + 1,
      'aria-valuetext': shown ? `${labelOf(shown)} ${printedEval(shown.eval)}` : 'No move',
    };
    for (const [name, value] of Object.entries(attributes))
      this.#element.setAttribute(name, String(value));
  }
}
