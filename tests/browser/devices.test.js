/** The page's WebAssembly and the native program give the same answers, to the last bit. */

import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { test } from 'node:test';
import * as engine from '../../web/pkg/engine.js';
import * as rules from '../../web/pkg/kibitzer.js';
import { KIBITZER } from './support/server.js';

const read = (name) => readFileSync(new URL(`../../web/pkg/${name}_bg.wasm`, import.meta.url));
rules.initSync({ module: read('kibitzer') });
engine.initSync({ module: read('engine') });

const START = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1';
/** An opening, a wild middlegame, promotions, an ending with a repetition, and Chess960. */
const GAMES = [
  [START, 'e2e4 c7c5 g1f3 d7d6 d2d4 c5d4 f3d4 g8f6'],
  ['r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1', 'a2a4'],
  ['n1n5/PPPk4/8/8/8/8/4Kppp/5N1N b - - 0 1', 'd7e6 e2f2'],
  ['8/5pk1/6p1/R7/5P2/6PK/r7/8 w - - 0 50', 'a5a7 a2a1 a7a5 a1a2'],
  ['bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf - 2 9', 'e2e4 d6d5'],
];

const isChess960 = (fen) => fen.includes('HFhf');

function saved(fen, moves) {
  const game = new rules.Game(fen);
  for (const move of moves.split(' ')) game.play(move, game.status().turn);
  return game.save();
}

test('the model of human moves gives the same probabilities', () => {
  for (const [index, [fen, moves]] of GAMES.entries()) {
    const rating = 700 + 450 * index;
    const flags = ['--json', '--fen', fen, '--moves', moves, '--rating', String(rating)];
    if (isChess960(fen)) flags.push('--chess960');
    const native = JSON.parse(execFileSync(KIBITZER, ['predict', ...flags], { encoding: 'utf8' }));
    const expected = native.moves.map(({ uci, probability }) => ({ uci, probability }));
    assert.ok(expected.length > 5, fen);
    assert.deepEqual(engine.predict(saved(fen, moves), rating).moves, expected, fen);
  }
});

test('a level with a seed chooses the same moves', async (context) => {
  const uci = spawn(KIBITZER, ['uci'], { stdio: ['pipe', 'pipe', 'inherit'] });
  context.after(() => uci.kill());
  const lines = createInterface({ input: uci.stdout })[Symbol.asyncIterator]();
  for (const [fen, moves] of GAMES) {
    for (const level of [1, 3, 5, 7]) {
      const options = { UCI_Chess960: isChess960(fen), Level: level };
      for (const [name, value] of Object.entries({ ...options, Seed: level })) {
        uci.stdin.write(`setoption name ${name} value ${value}\n`);
      }
      uci.stdin.write(`position fen ${fen} moves ${moves}\ngo movetime 600000\n`);
      let words = [];
      while (words[0] !== 'bestmove') words = (await lines.next()).value.split(' ');
      assert.equal(engine.decide(saved(fen, moves), { level }, level).uci, words[1], fen);
    }
  }
});
