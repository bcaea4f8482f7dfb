/** Small pieces of the page's sentences. */

import { say } from './language.js';

/** @import {Color} from './types.js' */

/** @type {[tag: string, form: RegExp][]} */
const OWN_TAGS = [
  ['casual', /^Casual game$/],
  ['arena', /^Arena game$/],
  ['player', /^Player$/],
  ['level', /^Kibitzer \(level \d+\)$/],
  ['rating', /^Kibitzer \(rating \d+\)$/],
  ['depth', /^Kibitzer \(depth \d+\)$/],
  ['seat', /^Level \d+$/],
];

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

/**
 * A name or an event from a game's tags. Those that Kibitzer wrote are in the page's language.
 * @param {string | undefined} value
 */
export function shownTag(value) {
  const own = OWN_TAGS.find(([, form]) => form.test(value ?? ''));
  const number = value?.match(/\d+/)?.[0] ?? '';
  return own ? say('own-tag', { tag: own[0], number }) : known(value);
}
