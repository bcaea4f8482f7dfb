/** Taking a game away: as a link, FEN or PGN. */

import { byId, onClick, setEnabled, setText } from '../elements.js';
import { causeOf } from '../refusal.js';
import { download } from '../transfer/files.js';
import { linkTo } from '../transfer/link.js';
import { copy } from '../ui/forms.js';
import { known } from '../words.js';
import { menuDialog } from './dialog.js';

/** @import {Table} from '../game/table.js' */

/** @param {Table} table */
export function setUpShareDialog(table) {
  const link = byId('share-link', HTMLInputElement);
  const fen = byId('share-fen', HTMLInputElement);
  const pgn = byId('share-pgn', HTMLTextAreaElement);
  const message = byId('share-message', HTMLElement);
  const copyLink = onClick('copy-link', () => copy(link, 'link', message));

  menuDialog('share', async () => {
    const { study, scene } = table.session;
    [link.value, fen.value, pgn.value] = ['', scene.fen, study.pgn()];
    setText(message, '');
    try {
      link.value = await linkTo(pgn.value);
    } catch (thrown) {
      setText(message, causeOf(thrown));
    }
    setEnabled(copyLink, link.value !== '');
  });
  for (const field of [link, fen, pgn]) field.addEventListener('click', () => field.select());

  onClick('copy-fen', () => copy(fen, 'FEN', message));
  onClick('copy-pgn', () => copy(pgn, 'PGN', message));
  onClick('download-fen', () => download(`${fileStem(table)}.fen`, `${fen.value}\n`));
  onClick('download-pgn', () => download(`${fileStem(table)}.pgn`, pgn.value));
}

/**
 * "Tal-Botvinnik-1960-03-15": letters and digits only, whatever the tags hold.
 * @param {Table} table
 */
function fileStem({ session: { study } }) {
  const tags = ['White', 'Black', 'Date'].map((name) => known(study.tag(name)));
  const words = tags.join(' ').match(/[\p{L}\p{N}]+/gu) ?? ['game'];
  return words.join('-').slice(0, 80);
}
