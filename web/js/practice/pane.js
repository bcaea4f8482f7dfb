/** What there is to practise: today's set, each weakness, the basic endings, and files of puzzles. */

import { html, icon } from '../elements.js';
import { diagramOf } from '../insights/examples.js';
import {
  block,
  card,
  failure,
  hint,
  link,
  pane,
  paragraph,
  redraw,
  waiting,
} from '../insights/parts.js';
import { practiseLink } from '../insights/weakness.js';
import { say } from '../language.js';
import { PuzzleImports } from './imports.js';
import { drawFigures, drawSteps } from './standing.js';

/** @import {DailySet, Ending, Insights} from '../../pkg/engine.js' */
/** @import {Learner} from '../learn/learner.js' */

export class PracticePane {
  #learner;
  #main = html('div', { class: 'learn__pane', tabindex: -1 });
  /**
   * What the pane was last drawn from.
   * @type {unknown[]}
   */
  #drawn = [];
  imports;
  element = pane('practice');

  /** @param {Learner} learner */
  constructor(learner) {
    this.#learner = learner;
    this.imports = new PuzzleImports(learner);
    const worksheet = card(
      'worksheet-offer',
      say('worksheet-offer'),
      hint(say('worksheet-about')),
      block('row', link(say('worksheet-make'), 'worksheet', { id: 'make-worksheet' })),
    );
    this.element.append(this.#main, block('columns', this.imports.element, worksheet));
    // A tab that was left open overnight has a new set.
    document.addEventListener(
      'visibilitychange',
      () => this.element.checkVisibility() && this.draw(),
    );
  }

  enter() {
    this.#drawn = [];
    redraw(this.#main, waiting(say('practice-choosing')));
  }

  async draw() {
    const learner = this.#learner;
    const { toReview, toMine, attempts } = learner.counts;
    this.imports.draw();
    const counted = learner.insights();
    const wanted = [counted, attempts, toReview + toMine > 0, new Date().toDateString()];
    if (wanted.every((it, place) => it === this.#drawn[place])) return;
    this.#drawn = wanted;
    try {
      const [insights, set, endings, log] = await Promise.all([
        counted,
        learner.exercisesFor({}),
        learner.worker.ask('basicEndings'),
        learner.store.attempts(),
      ]);
      if (wanted !== this.#drawn) return;
      const solved = new Set(log.filter((it) => it.solved).map((it) => it.exercise));
      redraw(this.#main, todayCard(set), changesCard(insights), endingsCard(endings, solved));
    } catch (thrown) {
      if (wanted === this.#drawn)
        redraw(
          this.#main,
          failure(thrown, () => (this.enter(), this.draw())),
        );
    }
  }
}

/** @param {DailySet} set */
function todayCard(set) {
  const isDone = set.exercises.length === 0;
  const start = {
    class: isDone ? 'button button--large' : 'button button--large button--primary',
    id: 'practice-start',
  };
  return html(
    'div',
    { class: 'card today', id: 'today' },
    block(
      'today__text',
      html('h3', { class: 'today__title' }, say('practice-today')),
      paragraph(set.text),
      drawSteps(set),
      isDone
        ? link(say('practice-more'), 'solve/more', start)
        : link(say('practice-start', { done: set.done }), 'solve/today', start),
    ),
    drawFigures(set),
  );
}

/** @param {Insights} insights */
function changesCard({ games, weaknesses }) {
  const rows = weaknesses.map((weakness) => {
    const { verdict, text } = weakness.change;
    const badge = html(
      'span',
      { class: `badge badge--${verdict}` },
      say('change-verdict', { verdict }),
    );
    const title = html('strong', { class: 'entry-row__title' }, weakness.name, ' ', badge);
    return html(
      'li',
      { class: 'entry-row' },
      block('entry-row__text', title, hint(text)),
      practiseLink(weakness, 'practice'),
    );
  });
  const invitation = [
    paragraph(say('change-none', { count: games })),
    block('row', link(say('welcome-bring'), 'games')),
  ];
  return card(
    'changes',
    say('change-title'),
    ...(rows.length > 0 ? [html('ul', { class: 'entries' }, ...rows)] : invitation),
  );
}

/**
 * @param {Ending[]} endings
 * @param {Set<string>} solved
 */
function endingsCard(endings, solved) {
  const items = endings.map(({ exercise, task }, place) => {
    const picture = diagramOf(exercise, task.color);
    picture.ariaHidden = 'true';
    const item = link('', `solve/ending/${place + 1}`, {
      class: 'example',
      id: `ending-${place + 1}`,
    });
    item.append(picture, html('span', {}, task.title));
    if (solved.has(exercise.id)) {
      item.append(
        html(
          'span',
          { class: 'example__solved', role: 'img', 'aria-label': say('endings-solved') },
          icon('check'),
        ),
      );
    }
    return html('li', {}, item);
  });
  return card(
    'endings',
    say('endings-title'),
    hint(say('endings-about')),
    html('ul', { class: 'examples examples--endings' }, ...items),
  );
}
