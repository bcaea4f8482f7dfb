//# allFunctionsCalledOnLoad
/** The strips above and below: each side's name, captured pieces and clock. */

import { pieceName } from '../board/names.js';
import { pieceIcon } from '../board/pieces.js';
import { byId, html, setText } from '../elements.js';
import { say } from '../language.js';
import { known, opposite, shownTag, sideName, sideTag } from '../words.js';
import { ClockFace } from './clock.js';

/** @import {Session, Controller} from '../game/controller.js' */
/** @import {Color, Role} from '../types.js' */

export class PlayerStrip {
  #element;
  #isNear;
  #name = html('span', { class: 'player__name' });
  #note = html('span', { class: 'player__note' });
  #tray = html('div', { class: 'tray', role: 'img' });
  /** @type {Map<string, HTMLElement>} */
  #stacks = new Map();
  #clock = new ClockFace();

  /** @param {boolean} isNear whether this is the side at the bottom of the board */
  constructor(isNear) {
    this.#isNear = isNear;
    this.#element = byId(isNear ? 'near-player' : 'far-player', HTMLElement);
    const title = html('div', { class: 'player__title' }, this.#name, ' ', this.#note);
    this.#element.append(
      html('span', { class: 'player__disc' }),
      html('div', { class: 'player__text' }, title, this.#tray),
      this.#clock.element,
    );
  }

  /** @param {Controller} controller */
  draw(controller) {
    const { session } = controller;
    const color = this.#colorAt(controller);
    const [name, note] = titleOf(session, color);
    setText(this.#name, name);
    setText(this.#note, note);
    this.#element.setAttribute('aria-label', sideName(color));
    this.#element.classList.toggle('player--b', color === 'b');
    this.#element.classList.toggle('player--to-move', isToMove(session, color));
    this.#drawTray(session.scene.captured[color], opposite(color), session.scene.lead[color]);
    this.drawClock(controller);
  }

  /** @param {Controller} controller */
  drawClock(controller) {
    const { session, game } = controller;
    const color = this.#colorAt(controller);
    const left = game ? game.timeLeft()?.[color] : session.scene.clocks[color];
    this.#clock.draw(left ?? null, color, game !== null && isToMove(game, color));
  }

  /** @param {Controller} controller */
  #colorAt({ orientation }) {
    return this.#isNear ? orientation : opposite(orientation);
  }

  /**
   * @param {Role[]} captured
   * @param {Color} color of the captured pieces
   * @param {number} lead in points of material
   */
  #drawTray(captured, color, lead) {
    const names = captured.map((type) => pieceName({ type, color })).join(', ');
    const taken = names
      ? say('player-captured', { pieces: names })
      : say('player-captured-nothing');
    const label = lead ? say('player-ahead', { captured: taken, points: String(lead) }) : taken;
    if (this.#tray.getAttribute('aria-label') === label) return;
    this.#tray.setAttribute('aria-label', label);

    // Stacks that have not changed stay in place, since each icon is a dozen elements to style.
    const stacks = new Map(
      [...new Set(captured)].map((type) => {
        const alike = captured.filter((other) => other === type);
        const key = color + alike.join('');
        return [key, this.#stacks.get(key) ?? createStack(alike, color)];
      }),
    );
    for (const [key, stack] of this.#stacks) if (!stacks.has(key)) stack.remove();
    this.#stacks = stacks;
    [...stacks.values()].forEach((stack, index) => {
      const present = this.#tray.childNodes[index] ?? null;
      if (present !== stack) this.#tray.insertBefore(stack, present);
    });
    this.#tray.childNodes[stacks.size]?.remove();
    if (lead) this.#tray.append(`+${lead}`);
  }
}

/**
 * @param {Role[]} roles
 * @param {Color} color
 */
function createStack(roles, color) {
  return html('span', { class: 'tray__stack' }, ...roles.map((type) => pieceIcon({ type, color })));
}

/**
 * @param {Session} session
 * @param {Color} color
 */
function isToMove(session, color) {
  const { turn, outcome } = session.kind === 'game' ? session.status : session.scene;
  return !outcome && turn === color;
}

/**
 * @param {Session} session
 * @param {Color} color
 * @returns {[name: string, note: string]}
 */
function titleOf(session, color) {
  const tag = sideTag(color);
  if (session.kind === 'analysis') {
    return [
      shownTag(session.study.tag(tag)) || sideName(color),
      known(session.study.tag(`${tag}Elo`)),
    ];
  }
  return session.titleOf(color);
}
