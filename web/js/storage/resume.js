//# allFunctionsCalledOnLoad
/** What is on the board when the page starts. */

import { Controller } from '../game/controller.js';
import { Autosave } from './autosave.js';
import { GameLock } from './game-lock.js';
import { newId } from './id.js';
import { isLive, restore } from './save.js';
import { Slots } from './slots.js';

/** @import {Session} from '../game/controller.js' */
/** @import {Notices} from './autosave.js' */
/** @import {LocalStore} from './local-store.js' */

/**
 * A controller with the game that this tab had, or that was touched last, or else a new one.
 * @param {LocalStore} local
 * @param {Promise<unknown>} rules settles once they are loaded
 * @param {() => Session} newGame
 * @param {Notices} notices
 */
export async function resume(local, rules, newGame, notices) {
  const [slots, lock] = [new Slots(local), new GameLock()];
  const last = slots.last();
  const [isOurs] = await Promise.all([
    !last || !isLive(last.save) || lock.takeIfFree(last.save.id),
    rules,
  ]);
  let opened = last && slots.open(last.key, (save) => ({ save, session: restore(save, !isOurs) }));
  // A game that another tab has not begun is not worth waiting for.
  if (opened && !isOurs && !opened.session.isWorthKeeping && !last?.isOwn) opened = null;
  // The tab that shows an arena game goes on writing its slot, whatever is tried here.
  if (opened?.save.analysis?.arena && !opened.session.isWorthKeeping) opened.save.id = newId();
  const controller = new Controller(opened?.session ?? newGame(), opened?.save.orientation ?? 'w');
  return {
    controller,
    autosave: new Autosave(controller, opened?.save ?? null, slots, lock, notices),
  };
}
