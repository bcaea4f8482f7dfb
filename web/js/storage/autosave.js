//# allFunctionsCalledOnLoad
/** Saves the open game after every change, and keeps it in step with other tabs and the library. */

import { afterPaint } from '../after-paint.js';
import { say } from '../language.js';
import { attempt } from '../refusal.js';
import { TIMINGS } from '../settings.js';
import { newId } from './id.js';
import { LazyStore } from './lazy-store.js';
import { nextSave, undoesDecision } from './next-save.js';
import { hasMovedOn, hasSamePlay, isLive, isUnfinished, newSave, restore } from './save.js';

/** @import {Session, Controller} from '../game/controller.js' */
/** @import {Notify} from '../types.js' */
/** @import {GameLock} from './game-lock.js' */
/** @import {Save} from './save.js' */
/** @import {Slots} from './slots.js' */

/** @typedef {{notify: Notify, dismiss: (topic: string) => void}} Notices */

export class Autosave {
  #controller;
  #slots;
  #lock;
  #notices;
  #save;
  /**
   * The save that the session being opened is of, if it is not a new one.
   * @type {Save | null}
   */
  #next = null;
  /** Whether the board is only being brought in step with a save. */
  #isCatchingUp = false;
  /**
   * What the open game was before the changes that the library has yet to hear of.
   * @type {Save | null}
   */
  #unfiled = null;

