/** Saves the table after every change, and sees that no game is lost to another game or tab. */

import { Analysis } from '../game/analysis.js';
import { newId } from './id.js';
import { SAVE_VERSION, hasMovedOn, hasSameContent, restore } from './save.js';

/** @import {Table} from '../game/table.js' */
/** @import {Notify} from '../types.js' */
/** @import {Save} from './save.js' */
/** @import {Shelves} from './shelves.js' */

export class Keeper {
  #table;
  #shelves;
  #notify;
  /** The open session, as this tab last read or wrote it. */
  #save;
  /**
   * What the next session to be opened continues from, given the one before it.
   * @type {((left: Save) => Partial<Save>) | null}
   */
  #heritage = null;

  /**
   * @param {Table} table
   * @param {Save | null} save what the table's session was restored from
   * @param {Shelves} shelves
   * @param {Notify} notify
   */
  constructor(table, save, shelves, notify) {
    this.#table = table;
    this.#shelves = shelves;
    this.#notify = notify;
    this.#save = save ?? this.#firstSave();
    this.#write(true);

    table.listen((happening) => {
      if (happening === 'leaving') this.#leave();
      else if (happening === 'opened') this.#arrive();
      else if (!['refused', 'cleared', 'requested'].includes(happening)) this.#write(false);
    });
    shelves.watchSlots((id) => id === this.#save.id && this.#standAside());
  }

  get openId() {
    return this.#save.id;
  }

  /** The game that the open analysis came from. */
  get origin() {
    return this.#save.origin;
  }

  /**
   * Throws a refusal if the save does not hold.
   * @param {Save} save
   */
  reopen(save) {
    if (save.id === this.#save.id) return;
    const session = restore(save);
    this.#heritage = () => save;
    this.#table.open(session, save.orientation);
  }

  /** Puts the game aside, and opens a copy of it for analysis. */
  analyse() {
    const table = this.#table;
    this.#heritage = (origin) => ({ origin });
    table.open(new Analysis(table.session.study.copy(), false), table.orientation);
  }

  #leave() {
    this.#table.game?.adjourn(true);
    this.#write(false);
    void this.#shelves.putAway(this.#save, this.#table.session.isWorthKeeping);
  }

  #arrive() {
    this.#save = { ...this.#firstSave(), ...this.#heritage?.(this.#save) };
    this.#heritage = null;
    this.#write(true);
  }

  /** @param {boolean} isOpening */
  #write(isOpening) {
    this.#forkIfTakenOver();
    const picture = this.#picture();
    if (undoesEnding(this.#save, picture)) {
      void this.#shelves.putAway(this.#save, true);
      this.#save = { ...this.#save, id: newId() };
    }
    const earlier = this.#save;
    const isChanged = !hasSameContent(earlier, picture);
    const revision = earlier.revision + Number(isChanged);
    // Always later than the last time, since a slot is freed only if its time is unchanged.
    const touchedAt = Math.max(Date.now(), earlier.touchedAt + 1);
    this.#save = { ...earlier, ...picture, revision, touchedAt };
    this.#shelves.writeSlot(this.#save);
    if ((isChanged || isOpening) && this.#table.session.isWorthKeeping) {
      void this.#shelves.shelve(this.#save, earlier);
    }
  }

  /** Another tab has written or cleared the slot of this tab's game. */
  #standAside() {
    const isForked = this.#forkIfTakenOver();
    if (!this.#shelves.slot(this.#save.id)) this.#shelves.writeSlot(this.#save);
    if (isForked && this.#table.session.isWorthKeeping) void this.#shelves.shelve(this.#save);
  }

  /** If the game has gone on elsewhere, that tab keeps its id, and this one takes a new one. */
  #forkIfTakenOver() {
    const stored = this.#shelves.slot(this.#save.id);
    if (!stored || !hasMovedOn(stored, this.#save)) return false;
    this.#save = { ...this.#save, id: newId() };
    if (this.#table.session.isWorthKeeping) {
      this.#notify('tabs', 'This game has gone on in another tab. This tab keeps its own copy.');
    }
    return true;
  }

  /** @returns {Save} */
  #firstSave() {
    const identity = { version: SAVE_VERSION, id: newId(), revision: 0, touchedAt: 0 };
    return { ...identity, ...this.#picture(), origin: null };
  }

  #picture() {
    const { session, orientation } = this.#table;
    const cursor = session.kind === 'analysis' ? [...session.study.path()] : [];
    return { content: session.content(), summary: session.study.summary(), orientation, cursor };
  }
}

/**
 * A finished game stays in the library as it ended. Taking its moves back begins another.
 * @param {Save} before
 * @param {Pick<Save, 'summary'>} after
 */
function undoesEnding({ content, summary }, after) {
  return content.kind === 'game' && summary.result !== '*' && after.summary.plies < summary.plies;
}
