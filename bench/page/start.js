/**
 * The first board, by the marks of `web/js/main.js`. "The module" is the WebAssembly one: it has
 * loaded once it can be called. The board is drawn once the frame that shows the game, ready to be
 * played, has been painted. A first visit's pieces are set out before that, while the module loads.
 */

import { median } from './figures.js';

const VISITS = 7;

export async function start(open) {
  const [first, later] = [[], []];
  for (let count = 0; count < VISITS; count++) {
    const { page, visit } = await open();
    first.push(await marksOf(page));
    await visit();
    later.push(await marksOf(page));
    await page.context().close();
  }
  const figures = Object.entries({ 'first visit': first, 'later visit': later }).flatMap(
    ([name, visits]) => {
      const since = (mark) =>
        median(visits.map((marks) => marks['board drawn'] - (marks[mark] ?? 0)));
      return [
        {
          name: `${name}, from the module loading`,
          value: since('rules loaded'),
          unit: 'ms',
          under: 100,
        },
        {
          name: `${name}, from the first line of main.js`,
          value: since('script started'),
          unit: 'ms',
        },
        { name: `${name}, from asking for the page`, value: since(), unit: 'ms' },
      ];
    },
  );
  return { title: `First board drawn (median of ${VISITS})`, figures };
}

function marksOf(page) {
  return page.evaluate(() =>
    Object.fromEntries(
      performance.getEntriesByType('mark').map((mark) => [mark.name, mark.startTime]),
    ),
  );
}
