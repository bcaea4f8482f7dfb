/** What the player keeps getting wrong, and does well. Without any games, it asks for some. */

import { button, html, icon } from '../elements.js';
import { say } from '../language.js';
import { drawChart } from './chart.js';
import { drawExamples, openGame } from './examples.js';
import {
  block,
  card,
  failure,
  hint,
  link,
  menu,
  nameOf,
  pane,
  paragraph,
  redraw,
  waiting,
} from './parts.js';
import { weaknessCard } from './weakness.js';

/** @import {Example, Insights} from '../../pkg/engine.js' */
/** @import {Controller} from '../game/controller.js' */
/** @import {Learner} from '../learn/learner.js' */
/** @import {Bringer} from './bringer.js' */

const SECTIONS = /** @type {const} */ (['phases', 'clock', 'conversion', 'trend', 'openings']);

export class InsightsPane {
  #learner;
  #bringer;
  #open;
  /**
   * What the pane was last drawn from.
   * @type {unknown[]}
   */
  #drawn = [];
  element = pane('insights');

  /**
   * @param {Learner} learner
   * @param {Bringer} bringer
   * @param {Controller} controller
   */
  constructor(learner, bringer, controller) {
    this.#learner = learner;
    this.#bringer = bringer;
    this.#open = (/** @type {Example} */ example) => openGame(learner, controller, example);
  }

  enter() {
    // The other pane may have taken the form.
    if (this.element.querySelector('#first-games')) this.#drawn = [];
  }

  async draw() {
    const learner = this.#learner;
    const counted = learner.counts.games > 0 ? learner.insights() : null;
    const wanted = [counted, learner.isReviewing];
    if (wanted.every((it, place) => it === this.#drawn[place])) return;
    const isFirst = !this.#drawn[0];
    this.#drawn = wanted;
    if (!counted) return redraw(this.element, this.#welcome());
    const soon = waiting(learner.isReviewing ? say('insights-soon') : say('insights-counting'));
    if (isFirst) redraw(this.element, soon);
    try {
      const insights = await counted;
      if (wanted !== this.#drawn) return;
      if (insights.isEnough) redraw(this.element, ...this.#findings(insights));
      else if (!learner.isReviewing)
        redraw(this.element, this.#lead(insights), this.#form(say('insights-bring-more')));
      else if (!this.element.querySelector('.learn__waiting')) redraw(this.element, soon);
    } catch (thrown) {
      if (wanted !== this.#drawn) return;
      redraw(
        this.element,
        failure(thrown, () => this.draw()),
      );
    }
  }

  /** @param {string} title */
  #form(title) {
    return card('first-games', title, this.#bringer.element);
  }

  #welcome() {
    const steps = ['bring', 'see', 'practise'].map((step) =>
      html(
        'li',
        {},
        html('strong', {}, say('welcome-step', { step })),
        hint(say('welcome-step-text', { step })),
      ),
    );
    return block(
      'invitation',
      block(
        'invitation__text',
        html('p', { class: 'invitation__question' }, say('welcome-question')),
        html('ol', { class: 'invitation__steps' }, ...steps),
      ),
      this.#form(say('welcome-bring')),
      block(
        'invitation__other',
        paragraph(say('welcome-no-games')),
        link(say('welcome-puzzles'), 'solve/today'),
      ),
    );
  }

  /** @param {Insights} insights */
  #findings(insights) {
    const { weaknesses, strengths, costs } = insights;
    const praise = strengths.map(({ text }) => html('li', {}, icon('check'), text));
    const cards = weaknesses.map((it, place) => weaknessCard(it, place, this.#open));
    return [
      this.#lead(insights),
      cards.length > 0 && html('h3', { class: 'learn__heading' }, say('insights-weaknesses')),
      cards.length > 0 && html('ol', { class: 'weaknesses', id: 'weaknesses' }, ...cards),
      block(
        'sections',
        praise.length > 0 &&
          card(
            'strengths',
            say('insights-strengths'),
            html('ul', { class: 'strengths' }, ...praise),
          ),
        costs && card('costs', say('insights-costs'), drawChart(costs, 'costs-chart')),
        ...SECTIONS.map((name) => {
          const { title, sentences, charts, examples } = insights[name];
          return (
            sentences.length + charts.length > 0 &&
            card(
              `insights-${name}`,
              title,
              ...sentences.map(paragraph),
              ...charts.map((chart, place) => drawChart(chart, `${name}-chart-${place}`)),
              drawExamples(examples, `example-${name}`, this.#open),
            )
          );
        }),
      ),
    ];
  }

  /** @param {Insights} insights */
  #lead({ player, summary }) {
    const { gameSources, source, choices } = this.#learner;
    const { element, select } = menu(
      say('insights-source'),
      'insights-source',
      [
        ['', say('insights-all-games')],
        ...gameSources.map((it) => /** @type {[string, string]} */ ([it.id, nameOf(it)])),
      ],
      source,
    );
    select.addEventListener('change', () => choices.choose({ source: select.value }));
    return block(
      'lead',
      block(
        'lead__text',
        player && html('p', { class: 'lead__player' }, player),
        html('p', { class: 'lead__summary', id: 'insights-summary' }, summary),
      ),
      block(
        'lead__tools',
        gameSources.length > 1 && element,
        this.#bringer.accounts.length > 0 &&
          button(say('bring-new'), () => this.#bringer.fetchNew(), { id: 'fetch-new' }),
        link(say('practice-today'), 'solve/today', {
          class: 'button button--primary',
          id: 'insights-today',
        }),
      ),
    );
  }
}
