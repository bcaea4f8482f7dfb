//# allFunctionsCalledOnLoad
/** Everything that shows the table, drawn again after each change. */

import { afterPaint } from '../after-paint.js';
import { runClocks } from './clock.js';
import { Controls } from './controls.js';
import { MoveList } from './move-list.js';
import { dismiss, notify } from './notices.js';
import { PlayerStrip } from './players.js';
import { drawStatus } from './status.js';

/** @import {Table} from '../game/table.js' */
/** @import {Autosave} from '../storage/autosave.js' */
/** @import {Stage} from './stage.js' */

export class Screen {
  #table;
  #strips = [new PlayerStrip(false), new PlayerStrip(true)];
  #moves;
  #controls;

  /**
   * @param {Table} table
   * @param {Autosave} autosave
   * @param {Stage} stage
   */
  constructor(table, autosave, stage) {
    this.#table = table;
    this.stage = stage;
    stage.connect(table);
    this.#moves = new MoveList((node) => table.go(node));
    this.#controls = new Controls(table, autosave, this.stage);

    table.listen((happening) => {
      if (happening === 'opened') this.#showWarnings();
      if (happening !== 'leaving') this.draw(happening === 'moved' && table.game !== null);
    });
    runClocks(table, () => this.#strips.forEach((strip) => strip.drawClock(table)));
    this.draw();
  }

  /** @param {boolean} isHurried whether the move list and the players may follow a frame later */
  draw(isHurried = false) {
    if (this.stage.isLent) return;
    const table = this.#table;
    this.stage.draw(table);
    drawStatus(table);
    for (const strip of this.#strips) strip.drawClock(table);
    this.#controls.draw();
    if (isHurried) afterPaint(this.#drawRecord);
    else this.#drawRecord();
  }

  #drawRecord = () => {
    const table = this.#table;
    for (const strip of this.#strips) strip.draw(table);
    this.#moves.draw(table.session);
  };

  /** What was dropped from a FEN, or skipped in a PGN. */
  #showWarnings() {
    const warnings = this.#table.session.study.warnings();
    if (warnings.length > 0) notify('warnings', warnings.join(' '));
    else dismiss('warnings');
  }
}
