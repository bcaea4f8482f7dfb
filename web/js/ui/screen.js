//# allFunctionsCalledOnLoad
/** Everything that shows the open game, drawn again after each change. */

import { afterPaint } from '../after-paint.js';
import { runClocks } from './clock.js';
import { Controls } from './controls.js';
import { MoveList } from './move-list.js';
import { dismiss, notify } from './notices.js';
import { PlayerStrip } from './players.js';
import { drawStatus } from './status.js';

/** @import {Controller} from '../game/controller.js' */
/** @import {Autosave} from '../storage/autosave.js' */
/** @import {MainBoard} from './main-board.js' */

export class Screen {
  #controller;
  #strips = [new PlayerStrip(false), new PlayerStrip(true)];
  #moves;
  #controls;

  /**
   * @param {Controller} controller
   * @param {Autosave} autosave
   * @param {MainBoard} mainBoard
   */
  constructor(controller, autosave, mainBoard) {
    this.#controller = controller;
    this.mainBoard = mainBoard;
    mainBoard.connect(controller);
    this.#moves = new MoveList((node) => controller.go(node));
    this.#controls = new Controls(controller, autosave, this.mainBoard);

    controller.listen((event) => {
      if (event === 'opened') this.#showWarnings();
      if (event !== 'leaving') this.draw(event === 'moved' && controller.game !== null);
    });
    runClocks(controller, () => this.#strips.forEach((strip) => strip.drawClock(controller)));
    this.draw();
  }

  /** @param {boolean} isHurried whether the move list and the players may follow a frame later */
  draw(isHurried = false) {
    if (this.mainBoard.hasEditor) return;
    const controller = this.#controller;
    this.mainBoard.draw(controller);
    drawStatus(controller);
    for (const strip of this.#strips) strip.drawClock(controller);
    this.#controls.draw();
    if (isHurried) afterPaint(this.#drawRecord);
    else this.#drawRecord();
  }

  #drawRecord = () => {
    const controller = this.#controller;
    for (const strip of this.#strips) strip.draw(controller);
    this.#moves.draw(controller.session);
  };

  /** What was dropped from a FEN, or skipped in a PGN. */
  #showWarnings() {
    const warnings = this.#controller.session.study.warnings();
    if (warnings.length > 0) notify('warnings', warnings.join(' '));
    else dismiss('warnings');
  }
}
