/** The PGN tags of a game that is played on this page. */

import { Study } from '../../pkg/kibitzer.js';
import { opposite, sideTag } from '../words.js';
import { shortName } from './difficulty.js';

/** @import {Human} from '../types.js' */
/** @import {Difficulty} from './difficulty.js' */

/**
 * @param {Human} human
 * @param {Difficulty} difficulty
 * @param {number} startedAt
 * @returns {Record<string, string>}
 */
export function usualTags(human, difficulty, startedAt) {
  const date = new Date(startedAt);
  const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  const day = parts.map((part) => String(part).padStart(2, '0')).join('.');
  const tags = { Event: 'Casual game', Site: 'Kibitzer', Date: day };
  if (human === 'both') return tags;
  const computer = `Kibitzer (${shortName(difficulty)})`;
  return { ...tags, [sideTag(human)]: 'Player', [sideTag(opposite(human))]: computer };
}

/**
 * @param {import('../../pkg/kibitzer.js').Game} game
 * @param {Record<string, string>} tags
 */
export function studyOf(game, tags) {
  const study = Study.fromGame(game);
  for (const [name, value] of Object.entries(tags)) study.setTag(name, value);
  return study;
}
