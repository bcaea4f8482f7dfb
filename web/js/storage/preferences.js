/** What the player has chosen: sound, looks, and the kind of game that they last started. */

import { difficultyIn, wholeNumber } from '../game/difficulty.js';
import { checkClock, pairingIn } from '../game/setup.js';
import { say } from '../language.js';
import { refusal } from '../refusal.js';
import { OWN_RATINGS } from '../settings.js';

/** @import {TimeControl} from '../../pkg/kibitzer.js' */
/** @import {Difficulty} from '../game/difficulty.js' */
/** @import {Human} from '../types.js' */
/** @import {LocalStore} from './local-store.js' */

const KEY = 'kibitzer.settings';
const VERSION = 2;
/** Version 1 lacks some of the choices, which take their defaults. */
const VERSIONS = /** @type {unknown[]} */ ([1, VERSION]);

/**
 * @typedef {object} Choices
 * @property {boolean} muted
 * @property {string} board a name from BOARD_THEMES
 * @property {string} appearance system, light or dark
 * @property {Human | 'random'} side
 * @property {Difficulty} difficulty stored as the `level`, the `rating` or the `depth` in it
 * @property {TimeControl | null} clock
 * @property {boolean} chess960
 * @property {boolean} engine whether it runs at the analysis board
 * @property {boolean} coach whether its panel is open
 * @property {boolean} warn whether it warns before a blunder
 * @property {number} ownRating the player's, for the coach; 0 if it is not given
 * @property {string} language its tag, or empty for the browser's
 * @property {string} letters of the pieces: own for the language's, en or figurines
 */

/** @typedef {Partial<Choices> & Record<'version' | 'level' | 'rating' | 'depth', unknown>} Stored */

/** @type {Readonly<Choices>} */
const DEFAULTS = {
  muted: false,
  board: 'wood',
  appearance: 'system',
  side: 'w',
  difficulty: { level: 3 },
  clock: null,
  chess960: false,
  engine: true,
  coach: true,
  warn: false,
  ownRating: 0,
  language: '',
  letters: 'own',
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
    const { difficulty, ...others } = this.choices;
    this.#local.write(KEY, { version: VERSION, ...others, ...difficulty });
  }

  /** @param {Choices} choices */
  #adopt(choices) {
    this.choices = choices;
    for (const listener of this.#listeners) listener(choices);
  }

  #read() {
    return this.#local.read(KEY, 'settings', (value) => {
      const { version, level, rating, depth, ...stored } = /** @type {Stored} */ (value ?? {});
      if (!VERSIONS.includes(version))
        throw refusal(say('stored-settings-version', { version: VERSION }));
      const isChosen = [level, rating, depth].some((it) => it !== undefined);
      const difficulty = isChosen ? difficultyIn({ level, rating, depth }) : DEFAULTS.difficulty;
      const choices = { ...DEFAULTS, ...stored, difficulty };
      if (choices.side !== 'random') pairingIn({ human: choices.side, ...difficulty });
      if (choices.ownRating !== 0) wholeNumber('ownRating', choices.ownRating, OWN_RATINGS);
      if (choices.clock !== null) checkClock(choices.clock);
      for (const name of /** @type {(keyof Choices)[]} */ (Object.keys(DEFAULTS))) {
        if (typeof choices[name] !== typeof DEFAULTS[name])
          throw refusal(say('stored-settings-damaged', { name }));
      }
      return choices;
    });
  }
}
