/** A position as a small picture, which cannot be played on. */

import { svg } from '../elements.js';
import { say } from '../language.js';
import { ArrowLayer } from './arrows.js';
import { SIZE, SQUARES, cellOf, isLight } from './geometry.js';
import { pieceCode, pieceName } from './names.js';
import { createSprite } from './pieces.js';

/** @import {Arrow, Color, Piece, Square} from '../types.js' */

/** Room for the coordinates, in squares. */
const MARGIN = 0.45;
/** The same from either side. */
const DARK_SQUARES = SQUARES.filter((square) => !isLight(square))
  .map((square) => cellOf(square, 'w'))
  .map(({ column, row }) => `M${column} ${row}h1v1h-1z`)
  .join('');

/**
 * @param {ReadonlyMap<Square, Piece>} pieces
 * @param {Color} orientation the side at the bottom
 * @param {{arrows?: Arrow[], hasCoordinates?: boolean}} options
 */
export function diagram(pieces, orientation, { arrows = [], hasCoordinates = false } = {}) {
  if (!document.getElementById('piece-wk')) addSprite();
  const drawn = Array.from(pieces, ([square, piece]) => {
    const { column, row } = cellOf(square, orientation);
    const transform = `translate(${column + 0.5} ${row + 0.015}) scale(0.01)`;
    return svg('use', { href: `#piece-${pieceCode(piece)}`, transform });
  });
  const layer = new ArrowLayer();
  layer.draw(arrows, [], orientation);
  const listed = Array.from(pieces, ([square, piece]) => `${pieceName(piece)} ${square}`);
  const margin = hasCoordinates ? MARGIN : 0;
  return svg(
    'svg',
    {
      class: 'diagram',
      viewBox: `${-margin} 0 ${SIZE + margin} ${SIZE + margin}`,
      role: 'img',
      'aria-label': say('diagram', { pieces: listed.join(', ') }),
    },
    svg('rect', { class: 'diagram__light', width: SIZE, height: SIZE }),
    svg('path', { class: 'diagram__dark', d: DARK_SQUARES }),
    ...drawn,
    svg('g', { class: 'diagram__arrows' }, ...layer.element.children),
    ...(hasCoordinates ? coordinates(orientation) : []),
  );
}

/** The board's pieces have defined the shading already. */
function addSprite() {
  const sprite = createSprite();
  for (const shading of sprite.querySelectorAll('linearGradient')) shading.remove();
  document.body.append(sprite);
}

/** @param {Color} orientation */
function coordinates(orientation) {
  /** @type {(text: string, x: number, y: number) => Element} */
  const label = (text, x, y) =>
    svg('text', { class: 'diagram__coordinate', x, y }, document.createTextNode(text));
  // The long diagonal meets each file and each rank once.
  return SQUARES.filter((_, index) => index % (SIZE + 1) === 0).flatMap((square) => {
    const { column, row } = cellOf(square, orientation);
    return [
      label(square.charAt(0), column + 0.5, SIZE + MARGIN / 2),
      label(square.charAt(1), -MARGIN / 2, row + 0.5),
    ];
  });
}
