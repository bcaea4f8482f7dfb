/** The button by which either player calls off an arena game, until both have moved. */

import { byId, html, icon, setEnabled } from '../elements.js';
import { say } from '../language.js';
import { RemoteGame } from './remote-game.js';

/** @import {Controller} from '../game/controller.js' */

/** @param {Controller} controller */
export function addCancelButton(controller) {
  const title = say('arena-cancel-hint');
  const attributes = { type: 'button', class: 'action', id: 'cancel-game', title, hidden: '' };
  const cancel = html('button', attributes, icon('close'), html('span', {}, say('arena-cancel')));
  const remote = () => (controller.game instanceof RemoteGame ? controller.game : null);
  cancel.addEventListener('click', () => remote()?.canAbort && remote()?.abort());
  byId('play-actions', HTMLElement).prepend(cancel);
  controller.listen(() => {
    // It stays in its place, so that its neighbours do.
    const isHidden = !remote()?.seat;
    if (cancel.hidden !== isHidden) cancel.hidden = isHidden;
    setEnabled(cancel, Boolean(remote()?.canAbort));
  });
}
