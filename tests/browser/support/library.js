/** The library as a person uses it. */

import assert from 'node:assert/strict';
import { downloadBy, eventually, sees } from './actions.js';

export const TITLES = '#library-games .games__item:not(.games__item--gone) .game__title';

export function pgnOf(white, black, movetext) {
  return `[White "${white}"]\n[Black "${black}"]\n\n${movetext}\n\n`;
}

/** Each game's moves and result, on one line. */
export function movetexts(pgn) {
  const games = pgn.replace(/^\[\w+ ".*"\]$/gm, '\0').split(/\0[\0\s]*/);
  return games.map((text) => text.replace(/\s+/g, ' ').trim()).filter(Boolean);
}

/** The library's export, from whichever view, and then back to the board. */
export async function exported(page, { withAnalysis = true } = {}) {
  await page.click('#library');
  await page.click('#show-library-games');
  await page.setChecked('#export-analysis', withAnalysis);
  const { text } = await downloadBy(page, '#export-all');
  await page.click('#show-board');
  return text;
}

/** Waits until the export has just these games, in any order. */
export function libraryHolds(page, games, options) {
  return eventually(async () =>
    assert.deepEqual(movetexts(await exported(page, options)).sort(), games.toSorted()),
  );
}

/** @param files each one's name and its text, or its bytes in an array */
export function dropFiles(page, files) {
  return page.evaluate((given) => {
    const dataTransfer = new DataTransfer();
    for (const [name, content] of Object.entries(given)) {
      const bytes = Array.isArray(content) ? Uint8Array.from(content) : content;
      dataTransfer.items.add(new File([bytes], name));
    }
    document.dispatchEvent(new DragEvent('drop', { dataTransfer }));
  }, files);
}

export async function keepAll(page, files, expected = /^Kept/) {
  await dropFiles(page, files);
  await page.click('#import-games >> text=Keep all');
  await sees(page, '#import-kept', expected);
  await page.keyboard.press('Escape');
}

/** The review that is stored with the game on the board, after storing `review` if one is given. */
export function storedReview(page, review) {
  return page.evaluate(async (given) => {
    const { Study } = await import('./pkg/kibitzer.js');
    const { Database } = await import('./js/storage/database.js');
    const { Library } = await import('./js/storage/library.js');
    const library = new Library(new Database(() => {}));
    const line = Study.fromPgn(window.game.pgn()).lineIdentity();
    if (given) await library.putReview(line, sessionStorage['kibitzer.tab'], given);
    return library.review(line);
  }, review);
}
