/** Piece icons. Each is a reference into one sprite, which is built on first use. */

import { DRAWINGS } from './artwork.js';
import { svg } from '../elements.js';
import { pieceCode } from './names.js';

/** @import {Color, Piece, Role} from '../types.js' */

const OUTLINE_WIDTH = 2.5;
const CARVING_WIDTH = 1.6;
const GROOVE_WIDTH = 1.3;
const GLINT_WIDTH = 1.4;
const HALO_WIDTH = 8;

/** Ivory and ebony, lit from the left: `shades` run across each part at `SHADE_OFFSETS`. */
const MATERIALS = {
  w: {
    shades: ['#f6eedc', '#fffefa', '#f6eedb', '#d6c5a2'],
    outline: '#2a211a',
    carving: '#2a211a',
    groove: '#54463a',
    glint: '#ffffff',
  },
  b: {
    shades: ['#34302e', '#57524e', '#302c2a', '#1b1918'],
    outline: '#0e0c0b',
    carving: '#cfc7b9',
    groove: '#948d84',
    glint: '#948d84',
  },
};
const SHADE_OFFSETS = [0, 0.27, 0.6, 1];

/** @type {SVGSVGElement | undefined} */
let sprite;

/**
 * A decorative picture of a piece, which fills its container.
 * @param {Piece} piece
 * @returns {SVGSVGElement}
 */
export function pieceIcon(piece) {
  sprite ??= createSprite();
  if (!sprite.isConnected) document.body.append(sprite);
  return svg(
    'svg',
    { class: 'piece-icon', viewBox: '-50 -1.5 100 100', 'aria-hidden': 'true' },
    svg('use', { href: `#piece-${pieceCode(piece)}` }),
  );
}

function createSprite() {
  const colors = /** @type {Color[]} */ (Object.keys(MATERIALS));
  const roles = /** @type {Role[]} */ (Object.keys(DRAWINGS));
  const definitions = colors.flatMap((color) => [
    createShading(color),
    ...roles.map((type) => createPiece({ type, color })),
  ]);
  return svg(
    'svg',
    { class: 'piece-sprite', width: 0, height: 0, 'aria-hidden': 'true' },
    svg('defs', {}, ...definitions),
  );
}

/** @param {Color} color */
function createShading(color) {
  const stops = MATERIALS[color].shades.map((shade, index) =>
    svg('stop', { offset: SHADE_OFFSETS[index] ?? 1, 'stop-color': shade }),
  );
  return svg('linearGradient', { id: `piece-shading-${color}` }, ...stops);
}

/** @param {Piece} piece */
function createPiece(piece) {
  const { parts, carving, grooves, inlay, glints } = DRAWINGS[piece.type];
  const material = MATERIALS[piece.color];
  const solid = {
    fill: `url(#piece-shading-${piece.color})`,
    stroke: material.outline,
    'stroke-width': OUTLINE_WIDTH,
  };

  const group = svg('g', {
    id: `piece-${pieceCode(piece)}`,
    'stroke-linejoin': 'round',
    'stroke-linecap': 'round',
  });
  // The halo takes its colour from the style sheet, which wants it only off the board.
  if (piece.color === 'b') group.append(line(parts.join(' '), 'currentColor', HALO_WIDTH));
  group.append(svg('g', solid, ...parts.map((d) => svg('path', { d }))));
  group.append(line(glints, material.glint, GLINT_WIDTH));
  if (carving) group.append(line(carving, material.carving, CARVING_WIDTH));
  if (grooves) group.append(line(grooves, material.groove, GROOVE_WIDTH));
  if (inlay) group.append(svg('path', { d: inlay, fill: material.carving }));
  return group;
}

/**
 * @param {string} d
 * @param {string} stroke
 * @param {number} width
 */
function line(d, stroke, width) {
  return svg('path', { d, fill: 'none', stroke, 'stroke-width': width });
}
