/** Small pieces of the page's sentences. */

import { say } from './language.js';

/** @import {Color} from './types.js' */

/** @param {Color} color */
export function sideName(color) {
  return say('side', { color });
}

/**
 * The name of a side's tag in PGN, which is the same in every language.
 * @param {Color} color
 */
export function sideTag(color) {
  return color === 'w' ? 'White' : 'Black';
}

/**
 * @param {Color} color
 * @returns {Color}
 */
export function opposite(color) {
  return color === 'w' ? 'b' : 'w';
}

/**
 * A PGN result as it is printed: "1–0", "½–½", and nothing for a game that goes on.
 * @param {string} result
 */
export function printedResult(result) {
  return result === '*' ? '' : result.replaceAll('1/2', '½').replace('-', '–');
}

/**
 * A tag's value, unless it is missing or only PGN's question marks.
 * @param {string | undefined} value
 */
export function known(value) {
  return value && /[^?.\s-]/.test(value) ? value : '';
}
