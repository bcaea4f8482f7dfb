/** Everything that shows the table, drawn again after each change. */

import { pieceIcon } from '../board/pieces.js';
import { byId } from '../elements.js';
import { runClocks } from './clock.js';
import { Controls } from './controls.js';
import { MoveList } from './move-list.js';
import { dismiss, notify } from './notices.js';
import { PlayerStrip } from './players.js';
import { Stage } from './stage.js';
import { drawStatus } from './status.js';

/** @import {Table} from '../game/table.js' */
/** @import {Keeper} from '../storage/keeper.js' */

export class Screen {
  #table;
  #strips = [new PlayerStrip(false), new PlayerStrip(true)];
  #moves;
  #controls;

  /**
   * @param {Table} table
   * @param {Keeper} keeper
   */
  constructor(table, keeper) {
    this.#table = table;
    this.stage = new Stage(table);
    this.#moves = new MoveList((node) => table.go(node));
    this.#controls = new Controls(table, keeper, this.stage);
    byId('brand-mark', HTMLElement).append(pieceIcon({ type: 'n', color: 'w' }));

    table.listen((happening) => {
      if (happening === 'opened') this.#showWarnings();
      if (happening !== 'leaving') this.draw();
    });
    runClocks(table, () => this.#strips.forEach((strip) => strip.drawClock(table)));
    this.draw();
  }

  draw() {
    if (this.stage.isLent) return;
    const table = this.#table;
    this.stage.draw();
    drawStatus(table);
    for (const strip of this.#strips) strip.draw(table);
    this.#moves.draw(table.session.sheet, table.session.scene.node);
    this.#controls.draw();
  }

  /** What was dropped from a FEN, or skipped in a PGN. */
  #showWarnings() {
    const warnings = this.#table.session.study.warnings();
    if (warnings.length > 0) notify('warnings', warnings.join(' '));
    else dismiss('warnings');
  }
}
