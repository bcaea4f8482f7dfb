/** The warning before a blunder: the game waits, with its clock stopped, for a second thought. */

import { byId, onClick } from '../elements.js';
import { causeOf } from '../refusal.js';
import { COACH, TIMINGS } from '../settings.js';
import { notify } from '../ui/notices.js';
import { Speaker } from './statements.js';

/** @import {Explanation} from '../../pkg/engine.js' */
/** @import {Table} from '../game/table.js' */
/** @import {Preferences} from '../storage/preferences.js' */
/** @import {EngineWorker} from '../worker/engine-worker.js' */
/** @import {Spotlight} from './spotlight.js' */

export class Guard {
  #table;
  #thinker;
  #spotlight;
  #prompt = byId('blunder-warning', HTMLElement);
  /**
   * The move that is being looked at, or warned of.
   * @type {{cleared: Promise<void>, clear: () => void} | null}
   */
  #hold = null;

  /**
   * @param {Table} table
   * @param {EngineWorker} thinker
   * @param {Preferences} preferences
   * @param {Spotlight} spotlight
   */
  constructor(table, thinker, preferences, spotlight) {
    this.#table = table;
    this.#thinker = thinker;
    this.#spotlight = spotlight;
    const isOn = () => preferences.choices.coach && preferences.choices.warn;
    onClick('take-back', () => table.undo());
    this.#prompt.addEventListener('keydown', ({ key }) => key === 'Escape' && table.undo());
    onClick('play-anyway', () => this.#release());
    preferences.follow(() => isOn() || this.#release());
    table.listen((happening) => {
      if (['moved', 'undone', 'redone', 'ended', 'leaving'].includes(happening)) this.#release();
      const { game } = table;
      // A move that stalemates or repeats ends the game, and may be the worst of blunders.
      const isWon = game?.status.outcome && game.status.outcome.result !== '1/2-1/2';
      const isPlayersMove = game && !game.isRemote && !isWon && game.status.turn !== game.human;
      if (happening === 'moved' && isPlayersMove && isOn()) void this.#look(game.gameSoFar());
    });
    // The page may have been reloaded during a warning.
    const { game } = table;
    if (game?.isComputersTurn && game.canUndo && isOn()) void this.#look(game.gameSoFar());
  }

  /** @returns {Promise<void>} resolved when the player's last move stands, or is gone */
  async cleared() {
    await this.#hold?.cleared;
  }

  /** @param {string} saved */
  async #look(saved) {
    let clear = () => {};
    /** @type {Promise<void>} */
    const cleared = new Promise((resolve) => (clear = resolve));
    const hold = (this.#hold = { cleared, clear });
    // The computer waits for this, so a worker that has died must not hold it for ever.
    const giveUp = () => hold === this.#hold && this.#thinker.stop('it is not answering.');
    const overdue = setTimeout(giveUp, TIMINGS.overdueMs);
    try {
      const explanation = await this.#thinker.ask('explain', saved, 1, COACH.glance);
      if (hold === this.#hold && explanation.judgement === 'blunder')
        return this.#warn(explanation);
    } catch (thrown) {
      if (hold === this.#hold)
        notify('guard', `The coach could not check that move: ${causeOf(thrown)}`);
    } finally {
      clearTimeout(overdue);
    }
    if (hold === this.#hold) this.#release();
  }

  /**
   * It names the refutation, and leaves the better move to be found.
   * @param {Explanation} explanation
   */
  #warn({ san, fen, reasons }) {
    const first = reasons.find((it) => it.isObjection || it.kind === 'draw');
    const unnamed = { text: `There is a much better move than ${san}.`, squares: [] };
    const said = new Speaker(this.#spotlight, fen).say([
      !first || first.kind === 'better_move' ? unnamed : first,
    ]);
    byId('blunder-reason', HTMLElement).replaceChildren(said);
    this.#prompt.hidden = false;
    byId('take-back', HTMLElement).focus({ preventScroll: true });
    this.#table.interrupt('warning');
  }

  #release() {
    this.#hold?.clear();
    this.#hold = null;
    this.#thinker.cancel();
    if (this.#prompt.querySelector(':focus-visible')) this.#spotlight.focusBoard();
    this.#prompt.hidden = true;
    this.#table.resume('warning');
  }
}
