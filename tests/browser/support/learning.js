/** A player's games with plain mistakes in them, and the view of learning as a person uses it. */

import { centreOf, sees } from './actions.js';

const DAY_MS = 24 * 3600 * 1000;
const WAITING_MOVES = ['a3', 'h3', 'c3', 'b3', 'a4', 'g3', 'Be2', 'Bc4', 'Bb5', 'Nc3'];
const ANSWERS = ['a6', 'h6', 'b6'];

/** In each of Anna's games she puts a knight on g5, where the queen takes it. They are 5 days apart. */
export function annasGames(count, first = 0) {
  return Array.from({ length: count }, (_, index) => {
    const number = first + index;
    const at = Date.UTC(2025, 0, 20, 12) + 5 * number * DAY_MS;
    const [date, time] = new Date(at).toISOString().split(/[T.]/);
    const tags = {
      UTCDate: date.replaceAll('-', '.'),
      UTCTime: time,
      White: 'Anna',
      Black: `Zoë${number}`,
      Result: '0-1',
      WhiteElo: 1400,
      BlackElo: 1400,
      TimeControl: '300+0',
    };
    const third = `${WAITING_MOVES[number % 10]} ${ANSWERS[Math.floor(number / 10) % 3]}`;
    const head = Object.entries(tags).map(([name, value]) => `[${name} "${value}"]\n`);
    return { at, pgn: `${head.join('')}\n1. e4 e5 2. Nf3 Nc6 3. ${third} 4. Ng5 Qxg5 0-1\n` };
  });
}

export const fileOf = (games) => games.map(({ pgn }) => pgn).join('\n');

export async function openLearning(page, tab) {
  await page.click('#learn');
  await page.click(`#show-learn-${tab}`);
}

/** Waits until the insights count so many games. */
export function counted(page, count) {
  return sees(page, '#insights-summary', RegExp(`(in|have) ${count}\\b`));
}

/** Waits until they have their exercises too, which takes a deep search for each. */
export async function reviewsEnd(page, count) {
  await counted(page, count);
  await page.waitForSelector('#reviewing', { state: 'hidden', timeout: 240_000 });
}

/** Every row of one of the database's stores. */
export function storedRows(page, name) {
  return page.evaluate(async (store) => {
    const { Database } = await import('./js/storage/database.js');
    const rows = (await Array.fromAsync(new Database(() => {}).rows(store))).flat();
    return JSON.parse(JSON.stringify(rows));
  }, name);
}

export function stateIs(page, ...states) {
  return page.waitForSelector(states.map((state) => `.solving[data-state="${state}"]`).join());
}

export async function typeMove(page, move) {
  await page.fill('#solving-move', move);
  await page.keyboard.press('Enter');
}

export async function tapMove(page, uci) {
  for (const square of [uci.slice(0, 2), uci.slice(2, 4)]) {
    const { x, y } = await centreOf(page, `#solving-board [data-square="${square}"]`);
    await page.touchscreen.tap(x, y);
  }
}
