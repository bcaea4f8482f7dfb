/**
 * The JavaScript heaps after a collection, plus the WebAssembly memories, of the page and its
 * worker, over whole games against the computer. The CPU runs at full speed for this.
 */

const GAMES = 100;
/** By then the code has been compiled and the allocators have their pools. */
const WARM_UP_GAMES = 20;
const MB = 1e6;

export async function memory(open) {
  const { page, devtools, slowDown } = await open();
  await slowDown(1);
  let plies = 0;
  const totals = [];
  for (let count = 1; count <= GAMES; count++) {
    plies += await page.evaluate(playGame, count);
    if (count % WARM_UP_GAMES === 0) totals.push(await measure(page, devtools));
  }
  const figures = totals.map((value, index) => {
    return { name: `after ${(index + 1) * WARM_UP_GAMES} games`, value, unit: 'MB', under: 50 };
  });
  const growth = totals.at(-1) - totals[0];
  figures.push({ name: `growth after game ${WARM_UP_GAMES}`, value: growth, unit: 'MB', under: 1 });
  return { title: `Memory (${GAMES} games, ${plies} half-moves)`, figures };
}

/** Arbitrary moves against the computer, which does not pause for effect when it is short of time. */
async function playGame(count) {
  const { TIMINGS } = await import('./js/settings.js');
  const { game } = window;
  const clock = { baseMs: TIMINGS.lowTimeMs - 1, incrementMs: 0 };
  game.newGame({ human: count % 2 ? 'w' : 'b', depth: 1 + (count % 3), clock });
  for (;;) {
    await game.idle();
    const { legalMoves, moves } = game.state();
    if (legalMoves.length === 0) return moves.length;
    game.move(legalMoves[Math.floor(Math.random() * legalMoves.length)]);
  }
}

/** These games outrun the disk, as nobody's do. A read waits behind the writes still under way. */
async function finishWriting() {
  const { Library } = await import('./js/storage/library.js');
  const { Database } = await import('./js/storage/database.js');
  await new Library(new Database(() => {})).counts();
}

/** In MB. */
export async function measure(page, devtools) {
  await page.evaluate(finishWriting);
  const { targetInfos } = await devtools.send('Target.getTargets');
  const workers = targetInfos.filter(({ type }) => type === 'worker');
  if (workers.length === 0) throw new Error('The page has no worker to measure.');

  let bytes = await heapBytes((method) => devtools.send(method));
  for (const { targetId } of workers) bytes += await heapBytes(await attach(devtools, targetId));
  const glue = (name) => new URL(`pkg/${name}.js`, page.url()).href;
  bytes += await page.evaluate(wasmBytes, glue('kibitzer'));
  for (const worker of page.workers()) bytes += await worker.evaluate(wasmBytes, glue('engine'));
  return bytes / MB;
}

async function heapBytes(send) {
  await send('HeapProfiler.collectGarbage');
  return (await send('Runtime.getHeapUsage')).usedSize;
}

/** Once the module is running, `initSync` only hands it back. */
async function wasmBytes(url) {
  return (await import(url)).initSync().memory.buffer.byteLength;
}

/** Playwright opens no DevTools session on a worker, so commands go through the page's. */
async function attach(devtools, targetId) {
  const { sessionId } = await devtools.send('Target.attachToTarget', { targetId });
  let onReply;
  devtools.on('Target.receivedMessageFromTarget', (event) => {
    const { id, result } = JSON.parse(event.message);
    if (id && event.sessionId === sessionId) onReply(result);
  });
  return (method) =>
    new Promise((resolve, reject) => {
      onReply = resolve;
      const message = JSON.stringify({ id: 1, method });
      devtools.send('Target.sendMessageToTarget', { sessionId, message }).catch(reject);
    });
}
