/** A recorded game is never damaged, is kept once, and takes notes. */

import assert from 'node:assert/strict';
import {
  STATUS,
  act,
  assertBoardShows,
  assertHistory,
  begin,
  call,
  eventually,
  play,
  sees,
  submitNewGame,
} from './support/actions.js';
import { load, pageTests } from './support/chromium.js';
import {
  TITLES,
  dropFiles,
  exported,
  keepAll,
  libraryHolds,
  movetexts,
  pgnOf,
} from './support/library.js';

const test = pageTests({ analyses: false });

const MOVES = '1. f3 e5 {Solid.} (1... d5) 2. g4 1-0';
const RESIGNED = `[Termination "normal"]\n${pgnOf('Tal', 'Zoë', MOVES)}`;

function shows(page, expected) {
  return eventually(async () => assert.deepEqual(movetexts(await call(page, 'pgn')), [expected]));
}

test('no promotion or deletion touches the moves or the result of a record', async (page) => {
  await act(page, 'loadPgn', RESIGNED);
  const recorded = await call(page, 'pgn');
  for (const move of ['g4', 'd5', 'f3']) {
    await page.click(`#moves .move:has-text("${move}")`);
    assert.ok(await page.isDisabled('#delete-line'), move);
    assert.ok(await page.isDisabled('#promote-line'), move);
  }
  await play(page, 'a6');
  await act(page, 'undo');
  await play(page, 'b6');
  await page.click('#promote-line');
  await shows(page, '1. f3 e5 {Solid.} (1... d5) (1... b6) (1... a6) 2. g4 1-0');
  await sees(page, '.move--tried', ['1… b6', '1… a6']);
  await load(page);
  await sees(page, '.move--tried', ['1… b6', '1… a6']);
  await page.click('#delete-line');
  await page.click('.move--tried');
  await page.click('#delete-line');
  assert.equal(await call(page, 'pgn'), recorded);
  await libraryHolds(page, [MOVES]);
});

test('moves past the end are a variation, and name no other winner', async (page) => {
  await act(page, 'loadPgn', RESIGNED);
  await play(page, 'Qh4');
  await sees(page, STATUS, /^0–1 /);
  const tried = '1. f3 e5 {Solid.} (1... d5) 2. g4 (2. g4 Qh4#) 1-0';
  await page.click('#moves .move:text-is("g4")');
  await sees(page, STATUS, /^1–0 /);
  await play(page, 'Qh4');
  await load(page);
  await shows(page, tried);
  await assertHistory(page, 'f3 e5 g4 Qh4#');
  await page.click('#library');
  await sees(page, '#library-games .game__result', ['1–0']);
  await libraryHolds(page, [tried]);
  await libraryHolds(page, [MOVES], { withAnalysis: false });
  await page.click('#delete-line');
  await shows(page, MOVES);

  await act(page, 'loadPgn', pgnOf('Absent', 'Present', '0-1'));
  assert.match((await call(page, 'move', 'e4')).error.message, /decided without a move/);
});

test('every edit is undone in turn, and redone', async (page) => {
  await act(page, 'loadPgn', '1. e4 e5 {Solid.} 2. Nf3 *');
  const states = [await call(page, 'pgn')];
  await page.click('#show-notes');
  for (const edit of [
    () => page.click('#delete-line'),
    () => page.click('#delete-line'),
    () => play(page, 'c5'),
    () => page.click('#note-glyphs >> text=!?'),
    () => page.locator('#note-after').pressSequentially('So sharp'),
  ]) {
    await edit();
    states.push(await call(page, 'pgn'));
  }
  await shows(page, '1. e4 c5 $5 {So sharp} *');
  for (const [index, state] of states.toReversed().slice(1).entries()) {
    await (index % 2 ? page.click('#undo-edit') : page.keyboard.press('ControlOrMeta+Z'));
    assert.equal(await call(page, 'pgn'), state);
  }
  assert.ok(await page.isDisabled('#undo-edit'));
  await assertHistory(page, 'e4 e5 Nf3');
  for (const state of states.slice(1)) {
    await page.click('#redo-edit');
    assert.equal(await call(page, 'pgn'), state);
  }
  assert.equal(await page.inputValue('#note-after'), 'So sharp');
});

