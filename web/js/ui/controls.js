//# allFunctionsCalledOnLoad
/** The panel's buttons, the field for typed moves, and the keys that step through a game. */

import { byId, onClick, setEnabled, setText } from '../elements.js';
import { rematch } from '../game/setup.js';
import { say, typedLetter } from '../language.js';
import { openAnalysis } from '../storage/open.js';
import { goTo, isBoardShown } from './router.js';

/** @import {Step} from '../../pkg/kibitzer.js' */
/** @import {Controller} from '../game/controller.js' */
/** @import {Autosave} from '../storage/autosave.js' */
/** @import {MainBoard} from './main-board.js' */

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
  #controller;
  #autosave;
  #mainBoard;
  /** @type {[HTMLButtonElement, () => unknown][]} */
  #conditional = [];

  /**
   * @param {Controller} controller
   * @param {Autosave} autosave
   * @param {MainBoard} mainBoard
   */
  constructor(controller, autosave, mainBoard) {
    this.#controller = controller;
    this.#autosave = autosave;
    this.#mainBoard = mainBoard;
    const scene = () => controller.session.scene;
    const goesOn = () => controller.game?.isPlayed;

    const example = `${typedLetter('n')}f3`;
    byId('typed-move', HTMLInputElement).placeholder = say('type-a-move', { move: example });
    onClick('skip', () => {
      goTo('board');
      byId('typed-move', HTMLElement).focus();
    });
    onClick('flip', () => controller.flip());
    this.#add(
      'go-first',
      () => controller.go('first'),
      () => scene().lastMove,
    );
    this.#add(
      'go-back',
      () => controller.go('back'),
      () => scene().lastMove,
    );
    this.#add(
      'go-forward',
      () => controller.go('forward'),
      () => scene().canGoForward,
    );
    this.#add(
      'go-last',
      () => controller.go('last'),
      () => scene().canGoForward,
    );

    this.#add(
      'undo',
      () => controller.undo(),
      () => controller.game?.canUndo,
    );
    this.#add(
      'redo',
      () => controller.redo(),
      () => controller.game?.canRedo,
    );
    this.#add(
      'offer-draw',
      () => controller.offerDraw(),
      () => goesOn() && !controller.game?.status.drawOffer,
    );
    this.#add('resign', () => this.#askToResign(), goesOn);
    onClick('confirm-resign', () => (this.#show('resign-prompt', false), controller.resign()));
    onClick('cancel-resign', () => this.#show('resign-prompt', false));
    byId('resign-prompt', HTMLElement).addEventListener('keydown', ({ key }) => {
      if (key === 'Escape') this.#show('resign-prompt', false);
    });
    onClick('accept-draw', () => controller.answerDraw(true));
    onClick('decline-draw', () => controller.answerDraw(false));
    onClick('play-again', () => this.#playAgain());
    this.#add(
      'analyse',
      () => openAnalysis(controller, autosave),
      () => !(controller.game?.isRemote && goesOn()),
    );

    this.#conditional.push([byId('play-on', HTMLButtonElement), () => controller.session.movable]);
    this.#add(
      'promote-line',
      () => controller.editAnalysis((analysis) => analysis.promoteLine()),
      () => scene().canPromote,
    );
    this.#add(
      'delete-line',
      () => controller.editAnalysis((analysis) => analysis.deleteLine()),
      () => scene().canDelete,
    );
    this.#add(
      'undo-edit',
      () => controller.undoEdit(),
      () => controller.session.kind === 'analysis' && controller.session.canUndoEdit,
    );
    this.#add(
      'redo-edit',
      () => controller.redoEdit(),
      () => controller.session.kind === 'analysis' && controller.session.canRedoEdit,
    );

    controller.listen((event) => {
      // The question outlasts the opponent's move, or its buttons would go from under the pointer.
      const playsOn =
        event === 'moved' &&
        (controller.game?.isOpponentsTurn || controller.game?.human === 'both');
      if (playsOn || !goesOn() || ['opened', 'undone'].includes(event))
        this.#show('resign-prompt', false);
    });

    byId('entry', HTMLFormElement).addEventListener('submit', (event) => this.#onTyped(event));
    document.addEventListener('keydown', (event) => this.#onKey(event));
    document.addEventListener('keydown', (event) => this.#onUndoKey(event));
  }

  draw() {
    const { game } = this.#controller;
    const offerer = game?.status.drawOffer;
    const mustAnswer = offerer && offerer !== game.human && game.isPlayed;
    if (mustAnswer) {
      const [name] = game.titleOf(offerer);
      setText(byId('draw-offer-text', HTMLElement), say('draw-offered', { name }));
    }
    const { classList } = byId('game-view', HTMLElement);
    classList.toggle('game-view--studying', !game);
    classList.toggle('game-view--watching', Boolean(game?.isWatched));
    classList.toggle('game-view--ended', Boolean(game?.status.outcome));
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
      this.#mainBoard.board.focus();
    element.hidden = !isShown;
  }

  #askToResign() {
    this.#show('resign-prompt', true);
    byId('cancel-resign', HTMLElement).focus({ preventScroll: true });
  }

  #playAgain() {
    const { game } = this.#controller;
    if (game) this.#controller.open(rematch(game));
  }

  /** @param {SubmitEvent} event */
  #onTyped(event) {
    event.preventDefault();
    const field = byId('typed-move', HTMLInputElement);
    if (!field.value.trim()) return;
    // A move that was meant for the earlier position on the board must not be played in this one.
    if (this.#controller.game?.isAtPresent === false) this.#controller.go('last');
    else if (this.#controller.typeMove(field.value).success) field.value = '';
    else field.select();
  }

  /** @param {KeyboardEvent} event */
  #onUndoKey(event) {
    const { key, target, ctrlKey, metaKey, shiftKey } = event;
    if (!(ctrlKey || metaKey) || !/^[zy]$/i.test(key) || this.#controller.game) return;
    if (this.#mainBoard.hasEditor || !isBoardShown() || document.querySelector('dialog[open]'))
      return;
    if (target instanceof HTMLInputElement && target.type === 'text' && target.value) return;
    event.preventDefault();
    byId(shiftKey || key === 'y' ? 'redo-edit' : 'undo-edit', HTMLElement).click();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { key, target, altKey, ctrlKey, metaKey, shiftKey } = event;
    const step = STEP_KEYS[key];
    if (!step || altKey || ctrlKey || metaKey || shiftKey || this.#mainBoard.hasEditor) return;
    if (!isBoardShown() || document.querySelector('dialog[open]')) return;
    if (target instanceof HTMLTextAreaElement || target instanceof HTMLSelectElement) return;
    if (target instanceof HTMLInputElement && target.type === 'text' && target.value) return;
    const { node } = this.#controller.session.scene;
    this.#controller.go(step);
    // A key that had no step to take still scrolls the page.
    if (this.#controller.session.scene.node !== node) event.preventDefault();
  }
}
