/** The form that brings a player's games, from a site or a file, and what it has to say. */

import { html, setEnabled, setText, smallButton } from '../elements.js';
import { language, say } from '../language.js';
import { Download } from '../learn/download.js';
import { addGames, findGames, readGameFiles } from '../learn/intake.js';
import { causeOf, refusal } from '../refusal.js';
import { LEARNING, LIMITS } from '../settings.js';
import { remark } from '../ui/notices.js';
import { block, filePicker, hint, menu, nameOf } from './parts.js';

/** @import {Site} from '../../pkg/engine.js' */
/** @import {Taken} from '../learn/intake.js' */
/** @import {Learner} from '../learn/learner.js' */

/** @typedef {{site: Site, name: string}} Account */

const SITES = /** @type {const} */ (['lichess', 'chesscom']);
const COUNTDOWN_MS = 1000;

export class Bringer {
  #learner;
  #submit = html(
    'button',
    { class: 'button button--primary', id: 'fetch-games' },
    say('bring-fetch'),
  );
  #isFetching = false;
  element;
  message = html('div', { class: 'learn__message', id: 'learn-message', 'aria-live': 'polite' });

  /** @param {Learner} learner */
  constructor(learner) {
    this.#learner = learner;
    const sites = SITES.map((site, place) => {
      const radio = html('input', { type: 'radio', name: 'site', value: site });
      radio.checked = place === 0;
      return html('label', { class: 'choice' }, radio, html('span', {}, say('site', { site })));
    });
    const name = html('input', {
      class: 'field',
      id: 'account-name',
      required: '',
      autocomplete: 'off',
      autocapitalize: 'none',
      spellcheck: 'false',
      enterkeyhint: 'go',
    });
    const size = menu(
      say('bring-size'),
      'account-size',
      LEARNING.fetchSizes.map((count) => [String(count), count.toLocaleString(language())]),
      String(LEARNING.fetchSizes[0]),
    );
    const legend = html('legend', {}, say('bring-site'));
    const form = html(
      'form',
      { class: 'bring__form' },
      html('fieldset', { class: 'group' }, legend, block('choices', ...sites)),
      block('row', html('label', { class: 'labelled' }, say('bring-name'), name), size.element),
      this.#submit,
    );
    form.addEventListener('submit', (event) => {
      event.preventDefault();
      const site = /** @type {Site} */ (new FormData(form).get('site'));
      void this.#fetch([{ site, name: name.value.trim() }], Number(size.select.value));
    });
    const picker = filePicker(say('bring-file'), 'own-games-file', (it) => this.takeFiles(it));
    this.element = block(
      'bring',
      form,
      block('bring__drop', picker, hint(say('bring-drop'))),
      hint(say('bring-private')),
    );
  }

  get accounts() {
    return this.#learner.sources.flatMap(({ kind, name }) =>
      SITES.filter((site) => site === kind).map((site) => ({ site, name })),
    );
  }

  /** @param {Account[]} accounts */
  fetchNew(accounts = this.accounts) {
    void this.#fetch(accounts);
  }

  /** @param {File[]} files */
  takeFiles(files) {
    return this.takePgn(readGameFiles(files));
  }

  /**
   * @param {string | Promise<string>} pgn
   * @param {string} [chosen] whose games they are
   */
  async takePgn(pgn, chosen) {
    this.#tell(say('import-reading'));
    try {
      await this.#add(await pgn, chosen);
    } catch (thrown) {
      this.#tell(causeOf(thrown), true, {});
    }
  }

  /**
   * @param {string} pgn
   * @param {string} [chosen]
   * @returns {Promise<void>}
   */
  async #add(pgn, chosen) {
    const found = await findGames(this.#learner, pgn, chosen);
    const { player, names, leftOut, isCut } = found;
    if (names.length === 0) throw refusal(say('bring-none', { cause: leftOut.cause }).trim());
    if (player === null) {
      const choices = Object.fromEntries(
        names.map((name) => [name, () => this.takePgn(pgn, name)]),
      );
      return this.#tell(say('bring-whose'), false, choices);
    }
    const id = `file ${player.toLowerCase()}`;
    const taken = await addGames(this.#learner, { id, kind: 'file', name: player }, found);
    const cut = isCut ? [say('bring-cut', { count: LIMITS.gamesKeptAtOnce })] : [];
    this.#tell([...describe(taken, player), ...cut].join(' '), false, {});
  }

  /**
   * @param {Account[]} accounts
   * @param {number} [most]
   */
  async #fetch(accounts, most) {
    if (this.#isFetching) return;
    this.#isFetching = true;
    setEnabled(this.#submit, false);
    const outcomes = [];
    let hasFailed = false;
    for (const account of accounts) {
      const { site, name } = account;
      const text = html('p', {});
      // The count is not read out each time that it changes.
      const count = html('span', { 'aria-hidden': 'true' });
      const draw = () => {
        const seconds = Math.ceil((download.waitsUntil - Date.now()) / 1000);
        const { added } = download.taken;
        const isWaiting = download.waitsUntil > 0;
        setText(
          text,
          isWaiting ? say('bring-waiting', { site }) : say('bring-fetching', { site, name }),
        );
        if (isWaiting) setText(count, say('bring-seconds', { count: Math.max(0, seconds) }));
        else setText(count, added > 0 ? say('game-count', { count: added }) : '');
      };
      const download = new Download(this.#learner, account, draw);
      const stop = smallButton(say('bring-stop'), () => download.stop());
      this.message.replaceChildren(remark(text, false, block('row', count, stop)));
      const timer = setInterval(draw, COUNTDOWN_MS);
      draw();
      try {
        await download.run(most);
        outcomes.push(...describe(download.taken, nameOf(download.source)));
      } catch (thrown) {
        const { added } = download.taken;
        hasFailed ||= !download.isStopped;
        outcomes.push(download.isStopped ? say('bring-stopped') : causeOf(thrown));
        if (added > 0) outcomes.push(say('bring-kept', { count: added }));
      }
      clearInterval(timer);
      if (download.isStopped) break;
    }
    this.#tell(outcomes.join(' '), hasFailed, {});
    this.#isFetching = false;
    setEnabled(this.#submit, true);
  }

  /**
   * @param {string} text
   * @param {boolean} isError
   * @param {Record<string, () => unknown>} [actions] with any at all, it can be dismissed
   */
  #tell(text, isError = false, actions) {
    const dismiss = () => this.message.replaceChildren();
    const all = actions
      ? [...Object.entries(actions), /** @type {const} */ ([say('dismiss'), dismiss])]
      : [];
    const buttons = block('row', ...all.map(([label, action]) => smallButton(label, action)));
    this.message.replaceChildren(remark(html('p', {}, text), isError, buttons));
    this.message.scrollIntoView({ block: 'nearest' });
  }
}

/**
 * @param {Taken} taken
 * @param {string} name
 */
function describe({ added, old, others, refused, cause }, name) {
  return [
    say('bring-added', { count: added, name }),
    added > 0 && old > 0 && say('bring-old', { count: old }),
    others > 0 && say('bring-others', { count: others }),
    refused > 0 && say('bring-refused', { count: refused, cause }),
  ].filter((sentence) => sentence !== false);
}
