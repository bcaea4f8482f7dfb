/** What the player has chosen: sound, looks, and the kind of game that they last started. */

import { checkClock, checkSeats } from '../game/setup.js';
import { refusal } from '../refusal.js';

/** @import {TimeControl} from '../../pkg/kibitzer.js' */
/** @import {Human} from '../types.js' */
/** @import {LocalStore} from './local-store.js' */

const KEY = 'kibitzer.settings';
const VERSION = 1;

/**
 * @typedef {object} Choices
 * @property {boolean} muted
 * @property {string} board a name from BOARD_THEMES
 * @property {string} appearance system, light or dark
 * @property {Human | 'random'} side
 * @property {number} depth
 * @property {TimeControl | null} clock
 * @property {boolean} chess960
 */

/** @type {Readonly<Choices>} */
const DEFAULTS = {
  muted: false,
  board: 'wood',
  appearance: 'system',
  side: 'w',
  depth: 2,
  clock: null,
  chess960: false,
};

export class Preferences {
  #local;
  /** @type {((choices: Choices) => void)[]} */
  #listeners = [];

  /** @param {LocalStore} local */
  constructor(local) {
    this.#local = local;
    /** @type {Readonly<Choices>} */
    this.choices = this.#read() ?? DEFAULTS;
    addEventListener('storage', ({ key }) => key === KEY && this.#adopt(this.#read() ?? DEFAULTS));
  }

  /** @param {(choices: Choices) => void} listener called now, and after each change */
  follow(listener) {
    this.#listeners.push(listener);
    listener(this.choices);
  }

  /** @param {Partial<Choices>} changes */
  choose(changes) {
    this.#adopt({ ...this.choices, ...changes });
    this.#local.write(KEY, { version: VERSION, ...this.choices });
  }

  /** @param {Choices} choices */
  #adopt(choices) {
    this.choices = choices;
    for (const listener of this.#listeners) listener(choices);
  }

  #read() {
    return this.#local.read(KEY, 'The saved settings', (value) => {
      const { version, ...stored } = /** @type {Choices & {version: unknown}} */ (value ?? {});
      if (version !== VERSION) throw refusal(`Their format is not version ${VERSION}.`);
      const choices = { ...DEFAULTS, ...stored };
      checkSeats({ human: choices.side === 'random' ? 'w' : choices.side, depth: choices.depth });
      if (choices.clock) checkClock(choices.clock);
      return choices;
    });
  }
}
