/** The warning before a blunder: the game waits, with its clock stopped, for a second thought. */

import { showMoves } from '../../pkg/kibitzer.js';
import { byId, onClick } from '../elements.js';
import { say } from '../language.js';
import { causeOf } from '../refusal.js';
import { COACH, TIMINGS } from '../settings.js';
import { notify } from '../ui/notices.js';
import { StatementRenderer } from './statements.js';

/** @import {Explanation} from '../../pkg/engine.js' */
/** @import {Controller} from '../game/controller.js' */
/** @import {Preferences} from '../storage/preferences.js' */
/** @import {EngineWorker} from '../worker/engine-worker.js' */
/** @import {Highlighter} from './highlighter.js' */

export class BlunderWarning {
  #controller;
  #worker;
  #highlighter;
  #prompt = byId('blunder-warning', HTMLElement);
  /**
   * The move that is being looked at, or warned of.
   * @type {{cleared: Promise<void>, clear: () => void} | null}
   */
  #hold = null;

  /**
   * @param {Controller} controller
   * @param {EngineWorker} worker
   * @param {Preferences} preferences
   * @param {Highlighter} highlighter
   */
  constructor(controller, worker, preferences, highlighter) {
    this.#controller = controller;
    this.#worker = worker;
    this.#highlighter = highlighter;
    const isOn = () => preferences.choices.coach && preferences.choices.warn;
    onClick('take-back', () => controller.undo());
    this.#prompt.addEventListener('keydown', ({ key }) => key === 'Escape' && controller.undo());
    onClick('play-anyway', () => this.#release());
    preferences.follow(() => isOn() || this.#release());
    controller.listen((event) => {
      if (['moved', 'undone', 'redone', 'ended', 'leaving'].includes(event)) this.#release();
      const { game } = controller;
      // A move that stalemates or repeats ends the game, and may be the worst of blunders.
      const isWon = game?.status.outcome && game.status.outcome.result !== '1/2-1/2';
      const isPlayersMove = game && !game.isRemote && !isWon && game.status.turn !== game.human;
      if (event === 'moved' && isPlayersMove && isOn()) void this.#look(game.gameSoFar());
    });
    // The page may have been reloaded during a warning.
    const { game } = controller;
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
    const giveUp = () => hold === this.#hold && this.#worker.stop(say('worker-silent'));
    const overdue = setTimeout(giveUp, TIMINGS.overdueMs);
    try {
      const explanation = await this.#worker.ask('explain', saved, 1, COACH.glance);
      if (hold === this.#hold && explanation.judgement === 'blunder')
        return this.#warn(explanation);
    } catch (thrown) {
      if (hold === this.#hold)
        notify('blunder-warning', say('warning-failed', { cause: causeOf(thrown) }));
    } finally {
      clearTimeout(overdue);
    }
    if (hold === this.#hold) this.#release();
  }

  /**
   * It names the refutation, and leaves the better move to be found.
   * @param {Explanation} explanation
   */
  #warn({ san, fen, reasons, summary }) {
    const first = reasons.find((it) => it.isObjection || it.kind === 'draw');
    const unnamed = { text: say('warning-better-move', { move: showMoves(san) }), squares: [] };
    /** @param {Explanation['reasons'][number]} it */
    const follows = (it) => it !== first && it.kind === 'refutation' && summary.includes(it.text);
    const said = new StatementRenderer(this.#highlighter, fen).render(
      !first || first.kind === 'better_move' ? [unnamed] : [first, ...reasons.filter(follows)],
    );
    byId('blunder-reason', HTMLElement).replaceChildren(said);
    this.#prompt.hidden = false;
    byId('take-back', HTMLElement).focus({ preventScroll: true });
    this.#controller.interrupt('warning');
  }

  #release() {
    this.#hold?.clear();
    this.#hold = null;
    this.#worker.cancel();
    if (this.#prompt.querySelector(':focus-visible')) this.#highlighter.focusBoard();
    this.#prompt.hidden = true;
    this.#controller.resume('warning');
  }
}
