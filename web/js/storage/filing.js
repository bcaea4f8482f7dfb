/** Where a save goes in the library, so that each game is there once and no version is lost. */

import { attempt } from '../refusal.js';
import { addsNothing, combine } from './combine.js';
import { resultOf } from './database.js';
import { newId } from './id.js';
import { identitiesOf, rowOf, withDeletion } from './row.js';
import { hasMovedOn, hasSamePlay, isUnfinished, readSave } from './save.js';

/** @import {Row} from './row.js' */
/** @import {Save} from './save.js' */

/**
 * @typedef {object} Source what is known of where a save comes from
 * @property {Save | null} [earlier] the state that it follows from; `null` if that is unknown
 * @property {boolean} [isOpening] whether it was asked for, which brings back a deleted game
 * @property {boolean} [setsOrder] whether a game that is there already moves to its place
 * @property {number} [deletedAt] for a game that joins the deleted ones, unless it is here already
 * @property {string[]} [identities] its own, if they are known
 */

/**
 * The save as it is now kept, or that it is only a copy of a game which is still being played.
 * @typedef {{kept: Save | 'redundant', isNew: boolean}} Filed
 */

/**
 * @param {IDBObjectStore} games
 * @param {Save} save
 * @param {Source} source
 * @returns {Promise<Filed>}
 */
export async function file(games, save, source) {
  const { earlier = save, identities = identitiesOf(save) } = source;
  /** @type {[Row | undefined, ...Row[][]]} */
  const [row, ...alike] = await Promise.all([
    resultOf(games.get(save.id)),
    ...identities.map((identity) => resultOf(games.index('identities').getAll(identity))),
  ]);
  const stored = row && saveIn(row);
  const isChange = !stored || !hasSamePlay(stored, save);

  /** @type {(kept: Save, old?: Row) => Filed} */
  const write = (kept, old) => {
    const { addedAt, place } = old && !source.setsOrder ? old : save;
    const isAsStored = old?.game === kept.game && old.analysis === kept.analysis;
    const known = kept === save ? identities : isAsStored ? old.identities : undefined;
    const next = rowOf({ ...kept, addedAt, place }, known);
    const stays = old?.deleted && !source.isOpening && hasSamePlay(old, kept) && old.deleted;
    const deletedAt = stays ? -Number(stays[0]) : old ? undefined : source.deletedAt;
    games.put(withDeletion(next, deletedAt ?? null));
    return { kept, isNew: !old?.listed };
  };

  if (row && (!stored || (isChange && (earlier === null || hasMovedOn(stored, earlier))))) {
    const combined = stored && combine(stored, save);
    if (combined) return write(combined, row);
    // A tab that is playing keeps its id. Anything else takes one that it will find again.
    if (!stored || !source.earlier) return file(games, { ...save, id: `${save.id}+` }, source);
    games.put({ ...row, id: newId() });
    return write(save, row);
  }

  for (const other of alike.flat()) {
    const twin = other.id === save.id ? null : saveIn(other);
    if (!twin || !mayBeCopy(save, twin, Boolean(row))) continue;
    if (isUnfinished(twin)) {
      if (other.listed && addsNothing(twin, save)) return { kept: 'redundant', isNew: false };
      continue;
    }
    const combined = combine(twin, save);
    if (!combined) continue;
    if (row) games.delete(row.id);
    return write(combined, other);
  }
  // A slot that a closed tab left behind may be older than the library's copy.
  if (stored && stored.revision > save.revision && !isChange) {
    return { ...write(stored, row), kept: save };
  }
  return write(save, row);
}

/**
 * Two games that were played here are one if a finished game was taken back and redone.
 * @param {Save} save
 * @param {Save} twin a stored game with the same identity
 * @param {boolean} isStored whether `save` has a row of its own
 */
function mayBeCopy(save, twin, isStored) {
  if (save.game && twin.game) {
    // A position that is loaded again, and has no move yet.
    if (isUnfinished(twin)) return !isStored && isUnfinished(save) && save.summary.plies === 0;
    return !isUnfinished(save) && save.game.startedAt === twin.game.startedAt;
  }
  return !isStored && !isUnfinished(save);
}

/**
 * @param {unknown} row
 * @returns {Save | null} `null` if this version cannot read it
 */
export function saveIn(row) {
  const read = attempt(() => ({ save: readSave(row) }));
  return read.success ? read.save : null;
}
