/** Kibitzer's Staunton set. Each piece spans x from -50 to 50 and y from 0 to 100. */

import { ball, ring, turned } from './shapes.js';

/** @import {Role} from '../types.js' */

/**
 * @typedef {object} Drawing
 * @property {string[]} parts solid, shaded and outlined; later ones stand in front
 * @property {string} [carving] fine lines: dark on ivory and light on ebony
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
    turned('M0,49 L7,49 C7,61 10,69 16,76 L0,76'),
    ball(0, 33.5, 12),
    ring(44, 50.5, 14.5),
    ...foot(25),
  ],
  glints: `M-8,32 A8.2,8.2 0 0 1 -1.5,25.5 ${glint(46.6, 10.5)} ${footGlints(25)}`,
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
    `M-3,15 C14,11 30,26 31.5,47 C32.2,58 28.5,68 24,76 H10Z`,
    `M-17,22 C-19.5,17 -19.5,13 -18,9.5 C-14,11.5 -11,14.5 -9,19Z`,
    `M-19,76 C-22,65 -10,59 -4.5,48.5 C-8,50.5 -12,51 -16,50.8 C-19.5,52 -21,55.5 -24,58
     C-26,59.7 -29,59.5 -30,57.5 C-34.5,57.8 -38.2,54 -37,49.5 C-35.8,45.5 -29,38 -25,30.5
     C-22.5,25 -17.5,20.5 -11.5,18.8 C-11.3,14.5 -9.5,11 -6.5,8.2 C-3.2,11.5 -1.5,15 -1.2,19
     C13,21 23,34 23,50 C23,60 19,68 17,76Z`,
    ...foot(30),
  ],
  carving: `M-4.5,48.5 C0,45.5 2,40.5 1,35.5 M-30,57.3 L-25.5,52.6`,
  inlay: `M-20,33.5 C-19,30 -16,28.5 -12,29 C-13,32.5 -16,34.3 -20,33.5Z
     M-33.4,50.5 C-33.8,48 -32,46.3 -30,46.4 C-29.8,48.8 -31.2,50.4 -33.4,50.5Z`,
  glints: footGlints(30),
};

/** @type {Drawing} */
const QUEEN = {
  parts: [
    turned('M0,61 L11.5,61 C11.5,68 14,72 20,76 L0,76'),
    turned(`M0,15 C1.5,25 3.5,33 6.5,39 C10.5,33 14,26 16.5,18.5 C17,27 17,35 17.5,42
      C23,38 27.5,33 31.5,27 C27,39 21,48 15,58 L0,58`),
    ball(0, 12, 4.4),
    ball(-17, 16, 4.2),
    ball(17, 16, 4.2),
    ball(-32, 25.5, 4),
    ball(32, 25.5, 4),
    ring(57, 63.5, 19.5),
    ...foot(31),
  ],
  carving: 'M-15.5,51 Q0,46 15.5,51',
  glints: `${glint(59.6, 15.5)} ${footGlints(31)}`,
};

/** @type {Drawing} */
const KING = {
  parts: [
    turned('M0,61 L11.5,61 C11.5,68 14,72 20,76 L0,76'),
    turned('M0,5.5 L3.8,5.5 L2.8,12 L9.5,11 L9.5,18.5 L2.8,17.5 L3.8,27 L0,27'),
    turned('M0,33 C7,27.5 16,26 22,28.5 C30,32 29,41 24,47 C21,50.5 17,54 15,58 L0,58'),
    turned('M0,24 C5,24 8,27.5 8,33 C8,41 5.5,49 4.5,58 L0,58'),
    ring(57, 63.5, 19.5),
    ...foot(31),
  ],
  glints: `${glint(59.6, 15.5)} ${footGlints(31)}`,
};

/** @type {Record<Role, Drawing>} */
export const DRAWINGS = { p: PAWN, n: KNIGHT, b: BISHOP, r: ROOK, q: QUEEN, k: KING };
