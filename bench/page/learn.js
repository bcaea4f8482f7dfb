/**
 * The review of a player's games, from the moment that their file is chosen. `GAMES` names the file,
 * and `COUNT` says how many games to take, which is 100 unless it is set. A shorter file is used
 * again under other dates. Beyond 100 games, it ends when all are reviewed, before their exercises.
 * The CPU runs at full speed, as Chromium cannot slow workers.
 */

import { readFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { measure } from './memory.js';

const USUAL = 100;
const COUNT = Number(process.env.COUNT ?? USUAL);
const POLL_MS = 500;
const PATIENCE_MS = 30_000;

export async function learn(open) {
  if (!process.env.GAMES) throw new Error('Set GAMES to a PGN file of one player’s games.');
  const all = readFileSync(process.env.GAMES, 'utf8')
    .split(/(?=^\[Event )/m)
    .reverse();
  const games = Array.from({ length: COUNT }, (_, index) =>
    all[index % all.length].replace(
      /(?<=Date ")\d{4}/g,
      (year) => year - 20 * Math.floor(index / all.length),
    ),
  );
  const { page, devtools, slowDown } = await open();
  await slowDown(1);
  await page.click('#learn');
  const system = await page.context().browser().newBrowserCDPSession();
  const cpuSeconds = async () => {
    const { processInfo } = await system.send('SystemInfo.getProcessInfo');
    return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  };
  const cpuBefore = await cpuSeconds();
  const buffer = Buffer.from(games.reverse().join('\n'));
  await page.setInputFiles('#own-games-file', {
    name: 'games.pgn',
    mimeType: 'text/plain',
    buffer,
  });
  const began = performance.now();
  const seconds = () => (performance.now() - began) / 1000;
  const firstFindings = page.waitForSelector('.weakness', { timeout: 0 }).then(seconds);
  await page.waitForSelector('#reviewing');

  const figures = [];
  const note = async (what, under) => {
    figures.push({ name: what, value: seconds(), unit: 's', under });
    figures.push({ name: '  processor time', value: (await cpuSeconds()) - cpuBefore, unit: 's' });
  };
  const marks = [USUAL, COUNT / 2, COUNT].filter((count) => count <= COUNT).sort((a, b) => a - b);
  for (const mark of new Set(marks)) {
    while ((await page.evaluate(counts)).reviewed < mark) await pause(POLL_MS);
    await note(`${mark} games reviewed`, mark === USUAL ? 300 : undefined);
    figures.push({ name: '  memory', value: await memoryOf(page, devtools), unit: 'MB' });
  }
  if (COUNT <= USUAL) {
    await page.waitForSelector('#reviewing', { state: 'hidden', timeout: 0 });
    await note('and all their exercises made', 300);
  }
  const first = {
    name: 'the first weakness is named',
    value: await firstFindings,
    unit: 's',
    under: 30,
  };
  const cores = await page.evaluate(() => navigator.hardwareConcurrency);
  return { title: `Learning from ${COUNT} games, on ${cores} cores`, figures: [first, ...figures] };
}

/** A worker may be replaced while it is being measured, and then never answers. */
async function memoryOf(page, devtools) {
  for (let tries = 0; tries < 5; tries++) {
    const measured = measure(page, devtools).catch(() => null);
    const megabytes = await Promise.race([measured, pause(PATIENCE_MS, null, { ref: false })]);
    if (megabytes) return megabytes;
  }
  throw new Error('The workers could not be measured.');
}

async function counts() {
  const { Database } = await import('./js/storage/database.js');
  const { LearningStore } = await import('./js/storage/learning-store.js');
  window.benchStore ??= new LearningStore(new Database(() => {}));
  return window.benchStore.counts();
}
