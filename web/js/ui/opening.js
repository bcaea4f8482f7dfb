/** The line that names the opening. Its list of names is fetched after the board is up. */

import { Openings } from '../../pkg/kibitzer.js';
import { afterPaint } from '../after-paint.js';
import { byId, setText } from '../elements.js';

/** @import {Table} from '../game/table.js' */

/** @param {Table} table */
export async function nameOpenings(table) {
  const element = byId('opening', HTMLElement);
  /** @type {Openings | null} */
  let openings = null;
  const draw = () =>
    setText(element, (openings && table.session.study.openingName(openings)) ?? '');

  table.listen((happening) => happening !== 'leaving' && afterPaint(draw));
  // Without the names, a game is only a little poorer.
  const response = await fetch(new URL('../../data/openings.tsv', import.meta.url)).catch(() => {});
  if (!response?.ok) return;
  openings = new Openings(await response.text());
  draw();
}
