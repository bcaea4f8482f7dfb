/** The dialog that starts a game, from the usual start or from a position on the board. */

import { levels } from '../../pkg/kibitzer.js';
import { pieceIcon } from '../board/pieces.js';
import { byId, html, setText } from '../elements.js';
import { difficultyIn, ratingOf, shortName } from '../game/difficulty.js';
import { newGame, timeControlOf } from '../game/setup.js';
import { say } from '../language.js';
import { CLOCK_PRESETS, LIMITS, RATINGS, TOP_DEPTH, TOP_LEVEL } from '../settings.js';
import { choice, fieldOf } from '../ui/forms.js';
import { sideName } from '../words.js';
import { menuDialog } from './dialog.js';

/** @import {Study} from '../../pkg/kibitzer.js' */
/** @import {Difficulty} from '../game/difficulty.js' */
/** @import {Controller} from '../game/controller.js' */
/** @import {Choices, Preferences} from '../storage/preferences.js' */
/** @import {Color, Role} from '../types.js' */

export class NewGameDialog {
  #controller;
  #preferences;
  #dialog = menuDialog('new-game', () => this.#prepare(null));
  #form = byId('new-game-form', HTMLFormElement);
  /**
   * The line to play on from.
   * @type {Study | null}
   */
  #line = null;

