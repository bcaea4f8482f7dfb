//# allFunctionsCalledOnLoad
/** The library's store, whose code the first board does not wait for. */

/** @import {Notices} from './autosave.js' */
/** @import {GameStore} from './game-store.js' */
/** @import {Slots} from './slots.js' */

export class LazyStore {
  #slots;
  #notices;
  /** @type {Promise<GameStore> | null} */
  #store = null;

  /**
   * @param {Slots} slots
   * @param {Notices} notices
   */
  constructor(slots, notices) {
    this.#slots = slots;
    this.#notices = notices;
  }

  load() {
    this.#store ??= import('./game-store.js').then(
      ({ GameStore }) => new GameStore(this.#slots, this.#notices),
      (thrown) => {
        this.#store = null;
        throw thrown;
      },
    );
    return this.#store;
  }

  /**
   * A failure gives `null`. It leaves the game in its slot, and the store has said so.
   * @template T
   * @param {(store: GameStore) => Promise<T>} question
   */
  ask(question) {
    return this.load()
      .then(question)
      .catch(() => null);
  }
}
