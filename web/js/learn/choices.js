/** The few small things that the view of learning remembers, in `localStorage`. */

import { say } from '../language.js';
import { refusal } from '../refusal.js';

/** @import {LocalStore} from '../storage/local-store.js' */

const KEY = 'kibitzer.learn';
const VERSION = 1;

const DEFAULTS = {
  /** Whether the player has stopped the reviews. */
  isPaused: false,
  /** The source whose games are looked at, or `''` for all. */
  source: '',
  /** When each site that has answered 429 may be asked again. */
  lichess: 0,
  chesscom: 0,
};

/** @typedef {typeof DEFAULTS} Chosen */

export class Choices {
  #local;
  #onChange;
  chosen = DEFAULTS;

  /**
   * @param {LocalStore} local
   * @param {() => void} onChange in this tab or another
   */
  constructor(local, onChange) {
    this.#local = local;
    this.#onChange = onChange;
    this.#read();
    local.write(KEY, { version: VERSION, ...this.chosen });
    addEventListener('storage', ({ key }) => key === KEY && (this.#read(), onChange()));
  }

  /** @param {Partial<Chosen>} changes */
  choose(changes) {
    this.chosen = { ...this.chosen, ...changes };
    this.#local.write(KEY, { version: VERSION, ...this.chosen });
    this.#onChange();
  }

  #read() {
    const read = this.#local.read(KEY, 'learning', (value) => {
      const { version, ...stored } = /** @type {Chosen & {version: unknown}} */ (value ?? {});
      if (version !== VERSION) throw refusal(say('stored-settings-version', { version: VERSION }));
      for (const name of /** @type {(keyof Chosen)[]} */ (Object.keys(DEFAULTS))) {
        if (typeof stored[name] !== typeof DEFAULTS[name]) {
          throw refusal(say('stored-settings-damaged', { name }));
        }
      }
      return stored;
    });
    this.chosen = read ?? DEFAULTS;
  }
}
