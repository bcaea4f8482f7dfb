/** The board of an exercise, on which the coach can draw. */

import { Board } from '../board/board.js';
import { EMPTY_VIEW, bySquare } from '../board/view.js';
import { Highlighter } from '../coach/highlighter.js';
import { html } from '../elements.js';
import { playSound } from '../sound.js';
import { announce, lastMoveOf, soundOf } from '../ui/announcements.js';

/** @import {Scene} from '../../pkg/kibitzer.js' */
/** @import {Overlay} from '../ui/main-board.js' */
/** @import {Solver} from './solver.js' */

export class SolvingBoard {
  /** @type {Solver | null} */
  #solver = null;
  /** @type {Overlay | null} */
  #overlay = null;
  element = html('div', { class: 'solving__board', id: 'solving-board' });
  #board = new Board(this.element, {
    onMove: (path) => this.#solver?.try(path),
    onAnnounce: announce,
  });
  highlighter = new Highlighter({
    scene: () => /** @type {Scene} */ (this.#solver?.scene),
    draw: (overlay) => {
      this.#overlay = overlay;
      this.#draw();
    },
    focus: () => this.#board.focus(),
  });

  constructor() {
    // After a wrong move, a touch or a key on the board takes it back.
    /** @param {Event} event */
    const takeBack = (event) => {
      if (event instanceof KeyboardEvent && event.key !== 'Enter' && event.key !== ' ') return;
      if (this.#solver?.state.name === 'wrong') this.#solver.tryAgain();
      this.highlighter.release();
    };
    for (const type of ['pointerdown', 'keydown']) {
      this.element.addEventListener(type, takeBack, { capture: true });
    }
  }

  /**
   * @param {Solver} solver
   * @param {Overlay | undefined} overlay what is drawn while no sentence is pointed at
   * @param {boolean} hasMoved
   */
  show(solver, overlay, hasMoved) {
    this.#solver = solver;
    this.highlighter.release();
    this.highlighter.keep(overlay);
    const { scene, state } = solver;
    if (state.name === 'asking' && state.refusal) playSound('refusal');
    if (!hasMoved || !scene.lastMove) return;
    announce(lastMoveOf(scene));
    playSound(soundOf(scene));
  }

  #draw() {
    if (!this.#solver) return;
    const { state, task, scene: own } = this.#solver;
    const scene = this.#overlay?.scene ?? own;
    const isAsked = state.name === 'asking' && scene === own;
    this.element.classList.toggle('game-view__board--elsewhere', scene !== own);
    this.#board.show({
      ...EMPTY_VIEW,
      pieces: bySquare(scene.pieces),
      targets: isAsked ? bySquare(scene.targets) : EMPTY_VIEW.targets,
      movable: isAsked ? task.color : null,
      orientation: task.color,
      lastMove: scene.lastMove?.path ?? null,
      check: scene.check ?? null,
      blamed: isAsked ? (state.refusal?.squares ?? []) : [],
      mentioned: this.#overlay?.squares ?? [],
      arrows: this.#overlay?.arrows ?? [],
    });
  }
}
