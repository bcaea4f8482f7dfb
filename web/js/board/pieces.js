//# allFunctionsCalledOnLoad
/** Piece icons. Each is a copy of a drawing that is built on first use. */

import { DRAWINGS } from './artwork.js';
import { svg } from '../elements.js';
import { pieceCode } from './names.js';

/** @import {Color, Piece, Role} from '../types.js' */

const OUTLINE_WIDTH = 2.5;
const CARVING_WIDTH = 1.6;
const GROOVE_WIDTH = 1.3;
const GLINT_WIDTH = 1.4;
const HALO_WIDTH = 8;
const ROUND = { 'stroke-linejoin': 'round', 'stroke-linecap': 'round' };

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

const COLORS = /** @type {Color[]} */ (Object.keys(MATERIALS));
const ROLES = /** @type {Role[]} */ (Object.keys(DRAWINGS));

/** @type {Map<string, SVGSVGElement>} */
const originals = new Map();

/**
 * A decorative picture of a piece, which fills its container. A copy costs a browser less than a
 * `<use>`, whose hidden tree is built again whenever the piece moves.
 * @param {Piece} piece
 */
export function pieceIcon(piece, { isOnBoard = false } = {}) {
  if (originals.size === 0) document.body.append(createDefinitions(COLORS.map(createShading)));
  const hasHalo = piece.color === 'b' && !isOnBoard;
  const key = pieceCode(piece) + hasHalo;
  const frame = { class: 'piece-icon', viewBox: '-50 -1.5 100 100', 'aria-hidden': 'true' };
  const original =
    originals.get(key) ?? svg('svg', { ...frame, ...ROUND }, ...strokesOf(piece, hasHalo));
  originals.set(key, original);
  return /** @type {SVGSVGElement} */ (original.cloneNode(true));
}

/** All the pieces in one element. The review's HTML report holds a copy of it. */
export function createSprite() {
  /** @param {Piece} piece */
  const group = (piece) =>
    svg(
      'g',
      { id: `piece-${pieceCode(piece)}`, ...ROUND },
      ...strokesOf(piece, piece.color === 'b'),
    );
  return createDefinitions(
    COLORS.flatMap((color) => [
      createShading(color),
      ...ROLES.map((type) => group({ type, color })),
    ]),
  );
}

/** @param {Element[]} definitions */
function createDefinitions(definitions) {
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

/**
 * @param {Piece} piece
 * @param {boolean} hasHalo which takes its colour from the style sheet
 */
function strokesOf(piece, hasHalo) {
  const { parts, carving, grooves, inlay, glints } = DRAWINGS[piece.type];
  const material = MATERIALS[piece.color];
  const solid = {
    fill: `url(#piece-shading-${piece.color})`,
    stroke: material.outline,
    'stroke-width': OUTLINE_WIDTH,
  };

  return [
    hasHalo && line(parts.join(' '), 'currentColor', HALO_WIDTH),
    svg('g', solid, ...parts.map((d) => svg('path', { d }))),
    line(glints, material.glint, GLINT_WIDTH),
    carving && line(carving, material.carving, CARVING_WIDTH),
    grooves && line(grooves, material.groove, GROOVE_WIDTH),
    inlay && svg('path', { d: inlay, fill: material.carving }),
  ].filter((stroke) => stroke instanceof Element);
}

/**
 * @param {string} d
 * @param {string} stroke
 * @param {number} width
 */
function line(d, stroke, width) {
  return svg('path', { d, fill: 'none', stroke, 'stroke-width': width });
}