test('a played game and its analysis are one game, as it goes on', async (page) => {
  await begin(page, {}, 'e4 e5');
  await page.click('#analyse');
  await play(page, 'f4');
  await page.click('#go-first');
  await play(page, 'd4');
  await page.click('#return');
  await play(page, 'Nf3');
  await act(page, 'resign');
  await load(page);
  await page.click('#analyse');
  await assertHistory(page, 'e4 e5 Nf3');
  const notes = '1. e4 (1. d4) 1... e5 (1... e5 2. f4) 2. Nf3 1-0';
  await shows(page, notes);
  await libraryHolds(page, ['1. e4 e5 2. Nf3 1-0'], { withAnalysis: false });

  const whole = await exported(page);
  await begin(page);
  await act(page, 'loadPgn', whole);
  await page.waitForSelector('#return');
  await libraryHolds(page, [notes]);
});

test('a game is kept once, from a file, its list, or a link', async (page, { context }) => {
  const file = { 'a.pgn': RESIGNED + pgnOf('A', 'B', '1. d4 0-1') + RESIGNED };
  await keepAll(page, file, /^Kept 2 games\. The library had 1 game already/);
  await keepAll(page, file, /^Kept 0 games\. The library had 3 games already/);
  await page.click('#import');
  await page.click('#import-games >> text=A – B');
  await play(page, 'd5');
  await libraryHolds(page, [MOVES, '1. d4 (1. d4 d5) 0-1']);

  // The same game as another program spells it, with notes of its own.
  await act(page, 'loadPgn', '[Black "B"] [White "A"] [Date "????.??.??"] 1.d2d4! {Firm.} 0-1');
  const merged = '1. d4 $1 {Firm.} (1. d4 d5) 0-1';
  await shows(page, merged);
  await page.click('#share');
  await eventually(async () => assert.match(await page.inputValue('#share-link'), /#game=/));
  const link = await page.inputValue('#share-link');
  await page.keyboard.press('Escape');
  const other = await load(await context.newPage(), link);
  for (const tab of [other, page]) {
    await tab.evaluate((href) => location.assign(href), link);
    await tab.waitForFunction(() => !location.hash.startsWith('#game'));
  }
  await libraryHolds(page, [MOVES, merged]);

  await act(page, 'loadPgn', `[Round "2"]\n${RESIGNED}`);
  await libraryHolds(page, [MOVES, MOVES, merged]);
});

test('a draw that is taken back leaves nothing, and a loss is kept once', async (page) => {
  await begin(page, { fen: '7k/8/5K2/8/8/8/8/6Q1 w - - 0 1' }, 'Qg6');
  await sees(page, STATUS, /stalemate/i);
  await act(page, 'undo');
  await play(page, 'Qg7');
  for (const action of ['undo', 'redo', 'undo', 'redo']) await act(page, action);
  await libraryHolds(page, ['1. Qg7# 1-0']);
});

test('comments, glyphs and tags are edited, and the record comes back', async (page) => {
  const clocked = '1. e4 $2 $36 {[%clk 0:03:00] [%csl Rd5] [%cal Gg1f3] Old.} 1-0';
  await act(page, 'loadPgn', pgnOf('A', 'B', clocked));
  await page.click('#show-notes');
  await sees(page, '#note-glyphs [aria-pressed="true"]', ['?', '↑']);
  assert.equal(await page.getByLabel('Comment on 1. e4').inputValue(), 'Old.');
  await page.fill('#note-after', 'A {brace}, <b>and</b> [%clk 9:99]\nMore.');
  for (const name of ['Good move', 'White is better', 'Equal', 'Glyph 36']) {
    await page.getByRole('button', { name, exact: true }).click();
  }
  const commands = '[%clk 0:03:00] [%csl Rd5] [%cal Gg1f3]';
  await shows(page, `1. e4 $1 $10 {${commands} A (brace), <b>and</b> [ %clk 9:99] More.} 1-0`);

  await page.click('#edit-tags');
  assert.ok(!(await page.isEditable('#tags-form [name="Result"]')));
  await page.fill('#tags-form [name="White"]', 'Zoë "Z" O’Neil');
  await page.fill('#tags-form [name="Date"]', '15/3/1960');
  await page.click('#save-tags');
  await sees(page, '#tags-message', /like 1960\.03\.15/);
  assert.match(await call(page, 'pgn'), /\[White "A"\]/, 'a refused form changes nothing');
  await page.fill('#tags-form [name="Date"]', '1960-3-15');
  await page.click('#add-tag');
  await page.keyboard.type('Annotator');
  await page.keyboard.press('Tab');
  await page.keyboard.type('Me\n');
  await load(page);
  const tags = /\[Date "1960\.03\.15"\].*\[White "Zoë \\"Z\\" O’Neil"\].*\[Annotator "Me"\]/s;
  assert.match(await call(page, 'pgn'), tags);
  await page.click('#library');
  await page.fill('#library-search', 'zoe');
  await sees(page, TITLES, ['Zoë "Z" O’Neil – B']);
  await page.fill('#library-search', '');
  await page.click('#show-board');

  await page.click('#show-notes');
  await page.click('#revert');
  await shows(page, clocked);
  await page.click('#edit-copy');
  await page.click('#delete-line');
  await play(page, 'd4');
  await libraryHolds(page, [clocked, '1. d4 *']);
});

test('arrows and circles are read from PGN, and written to it', async (page) => {
  const shapes = await page.evaluate(async () => {
    const { Study } = await import('./pkg/kibitzer.js');
    const study = Study.fromPgn('1. e4 {[%cal Gg1f3,Yd2d4] Next. [%csl Rd5]} *');
    const read = study.scene().shapes;
    study.setShapes([{ from: 'f7', to: 'f7', color: 'blue' }, read.at(-1)]);
    return { read, pgn: study.pgn() };
  });
  assert.deepEqual(shapes.read, [
    { from: 'd5', to: 'd5', color: 'red' },
    { from: 'g1', to: 'f3', color: 'green' },
    { from: 'd2', to: 'd4', color: 'yellow' },
  ]);
  assert.deepEqual(movetexts(shapes.pgn), ['1. e4 {[%csl Bf7] [%cal Yd2d4] Next.} *']);
});

test('several files are all read, each in its own encoding', async (page) => {
  await dropFiles(page, {
    'one.pgn': pgnOf('Таль', 'A', '1. e4 *'),
    'two.pgn': [...Buffer.from(pgnOf('Hübner', 'B', '1. d4 *') + '1. c4 c9 *', 'latin1')],
    'empty.pgn': '',
    'study.fen': '4k3/8/8/8/8/8/4P3/4K3 w - - 0 1\n',
  });
  await page.selectOption('#import-encoding', 'windows-1252');
  const titles = ['Таль – A', 'Hübner – B', 'Game 2', 'empty.pgn', 'study.fen'];
  await sees(page, '#import-games .game__title', titles);
  await sees(page, '#import-games .game--bad', /two\.pgn: .*c9.*no game/s);
  await page.click('#import-games >> text=Keep all');
  await sees(page, '#import-kept', /Kept 3 games.*may clear the library/);
  await page.keyboard.press('Escape');
  assert.deepEqual(movetexts(await exported(page)), ['1. e4 *', '1. d4 *', '*']);
});

test('Play again keeps a start that was chosen, and draws a random one anew', async (page) => {
  const again = async () => {
    await act(page, 'resign');
    await page.click('#play-again');
    return call(page, 'fen');
  };
  for (const options of [{ fen: '4k3/8/8/8/8/8/4P3/4K3 b - - 3 40' }, { chess960: 17 }]) {
    await begin(page, options);
    const start = await call(page, 'fen');
    await play(page, (await call(page, 'legalMoves'))[0]);
    assert.equal(await again(), start);
  }
  await act(page, 'loadPgn', '1. e4 c5 *');
  await page.click('#play-on');
  await submitNewGame(page, { side: 'both' });
  await play(page, 'Nf3');
  await load(page);
  await again();
  await assertHistory(page, 'e4 c5');

  await page.evaluate(() => (Math.random = () => 0));
  await begin(page, { chess960: true });
  const drawn = await call(page, 'fen');
  await page.evaluate(() => (Math.random = () => 0.9));
  assert.notEqual(await again(), drawn);
});

test('a position is kept once, and diagrams are told apart', async (page) => {
  const diagrams = ['8/8/4p3/3pP3/3P4/8/8/8 w - - 0 1', '8/8/8/3p4/3P4/8/8/8 w - - 0 1'];
  for (let round = 0; round < 2; round++) {
    await begin(page, { fen: '4k3/8/8/8/8/8/4P3/4K3 w - - 0 1' });
    for (const fen of diagrams) await act(page, 'loadPgn', `[FEN "${fen}"] {Pawns.} *`);
  }
  await libraryHolds(page, ['*', '{Pawns.} *', '{Pawns.} *']);
  await sees(page, STATUS, /diagram cannot be played: White has no king/);
  await assertBoardShows(page, diagrams[1]);
  assert.equal(await call(page, 'fen'), diagrams[1]);
  assert.match((await call(page, 'move', 'Ke2')).error.message, /cannot be played/);
  assert.ok(await page.isDisabled('#play-on'));
});

/** In the page: seeded edits of one game. Gives each state, and what undoing and merging leave. */
async function editAtRandom(pgn) {
  const { Study } = await import('./pkg/kibitzer.js');
  const { Analysis } = await import('./js/game/analysis.js');
  let seed = 1;
  const pick = (list) => list[(seed = (seed * 48271) % 2147483647) % list.length];
  const open = () => new Analysis(Study.fromPgn(pgn), true);
  const steps = ['first', 'back', 'back', 'forward', 'last', 'nextVariation'];
  const move = (it) => it.movable && it.play(pick(it.state().legalMoves.slice(0, 3)));
  const edits = [
    ...[move, move, move, move],
    ...steps.map((step) => (it) => it.go(step)),
    (it) => it.promoteLine(),
    (it) => it.scene.canDelete && it.deleteLine(),
    (it) => it.canUndoEdit && it.undoEdit(),
    (it) => it.canRedoEdit && it.redoEdit(),
  ];
  const lines = (it) => {
    const nodes = JSON.stringify(it.sheet).match(/(?<="node":)\d+/g);
    return nodes.map(
      (node) => (
        it.go(Number(node)),
        it
          .state()
          .moves.map(({ san }) => san)
          .join()
      ),
    );
  };
  return Array.from({ length: 20 }, () => {
    const [one, other] = [open(), open()];
    for (let count = 0; count < 60; count++) pick(edits)(pick([one, other]));
    const reloaded = Analysis.restore(one.content(), []);
    const wanted = [...lines(one), ...lines(other)];
    reloaded.absorb(other);
    const merged = reloaded.study.pgn();
    reloaded.absorb(other);
    const found = lines(reloaded);
    const states = [one, other, reloaded].map(({ study }) => study.pgn());
    while (one.canUndoEdit) one.undoEdit();
    const lost = wanted.filter((line) => !found.includes(line));
    return { states, lost, isSettled: merged === states[2], undone: one.study.pgn() };
  });
}

test('no series of edits, reloads and merges changes the record or loses a line', async (page) => {
  await act(page, 'loadPgn', RESIGNED);
  const recorded = await call(page, 'pgn');
  const rounds = await page.evaluate(editAtRandom, RESIGNED);
  for (const { states, lost, isSettled, undone } of rounds) {
    assert.deepEqual([lost, isSettled, undone], [[], true, recorded]);
    for (const state of states) {
      let [text] = movetexts(state);
      assert.match(text, /e5 \{Solid\.\} \(1\.\.\. d5/);
      while (text.includes('(')) text = text.replace(/ \([^()]*\)/g, '');
      assert.equal(text.replace('1... ', ''), '1. f3 e5 {Solid.} 2. g4 1-0', state);
    }
  }
  assert.ok(rounds.filter(({ states }) => states[2].includes('(2. g4 ')).length > 5);
});
