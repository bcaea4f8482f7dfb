/** Taking a game away: as a link, FEN or PGN. */

import { byId, onClick, setEnabled, setText } from '../elements.js';
import { causeOf } from '../refusal.js';
import { download } from '../transfer/files.js';
import { isLoopback, linkTo } from '../transfer/link.js';
import { copy } from '../ui/forms.js';
import { known } from '../words.js';
import { menuDialog } from './dialog.js';

/** @import {Scene, Study} from '../../pkg/kibitzer.js' */
/** @import {Controller} from '../game/controller.js' */

/**
 * What is on the board. It throws a refusal while that is an impossible position.
 * @typedef {() => {study: Study, scene: Scene}} Shown
 */

/**
 * @param {Controller} controller
 * @param {Shown} shown
 */
export function setUpShareDialog(controller, shown = () => controller.session) {
  const link = byId('share-link', HTMLInputElement);
  const fen = byId('share-fen', HTMLInputElement);
  const pgn = byId('share-pgn', HTMLTextAreaElement);
  const message = byId('share-message', HTMLElement);
  let stem = '';
  /** @type {[HTMLElement, {value: string}][]} */
  const buttons = [
    [onClick('copy-link', () => copy(link, 'link', message)), link],
    [onClick('copy-fen', () => copy(fen, 'fen', message)), fen],
    [onClick('copy-pgn', () => copy(pgn, 'pgn', message)), pgn],
    [onClick('download-fen', () => download(`${stem}.fen`, `${fen.value}\n`)), fen],
    [onClick('download-pgn', () => download(`${stem}.pgn`, pgn.value)), pgn],
  ];

  menuDialog('share', async () => {
    [link.value, fen.value, pgn.value] = ['', '', ''];
    setText(message, '');
    byId('share-loopback', HTMLElement).hidden = !isLoopback();
    try {
      const { study, scene } = shown();
      [fen.value, pgn.value, stem] = [scene.fen, study.pgn(), fileStem(study)];
      const isAtEnd = scene.isOnMainLine && !scene.canGoForward;
      const cursor = isAtEnd ? undefined : [...study.path()];
      link.value = await linkTo(pgn.value, { cursor, orientation: controller.orientation });
    } catch (thrown) {
      setText(message, causeOf(thrown));
    }
    for (const [element, field] of buttons) setEnabled(element, field.value !== '');
  });
  for (const field of [link, fen, pgn]) field.addEventListener('click', () => field.select());
}

/**
 * "Tal-Botvinnik-1960-03-15": letters and digits only, whatever the tags hold.
 * @param {Study} study
 */
function fileStem(study) {
  const tags = ['White', 'Black', 'Date'].map((name) => known(study.tag(name)));
  const words = tags.join(' ').match(/[\p{L}\p{N}]+/gu) ?? ['game'];
  return words.join('-').slice(0, 80);
}
