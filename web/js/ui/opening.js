/** The line that names the opening. Its list of names is fetched after the board is up. */

import { Openings } from '../../pkg/kibitzer.js';
import { afterPaint } from '../after-paint.js';
import { byId, setText } from '../elements.js';

/** @import {Controller} from '../game/controller.js' */

/** @param {Controller} controller */
export async function nameOpenings(controller) {
  const element = byId('opening', HTMLElement);
  /** @type {Openings | null} */
  let openings = null;
  const draw = () =>
    setText(element, (openings && controller.session.study.openingName(openings)) ?? '');

  controller.listen((event) => event !== 'leaving' && afterPaint(draw));
  // Without the names, a game is only a little poorer.
  const response = await fetch(new URL('../../openings.tsv', import.meta.url)).catch(() => {});
  if (!response?.ok) return;
  openings = new Openings(await response.text());
  draw();
}
