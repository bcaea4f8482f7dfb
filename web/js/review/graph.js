/** White's winning chances through a game. It is a slider over the moves. */

import { labelOf } from '../coach/statements.js';
import { byId, svg } from '../elements.js';
import { say } from '../language.js';

/** @import {Explanation} from '../../pkg/engine.js' */

/** Kept clear above and below, so that a mark on a won position is whole. */
const MARGIN = 8;

export class Graph {
  #element = byId('review-graph', SVGSVGElement);
  #cursor = svg('path', { class: 'graph__cursor' });
  /** @type {{moves?: Explanation[], moments?: number[]}} */
  #drawn = {};

  /** @param {(place: number) => void} onChoose */
  constructor(onChoose) {
    /** @param {PointerEvent} event */
    const choose = ({ clientX, buttons }) => {
      const { left, width } = this.#element.getBoundingClientRect();
      const count = this.#drawn.moves?.length ?? 0;
      const place = Math.floor(((clientX - left) / width) * count);
      if (buttons === 1) onChoose(Math.min(Math.max(place, 0), count - 1));
    };
    this.#element.addEventListener('pointerdown', choose);
    this.#element.addEventListener('pointermove', choose);
  }

  /** @param {boolean} isShown */
  show(isShown) {
    this.#element.toggleAttribute('hidden', !isShown);
  }

  /**
   * @param {Explanation[]} moves none while the review is being made
   * @param {number[]} moments the places that get a large mark
   * @param {number} current the place of the move on the board, or -1
   */
  draw(moves, moments, current) {
    if (moves !== this.#drawn.moves || moments !== this.#drawn.moments) {
      this.#drawn = { moves, moments };
      this.#element.setAttribute('viewBox', `0 0 ${moves.length || 1} 100`);
      this.#element.replaceChildren(...curve(moves), this.#cursor, ...marks(moves, moments));
    }
    this.#cursor.setAttribute('d', current < 0 ? '' : `M${current + 0.5},0V100`);
    const shown = moves[current];
    this.#element.ariaValueMax = String(moves.length);
    this.#element.ariaValueNow = String(shown ? current + 1 : 0);
    this.#element.ariaValueText = shown
      ? `${labelOf(shown)} ${shown.evalText}`
      : say('graph-no-move');
  }
}

/** @param {Explanation} move */
function heightOf({ color, chances }) {
  const blacks = color === 'w' ? 100 - chances.after : chances.after;
  return MARGIN + blacks * (1 - MARGIN / 50);
}

/**
 * @param {string} name
 * @param {string} d
 */
function path(name, d) {
  return svg('path', { class: `graph__${name}`, d });
}

/** @param {Explanation[]} moves */
function curve(moves) {
  const [[first], end] = [moves, moves.length];
  if (!first) return [path('level', 'M0,50H1')];
  const outline = moves.map((move, place) => `L${place + 0.5},${heightOf(move)}`).join('');
  return [
    path('black', `M0,0H${end}V100H0Z`),
    path('white', `M0,100V${heightOf(first)}${outline}H${end}V100Z`),
    path('level', `M0,50H${end}`),
  ];
}

/**
 * @param {Explanation[]} moves
 * @param {number[]} moments
 */
function marks(moves, moments) {
  return moves.flatMap((move, place) => {
    const [point, kind] = [
      `M${place + 0.5},${heightOf(move)}h0.001`,
      `mark graph__mark--${move.judgement}`,
    ];
    if (moments.includes(place))
      return [path('halo', point), path(`${kind} graph__mark--key`, point)];
    return move.sign ? [path(kind, point)] : [];
  });
}
