//# allFunctionsCalledOnLoad
/** The panel's buttons, the field for typed moves, and the keys that step through a game. */

import { byId, onClick, setEnabled, setText } from '../elements.js';
import { rematch } from '../game/setup.js';
import { openAnalysis } from '../storage/open.js';
import { goTo, isBoardShown } from './router.js';

/** @import {Step} from '../../pkg/kibitzer.js' */
/** @import {Table} from '../game/table.js' */
/** @import {Autosave} from '../storage/autosave.js' */
/** @import {Stage} from './stage.js' */

/** @type {Partial<Record<string, Step>>} */
const STEP_KEYS = {
  ArrowLeft: 'back',
  ArrowRight: 'forward',
  Home: 'first',
  End: 'last',
  ArrowUp: 'previousVariation',
  ArrowDown: 'nextVariation',
};

export class Controls {
  #table;
  #autosave;
  #stage;
  /** @type {[HTMLButtonElement, () => unknown][]} */
  #conditional = [];

  /**
   * @param {Table} table
   * @param {Autosave} autosave
   * @param {Stage} stage
   */
  constructor(table, autosave, stage) {
    this.#table = table;
    this.#autosave = autosave;
    this.#stage = stage;
    const scene = () => table.session.scene;
    const goesOn = () => table.game?.isPlayed;

    onClick('skip', () => {
      goTo('board');
      byId('typed-move', HTMLElement).focus();
    });
    onClick('flip', () => table.flip());
    this.#add(
      'go-first',
      () => table.go('first'),
      () => scene().lastMove,
    );
    this.#add(
      'go-back',
      () => table.go('back'),
      () => scene().lastMove,
    );
    this.#add(
      'go-forward',
      () => table.go('forward'),
      () => scene().canGoForward,
    );
    this.#add(
      'go-last',
      () => table.go('last'),
      () => scene().canGoForward,
    );

    this.#add(
      'undo',
      () => table.undo(),
      () => table.game?.canUndo,
    );
    this.#add(
      'redo',
      () => table.redo(),
      () => table.game?.canRedo,
    );
    this.#add(
      'offer-draw',
      () => table.offerDraw(),
      () => goesOn() && !table.game?.status.drawOffer,
    );
    this.#add('resign', () => this.#askToResign(), goesOn);
    onClick('confirm-resign', () => (this.#show('resign-prompt', false), table.resign()));
    onClick('cancel-resign', () => this.#show('resign-prompt', false));
    byId('resign-prompt', HTMLElement).addEventListener('keydown', ({ key }) => {
      if (key === 'Escape') this.#show('resign-prompt', false);
    });
    onClick('accept-draw', () => table.answerDraw(true));
    onClick('decline-draw', () => table.answerDraw(false));
    onClick('play-again', () => this.#playAgain());
    this.#add(
      'analyse',
      () => openAnalysis(table, autosave),
      () => !(table.game?.isRemote && goesOn()),
    );

    this.#conditional.push([byId('play-on', HTMLButtonElement), () => table.session.movable]);
    this.#add(
      'promote-line',
      () => table.editAnalysis((analysis) => analysis.promoteLine()),
      () => scene().canPromote,
    );
    this.#add(
      'delete-line',
      () => table.editAnalysis((analysis) => analysis.deleteLine()),
      () => scene().canDelete,
    );
    this.#add(
      'undo-edit',
      () => table.undoEdit(),
      () => table.session.kind === 'analysis' && table.session.canUndoEdit,
    );
    this.#add(
      'redo-edit',
      () => table.redoEdit(),
      () => table.session.kind === 'analysis' && table.session.canRedoEdit,
    );

    table.listen((happening) => {
      // The question outlasts the opponent's move, or its buttons would go from under the pointer.
      const playsOn =
        happening === 'moved' && (table.game?.isOpponentsTurn || table.game?.human === 'both');
      if (playsOn || !goesOn() || ['opened', 'undone'].includes(happening))
        this.#show('resign-prompt', false);
    });

    byId('entry', HTMLFormElement).addEventListener('submit', (event) => this.#onTyped(event));
    document.addEventListener('keydown', (event) => this.#onKey(event));
    document.addEventListener('keydown', (event) => this.#onUndoKey(event));
  }

  draw() {
    const { game } = this.#table;
    const offerer = game?.status.drawOffer;
    const mustAnswer = offerer && offerer !== game.human && game.isPlayed;
    if (mustAnswer) {
      const [name] = game.titleOf(offerer);
      setText(byId('draw-offer-text', HTMLElement), `${name} offers a draw.`);
    }
    const { classList } = byId('table', HTMLElement);
    classList.toggle('table--studying', !game);
    classList.toggle('table--watching', Boolean(game?.isWatched));
    classList.toggle('table--ended', Boolean(game?.status.outcome));
    this.#show('draw-offer', mustAnswer);
    this.#show('ending', game?.status.outcome);
    this.#show('play-actions', game);
    for (const id of ['play-again', 'undo', 'redo']) this.#show(id, !game?.isRemote);
    for (const id of ['skip', 'entry', 'offer-draw', 'resign']) this.#show(id, !game?.isWatched);
    this.#show('analysis-actions', !game);
    this.#show('return', this.#autosave.origin);
    for (const [element, isEnabled] of this.#conditional) setEnabled(element, Boolean(isEnabled()));
  }

  /**
   * @param {string} id
   * @param {() => unknown} action
   * @param {() => unknown} isEnabled
   */
  #add(id, action, isEnabled) {
    this.#conditional.push([onClick(id, action), isEnabled]);
  }

  /**
   * A keyboard user whose button goes away is put on the board, not left nowhere.
   * @param {string} id
   * @param {unknown} isShown
   */
  #show(id, isShown) {
    const element = byId(id, HTMLElement);
    if (element.hidden === !isShown) return;
    if (!isShown && element.matches(':focus-visible, :has(:focus-visible)'))
      this.#stage.board.focus();
    element.hidden = !isShown;
  }

  #askToResign() {
    this.#show('resign-prompt', true);
    byId('cancel-resign', HTMLElement).focus({ preventScroll: true });
  }

  #playAgain() {
    const { game } = this.#table;
    if (game) this.#table.open(rematch(game));
  }

  /** @param {SubmitEvent} event */
  #onTyped(event) {
    event.preventDefault();
    const field = byId('typed-move', HTMLInputElement);
    if (!field.value.trim()) return;
    // A move that was meant for the earlier position on the board must not be played in this one.
    if (this.#table.game?.isAtPresent === false) this.#table.go('last');
    else if (this.#table.typeMove(field.value).success) field.value = '';
    else field.select();
  }

  /** @param {KeyboardEvent} event */
  #onUndoKey(event) {
    const { key, target, ctrlKey, metaKey, shiftKey } = event;
    if (!(ctrlKey || metaKey) || !/^[zy]$/i.test(key) || this.#table.game) return;
    if (this.#stage.isLent || !isBoardShown() || document.querySelector('dialog[open]')) return;
    if (target instanceof HTMLInputElement && target.type === 'text' && target.value) return;
    event.preventDefault();
    byId(shiftKey || key === 'y' ? 'redo-edit' : 'undo-edit', HTMLElement).click();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { key, target, altKey, ctrlKey, metaKey, shiftKey } = event;
    const step = STEP_KEYS[key];
    if (!step || altKey || ctrlKey || metaKey || shiftKey || this.#stage.isLent) return;
    if (!isBoardShown() || document.querySelector('dialog[open]')) return;
    if (target instanceof HTMLTextAreaElement || target instanceof HTMLSelectElement) return;
    if (target instanceof HTMLInputElement && target.type === 'text' && target.value) return;
    const { node } = this.#table.session.scene;
    this.#table.go(step);
    // A key that had no step to take still scrolls the page.
    if (this.#table.session.scene.node !== node) event.preventDefault();
  }
}
