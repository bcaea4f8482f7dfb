/** The arena's view: its games, its leaderboard, and an invitation. */

import { byId, onClick, showPane } from '../elements.js';
import { causeOf } from '../refusal.js';
import { TIMINGS } from '../settings.js';
import { remark } from '../ui/notices.js';
import { addView, currentView, goTo } from '../ui/router.js';
import { GameLists } from './games.js';
import { Invitation } from './invitation.js';
import { drawLeaderboard } from './leaderboard.js';

/** @import {Arena} from './index.js' */

/** @typedef {'games' | 'leaderboard' | 'invite'} Pane */

/** @type {Pane[]} */
const PANES = ['games', 'leaderboard', 'invite'];

export class ArenaView {
  /** @type {Pane} */
  #pane = 'games';
  #message = byId('arena-message', HTMLElement);
  /** @type {Record<Pane, () => unknown>} */
  #draw;
  #invitation;

  /** @param {Arena} arena */
  constructor(arena) {
    const close = () => goTo('board');
    const games = new GameLists(arena.seats, ({ id, outcome }) =>
      this.#attempt(() =>
        (outcome && outcome.result !== '*' ? arena.review(id) : arena.open(id)).then(close),
      ),
    );
    this.#invitation = new Invitation(arena, (work) => this.#attempt(work), close);
    this.#draw = {
      games: () => games.refresh(),
      leaderboard: drawLeaderboard,
      invite: () => this.#invitation.draw(),
    };
    for (const pane of PANES) onClick(`show-arena-${pane}`, () => goTo(`arena/${pane}`));
    addView('arena', { enter: (rest) => this.#show(PANES.find((it) => it === rest) ?? 'games') });
    setInterval(() => {
      const isWatched = currentView() === 'arena' && this.#pane === 'games' && !document.hidden;
      if (isWatched) void this.#attempt(this.#draw.games);
    }, TIMINGS.listRefreshMs);
  }

  /** After a reload, the game comes to the board later than its invitation is asked for. */
  followGame() {
    this.#invitation.draw();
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
      const words = await work();
      this.#message.replaceChildren(...(typeof words === 'string' ? [remark(words, false)] : []));
    } catch (thrown) {
      const cause = causeOf(thrown);
      if (this.#message.textContent !== cause) this.#message.replaceChildren(remark(cause, true));
    }
  }
}
