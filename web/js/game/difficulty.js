/** How strongly the computer plays: one of its levels, any rating, or a search of a fixed depth. */

import { levels } from '../../pkg/kibitzer.js';
import { say } from '../language.js';
import { refusal } from '../refusal.js';
import { RATINGS, TIMINGS, TOP_DEPTH, TOP_LEVEL } from '../settings.js';

/** @import {Effort} from '../../pkg/engine.js' */

/** @typedef {{level: number} | {rating: number} | {depth: number}} Difficulty */

/**
 * The difficulty that stands among other fields, or a refusal.
 * @param {{level?: unknown, rating?: unknown, depth?: unknown}} fields
 * @returns {Difficulty}
 */
export function difficultyIn({ level, rating, depth }) {
  if (level !== undefined && depth !== undefined) throw refusal(say('option-level-and-depth'));
  if (rating !== undefined) {
    if (level !== undefined || depth !== undefined) throw refusal(say('option-rating-and-other'));
    return { rating: wholeNumber('rating', rating, RATINGS) };
  }
  if (level !== undefined) return { level: wholeNumber('level', level, { most: TOP_LEVEL }) };
  return { depth: wholeNumber('depth', depth, { most: TOP_DEPTH }) };
}

/**
 * @param {string} name
 * @param {unknown} value
 * @param {{least?: number, most: number}} range
 */
export function wholeNumber(name, value, { least = 1, most }) {
  if (typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most) {
    return value;
  }
  const given = String(JSON.stringify(value));
  throw refusal(say('option-out-of-range', { name, least: `${least}`, most: `${most}`, given }));
}

/**
 * Such as "level 4", "rating 1320" or "depth 2".
 * @param {Difficulty} difficulty
 */
export function shortName(difficulty) {
  return Object.entries(difficulty).flat().join(' ');
}

/**
 * The rating of the people that it plays like, if it does.
 * @param {Difficulty} difficulty
 */
export function ratingOf(difficulty) {
  if ('rating' in difficulty) return difficulty.rating;
  const isHuman = 'level' in difficulty && difficulty.level < TOP_LEVEL;
  return isHuman ? levels()[difficulty.level - 1]?.rating : undefined;
}

/**
 * Such as "Club player, level 5".
 * @param {Difficulty} difficulty
 */
export function fullName(difficulty) {
  if ('depth' in difficulty) return say('player-depth', { depth: String(difficulty.depth) });
  if ('rating' in difficulty) return say('player-rating', { rating: String(difficulty.rating) });
  const { level } = difficulty;
  const name = levels()[level - 1]?.name ?? '';
  return say('player-level', { level: String(level), key: `level-${level}`, name });
}

/**
 * A level brings its own bounds: one on time would make it weaker on a slow phone.
 * @param {Difficulty} difficulty
 * @returns {Effort}
 */
export function effortOf(difficulty) {
  return 'depth' in difficulty
    ? { ...difficulty, movetimeMs: TIMINGS.longestThoughtMs }
    : difficulty;
}