  /**
   * @param {Controller} controller
   * @param {Preferences} preferences
   */
  constructor(controller, preferences) {
    this.#controller = controller;
    this.#preferences = preferences;
    this.#form.addEventListener('change', () => this.#showRelevantFields());
    this.#form.addEventListener('submit', (event) => {
      event.preventDefault();
      this.#start();
    });
  }

  /** @param {Study} line now owned by this object */
  playOnFrom(line) {
    this.#prepare(line);
    this.#dialog.showModal();
  }

  /** @param {Study | null} line */
  #prepare(line) {
    // Built on first use, so that the first board is drawn sooner.
    if (!this.#form.elements.namedItem('side')) buildChoices();
    this.#line?.free();
    this.#line = line;
    const { side, difficulty, clock, chess960 } = this.#preferences.choices;
    setText(
      byId('new-game-title', HTMLElement),
      line ? say('new-game-from-here') : say('new-game'),
    );
    this.#field('side').value = line ? line.scene().turn : side;
    this.#field('difficulty').value = 'rating' in difficulty ? 'rating' : shortName(difficulty);
    this.#field('rating').value = String(ratingOf(difficulty) ?? RATINGS.most);
    this.#field('variant').value = chess960 ? 'chess960' : 'standard';

    const preset = CLOCK_PRESETS.findIndex((setting) => {
      const { baseMs, incrementMs } = timeControlOf(setting);
      return baseMs === clock?.baseMs && incrementMs === clock.incrementMs;
    });
    this.#field('clock').value = clock ? String(preset < 0 ? 'custom' : preset) : 'none';
    if (clock && preset < 0) {
      this.#field('minutes').value = String(clock.baseMs / 60_000);
      this.#field('increment').value = String((clock.incrementMs ?? 0) / 1000);
    }
    this.#showRelevantFields();
  }

  /** A disabled group is also left out of the form's validation. */
  #showRelevantFields() {
    const isAgainstComputer = this.#field('side').value !== 'both';
    const relevance = {
      'difficulty-group': isAgainstComputer,
      'custom-rating': this.#field('difficulty').value === 'rating' && isAgainstComputer,
      'custom-clock': this.#field('clock').value === 'custom',
      'variant-group': !this.#line,
      'numbered-start': !this.#line && this.#field('variant').value === 'chess960',
    };
    for (const [id, isRelevant] of Object.entries(relevance)) {
      const group = byId(id, HTMLFieldSetElement);
      group.hidden = group.disabled = !isRelevant;
    }
    setText(byId('difficulty-hint', HTMLElement), describe(this.#chosenDifficulty()));
  }

  #start() {
    const side = /** @type {Choices['side']} */ (this.#field('side').value);
    const difficulty = this.#chosenDifficulty();
    const chess960 = this.#field('variant').value === 'chess960';
    const [clock, number] = [this.#chosenClock(), this.#field('number').value];
    this.#preferences.choose({ difficulty, clock, ...(this.#line ? {} : { side, chess960 }) });

    const human = side === 'random' ? (Math.random() < 0.5 ? 'w' : 'b') : side;
    const start = chess960 && number !== '' ? Number(number) : chess960;
    this.#dialog.close();
    const options = /** @type {const} */ ({ human, ...difficulty, clock, chess960: start });
    this.#controller.open(newGame(options, this.#line ?? undefined));
  }

  #chosenDifficulty() {
    const [kind = '', number] = this.#field('difficulty').value.split(' ');
    if (kind === 'rating') {
      // The form is not sent with a rating out of range, unless that field is hidden.
      const typed = Math.round(Number(this.#field('rating').value));
      return { rating: Math.min(Math.max(typed, RATINGS.least), RATINGS.most) };
    }
    return difficultyIn({ [kind]: Number(number) });
  }

  #chosenClock() {
    const { value } = this.#field('clock');
    if (value === 'custom') {
      const [minutes, increment] = [this.#field('minutes').value, this.#field('increment').value];
      return timeControlOf({ minutes: Number(minutes), increment: Number(increment) });
    }
    const preset = CLOCK_PRESETS[Number(value)];
    return preset ? timeControlOf(preset) : null;
  }

  /** @param {string} name */
  #field(name) {
    return fieldOf(this.#form, name);
  }
}

/** @param {Difficulty} difficulty */
function describe(difficulty) {
  if ('depth' in difficulty) {
    return say('new-game-depth-hint', { depth: difficulty.depth });
  }
  if ('rating' in difficulty) return say('new-game-rating-hint');
  const { name = '', rating = '' } = levels()[difficulty.level - 1] ?? {};
  return say('new-game-level-hint', {
    key: `level-${difficulty.level}`,
    name,
    rating: String(rating),
    scale: difficulty.level === TOP_LEVEL ? 'engines' : 'lichess',
  });
}

function buildChoices() {
  /** @type {(type: Role, ...colors: Color[]) => HTMLElement} */
  const pieces = (type, ...colors) =>
    html('span', { class: 'choice__pieces' }, ...colors.map((color) => pieceIcon({ type, color })));
  /** @param {string} text */
  const note = (text) => html('span', { class: 'choice__note' }, text);

  byId('side-choices', HTMLElement).append(
    choice('side', 'w', pieces('k', 'w'), sideName('w')),
    choice('side', 'b', pieces('k', 'b'), sideName('b')),
    choice('side', 'random', pieces('p', 'w', 'b'), say('random')),
    choice('side', 'both', pieces('k', 'w', 'b'), say('new-game-both')),
  );
  byId('level-choices', HTMLElement).append(
    ...levels().map(({ level, name, rating }) => {
      const card = choice('difficulty', shortName({ level }), String(level), note(String(rating)));
      const key = `level-${level}`;
      const label = say('new-game-level', {
        level: String(level),
        key,
        name,
        rating: String(rating),
      });
      card.firstElementChild?.setAttribute('aria-label', label);
      card.title = say('level-name', { key, name });
      return card;
    }),
  );
  byId('depth-choices', HTMLElement).append(
    choice('difficulty', 'rating', say('new-game-rating')),
    ...Array.from({ length: TOP_DEPTH }, (_, index) =>
      choice(
        'difficulty',
        shortName({ depth: index + 1 }),
        say('new-game-depth', { depth: index + 1 }),
      ),
    ),
  );
  byId('clock-choices', HTMLElement).append(
    choice('clock', 'none', say('none')),
    ...CLOCK_PRESETS.map(({ minutes, increment, speed }, index) =>
      choice('clock', index, `${minutes}+${increment}`, note(say('clock-speed', { speed }))),
    ),
    choice('clock', 'custom', say('new-game-custom')),
  );
  const rating = byId('opponent-rating', HTMLInputElement);
  [rating.min, rating.max] = [String(RATINGS.least), String(RATINGS.most)];
  const minutes = byId('clock-minutes', HTMLInputElement);
  minutes.min = String(LIMITS.leastChosenClockMs / 60_000);
  minutes.max = String(LIMITS.clockMs / 60_000);
  byId('clock-increment', HTMLInputElement).max = String(LIMITS.clockMs / 1000);
}
