/** Files of puzzles: bringing one in, practising it, and taking it away. */

import { html, smallButton } from '../elements.js';
import { block, card, filePicker, hint, link, redraw } from '../insights/parts.js';
import { say } from '../language.js';
import { addPuzzles } from '../learn/intake.js';
import { causeOf } from '../refusal.js';
import { remark } from '../ui/notices.js';

/** @import {Learner} from '../learn/learner.js' */

export class PuzzleImports {
  #learner;
  #list = html('ul', { class: 'entries', tabindex: -1 });
  #message = html('div', { class: 'learn__message', id: 'puzzles-message', 'aria-live': 'polite' });
  #drawn = '';
  element = card(
    'puzzle-files',
    say('puzzles-title'),
    hint(say('puzzles-about')),
    this.#list,
    block(
      'row',
      filePicker(say('puzzles-choose'), 'puzzles-file', (files) => this.take(files)),
    ),
    this.#message,
  );

  /** @param {Learner} learner */
  constructor(learner) {
    this.#learner = learner;
  }

  draw() {
    const files = this.#learner.sources.filter(({ kind }) => kind === 'puzzles');
    if (JSON.stringify(files) === this.#drawn) return;
    this.#drawn = JSON.stringify(files);
    const rows = files.map(({ id, name, count }) =>
      html(
        'li',
        { class: 'entry-row' },
        block(
          'entry-row__text',
          html('strong', { class: 'entry-row__title' }, name),
          hint(say('puzzle-count', { count })),
        ),
        block(
          'row',
          link(say('weakness-practise'), `solve/file/${encodeURIComponent(name)}`, {
            class: 'button button--small',
            'aria-label': say('weakness-practise-named', { name }),
          }),
          smallButton(say('source-remove'), () => this.#remove(id)),
        ),
      ),
    );
    redraw(this.#list, ...rows);
  }

  /** @param {File[]} files */
  async take(files) {
    const outcomes = [];
    const bar = html('progress', { class: 'reviewing__bar', 'aria-label': say('puzzles-rating') });
    for (const file of files) {
      this.#tell(remark(say('puzzles-rating'), false, bar));
      try {
        const { puzzles, leftOut, isCut } = await addPuzzles(this.#learner, file, (value, max) =>
          Object.assign(bar, { max, value }),
        );
        const sentences = [
          say('puzzles-added', { count: puzzles.length, name: file.name }),
          ...(isCut ? [say('puzzles-cut')] : []),
          ...(leftOut.count > 0
            ? [say('puzzles-refused', { count: leftOut.count, cause: leftOut.cause })]
            : []),
        ];
        outcomes.push(remark(sentences.join(' '), false));
      } catch (thrown) {
        outcomes.push(remark(causeOf(thrown), true));
      }
    }
    this.#tell(...outcomes);
  }

  /** @param {string} id what was practised stays in the log, so the file can come back */
  async #remove(id) {
    try {
      await this.#learner.store.remove(id);
      this.#tell();
      await this.#learner.changed();
    } catch (thrown) {
      this.#tell(remark(causeOf(thrown), true));
    }
  }

  /** @param {HTMLElement[]} remarks */
  #tell(...remarks) {
    this.#message.replaceChildren(...remarks);
    this.#message.scrollIntoView({ block: 'nearest' });
  }
}
