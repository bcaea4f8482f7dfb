/** A save as the library holds it, with the keys of the indexes beside it. */

import { Study } from '../../pkg/kibitzer.js';
import { attempt } from '../refusal.js';
import { restore } from './save.js';
import { searchWords } from './search.js';

/** @import {Save} from './save.js' */

/**
 * @typedef {object} Keys
 * @property {number[]} [listed] its place in the library, the newest first
 * @property {number[]} [deleted] or among the deleted games, the last deleted first
 * @property {string[]} words what finds it
 * @property {string[]} identities of the game as it was recorded, and with its tags as edited
 */

/** @typedef {Save & Keys} Row */

/**
 * @param {Save} save
 * @param {string[]} identities
 * @returns {Row}
 */
export function rowOf(save, identities = identitiesOf(save)) {
  return { ...save, listed: [-save.addedAt, save.place], words: wordsOf(save), identities };
}

/**
 * @param {Row} row
 * @param {number | null} at when it was deleted, or `null` to list it again
 * @returns {Row}
 */
export function withDeletion(row, at) {
  const [moved, order] = [{ ...row }, [-row.addedAt, row.place]];
  delete moved.listed;
  delete moved.deleted;
  return at === null ? { ...moved, listed: order } : { ...moved, deleted: [-at, ...order] };
}

/** @param {Save} save */
export function wordsOf({ summary }) {
  return searchWords(Object.values(summary.tags).join(' '));
}

/**
 * None for a save that does not open.
 * @param {Save} save
 */
export function identitiesOf(save) {
  const { game, analysis } = save;
  const found = attempt(() => {
    const texts = game && !analysis?.isOriginal ? [] : [analysis?.record, analysis?.pgn];
    const identities = texts.flatMap((text) => {
      if (text === undefined) return [];
      const study = Study.fromPgn(text);
      const identity = study.identity();
      study.free();
      return identity;
    });
    if (!game) return { identities };
    const played = restore({ ...save, shows: 'game' }, true);
    // Notes on an earlier state of the game are not what it is known by.
    const isCurrent = analysis?.record === played.study.pgn();
    const all = [played.study.identity(), ...(isCurrent ? identities : [])];
    played.free();
    return { identities: all };
  });
  return found.success ? [...new Set(found.identities)] : [];
}
