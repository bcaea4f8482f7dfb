//# allFunctionsCalledOnLoad
/** What leads into the page from elsewhere: shared games, and games in the arena. */

import { byId, onClick } from './elements.js';
import { sessionOfPgn } from './game/setup.js';
import { say } from './language.js';
import { attempt, causeOf } from './refusal.js';
import { returnToGame } from './storage/open.js';
import { holdsGame, pgnOfLink, viewOfLink } from './transfer/link.js';
import { dismiss, notify } from './ui/notices.js';

/** @import {Arena} from './arena/index.js' */
/** @import {Controller} from './game/controller.js' */
/** @import {Autosave} from './storage/autosave.js' */
/** @import {LocalStore} from './storage/local-store.js' */
/** @import {Tabs} from './ui/tabs.js' */

export class Links {
  #controller;
  #tabs;
  #local;
  /** @type {Promise<Arena> | null} */
  #arena = null;

  /**
   * @param {Controller} controller
   * @param {Autosave} autosave
   * @param {Tabs} tabs
   * @param {LocalStore} local
   */
  constructor(controller, autosave, tabs, local) {
    this.#controller = controller;
    this.#tabs = tabs;
    this.#local = local;
    addEventListener('hashchange', () => this.follow());
    onClick('return', () => this.#returnToGame(autosave));
  }

  /** As the page starts: what the address names, or else one's own game in the arena. */
  async start() {
    const isLink = /^#\w+=/.test(location.hash);
    await this.follow();
    if (this.#local.keys('kibitzer.seat.').length === 0) return;
    const arena = await this.loadArena();
    if (!isLink) await arena?.resume();
    arena?.remind();
  }

  /** Opens what the address names, if it names anything. */
  async follow() {
    const { hash } = location;
    if (holdsGame(hash)) return this.#openSharedGame(hash);
    if (!hash.startsWith('#arena=')) return;
    const arena = await this.loadArena();
    if (arena) await arena.openLink();
    else notify('link', say('link-no-arena'));
  }

  /** The server shows the arena's button; a static site does not, and loads none of it. */
  loadArena() {
    if (byId('arena', HTMLElement).hidden) return null;
    this.#arena ??= import('./arena/index.js').then(
      ({ Arena }) => new Arena(this.#controller, this.#tabs, this.#local),
    );
    return this.#arena;
  }

  /**
   * A link that opens leaves the address, or a reload would import it a second time. One that
   * fails stays, for a newer version of the page or another browser.
   * @param {string} hash
   */
  async #openSharedGame(hash) {
    try {
      const session = sessionOfPgn(await pgnOfLink(hash));
      const { cursor, orientation } = viewOfLink(hash);
      if (cursor) session.edit((study) => study.follow(Uint32Array.from(cursor)));
      history.replaceState(null, '', location.pathname + location.search);
      dismiss('link');
      this.#controller.open(session, orientation);
    } catch (thrown) {
      notify('link', say('link-not-opened', { cause: causeOf(thrown) }));
    }
  }

  /** @param {Autosave} autosave */
  async #returnToGame(autosave) {
    const { origin } = autosave;
    if (typeof origin === 'string') return (await this.loadArena())?.visit(origin);
    const reopened = attempt(() => (returnToGame(this.#controller, autosave), {}));
    if (!reopened.success) notify('link', reopened.error.message);
  }
}
