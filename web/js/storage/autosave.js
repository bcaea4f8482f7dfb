//# allFunctionsCalledOnLoad
/** Saves the table after every change, and keeps it in step with other tabs and the library. */

import { afterPaint } from '../after-paint.js';
import { Analysis } from '../game/analysis.js';
import { Table } from '../game/table.js';
import { attempt } from '../refusal.js';
import { TIMINGS } from '../settings.js';
import { GameLock } from './game-lock.js';
import { newId } from './id.js';
import {
  hasMovedOn,
  hasSamePlay,
  isLive,
  isUnfinished,
  newSave,
  restore,
  restoreAnalysis,
} from './save.js';
import { Slots } from './slots.js';

/** @import {Session} from '../game/table.js' */
/** @import {Notify} from '../types.js' */
/** @import {GameStore} from './game-store.js' */
/** @import {LocalStore} from './local-store.js' */
/** @import {Save} from './save.js' */

/** @typedef {{notify: Notify, dismiss: (topic: string) => void}} Notices */

/**
 * A table with the game that this tab had, or that was touched last, or else a new one.
 * @param {LocalStore} local
 * @param {Promise<unknown>} rules settles once they are loaded
 * @param {() => Session} newGame
 * @param {Notices} notices
 */
export async function resume(local, rules, newGame, notices) {
  const [slots, lock] = [new Slots(local), new GameLock()];
  const last = slots.last();
  const [isOurs] = await Promise.all([
    !last || !isLive(last.save) || lock.takeIfFree(last.save.id),
    rules,
  ]);
  let opened = last && slots.open(last.key, (save) => ({ save, session: restore(save, !isOurs) }));
  // A game that another tab has not begun is not worth waiting for.
  if (opened && !isOurs && !opened.session.isWorthKeeping && !last?.isOwn) opened = null;
  // The tab that shows an arena game goes on writing its slot, whatever is tried here.
  if (opened?.save.analysis?.arena && !opened.session.isWorthKeeping) opened.save.id = newId();
  const table = new Table(opened?.session ?? newGame(), opened?.save.orientation ?? 'w');
  return { table, autosave: new Autosave(table, opened?.save ?? null, slots, lock, notices) };
}

export class Autosave {
  #table;
  #slots;
  #lock;
  #notices;
  /** The open game, as this tab last read or wrote it. */
  #save;
  /**
   * The save that the session being opened is of, if it is not a new one.
   * @type {Save | null}
   */
  #next = null;
  /** Whether the table is only being brought in step with a save. */
  #isCatchingUp = false;
  /** @type {Promise<GameStore> | null} */
  #store = null;
  /**
   * What the open game was before the changes that the library has yet to hear of.
   * @type {Save | null}
   */
  #unfiled = null;

