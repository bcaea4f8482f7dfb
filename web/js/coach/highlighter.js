/** Shows on the board what the sentence or move under the pointer, or in focus, speaks of. */

import { Study } from '../../pkg/kibitzer.js';

/** @import {Scene} from '../../pkg/kibitzer.js' */
/** @import {ControllerEvent, Controller} from '../game/controller.js' */
/** @import {Overlay, MainBoard} from '../ui/main-board.js' */

/** @type {ControllerEvent[]} */
const KEEP_THE_POSITION = ['flipped', 'clockStopped', 'clockStarted', 'reported'];

/**
 * A board that the coach can draw on.
 * @typedef {object} Surface
 * @property {() => Scene} scene its own position, whatever is drawn over it
 * @property {(overlay: Overlay | null) => void} draw
 * @property {() => void} focus
 */

/**
 * @param {Controller} controller
 * @param {MainBoard} mainBoard
 */
export function highlightMainBoard(controller, mainBoard) {
  const highlighter = new Highlighter({
    scene: () => controller.session.scene,
    draw: (overlay) => mainBoard.overlay(controller, overlay),
    focus: () => mainBoard.board.focus(),
  });
  controller.listen((event) => KEEP_THE_POSITION.includes(event) || highlighter.release());
  mainBoard.onTouch(() => highlighter.release());
  return highlighter;
}

export class Highlighter {
  #surface;
  /** @type {{pointed?: Overlay, focused?: Overlay, standing?: Overlay}} */
  #overlays = {};

  /** @param {Surface} surface */
  constructor(surface) {
    this.#surface = surface;
  }

  /**
   * @param {HTMLElement} element
   * @param {() => Overlay} overlay
   */
  attach(element, overlay) {
    // A sentence that appears under a resting pointer is entered too, but nobody has pointed at it.
    let isPointedAt = false;
    element.addEventListener('pointermove', () => {
      if (!isPointedAt) this.#set({ pointed: overlay() });
      isPointedAt = true;
    });
    element.addEventListener('pointerleave', () => {
      isPointedAt = false;
      this.#set({ pointed: undefined });
    });
    element.addEventListener('focus', () => this.#set({ focused: overlay(), pointed: undefined }));
    element.addEventListener('blur', () => this.#set({ focused: undefined }));
    // Safari gives a clicked button no focus.
    element.addEventListener('click', () => {
      element.focus({ preventScroll: true });
      this.#set({ focused: overlay() });
    });
  }

  /** @param {Overlay | undefined} standing what is shown while nothing is pointed at */
  keep(standing) {
    this.#set({ standing });
  }

  /** For a keyboard user whose button is about to go away. */
  focusBoard() {
    this.#surface.focus();
  }

  /** An element that is removed says nothing of it. */
  release() {
    this.#set({ pointed: undefined, focused: undefined });
  }

  /**
   * The position after some moves, which may include `--` for a pass.
   * @param {string} fen
   * @param {string[]} moves
   */
  sceneAfter(fen, moves) {
    const variant = this.#surface.scene().chess960 ? '[Variant "Chess960"]' : '';
    const study = Study.fromPgn(`[FEN "${fen}"]${variant} ${moves.join(' ')} *`);
    const scene = study.scene();
    study.free();
    return scene;
  }

  /**
   * The position to draw a sentence on, unless the board shows it already.
   * @param {string} fen the position that was asked about
   * @param {string[]} line
   * @param {number} ply the move of the line that it speaks of, which may have been played or not
   */
  sceneFor(fen, line, ply) {
    const [before, after] = [ply, ply + 1].map((plies) =>
      this.sceneAfter(fen, line.slice(0, plies)),
    );
    return [before?.fen, after?.fen].includes(this.#surface.scene().fen) ? undefined : before;
  }

  /** @param {{pointed?: Overlay, focused?: Overlay, standing?: Overlay}} changes */
  #set(changes) {
    const { pointed, focused, standing } = Object.assign(this.#overlays, changes);
    this.#surface.draw(pointed ?? focused ?? standing ?? null);
  }
}
