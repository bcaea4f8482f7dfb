/** Where the player's games have come from, and the form that brings more. */

import { button, html, smallButton } from '../elements.js';
import { language, say } from '../language.js';
import { block, card, failure, hint, nameOf, pane, paragraph, redraw } from './parts.js';

/** @import {Learner} from '../learn/learner.js' */
/** @import {Bringer} from './bringer.js' */

const SMALL = 'button button--small';

export class GamesPane {
  #learner;
  #bringer;
  #list = html('div', { class: 'learn__card', tabindex: -1 });
  #form = card('more-games', say('sources-more'));
  /** The source whose removal is being asked about. */
  #doomed = '';
  #drawn = '';
  element = pane('games');

  /**
   * @param {Learner} learner
   * @param {Bringer} bringer
   */
  constructor(learner, bringer) {
    this.#learner = learner;
    this.#bringer = bringer;
    const sources = card('sources', say('sources-title'), this.#list, hint(say('sources-levels')));
    this.element.append(block('columns', sources, this.#form));
  }

  enter() {
    this.#doomed = '';
    this.#form.append(this.#bringer.element);
  }

  draw() {
    const sources = this.#learner.sources.filter(
      ({ kind, count }) => kind !== 'puzzles' && (kind !== 'levels' || count > 0),
    );
    const wanted = JSON.stringify([sources, this.#doomed]);
    if (wanted === this.#drawn) return;
    this.#drawn = wanted;
    const rows = sources.map((source) => this.#row(source));
    redraw(
      this.#list,
      rows.length > 0 ? html('ul', { class: 'entries' }, ...rows) : paragraph(say('sources-none')),
    );
  }

  /** @param {Learner['sources'][number]} source */
  #row(source) {
    const { id, kind, name, count, updatedAt } = source;
    const date = new Date(updatedAt).toLocaleDateString(language(), { dateStyle: 'medium' });
    const title = html('strong', { class: 'entry-row__title' }, nameOf(source));
    /** @param {string} doomed */
    const ask = (doomed) => () => ((this.#doomed = doomed), this.draw());
    const removeId = `remove ${id}`.replaceAll(' ', '-');
    if (id === this.#doomed) {
      const remove = button(say('source-remove'), () => this.#remove(id), {
        class: `${SMALL} button--danger`,
      });
      const keep = button(say('source-keep'), ask(''), { class: SMALL, id: removeId });
      const question = html('p', { role: 'alert' }, say('source-question', { count }));
      return html(
        'li',
        { class: 'entry-row' },
        block('entry-row__text', title, question),
        block('row', remove, keep),
      );
    }
    const isSite = kind === 'lichess' || kind === 'chesscom';
    return html(
      'li',
      { class: 'entry-row' },
      block('entry-row__text', title, hint(say('source-size', { count, date }))),
      block(
        'row',
        isSite &&
          smallButton(say('bring-new'), () => this.#bringer.fetchNew([{ site: kind, name }])),
        kind !== 'levels' && button(say('source-remove'), ask(id), { class: SMALL, id: removeId }),
      ),
    );
  }

  /** @param {string} id */
  async #remove(id) {
    try {
      await this.#learner.store.remove(id);
      this.#doomed = '';
      await this.#learner.changed();
    } catch (thrown) {
      this.#drawn = '';
      redraw(
        this.#list,
        failure(thrown, () => this.draw()),
      );
    }
  }
}
