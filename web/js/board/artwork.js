/** Kibitzer's Staunton set. Each piece spans x from -50 to 50 and y from 0 to 100. */

import { ball, ring, turned } from './shapes.js';

/** @import {Role} from '../types.js' */

/**
 * @typedef {object} Drawing
 * @property {string[]} parts solid, shaded and outlined; later ones stand in front
 * @property {string} [carving] fine lines: dark on ivory and light on ebony
 * @property {string} [grooves] finer and fainter lines, for texture
 * @property {string} [inlay] small filled marks in the colour of the carving
 * @property {string} glints light along upper edges, which keeps the parts of a black piece apart
 */

/**
 * The foot that every piece stands on.
 * @param {number} r its radius
 */
function foot(r) {
  return [
    turned(`M0,75 L${r - 11},75 C${r - 6},75 ${r - 3},78 ${r - 3},83 L0,83`),
    turned(`M0,82.5 L${r - 3.5},82.5 Q${r},82.5 ${r},86 L${r},89.5 L0,89.5`),
  ];
}

/** @param {number} r */
function footGlints(r) {
  return `${glint(77.4, r - 10)} ${glint(84.9, r - 4)}`;
}

/**
 * @param {number} y
 * @param {number} radius
 */
function glint(y, radius) {
  return `M${-radius},${y} H${radius}`;
}

/** @type {Drawing} */
const PAWN = {
  parts: [
    turned('M0,50 L7.5,50 C7.5,61 10.5,70 17,76 L0,76'),
    ball(0, 33, 13),
    ring(44.5, 51.5, 15.5),
    ...foot(26),
  ],
  glints: `M-8.8,32 A9,9 0 0 1 -1.5,24.2 ${glint(47.2, 11.5)} ${footGlints(26)}`,
};

/** @type {Drawing} */
const ROOK = {
  parts: [
    turned('M0,38 L15,38 C15,52 16,66 20,76 L0,76'),
    turned('M0,32 L23,32 Q21,38 15.5,40.5 L0,40.5'),
    turned('M0,16 L5.5,16 L5.5,23.5 L13,23.5 L13,16 L23.5,16 L23,32.5 L0,32.5'),
    ...foot(30),
  ],
  glints: `${glint(29.8, 19.5)} ${glint(43.2, 11.5)} ${footGlints(30)}`,
};

/** @type {Drawing} */
const BISHOP = {
  parts: [
    turned('M0,59 L8,59 C8,67 11,72 17,76 L0,76'),
    `M0,17 C2.5,19 5,21 7.2,23.4 L-1,38 L3,40.2 L10.8,27.6 C14.6,32.6 17.5,37.5 17.5,43
     C17.5,49 14,53.5 9.5,56 H-9.5 C-14,53.5 -17.5,49 -17.5,43 C-17.5,32 -8,23.5 0,17Z`,
    ball(0, 13.5, 4.6),
    ring(55, 61.5, 16.5),
    ...foot(28),
  ],
  glints: `M-13,44 C-13.4,37 -9,30.5 -3.5,25.2 ${glint(57.6, 12.5)} ${footGlints(28)}`,
};

/** @type {Drawing} */
const KNIGHT = {
  parts: [
    // The mane, the far ear, then the head and neck from the chest round to the withers.
    'M-4,15.5 C15,10.5 32,25 33,47 C33.5,58 29.5,68 23,76 H10Z',
    'M-17,23 C-20,18 -20.2,13.5 -18.8,9.8 C-14.5,11.8 -11,15 -9,19.5Z',
    `M-19.5,76 C-26,65 -12.5,59 -6,49.5 C-9.5,51.2 -13,51.6 -16.5,51.2 C-20,52.4 -21.5,56 -24.5,58.6
     C-26.5,60.3 -29.5,60 -30.6,58 C-35,58.4 -38.8,54.4 -37.6,49.8 C-36.4,45.6 -29.5,38.5 -25.5,31
     C-23,25.5 -18,20.8 -12,19 C-11.8,14.5 -10,11 -6.8,8.2 C-3.4,11.5 -1.8,15.5 -1.6,20
     C13,21.5 23,34 23,50 C23,60 19.5,68 15.5,76Z`,
    ...foot(30),
  ],
  // The cheek and the mouth.
  carving: 'M-6,49.5 C-1,46.6 1.4,41.5 0.4,36 M-29.8,56.8 Q-28,54 -25.2,52.6',
  grooves: `M5,20.2 Q9,17.4 14,17.8 M12.6,23.6 Q17.6,22 22.4,24.4 M18.4,29.8 Q23.6,29.6 28,33.4
    M22.2,37.8 Q27.4,39 31,43.8 M24,46.8 Q28.4,49.2 30.8,54.4 M23.4,56.4 Q26.6,59.2 28,64`,
  // The eye and the nostril.
  inlay: `M-20.2,34 C-19.6,30.2 -16.4,28.4 -12,29.4 C-12.6,33 -16,35 -20.2,34Z
    M-34,51 C-34.4,48.5 -32.6,46.8 -30.6,46.9 C-30.4,49.3 -31.8,50.9 -34,51Z`,
  glints: `M-16.8,71.5 C-17,66.5 -10.5,62 -5,55.5 M-6.6,13.5 L-7.2,19.5 ${footGlints(30)}`,
};

/** @type {Drawing} */
const QUEEN = {
  parts: [
    turned('M0,61 L11.5,61 C11.5,68 14,72 20,76 L0,76'),
    turned(`M0,12 C2,22 4,30 7.3,36.5 C11,30.5 14.5,24 17,16 C18.2,24 18.5,32 18.6,39.5
      C24,36 28.5,31.5 32.5,25.5 C29,38 22.5,49 15.5,58 L0,58`),
    ball(0, 12, 4.6),
    ball(-17, 16, 4.4),
    ball(17, 16, 4.4),
    ball(-32, 26, 4.2),
    ball(32, 26, 4.2),
    ring(57, 63.5, 19.5),
    ...foot(31),
  ],
  carving: 'M-16,50.5 Q0,45 16,50.5',
  glints: `${glint(59.6, 15.5)} ${footGlints(31)}`,
};

/** @type {Drawing} */
const KING = {
  parts: [
    turned('M0,61 L11.5,61 C11.5,68 14,72 20,76 L0,76'),
    turned('M0,6 L4.2,6 L3,12.2 L10,11 L10,19.2 L3,18 L4.2,27 L0,27'),
    turned('M0,35 C7,28.5 17,25.5 24,28.5 C32,32.5 30.5,41 25.5,47 C22,51 18,54 15.5,58 L0,58'),
    turned('M0,25 C5,25 8.2,28.5 8.2,34 C8.2,42 5.5,49 4.5,58 L0,58'),
    ring(57, 63.5, 19.5),
    ...foot(31),
  ],
  // The arches of the crown.
  carving: `M-12.5,34 C-16,31.8 -20,31.6 -22.6,33.6 C-27,37.4 -22,44.5 -15.5,51
    M12.5,34 C16,31.8 20,31.6 22.6,33.6 C27,37.4 22,44.5 15.5,51`,
  glints: `M-1.5,29 C-5,30.5 -4.8,36 -3.8,41 ${glint(59.6, 15.5)} ${footGlints(31)}`,
};

/** @type {Record<Role, Drawing>} */
export const DRAWINGS = { p: PAWN, n: KNIGHT, b: BISHOP, r: ROOK, q: QUEEN, k: KING };
