/**
 * Fetches a player's games from a site. The engine's `Fetch` says what to ask for and what an answer
 * means, and this carries the requests: one at a time, across all tabs.
 */

import { refusal } from '../refusal.js';
import { LEARNING } from '../settings.js';
import { addGames, findGames } from './intake.js';

/** @import {FetchEvent, FetchStep, Site} from '../../pkg/engine.js' */
/** @import {Taken} from './intake.js' */
/** @import {Learner} from './learner.js' */

/** No site is left alone for longer, whatever the time of day was when it asked. */
const LONGEST_WAIT_MS = 3600_000;

export class Download {
  #learner;
  #onChange;
  #stopper = new AbortController();
  source;
  /** @type {Taken} */
  taken = { added: 0, old: 0, others: 0, refused: 0, cause: '' };
  /** When the next request may be made, while the site has asked for a pause. */
  waitsUntil = 0;

  /**
   * @param {Learner} learner
   * @param {{site: Site, name: string}} account
   * @param {() => void} onChange
   */
  constructor(learner, { site, name }, onChange) {
    this.#learner = learner;
    this.source = { id: '', kind: site, name, most: 0 };
    this.#onChange = onChange;
  }

  get isStopped() {
    return this.#stopper.signal.aborted;
  }

  stop() {
    this.#stopper.abort();
  }

  /**
   * Each game is stored as it arrives, so a failure or a stop loses none.
   * @param {number} [most] how many of the newest games to have; without it, just what is new
   */
  run(most) {
    const { signal } = this.#stopper;
    return navigator.locks.request('kibitzer.learn.download', { signal }, async () => {
      const { store, worker } = this.#learner;
      const { kind } = this.source;
      const { name } = await worker.ask('startFetch', kind, this.source.name, undefined, 1);
      const id = `${kind} ${name.toLowerCase()}`;
      const known = (await store.sources()).find((source) => source.id === id);
      // The size is stored with the first game, so that a fetch that broke off is made again in full.
      this.source = { id, kind, name, most: Math.max(most ?? 0, known?.most ?? 0) };
      let step = await worker.ask('startFetch', kind, name, known?.bookmark, this.source.most);
      while (step.request) step = await this.#request(step);
      await store.addGames({ ...this.source, bookmark: step.bookmark ?? undefined }, []);
      await this.#learner.changed();
    });
  }

  /** @param {FetchStep} first */
  async #request(first) {
    let step = first;
    const { url = '', accept = '', isStreamed = false } = step.request ?? {};
    const { worker, choices } = this.#learner;
    /** @param {FetchEvent} event */
    const advance = async (event) => {
      step = await worker.ask('advanceFetch', step.state, event);
      if (step.games.length > 0) await this.#store(step.games);
    };
    await this.#waitForSite();
    const silence = new AbortController();
    const end = () => silence.abort();
    /**
     * A connection may fall silent without failing.
     * @template T
     * @param {Promise<T>} arrival
     */
    const patiently = (arrival) => {
      const timer = setTimeout(end, LEARNING.siteSilenceMs);
      return arrival
        .finally(() => clearTimeout(timer))
        .catch(() => Promise.reject(refusal(step.outage)));
    };
    this.#stopper.signal.addEventListener('abort', end);
    try {
      const { status, headers, body } = await patiently(
        fetch(url, {
          headers: { accept },
          credentials: 'omit',
          referrerPolicy: 'no-referrer',
          cache: 'no-cache',
          signal: silence.signal,
        }),
      );
      await advance({ status: { code: status, retryAfter: headers.get('retry-after') ?? '' } });
      if (step.waitMs !== null) {
        choices.choose({ [this.source.kind]: Date.now() + step.waitMs });
        return step;
      }
      const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
      let text = '';
      while (reader) {
        const { done, value } = await patiently(reader.read());
        if (done) break;
        text += value;
        const wholeLines = isStreamed ? text.lastIndexOf('\n') + 1 : 0;
        if (wholeLines > 0) await advance({ text: text.slice(0, wholeLines) });
        text = text.slice(wholeLines);
      }
      await advance({ text });
      await advance('end');
      return step;
    } finally {
      this.#stopper.signal.removeEventListener('abort', end);
      end();
    }
  }

  /** @param {string[]} games */
  async #store(games) {
    const found = await findGames(this.#learner, games.join('\n\n'), this.source.name);
    const more = await addGames(this.#learner, this.source, found);
    for (const count of /** @type {const} */ (['added', 'old', 'others', 'refused'])) {
      this.taken[count] += more[count];
    }
    this.taken.cause ||= more.cause;
    this.#onChange();
  }

  /** The pause is stored, so that neither a reload nor another tab cuts it short. */
  async #waitForSite() {
    const { signal } = this.#stopper;
    const asked = this.#learner.choices.chosen[this.source.kind] - Date.now();
    if (asked > 0 && !signal.aborted) {
      const waitMs = Math.min(asked, LONGEST_WAIT_MS);
      this.waitsUntil = Date.now() + waitMs;
      this.#onChange();
      await new Promise((resolve) => {
        setTimeout(resolve, waitMs);
        signal.addEventListener('abort', resolve);
      });
      this.waitsUntil = 0;
      this.#onChange();
    }
    signal.throwIfAborted();
  }
}