  /**
   * @param {Controller} controller
   * @param {Save | null} save what the controller's session was restored from
   * @param {Slots} slots
   * @param {GameLock} lock
   * @param {Notices} notices
   */
  constructor(controller, save, slots, lock, notices) {
    this.#controller = controller;
    this.#slots = slots;
    this.#lock = lock;
    this.#notices = notices;
    this.store = new LazyStore(slots, notices);
    this.#save = save ?? this.#newSave();
    if (this.#isMirror) this.#awaitTurn(performance.now() + TIMINGS.handOverMs);
    else this.#write();

    controller.listen((event) => {
      if (this.#isCatchingUp) return;
      if (event === 'leaving') this.#leave();
      else if (event === 'opened') this.#arrive();
      else if (this.#isMirror) event === 'refused' && this.#awaitTurn();
      else if (!['refused', 'cleared', 'requested'].includes(event)) this.#saveChange();
    });
    slots.watch(
      () => this.#save.id,
      (theirs) => this.#hear(theirs),
    );
    lock.onLost = () => this.#catchUp(slots.read(this.#save.id) ?? this.#save, true);
  }

  /** The open game, as this tab last read or wrote it. */
  get save() {
    return this.#save;
  }

  get openId() {
    return this.#save.id;
  }

  /** The game that the open analysis is of: one of this page's, or the id of one in the arena. */
  get origin() {
    const { session } = this.#controller;
    return session.kind === 'analysis' ? (this.#save.game ?? session.arena ?? null) : null;
  }

  /** The side that the person played against the computer, if the game is such a one. */
  get playedSide() {
    const human = this.#save.game?.human;
    return human === 'w' || human === 'b' ? human : null;
  }

  get #isMirror() {
    return this.#controller.game?.isMirror ?? false;
  }

  /** Whether the open game belongs in the library. */
  get isKept() {
    const { game, analysis } = this.#save;
    const isBegun = game !== null && game.game.moves.length > 0;
    return this.#controller.session.isWorthKeeping || isBegun || Boolean(analysis?.isOriginal);
  }

  /**
   * The later of a save and what its slot holds.
   * @param {Save} save
   */
  latest(save) {
    const slot = this.#slots.read(save.id);
    return slot && slot.revision >= save.revision ? slot : save;
  }

  /**
   * Opens a session that goes on with a save, and does not begin a new one.
   * @param {Save} save
   * @param {Session} session
   * @param {Save['orientation']} orientation
   */
  open(save, session, orientation) {
    this.#next = save;
    this.#controller.open(session, orientation);
  }

  #leave() {
    this.#notices.dismiss('tabs');
    if (!this.#isMirror) this.#controller.game?.adjourn(true);
    if (!this.#isMirror) this.#saveChange();
    this.#file();
    this.#lock.release();
    if (this.#isMirror || this.#next?.id === this.#save.id) return;
    const [save, isKept] = [this.#save, this.isKept];
    void this.store.ask((store) => store.putAway(save, isKept));
  }

  #arrive() {
    if (this.#next?.id !== this.#save.id) this.#save = this.#next ?? this.#newSave();
    this.#next = null;
    if (this.#isMirror) return this.#awaitTurn();
    const earlier = this.#save;
    this.#write();
    void this.#keep(earlier, true);
  }

  #saveChange() {
    const earlier = this.#save;
    const theirs = earlier.shows === 'game' && this.#slots.readTheirs(earlier.id);
    // A tab that slept may act before it hears that the game has gone on without it.
    if (theirs && hasMovedOn(theirs, earlier)) return queueMicrotask(() => this.#hear(theirs));
    if (undoesDecision(earlier, this.#controller.session)) {
      void this.store.ask((store) => store.putAway(earlier, true));
      this.#save = { ...earlier, id: newId(), addedAt: Date.now(), analysis: null };
    }
    this.#write();
    if (this.#save.revision === earlier.revision) return;
    this.#unfiled ??= earlier;
    // The slot has the move already, so the board need not wait for the library.
    if (isLive(this.#save)) afterPaint(this.#file);
    else this.#file();
  }

  #file = () => {
    const earlier = this.#unfiled;
    this.#unfiled = null;
    if (earlier) void this.#keep(earlier, false);
  };

  #write() {
    this.#save = nextSave(this.#save, this.#controller);
    this.#slots.write(this.#save);
    if (isLive(this.#save)) this.#lock.take(this.#save.id);
    else this.#lock.release();
  }

  /**
   * Puts the open game in the library, which may know more of it.
   * @param {Save} earlier
   * @param {boolean} isOpening
   */
  async #keep(earlier, isOpening) {
    if (!this.isKept) return;
    const save = this.#save;
    const kept = await this.store.ask((store) => store.put(save, { earlier, isOpening }));
    const { session } = this.#controller;
    if (!kept || kept === save || this.#save.id !== save.id || !hasSamePlay(this.#save, save))
      return;
    if (kept !== 'redundant') {
      if (kept.id !== save.id) this.#slots.free(this.#save);
      this.#catchUp(kept, this.#isMirror);
    } else if (session.kind === 'analysis') session.isOriginal = false;
    if (!this.#isMirror) this.#write();
  }

  /** @param {Save | null} theirs what another tab has put in this game's slot */
  #hear(theirs) {
    if (this.#controller.game?.isRemote) return;
    if (!theirs) {
      if (!this.#isMirror && !this.#slots.read(this.#save.id)) this.#slots.write(this.#save);
    } else if (theirs.revision >= this.#save.revision) this.#catchUp(theirs, isLive(theirs));
  }

  /**
   * Shows a later state of the open game.
   * @param {Save} later
   * @param {boolean} isMirror whether another tab plays it
   */
  #catchUp(later, isMirror) {
    this.#file();
    const [mine, controller] = [this.#save, this.#controller];
    // Each tab looks at a finished game in its own way.
    const shows = later.game && !isUnfinished(later) ? mine.shows : later.shows;
    /** @type {Save} */
    const save = { ...later, shows };
    const wasMirror = this.#isMirror;
    if (isMirror || wasMirror || shows !== mine.shows || !hasSamePlay(save, mine)) {
      const restored = attempt(() => ({ session: restore(save, isMirror) }));
      if (!restored.success) return;
      const { session } = restored;
      if (session.kind === 'analysis')
        session.edit((it) => it.followOther(controller.session.study));
      this.#save = save;
      this.#isCatchingUp = true;
      controller.replace(session);
      this.#isCatchingUp = false;
    }
    this.#save = save;
    if (this.#isMirror) return this.#awaitTurn();
    this.#lock.release();
    if (wasMirror) this.#notices.dismiss('tabs');
  }

  /** @param {number} until a lock that is free by then was this tab's own, before a reload */
  #awaitTurn(until = 0) {
    const playHere = () => {
      if (!this.#isMirror) return;
      this.#catchUp(this.latest(this.#save), false);
      this.#saveChange();
    };
    /** @param {string} text */
    const tell = (text) => this.#notices.notify('tabs', text, { [say('tab-play-here')]: playHere });
    this.#slots.remember(this.#save.id);
    tell(say('tab-playing'));
    const { id } = this.#save;
    const sayLeft = () => tell(say('tab-left'));
    this.#lock.whenFree(id, () => {
      if (performance.now() < until) playHere();
      // The lock is also free for a moment while the other tab takes over, or reloads.
      else this.#lock.whenFree(id, sayLeft, TIMINGS.handOverMs);
    });
  }

  #newSave() {
    const { session } = this.#controller;
    return newSave({ shows: session.kind, summary: session.study.summary() });
  }
}
