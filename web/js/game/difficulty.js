/** How strongly the computer plays: one of its levels, or a search of a fixed depth. */

import { levels } from '../../pkg/kibitzer.js';
import { say } from '../language.js';
import { refusal } from '../refusal.js';
import { TIMINGS, TOP_DEPTH, TOP_LEVEL } from '../settings.js';

/** @import {Effort} from '../../pkg/engine.js' */

/** @typedef {{level: number} | {depth: number}} Difficulty */

/**
 * The difficulty that stands among other fields, or a refusal.
 * @param {{level?: unknown, depth?: unknown}} fields
 * @returns {Difficulty}
 */
export function difficultyIn({ level, depth }) {
  if (level !== undefined && depth !== undefined) throw refusal(say('option-level-and-depth'));
  if (level !== undefined) return { level: wholeNumber('level', level, TOP_LEVEL) };
  return { depth: wholeNumber('depth', depth, TOP_DEPTH) };
}

/**
 * @param {string} name
 * @param {unknown} value
 * @param {number} most
 */
function wholeNumber(name, value, most) {
  if (typeof value === 'number' && Number.isInteger(value) && value >= 1 && value <= most) {
    return value;
  }
  throw refusal(say('option-out-of-range', { name, most, given: String(JSON.stringify(value)) }));
}

/**
 * Such as "level 4" or "depth 2".
 * @param {Difficulty} difficulty
 */
export function shortName(difficulty) {
  return 'level' in difficulty ? `level ${difficulty.level}` : `depth ${difficulty.depth}`;
}

/**
 * Such as "Club player, level 5".
 * @param {Difficulty} difficulty
 */
export function fullName(difficulty) {
  if ('depth' in difficulty) return say('player-depth', { depth: String(difficulty.depth) });
  const { level } = difficulty;
  return say('player-level', { level: String(level), name: levels()[level - 1]?.name ?? '' });
}

/**
 * A level brings its own bounds: one on time would make it weaker on a slow phone.
 * @param {Difficulty} difficulty
 * @returns {Effort}
 */
export function effortOf(difficulty) {
  return 'level' in difficulty
    ? difficulty
    : { ...difficulty, movetimeMs: TIMINGS.longestThoughtMs };
}
