/** The library with 10,000 games of 40 moves. */

import { median } from './figures.js';
import { SLOWDOWN, longGame } from './phone.js';

const GAMES = 10_000;
const PLIES = 80;
const ROUNDS = 5;

export async function library(open) {
  const { page, slowDown, visit } = await open();
  const moves = (await longGame(page)).slice(0, PLIES).join(' ');
  await slowDown(1);
  const keeping = await page.evaluate(keepGames, [moves, GAMES]);

  await slowDown(SLOWDOWN);
  await visit();
  const [openings, searches] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    const [opening, search] = await page.evaluate(openAndSearch);
    openings.push(opening);
    searches.push(search);
  }
  const figures = [
    { name: 'Keeping them all from a file, at full speed', value: keeping / 1000, unit: 's' },
    { name: 'Opening the library, median', value: median(openings), unit: 'ms' },
    { name: 'A search that finds a tenth of them, median', value: median(searches), unit: 'ms' },
  ];
  return { title: `The library, with ${GAMES.toLocaleString('en')} games`, figures };
}

async function keepGames([moves, count]) {
  const until = async (check) => {
    while (!check()) await new Promise(requestAnimationFrame);
  };
  const games = Array.from({ length: count }, (_, index) => {
    const names = `[White "${index % 10 ? 'Anna' : 'Zoë'} Player${index}"] [Black "Ben Smith"]`;
    return `[Event "City Open"] [Date "${1950 + (index % 70)}.03.15"] ${names} ${moves} 1-0\n\n`;
  });
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File(games, 'games.pgn'));
  document.dispatchEvent(new DragEvent('drop', { dataTransfer }));
  await until(() => document.querySelector('#keep-all'));
  const start = performance.now();
  document.querySelector('#keep-all').click();
  await until(() => document.querySelector('#import-kept').textContent.startsWith('Kept'));
  return performance.now() - start;
}

async function openAndSearch() {
  const search = document.querySelector('#library-search');
  const timeUntil = async (action, count) => {
    const start = performance.now();
    action();
    const shown = () => document.querySelector('#library-count').textContent;
    while (!count.test(shown())) await new Promise(requestAnimationFrame);
    return performance.now() - start;
  };
  const type = () => Object.assign(search, { value: 'zoe' }).dispatchEvent(new Event('input'));
  const times = [
    await timeUntil(() => document.querySelector('#library').click(), /^10,/),
    await timeUntil(type, /^1,000/),
  ];
  search.value = '';
  document.querySelector('#show-board').click();
  return times;
}
