/** The core of the page in Firefox, and in WebKitGTK, which stands for Safari. */

import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { launchFirefox } from './support/firefox.js';
import { serve } from './support/server.js';
import { launchWebKit } from './support/webkit.js';

const BROWSERS = [
  { name: 'Firefox', launch: launchFirefox, skip: false },
  {
    name: 'WebKit',
    launch: launchWebKit,
    skip: process.platform !== 'linux' && 'WebKitGTK needs Linux',
  },
];

/** White can castle on either side, take en passant on d6, or promote on b8 and a8. */
const SPECIAL_MOVES = 'r3k3/1P6/8/3pP3/8/8/8/R3K2R w KQ d6 0 1';

const square = (name) => `[data-square="${name}"]`;

for (const { name, launch, skip } of BROWSERS) {
  describe(name, { skip }, () => {
    let server, page;

    /** Loads `url`, or reloads without one. From then on, `window.errors` collects what is thrown. */
    async function load(url) {
      await (url ? page.goto(url) : page.reload());
      await page.evaluate(() => {
        window.errors = [];
        for (const type of ['error', 'unhandledrejection', 'securitypolicyviolation']) {
          addEventListener(type, (event) => {
            window.errors.push(`${type}: ${event.message ?? event.reason ?? event.blockedURI}`);
          });
        }
      });
      await page.waitFor(() => Boolean(window.game));
    }

    before(
      async () => {
        server = await serve();
        page = await launch();
        await load(server.url);
      },
      { timeout: 120_000 },
    );
    after(() => {
      server?.stop();
      return page?.close();
    });

    const gestures = {
      click: (move) =>
        page.click(square(move.slice(0, 2))).then(() => page.click(square(move.slice(2)))),
      drag: (move) => page.drag(square(move.slice(0, 2)), square(move.slice(2))),
    };
    const newGame = (options) => page.evaluate((given) => window.game.newGame(given), options);
    const history = () => page.evaluate(() => window.game.history());
    const textOf = (selector) =>
      page.evaluate((of) => document.querySelector(of).textContent, selector);
    const pieceOn = (where) =>
      page.evaluate(
        (of) => document.querySelector(`${of} [data-piece]`)?.dataset.piece ?? null,
        square(where),
      );
    const reply = () => page.evaluate(() => window.game.idle());

    function test(title, body) {
      it(title, { timeout: 120_000 }, async (t) => {
        await body(t);
        assert.deepEqual(await page.evaluate(() => window.errors.splice(0)), []);
      });
    }

    test('a game is played to mate by pointer', async (t) => {
      t.diagnostic(`${name} ${page.version}`);
      await newGame({ human: 'both' });
      for (const [ply, move] of [
        'e2e4',
        'e7e5',
        'f1c4',
        'b8c6',
        'd1h5',
        'g8f6',
        'h5f7',
      ].entries()) {
        await (ply % 2 ? gestures.click : gestures.drag)(move);
      }
      assert.deepEqual(await history(), ['e4', 'e5', 'Bc4', 'Nc6', 'Qh5', 'Nf6', 'Qxf7#']);
      assert.match(await textOf('[role="status"]'), /checkmate/i);
      assert.equal(await pieceOn('f7'), 'wq');
    });

    for (const [how, play] of Object.entries(gestures)) {
      test(`castling by ${how}`, async () => {
        for (const [move, san, rook] of [
          ['e1g1', 'O-O', 'f1'],
          ['e1c1', 'O-O-O', 'd1'],
        ]) {
          await newGame({ human: 'both', fen: SPECIAL_MOVES });
          await play(move);
          assert.deepEqual([await history(), await pieceOn(rook)], [[san], 'wr']);
        }
      });

      test(`en passant by ${how}`, async () => {
        await newGame({ human: 'both', fen: SPECIAL_MOVES });
        await play('e5d6');
        assert.deepEqual([await history(), await pieceOn('d5')], [['exd6'], null]);
      });

      test(`promotion by ${how}`, async () => {
        await newGame({ human: 'both', fen: SPECIAL_MOVES });
        await play('b7a8');
        assert.deepEqual(await history(), []);
        await page.click('[data-promotion="n"]');
        assert.deepEqual([await history(), await pieceOn('a8')], [['bxa8=N'], 'wn']);
      });
    }

    test('an illegal move is refused with its reason', async () => {
      await newGame({ human: 'both' });
      await gestures.drag('f1c4');
      assert.deepEqual(await history(), []);
      assert.match(await textOf('#remark'), /e2/);
    });

    test('the computer replies from its worker, and a reload keeps the game', async () => {
      await newGame({ human: 'w', depth: 3 });
      await gestures.drag('e2e4');
      await reply();
      const moves = await history();
      assert.equal(moves.length, 2);
      await load();
      assert.deepEqual(await history(), moves);
      await gestures.click('g1f3');
      await reply();
      assert.equal((await history()).length, 4);
    });

    // Last, since it stops the server.
    test('the page reloads and plays without its server', async () => {
      await page.waitFor(() => navigator.serviceWorker.controller?.state === 'activated');
      server.stop();
      await load();
      await newGame({ human: 'b', depth: 1 });
      await reply();
      assert.equal((await history()).length, 1);
    });
  });
}
