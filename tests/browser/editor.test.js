/** The editor's verdict, its first click, and what it shares. */

import assert from 'node:assert/strict';
import { STATUS, begin, centreOf, eventually, sees } from './support/actions.js';
import { DESKTOP, PHONE, pageTests } from './support/chromium.js';

const test = pageTests({ analyses: false });

const ENDING = '4k3/8/8/8/8/8/4P3/4K3 w - - 0 1';

test('a position in which the game is over is not ready to play', async (page) => {
  await page.click('#edit');
  for (const [fen, ending] of [
    ['R3k3/8/4K3/8/8/8/8/8 b - - 0 1', /checkmate/],
    ['7k/5Q2/6K1/8/8/8/8/8 b - - 0 1', /stalemate/],
  ]) {
    await page.fill('#editor-fen', fen);
    await sees(page, STATUS, ending);
    assert.doesNotMatch(await page.textContent(STATUS), /ready/);
    assert.ok(await page.isDisabled('#editor-play'));
    assert.ok(await page.isEnabled('#editor-analyse'));
  }
  await page.fill('#editor-fen', ENDING);
  await sees(page, STATUS, /ready to play/);
});

for (const [device, screen] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  test(`on a ${device}, the first click on Play counts after a FEN`, screen, async (page) => {
    await page.click('#edit');
    await page.click('#editor-clear');
    await page.fill('#editor-fen', ENDING);
    // By the mouse alone: Playwright's click would wait and try again.
    const { x, y } = await centreOf(page, '#editor-play');
    await page.mouse.click(x, y);
    assert.ok(await page.isVisible('#new-game-dialog'));
  });
}

test('Share gives the editor’s position while it is open, and then the game’s', async (page) => {
  const assertShared = async (fen) => {
    await page.click('#share');
    await eventually(async () => assert.equal(await page.inputValue('#share-fen'), fen));
    const pgn = await page.inputValue('#share-pgn');
    await page.keyboard.press('Escape');
    return pgn;
  };
  await begin(page, {}, 'e4');
  await page.click('#edit');
  await page.fill('#editor-fen', ENDING);
  assert.ok((await assertShared(ENDING)).includes(`[FEN "${ENDING}"]`));
  await page.click('#editor-cancel');
  await assertShared('rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1');
});
