/** The page in Firefox or WebKit, whose drivers take the same pointer actions. */

import { setTimeout as sleep } from 'node:timers/promises';

const DOWN = { type: 'pointerDown', button: 0 };
const UP = { type: 'pointerUp', button: 0 };
const PATIENCE_MS = 60_000;

export class WebDriverPage {
  #browser;

  constructor(browser) {
    this.#browser = browser;
  }

  /** Calls a function in the page. Its arguments and its result travel as JSON. */
  async evaluate(run, ...args) {
    const call = `(async () => JSON.stringify(await (${run})(...${JSON.stringify(args)})))()`;
    return JSON.parse((await this.#browser.evaluate(call)) ?? 'null');
  }

  async waitFor(condition, ...args) {
    const deadline = Date.now() + PATIENCE_MS;
    while (!(await this.evaluate(condition, ...args))) {
      if (Date.now() > deadline) throw new Error(`Never true: ${condition}`);
      await sleep(50);
    }
  }

  /** Loads `url`, or reloads without one. From then on, `window.errors` collects what is thrown. */
  async load(url) {
    await (url ? this.#browser.goto(url) : this.#browser.reload());
    await this.evaluate(() => {
      window.errors = [];
      for (const type of ['error', 'unhandledrejection', 'securitypolicyviolation']) {
        addEventListener(type, (event) => {
          window.errors.push(`${type}: ${event.message ?? event.reason ?? event.blockedURI}`);
        });
      }
    });
    await this.waitFor(() => Boolean(window.game));
  }

  async click(...selectors) {
    const moves = await this.#movesTo(selectors);
    await this.#point(moves.flatMap((move) => [move, DOWN, UP]));
  }

  async drag(from, to) {
    const [start, end] = await this.#movesTo([from, to]);
    const halfway = { ...end, x: (start.x + end.x) >> 1, y: (start.y + end.y) >> 1 };
    await this.#point([start, DOWN, halfway, end, UP]);
  }

  #point(actions) {
    return this.#browser.perform([{ type: 'pointer', id: 'mouse', actions }]);
  }

  async #movesTo(selectors) {
    const boxes = await this.evaluate(
      (all) => all.map((selector) => document.querySelector(selector).getBoundingClientRect()),
      selectors,
    );
    return boxes.map(({ x, y, width, height }) => ({
      type: 'pointerMove',
      x: Math.round(x + width / 2),
      y: Math.round(y + height / 2),
      duration: 0,
    }));
  }
}
