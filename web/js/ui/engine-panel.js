/** The engine's view of an analysis board: its best lines, the bar beside the board, and arrows. */

import { byId, html, setText, smallButton } from '../elements.js';
import { Analyst } from '../game/analyst.js';
import { say } from '../language.js';
import { ANALYSIS } from '../settings.js';
import { EngineWorker } from '../worker/engine-worker.js';

/** @import {ReportedLine} from '../../pkg/engine.js' */
/** @import {Inquiry} from '../game/analyst.js' */
/** @import {Controller} from '../game/controller.js' */
/** @import {Preferences} from '../storage/preferences.js' */
/** @import {MainBoard} from './main-board.js' */
/** @import {Tabs} from './tabs.js' */

const WHITES_SHARE_BY_RESULT = { '1-0': 1, '0-1': 0, '1/2-1/2': 0.5 };

export class EnginePanel {
  #controller;
  #mainBoard;
  #tabs;
  #again;
  #switch = byId('engine-switch', HTMLInputElement);
  #bar = byId('eval-bar', HTMLElement);
  /** @type {Row[]} */
  #rows = [];

  /**
   * @param {Controller} controller
   * @param {MainBoard} mainBoard
   * @param {Preferences} preferences
   * @param {Tabs} tabs
   */
  constructor(controller, mainBoard, preferences, tabs) {
    this.#controller = controller;
    this.#mainBoard = mainBoard;
    this.#tabs = tabs;
    preferences.follow(({ engine }) => (this.#switch.checked = engine));
    this.#switch.addEventListener('change', () => {
      preferences.choose({ engine: this.#switch.checked });
    });
    // The rows stay, so that a click or the keyboard's focus survives the next report.
    this.#rows = Array.from(
      { length: ANALYSIS.lines },
      () => new Row((uci) => controller.move(uci)),
    );
    byId('engine-lines', HTMLElement).append(...this.#rows.map((row) => row.element));

    const analyst = new Analyst(controller, new EngineWorker(), (inquiry) => this.#draw(inquiry));
    this.#again = smallButton(say('try-again'), () => analyst.retry());
    byId('engine-progress', HTMLElement).after(this.#again);
    const follow = () => analyst.want(tabs.current === 'engine' && preferences.choices.engine);
    tabs.follow(follow);
    preferences.follow(follow);
  }

  /** @param {Inquiry | null} inquiry */
  #draw(inquiry) {
    const isShown = this.#tabs.current === 'engine';
    const lines = inquiry?.report?.lines ?? [];
    const arrows = lines.filter((line) => line.isClose).map((line) => line.path);
    this.#mainBoard.point(this.#controller, arrows);
    this.#bar.hidden = byId('engine-lines', HTMLElement).hidden = !isShown || !this.#switch.checked;
    if (!isShown) return;

    this.#again.hidden = !inquiry?.failure;
    setText(byId('engine-progress', HTMLElement), progressOf(inquiry));
    this.#rows.forEach((row, index) => row.draw(lines[index]));
    this.#drawBar(lines[0]);
  }

  /**
   * Until the first report on a new position, the bar stays where it was.
   * @param {ReportedLine | undefined} best
   */
  #drawBar(best) {
    const { orientation, session } = this.#controller;
    const result = session.scene.outcome?.result;
    const share = result ? WHITES_SHARE_BY_RESULT[result] : best?.whitesShare;
    this.#bar.classList.toggle('eval-bar--flipped', orientation === 'b');
    if (share === undefined) return;
    this.#bar.style.setProperty('--whites-share', String(share));
    this.#bar.setAttribute('aria-valuenow', String(Math.round(share * 100)));
    this.#bar.setAttribute('aria-valuetext', result ?? best?.verdict ?? '');
  }
}

/** One line, as a button that plays its first move. */
class Row {
  #verdict = html('span', { class: 'engine__verdict' });
  #moves = html('span', { class: 'engine__moves' });
  element = html('button', { type: 'button', class: 'engine__line' }, this.#verdict, this.#moves);
  /** @type {ReportedLine | undefined} */
  #line;

  /** @param {(uci: string) => unknown} play */
  constructor(play) {
    this.element.addEventListener('click', () => this.#line && play(this.#line.uci));
  }

  /** @param {ReportedLine | undefined} line */
  draw(line) {
    this.#line = line;
    setText(this.#verdict, line?.verdict ?? '');
    setText(this.#moves, line?.moves ?? '');
    this.#verdict.classList.toggle('engine__verdict--b', (line?.whitesShare ?? 1) < 0.5);
    this.element.setAttribute('aria-disabled', String(!line));
    this.element.setAttribute(
      'aria-label',
      line ? `${line.verdict} ${line.moves}` : say('engine-no-line'),
    );
  }
}

/** @param {Inquiry | null} inquiry */
function progressOf(inquiry) {
  if (!inquiry) return '';
  if (inquiry.failure) return say('engine-failed', { cause: inquiry.failure });
  if (!inquiry.report) return say('thinking');
  return say(inquiry.isDone ? 'engine-depth' : 'engine-deepening', { depth: inquiry.report.depth });
}
