/** The review: the same as the command line's, kept with its game, and walked through. */

import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import {
  act,
  assertBoardShows,
  begin,
  call,
  clickSquares,
  eventually,
  marked,
  play,
  sees,
  tapSquares,
  texts,
} from './support/actions.js';
import { load, pageTests } from './support/chromium.js';
import { KIBITZER } from './support/server.js';

const test = pageTests({ analyses: false });

const [SUMMARY, DETAIL] = ['#review-summary', '#review-detail'];
const SCHOLARS = 'e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#';
const TRAPS =
  'e4 e5 Qh5 Nc6 Bc4 g6 Qf3 Nf6 g4 Nd4 Qe3 Nxc2+ Kd1 Nxe3+ fxe3 Nxg4 Nf3 Nf2+ Ke2 Nxh1 Nxe5 Qh4 Bxf7+ Ke7';
const SMALL_PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };

/** A test's `prepare`: the number of cores comes from the tab, and the workers' jobs are noted. */
function watchWorkers(context) {
  return context.addInitScript(() => {
    const get = () => Number(sessionStorage.cores ?? 2);
    Object.defineProperty(Navigator.prototype, 'hardwareConcurrency', { get });
    const post = Worker.prototype.postMessage;
    window.searchers = new Set();
    Worker.prototype.postMessage = function (message) {
      if (message.job === 'searchReviewPart') window.searchers.add(this);
      post.call(this, message);
    };
  });
}

const searchers = (page) => page.evaluate(() => window.searchers.size);

/** Passes each stored review, with the row that holds it, through `change`, and returns them. */
function storedReviews(page, change = 'it => it') {
  return page.evaluate(`(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open('kibitzer'));
    const store = database.transaction('reviews', 'readwrite').objectStore('reviews');
    const rows = (await done(store.getAll())).map((row) => ({ ...row, review: (${change})(row.review) }));
    await Promise.all(rows.map((row) => done(store.put(row))));
    database.close();
    return rows.map((row) => row.review);
  })()`);
}

async function review(page, pgn) {
  await act(page, 'loadPgn', pgn);
  await page.click('#show-review');
  await sees(page, SUMMARY, /Accuracy/);
}

function arrows(page) {
  return page
    .locator('.arrows__arrow')
    .evaluateAll((all) => all.map((it) => it.dataset.move).sort());
}

test(
  'any number of workers give the command line’s review, which is kept',
  { prepare: watchWorkers },
  async (page) => {
    const run = promisify(execFile)(KIBITZER, ['review', '-', '--json']);
    run.child.stdin.end(TRAPS);
    const { tags, opening, ...expected } = JSON.parse((await run).stdout);
    assert.deepEqual([tags, opening.eco], [{}, 'C20']);
    const { w, b } = expected.accuracy;
    const figures = new RegExp(`White ${w.toFixed(1)}% Accuracy Black ${b.toFixed(1)}%`);
    const assertStored = () =>
      eventually(async () => {
        const [stored, ...others] = await storedReviews(page);
        assert.ok(stored.key.startsWith(`${expected.version} `));
        assert.deepEqual([stored.review, others], [expected, []]);
      });

    await page.evaluate(() => (sessionStorage.cores = 8));
    await review(page, TRAPS);
    await sees(page, SUMMARY, figures);
    await assertStored();
    assert.equal(await searchers(page), 2);

    // It opens without the engine, and its graph is there under any tab.
    await page.route('**/engine_bg.wasm', () => {});
    await load(page);
    await sees(page, SUMMARY, figures);
    await page.click('#show-engine');
    await load(page);
    await page.locator('.graph__mark--key').first().waitFor({ state: 'attached' });
    assert.ok(await page.isVisible('#review-graph'));
    assert.equal(await searchers(page), 0);
    await page.unroute('**/engine_bg.wasm');

    // That of another version is made again, here by one worker.
    const fixture = readFileSync(new URL('fixtures/v1-review.json', import.meta.url), 'utf8');
    await storedReviews(page, `(it) => ({ ...${fixture}, key: it.key.replace(/^\\w+/, "0") })`);
    await page.evaluate(() => (sessionStorage.cores = 1));
    await load(page);
    await page.click('#show-review');
    await sees(page, SUMMARY, figures);
    await assertStored();
    assert.equal(await searchers(page), 1);
  },
);

