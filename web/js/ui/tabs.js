//# allFunctionsCalledOnLoad
/** Which helper the panel shows: the coach in a game, and any of four at the analysis board. */

import { byId, onClick, showPane } from '../elements.js';

/** @import {Controller} from '../game/controller.js' */
/** @import {Preferences} from '../storage/preferences.js' */

/** @typedef {'engine' | 'coach' | 'review' | 'notes'} Tab */

/** @type {Tab[]} */
const TABS = ['engine', 'coach', 'review', 'notes'];

export class Tabs {
  #controller;
  /** @type {Tab} */
  #chosen = 'engine';
  /** @type {(() => void)[]} */
  #listeners = [];

  /**
   * @param {Controller} controller
   * @param {Preferences} preferences
   */
  constructor(controller, preferences) {
    this.#controller = controller;
    for (const tab of TABS) onClick(`show-${tab}`, () => this.choose(tab));
    controller.listen((event) => {
      // A review is work that somebody has to ask for.
      if (event === 'opened') this.choose(this.#chosen === 'review' ? 'engine' : this.#chosen);
    });
    this.choose(this.#chosen);

    const [coach, warn] = [
      byId('coach-switch', HTMLInputElement),
      byId('warn-switch', HTMLInputElement),
    ];
    coach.addEventListener('change', () => preferences.choose({ coach: coach.checked }));
    warn.addEventListener('change', () => preferences.choose({ warn: warn.checked }));
    preferences.follow((choices) => {
      [coach.checked, warn.checked] = [choices.coach, choices.warn];
      byId('coach', HTMLElement).classList.toggle('coach--off', !choices.coach);
    });
  }

  /** @returns {Tab | null} none in an arena game, whose players are rated without it */
  get current() {
    if (this.#controller.game?.isRemote) return null;
    return this.#controller.game ? 'coach' : this.#chosen;
  }

  /** @param {() => void} listener called after each change */
  follow(listener) {
    this.#listeners.push(listener);
  }

  /** @param {Tab} chosen */
  choose(chosen) {
    this.#chosen = chosen;
    const isGame = this.#controller.game !== null;
    byId('tabs', HTMLElement).hidden = isGame;
    byId('warn-choice', HTMLElement).hidden = !isGame;
    byId('no-help', HTMLElement).hidden = this.current !== null;
    showPane(TABS, this.current);
    for (const listener of this.#listeners) listener();
  }
}