  /**
   * @param {Table} table
   * @param {Save | null} save what the table's session was restored from
   * @param {Slots} slots
   * @param {GameLock} lock
   * @param {Notices} notices
   */
  constructor(table, save, slots, lock, notices) {
    this.#table = table;
    this.#slots = slots;
    this.#lock = lock;
    this.#notices = notices;
    this.#save = save ?? this.#newSave();
    if (this.#isMirror) this.#awaitTurn(performance.now() + TIMINGS.handOverMs);
    else this.#write();

    table.listen((event) => {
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

  get openId() {
    return this.#save.id;
  }

  /** The game that the open analysis is of: one of this page's, or the id of one in the arena. */
  get origin() {
    const { session } = this.#table;
    return session.kind === 'analysis' ? (this.#save.game ?? session.arena ?? null) : null;
  }

  /** The side that the person played against the computer, if the game is such a one. */
  get playedSide() {
    const human = this.#save.game?.human;
    return human === 'w' || human === 'b' ? human : null;
  }

  /** The library, which the first board does not wait for. */
  store() {
    this.#store ??= import('./game-store.js').then(
      ({ GameStore }) => new GameStore(this.#slots, this.#notices),
      (thrown) => {
        this.#store = null;
        throw thrown;
      },
    );
    return this.#store;
  }

  /** The place for a review of the main line that is now on the board. Neither method rejects. */
  storedReview() {
    const line = this.#table.session.study.lineIdentity();
    const game = () => (this.#isKept ? this.#save.id : '');
    const [session, then] = [this.#table.session.study.identity(), game()];
    // A game that has just come in may turn out to be in the library, under another id.
    const owner = () => (this.#table.session.study.identity() === session ? game() : then);
    return {
      /** @returns {Promise<unknown>} `null` if there is none */
      get: () => this.#ask((store) => store.library.review(line)),
      /** @param {unknown} review */
      put: (review) => this.#ask((store) => store.library.putReview(line, owner(), review)),
    };
  }

  /**
   * Rejects with a refusal if the save does not hold.
   * @param {Save} stored
   */
  async reopen(stored) {
    if (stored.id === this.#save.id) return;
    const probe = new GameLock();
    const isOurs = !isLive(stored) || (await probe.takeIfFree(stored.id));
    probe.release();
    const slot = this.#slots.read(stored.id);
    const save = slot && slot.revision >= stored.revision ? slot : stored;
    this.#open(save, restore(save, !isOurs), save.orientation);
  }

  /** Puts the game aside, and opens it for analysis. */
  analyse() {
    const { game, orientation } = this.#table;
    if (!game) return;
    this.#table.checkFlag();
    if (game.isMirror || game.isRemote) {
      const copy = new Analysis(game.study.copy(), false, game.status.plies ? undefined : null);
      return this.#table.open(
        Object.assign(copy, { arena: this.#save.analysis?.arena }),
        orientation,
      );
    }
    const analysis = restoreAnalysis(this.#save);
    analysis.edit((study) => study.followOther(game.study));
    this.#open(this.#save, analysis, orientation);
  }

  /** From the analysis of one of this page's games. Throws a refusal if that does not hold. */
  returnToGame() {
    if (!this.#save.game) return;
    this.#open(this.#save, restore({ ...this.#save, shows: 'game' }), this.#table.orientation);
  }

  get #isMirror() {
    return this.#table.game?.isMirror ?? false;
  }

  get #isKept() {
    const { game, analysis } = this.#save;
    const isBegun = game !== null && game.game.moves.length > 0;
    return this.#table.session.isWorthKeeping || isBegun || Boolean(analysis?.isOriginal);
  }

  /**
   * @param {Save} save
   * @param {Session} session
   * @param {Save['orientation']} orientation
   */
  #open(save, session, orientation) {
    this.#next = save;
    this.#table.open(session, orientation);
  }

  #leave() {
    this.#notices.dismiss('tabs');
    if (!this.#isMirror) this.#table.game?.adjourn(true);
    if (!this.#isMirror) this.#saveChange();
    this.#file();
    this.#lock.release();
    if (this.#isMirror || this.#next?.id === this.#save.id) return;
    const [save, isKept] = [this.#save, this.#isKept];
    void this.#ask((store) => store.putAway(save, isKept));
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
    if (undoesDecision(earlier, this.#table.session)) {
      void this.#ask((store) => store.putAway(earlier, true));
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
    const [earlier, { session, orientation }] = [this.#save, this.#table];
    const content = session.content();
    const notes = earlier.analysis?.isOriginal ? earlier.analysis : null;
    const [game, analysis] = content.kind === 'game' ? [content, notes] : [earlier.game, content];
    const isChanged =
      game?.game.moves.length !== earlier.game?.game.moves.length ||
      JSON.stringify([game, analysis]) !== JSON.stringify([earlier.game, earlier.analysis]);
    const summary = session.study.summary();
    // The names that were given to a game in its analysis stay while it is played on.
    if (content.kind === 'game' && notes) summary.tags = earlier.summary.tags;
    this.#save = {
      ...earlier,
      ...{ game, analysis, shows: content.kind, summary, orientation },
      cursor: session.kind === 'analysis' ? [...session.study.path()] : [],
      revision: earlier.revision + Number(isChanged),
      // A board may stand ready for days before its first move.
      addedAt: earlier.summary.plies > 0 ? earlier.addedAt : Date.now(),
      // Always later than the last time, since a slot is freed only if its time is unchanged.
      touchedAt: Math.max(Date.now(), earlier.touchedAt + 1),
    };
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
    if (!this.#isKept) return;
    const save = this.#save;
    const kept = await this.#ask((store) => store.put(save, { earlier, isOpening }));
    const { session } = this.#table;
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
    if (this.#table.game?.isRemote) return;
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
    const [mine, table] = [this.#save, this.#table];
    // Each tab looks at a finished game in its own way.
    const shows = later.game && !isUnfinished(later) ? mine.shows : later.shows;
    /** @type {Save} */
    const save = { ...later, shows };
    const wasMirror = this.#isMirror;
    if (isMirror || wasMirror || shows !== mine.shows || !hasSamePlay(save, mine)) {
      const restored = attempt(() => ({ session: restore(save, isMirror) }));
      if (!restored.success) return;
      const { session } = restored;
      if (session.kind === 'analysis') session.edit((it) => it.followOther(table.session.study));
      this.#save = save;
      this.#isCatchingUp = true;
      table.replace(session);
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
      const slot = this.#slots.read(this.#save.id);
      this.#catchUp(slot && slot.revision >= this.#save.revision ? slot : this.#save, false);
      this.#saveChange();
    };
    /** @param {string} text */
    const say = (text) => this.#notices.notify('tabs', text, { 'Play here': playHere });
    this.#slots.remember(this.#save.id);
    say('This game is being played in another tab.');
    this.#lock.whenFree(this.#save.id, () => {
      if (performance.now() < until) playHere();
      else say('The other tab has left this game.');
    });
  }

  #newSave() {
    const { session } = this.#table;
    return newSave({ shows: session.kind, summary: session.study.summary() });
  }

  /**
   * A failure leaves the game in its slot, and the store has said so.
   * @template T
   * @param {(store: GameStore) => Promise<T>} question
   */
  #ask(question) {
    return this.store()
      .then(question)
      .catch(() => null);
  }
}

/**
 * A game that was won or lost stays in the library as it ended, and taking its moves back begins
 * another. A draw that is taken back, such as a stalemate by a slip, never happened.
 * @param {Save} before
 * @param {Session} after
 */
function undoesDecision({ shows, summary }, after) {
  const isDecided = shows === 'game' && ['1-0', '0-1'].includes(summary.result);
  return isDecided && after.kind === 'game' && after.status.plies < summary.plies;
}
