/**
 * The review of a player's games, from the moment that their file is chosen. `GAMES` names the file,
 * and `COUNT` says how many games to take, which is 100 unless it is set. A shorter file is used
 * again under other dates. The CPU runs at full speed, as Chromium cannot slow workers.
 */

import { readFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { measure } from './memory.js';

const COUNT = Number(process.env.COUNT ?? 100);
const POLL_MS = 500;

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
  const marks = [100, COUNT / 2, COUNT].filter((count) => count <= COUNT).sort((a, b) => a - b);
  for (const mark of new Set(marks)) {
    while ((await page.evaluate(counts)).reviewed < mark) await pause(POLL_MS);
    const under = mark === 100 ? 300 : undefined;
    figures.push({ name: `${mark} games reviewed`, value: seconds(), unit: 's', under });
    figures.push({
      name: `memory at ${mark} games`,
      value: await measure(page, devtools),
      unit: 'MB',
    });
  }
  await page.waitForSelector('#reviewing', { state: 'hidden', timeout: 0 });
  figures.push({
    name: `the exercises of all ${COUNT} too`,
    value: seconds(),
    unit: 's',
    under: 3 * COUNT,
  });
  const first = {
    name: 'the first weakness is named',
    value: await firstFindings,
    unit: 's',
    under: 30,
  };
  const cores = await page.evaluate(() => navigator.hardwareConcurrency);
  return { title: `Learning from ${COUNT} games, on ${cores} cores`, figures: [first, ...figures] };
}

async function counts() {
  const { Database } = await import('./js/storage/database.js');
  const { LearningStore } = await import('./js/storage/learning-store.js');
  window.benchStore ??= new LearningStore(new Database(() => {}));
  return window.benchStore.counts();
}
