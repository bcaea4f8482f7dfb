//# allFunctionsCalledOnLoad
/**
 * The right to play a game, which one tab holds at a time. A page that is served over plain HTTP
 * has no Web Locks; there, the tab that wrote the game last plays it.
 */

export class GameLock {
  /**
   * The game whose lock is held or awaited.
   * @type {string | null}
   */
  #id = null;
  #isHeld = false;
  #done = new AbortController();
  /** Called when another tab takes the lock away. */
  onLost = () => {};

  /**
   * Takes the lock, unless another tab has it.
   * @param {string} id
   * @returns {Promise<boolean>}
   */
  async takeIfFree(id) {
    if (!navigator.locks) return true;
    return new Promise((resolve) => this.#hold(id, { ifAvailable: true }, resolve));
  }

  /**
   * Takes the lock from any tab that has it.
   * @param {string} id
   */
  take(id) {
    if (id !== this.#id || !this.#isHeld) this.#hold(id, { steal: true }, () => {});
  }

  /**
   * @param {string} id
   * @param {() => void} listener called once no tab holds the lock
   * @param {number} delayMs before it begins to look
   */
  whenFree(id, listener, delayMs = 0) {
    const signal = this.#begin(id, false);
    const look = () => navigator.locks?.request(nameOf(id), { signal }, listener).catch(() => {});
    if (delayMs > 0) setTimeout(look, delayMs);
    else void look();
  }

  release() {
    this.#begin(null, false);
  }

  /**
   * @param {string} id
   * @param {LockOptions} options
   * @param {(isGranted: boolean) => void} answer
   */
  #hold(id, options, answer) {
    const signal = this.#begin(id, true);
    const released = new Promise((resolve) => signal.addEventListener('abort', resolve));
    const request = navigator.locks?.request(nameOf(id), options, (lock) => {
      if (!lock && !signal.aborted) this.#isHeld = false;
      answer(lock !== null);
      return lock && released;
    });
    request?.catch(({ name }) => {
      // Where the browser blocks storage it refuses locks too, and tabs share nothing.
      if (name !== 'AbortError') return answer(true);
      if (signal.aborted) return;
      this.#isHeld = false;
      this.onLost();
    });
  }

  /**
   * @param {string | null} id
   * @param {boolean} isHeld
   */
  #begin(id, isHeld) {
    this.#done.abort();
    [this.#id, this.#isHeld, this.#done] = [id, isHeld, new AbortController()];
    return this.#done.signal;
  }
}

/** @param {string} id */
function nameOf(id) {
  return `kibitzer.game.${id}`;
}
