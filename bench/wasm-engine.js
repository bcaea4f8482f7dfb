/** The page's engine behind as much of UCI as `cargo xtask bench search` speaks. */

import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import * as engine from '../web/pkg/engine.js';
import * as rules from '../web/pkg/kibitzer.js';

const read = (name) => readFileSync(new URL(`../web/pkg/${name}_bg.wasm`, import.meta.url));
rules.initSync({ module: read('kibitzer') });
engine.initSync({ module: read('engine') });

let saved;
for await (const line of createInterface({ input: process.stdin })) {
  const [command, ...words] = line.split(' ');
  if (command === 'uci') console.log('uciok');
  if (command === 'isready') console.log('readyok');
  if (command === 'position') saved = new rules.Game(words.slice(1, 7).join(' ')).save();
  if (command === 'go') {
    const began = Date.now();
    const { nodes, lines } = engine.analyse(
      saved,
      { depth: 99, movetimeMs: Number(words[1]) },
      1,
      () => {},
    );
    console.log(`info nodes ${nodes} time ${Date.now() - began}\nbestmove ${lines[0].uci}`);
  }
}
