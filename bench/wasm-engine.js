/** The page's engine behind as much of UCI as `cargo xtask bench search` speaks. */

import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { Game, initSync } from '../web/pkg/kibitzer.js';

initSync({ module: readFileSync(new URL('../web/pkg/kibitzer_bg.wasm', import.meta.url)) });

let game;
for await (const line of createInterface({ input: process.stdin })) {
  const [command, ...words] = line.split(' ');
  if (command === 'uci') console.log('uciok');
  if (command === 'isready') console.log('readyok');
  if (command === 'position') game = new Game(words.slice(1, 7).join(' '));
  if (command === 'go') {
    const began = Date.now();
    const { nodes, lines } = game.analyse({ depth: 99, movetimeMs: Number(words[1]) }, 1, () => {});
    console.log(`info nodes ${nodes} time ${Date.now() - began}\nbestmove ${lines[0].uci}`);
  }
}
