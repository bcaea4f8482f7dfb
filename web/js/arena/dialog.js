/** The arena's dialog: its games, its leaderboard, and an invitation. */

import { menuDialog } from '../dialogs/dialog.js';
import { byId, onClick, showPane } from '../elements.js';
import { causeOf } from '../refusal.js';
import { TIMINGS } from '../settings.js';
import { remark } from '../ui/notices.js';
import { GameLists } from './games.js';
import { Invitation } from './invitation.js';
import { drawLeaderboard } from './leaderboard.js';

/** @import {Arena} from './index.js' */

/** @typedef {'games' | 'leaderboard' | 'invite'} Pane */

/** @type {Pane[]} */
const PANES = ['games', 'leaderboard', 'invite'];

export class ArenaDialog {
  /** @type {Pane} */
  #pane = 'games';
  #dialog = menuDialog('arena', () => this.#show(this.#pane));
  #message = byId('arena-message', HTMLElement);
  /** @type {Record<Pane, () => unknown>} */
  #draw;

  /** @param {Arena} arena */
  constructor(arena) {
    const close = () => this.#dialog.close();
    const games = new GameLists(arena.seats, ({ id, outcome }) =>
      this.#attempt(() => (outcome ? arena.review(id) : arena.open(id)).then(close)),
    );
    const invitation = new Invitation(arena, (work) => this.#attempt(work), close);
    this.#draw = {
      games: () => games.refresh(),
      leaderboard: drawLeaderboard,
      invite: () => invitation.draw(),
    };
    for (const pane of PANES) onClick(`show-arena-${pane}`, () => this.#show(pane));
    setInterval(() => {
      const isWatched = this.#dialog.open && this.#pane === 'games' && !document.hidden;
      if (isWatched) void this.#attempt(this.#draw.games);
    }, TIMINGS.listRefreshMs);
  }

  /** @param {Pane} chosen */
  #show(chosen) {
    this.#pane = chosen;
    showPane(
      PANES.map((pane) => `arena-${pane}`),
      `arena-${chosen}`,
    );
    void this.#attempt(this.#draw[chosen]);
  }

  /** @param {() => unknown} work */
  async #attempt(work) {
    try {
      await work();
      this.#message.replaceChildren();
    } catch (thrown) {
      const cause = causeOf(thrown);
      if (this.#message.textContent !== cause) this.#message.replaceChildren(remark(cause, true));
    }
  }
}
