/** Opening a saved game, and changing between a game and its analysis. */

import { Analysis } from '../game/analysis.js';
import { GameLock } from './game-lock.js';
import { isLive, restore, restoreAnalysis } from './save.js';

/** @import {Controller} from '../game/controller.js' */
/** @import {Autosave} from './autosave.js' */
/** @import {Save} from './save.js' */

/**
 * Rejects with a refusal if the save does not hold.
 * @param {Autosave} autosave
 * @param {Save} stored
 */
export async function openSave(autosave, stored) {
  if (stored.id === autosave.openId) return;
  const probe = new GameLock();
  const isOurs = !isLive(stored) || (await probe.takeIfFree(stored.id));
  probe.release();
  const save = autosave.latest(stored);
  autosave.open(save, restore(save, !isOurs), save.orientation);
}

/**
 * Puts the game aside, and opens it for analysis.
 * @param {Controller} controller
 * @param {Autosave} autosave
 */
export function openAnalysis(controller, autosave) {
  const { game, orientation } = controller;
  if (!game) return;
  controller.checkFlag();
  const { save } = autosave;
  if (game.isMirror || game.isRemote) {
    const copy = new Analysis(game.study.copy(), false, game.status.plies ? undefined : null);
    return controller.open(Object.assign(copy, { arena: save.analysis?.arena }), orientation);
  }
  const analysis = restoreAnalysis(save);
  analysis.edit((study) => study.followOther(game.study));
  autosave.open(save, analysis, orientation);
}

/**
 * From the analysis of one of this page's games. Throws a refusal if that does not hold.
 * @param {Controller} controller
 * @param {Autosave} autosave
 */
export function returnToGame(controller, autosave) {
  const { save } = autosave;
  if (save.game) autosave.open(save, restore({ ...save, shows: 'game' }), controller.orientation);
}