test('the summary tells the story, and each move its book, cause and result', async (page) => {
  await review(page, SCHOLARS);
  await sees(page, '#review-story', /Bishop's Opening.*turned on 3…\sNf6.*lesson for Black/);
  await sees(page, '.move[data-judgement="book"]', /^e4 e5 Bc4/);
  await page.click('#review-whose-w');
  assert.doesNotMatch(await page.innerText('#review-story'), /lesson for Black/);
  await page.click('.story__passage >> text=turned on');
  await sees(page, DETAIL, /Nf6\?\?.*Allowed mate/);
  await page.click('.move >> text=Bc4');
  await sees(page, DETAIL, /Book move.*C23 Bishop's Opening/);

  await review(page, '[FEN "8/4k3/4P3/4K3/8/8/8/8 b - - 0 1"] 1... Kd8 2. Kd6');
  await page.click('.move >> text=Kd8');
  await sees(page, `${DETAIL} .labels`, /Turns a draw into a loss/);
});

test('a fault’s card tells the error together with its punishment', async (page) => {
  await review(page, '1. e4 e5 2. Nf3 Qh4 3. Nxh4');
  await page.click('.move >> text=Qh4');
  await sees(page, `${DETAIL} > .statements`, /Nxh4/);
});

test('a story does not give the better move away', async (page) => {
  await review(page, '[FEN "r3k3/pp3ppp/8/3N4/8/8/PP3PPP/4K3 w - - 0 20"] 20. h3 Rd8');
  await sees(page, '#review-story', /h3 misses a stronger move/);
  assert.doesNotMatch(await page.innerText('#review-story'), /Nc7/);
});

test('a review follows the moves, and not the notes', { prepare: watchWorkers }, async (page) => {
  await begin(page, {}, 'f3 e5');
  await page.click('#analyse');
  await page.click('#show-review');
  await sees(page, SUMMARY, /Accuracy/);
  await page.click('#go-first');
  await play(page, 'd4');
  await sees(page, DETAIL, /not from the game/);
  assert.equal(await searchers(page), 1);

  await page.click('#return');
  await play(page, 'g4 Qh4#');
  await page.click('#review-game');
  await sees(page, SUMMARY, /2\.\sg4\?\?/);
});

test('the walk goes through the key moments, each with its arrows', async (page) => {
  await review(page, TRAPS);
  const moments = await page.locator('.review__moment').allInnerTexts();
  assert.ok(moments.length >= 2 && moments.length <= 7, moments.join());
  await page.click('#review-start');
  for (const [rank, label] of moments.entries()) {
    await sees(page, '#review-moment', [`Moment ${rank + 1} of ${moments.length}`]);
    assert.equal(await page.innerText('.moment__move'), label);
    assert.notDeepEqual(await arrows(page), []);
    assert.equal(await page.isVisible('#review-retry'), label.includes('?'));
    await page.click('#review-next');
  }
  await sees(page, SUMMARY, /Accuracy/);
  assert.deepEqual(await arrows(page), []);

  await page.click('#review-whose-w');
  await sees(page, '.review__moments', /^[^…]*5\.\sg4\?\?\s6\.\sQe3\?[^…]*$/);
  await page.click('.review__moment >> text=Qe3');
  // Stockfish puts this loss within two points of a blunder's, so either verdict is right.
  await sees(page, DETAIL, /(Mistake|Blunder).*Nxc2\+.* forks.*White’s winning chances fall from/);
  assert.ok((await arrows(page)).includes('d4c2'));
  await page.click('#review-graph', { position: { x: 3, y: 20 } });
  await sees(page, DETAIL, /e4 puts a pawn in the centre/);
  assert.deepEqual(await arrows(page), []);
});

test(
  'on a phone, a mistake is tried again, and the game stays as it was',
  SMALL_PHONE,
  async (page) => {
    await begin(page, {}, SCHOLARS);
    await page.click('#review-game');
    await sees(page, '.move[data-judgement="blunder"]', /Nf6/);
    const pgn = await call(page, 'pgn');
    /** Pressed where it is, with no scrolling. */
    const tap = async (selector) => {
      const { x, y, width, height } = await page.locator(selector).boundingBox();
      const centre = [x + width / 2, y + height / 2];
      const isOnTop = (it, point) => it.contains(document.elementFromPoint(...point));
      assert.ok(await page.locator(selector).evaluate(isOnTop, centre), `${selector} is covered`);
      await page.locator(selector).dispatchEvent('click');
    };
    await tap('#review-start');
    while (!/Nf6/.test(await page.innerText('.moment__move'))) await tap('#review-next');
    await sees(page, DETAIL, /Nf6 allows Qxf7#/);
    assert.deepEqual(await arrows(page), ['g8f6', 'h5f7']);

    await tap('#review-retry');
    await sees(page, DETAIL, /Find a better move for Black than Nf6/);
    await tapSquares(page, 'a7', 'a6');
    await sees(page, DETAIL, /No, a6 is no real improvement on Nf6\. a6 allows Qxf7#/);
    await assertBoardShows(page, 'r1bqkbnr/1ppp1ppp/p1n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR');
    await tap('#review-again');
    assert.equal((await call(page, 'move', 'f6')).error.code, 'pinned');
    await play(page, 'Nf6');
    await sees(page, DETAIL, /Nf6 is the move from the game/);
    await tap('#review-again');
    await tap('#review-hint');
    assert.equal((await marked(page, 'mentioned')).length, 1);
    await play(page, 'g6');
    await sees(page, DETAIL, /Yes, g6 is/);
    assert.equal(await call(page, 'pgn'), pgn);

    await tap('#review-back');
    await sees(page, DETAIL, /Blunder/);
    await load(page);
    assert.equal(await call(page, 'pgn'), pgn);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
  },
);

test('a reload keeps the place in the walk, and a new review starts at its summary', async (page) => {
  await review(page, SCHOLARS);
  await page.click('#review-whose-b');
  await page.click('.review__moment >> text=Nf6');
  const [label] = await texts(page, '#review-moment');
  await load(page);
  await sees(page, '#review-moment', [label]);
  await sees(page, DETAIL, /Nf6\?\?/);

  await page.click('#review-retry');
  await load(page);
  await sees(page, DETAIL, /Nf6\?\?/);
  await page.click('#review-to-summary');
  await load(page);
  await page.waitForSelector('#review-whose-b[aria-pressed="true"]');

  await page.click('.review__moment >> text=Nf6');
  await review(page, 'f3 e5 g4 Qh4#');
  await page.waitForSelector('#review-whose-both[aria-pressed="true"]');
});

test('a retry that allows the same mate is wrong', async (page) => {
  await review(page, '[FEN "1k6/1p6/p7/2P2N1r/P1n1Bq2/N1P5/1P1r4/R1Q1K3 w Q - 0 30"] Nxc4 Qf2#');
  await page.click('.move >> text=Nxc4');
  await page.click('#review-retry');
  await page.fill('#typed-move', 'c6');
  await page.keyboard.press('Enter');
  await sees(page, DETAIL, /No, c6 is no real improvement on Nxc4\. c6 allows Qf2#/);
  // Reaching for a piece begins the next try.
  await clickSquares(page, 'c1', 'd2');
  await sees(page, DETAIL, /Yes, Qxd2 (is the best move|holds out longer)/);

  // Outside the exercise, moves are the analysis board's again.
  await page.click('#show-engine');
  await play(page, 'Ng3');
  assert.match(await call(page, 'pgn'), /Nxc4 \(30\. Ng3\)/);
});

test('a blunder that misses a better move also says what answers it', async (page) => {
  await review(page, 'e4 e5 Nf3 Nc6 Bc4 Nd4 Nxe5 Qg5 Nxf7 Qxg2 Rf1 Qxe4+');
  await page.click('.review__moment >> text=Nxf7');
  await sees(page, DETAIL, /Nxf7 .*Qxg2/);
  assert.ok((await arrows(page)).includes('g5g2'));
});
