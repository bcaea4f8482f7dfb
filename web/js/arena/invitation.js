/** Starting an arena game against a friend or an agent, and handing them their seat. */

import { byId, html, onClick, setEnabled, setText } from '../elements.js';
import { timeControlOf } from '../game/setup.js';
import { say } from '../language.js';
import { CLOCK_PRESETS } from '../settings.js';
import { isLoopback, linkBase } from '../transfer/link.js';
import { copy, fieldOf } from '../ui/forms.js';
import { staying } from '../ui/router.js';
import { opposite } from '../words.js';
import { ask, request, routeOf, statusOf } from './client.js';
import { linkTo } from './seats.js';

/** @import {Color} from '../types.js' */
/** @import {Arena} from './index.js' */

export class Invitation {
  #arena;
  #form = byId('invite-form', HTMLFormElement);
  #submit = byId('create-invitation', HTMLElement);
  #isCreating = false;
  #text = byId('invitation-text', HTMLTextAreaElement);

  /**
   * @param {Arena} arena
   * @param {(work: () => Promise<unknown>) => unknown} attempt shows what goes wrong, or the work's words
   * @param {() => void} close
   */
  constructor(arena, attempt, close) {
    this.#arena = arena;
    const presets = CLOCK_PRESETS.map(({ minutes, increment, speed }, value) =>
      html('option', { value }, `${minutes}+${increment} ${say('clock-speed', { speed })}`),
    );
    byId('invite-clock', HTMLSelectElement).append(...presets);
    this.#form.addEventListener('submit', (event) => {
      event.preventDefault();
      if (!this.#isCreating) attempt(() => this.#createOnce());
    });
    this.#text.addEventListener('click', () => this.#text.select());
    const message = byId('invitation-message', HTMLElement);
    onClick('copy-invitation', () => copy(this.#text, 'invitation', message));
    onClick('to-the-board', close);
    const cancel = onClick('cancel-invitation', () => {
      setEnabled(cancel, false);
      attempt(() => this.#cancel().finally(() => setEnabled(cancel, true)));
    });
    onClick('invite-another', () => this.#showForm(true));
  }

  /** The invitation to the game on the board, if this browser made it, or else the form. */
  draw() {
    const id = this.#arena.game?.report.id ?? '';
    const { token, isForAgent } = this.#arena.seats.held(id)?.invitation ?? {};
    this.#showForm(!token);
    if (!token) return;
    byId('cancel-invitation', HTMLElement).hidden = !this.#arena.game?.canAbort;
    const route = new URL(routeOf(id), linkBase());
    const forAgent = `id: ${id}\ntoken: ${token}\nGET ${route}/view?wait=30\nPOST ${route}/actions`;

    this.#text.value = isForAgent ? forAgent : linkTo(id, token);
    setText(
      byId('invitation-hint', HTMLElement),
      isForAgent
        ? say('invitation-for-agent')
        : say(isLoopback() ? 'invitation-only-here' : 'invitation-for-friend'),
    );
  }

  /** @param {boolean} isShown */
  #showForm(isShown) {
    this.#form.hidden = !isShown;
    byId('invitation', HTMLElement).hidden = isShown;
  }

  async #cancel() {
    const id = this.#arena.game?.report.id ?? '';
    const token = this.#arena.seats.held(id)?.token;
    await request(`${routeOf(id)}/actions`, { token, body: { type: 'abort' } });
    this.#arena.seats.forget(id);
    this.#showForm(true);
    this.#form.querySelector('input')?.focus();
    return say('invitation-cancelled');
  }

  async #createOnce() {
    this.#isCreating = true;
    setEnabled(this.#submit, false);
    try {
      await this.#create();
    } finally {
      this.#isCreating = false;
      setEnabled(this.#submit, true);
    }
  }

  async #create() {
    const value = (/** @type {string} */ name) => fieldOf(this.#form, name).value.trim();
    const isForAgent = value('opponent') === 'agent';
    const isWhite = value('color') === 'random' ? Math.random() < 0.5 : value('color') === 'w';
    const me = { agent: value('me') || say('invitation-host') };
    const them = {
      agent: value('them') || (isForAgent ? say('invitation-agent') : say('invitation-friend')),
    };
    const preset = CLOCK_PRESETS[byId('invite-clock', HTMLSelectElement).selectedIndex - 1];
    const body = {
      white: isWhite ? me : them,
      black: isWhite ? them : me,
      chess960: byId('invite-chess960', HTMLInputElement).checked,
      clock: preset && { ...timeControlOf(preset), afterFirstMoves: true },
    };
    /** @type {{id: string, tokens: Record<Color, string>}} */
    const { id, tokens } = await ask('api/games', { token: value('admin'), body }).catch(
      askForAdmin,
    );
    const own = isWhite ? 'w' : 'b';
    const invitation = { token: tokens[opposite(own)], isForAgent };
    this.#arena.seats.keep(id, { token: tokens[own], invitation });
    await staying(() => this.#arena.open(id, tokens[own]));
    this.draw();
    byId('copy-invitation', HTMLElement).focus();
  }
}

/**
 * @param {unknown} thrown
 * @returns {never}
 */
function askForAdmin(thrown) {
  if (statusOf(thrown) !== 401) throw thrown;
  byId('invite-admin', HTMLElement).hidden = false;
  throw new Error(say('invitation-needs-admin'));
}
