/** The exercises that an address stands for, one after another. */

import { say } from '../language.js';

/** @import {Cause, DailySet, Exercise} from '../../pkg/engine.js' */
/** @import {Learner} from '../learn/learner.js' */

/**
 * @typedef {object} Step
 * @property {string} title
 * @property {Exercise | undefined} exercise the next, unless the course is finished
 * @property {{done: number, size: number}} [progress]
 * @property {DailySet} [set]
 */

/** A round of one weakness, or of one file. */
const ROUND = 6;

export class Course {
  #learner;
  #kind = '';
  #name = '';
  /** How many have been done since it was opened. */
  done = 0;

  /**
   * @param {Learner} learner
   * @param {string} address `today`, `more`, `cause/CAUSE`, `file/NAME` or `ending/NUMBER`
   */
  constructor(learner, address) {
    this.#learner = learner;
    [, this.#kind = '', this.#name = ''] = /^(\w*)\/?(.*)/.exec(address) ?? [];
  }

  /** Whether there can be another round once it is finished. */
  get isEndless() {
    return ['more', 'cause', 'file'].includes(this.#kind);
  }

  /** @returns {Promise<Step>} */
  async next() {
    const learner = this.#learner;
    /** @type {(title: string, set: DailySet) => Step} */
    const round = (title, set) => {
      const size = Math.min(ROUND, set.exercises.length > 0 ? ROUND : this.done);
      const exercise = this.done < size ? set.exercises[0] : undefined;
      return { title, set, exercise, progress: { done: this.done, size } };
    };
    switch (this.#kind) {
      case 'ending': {
        const endings = await learner.worker.ask('basicEndings');
        const { exercise } = endings[Number(this.#name) - 1 + this.done] ?? {};
        return { title: say('endings-title'), exercise };
      }
      case 'cause': {
        const { weaknesses } = await learner.insights();
        const weakness = weaknesses.find(({ cause }) => cause === this.#name);
        const focus = /** @type {Cause | undefined} */ (weakness?.cause);
        return round(
          weakness?.name ?? say('practice-more'),
          await learner.exercisesFor({ focus, more: true }),
        );
      }
      case 'file': {
        const file = learner.sources.find(
          ({ kind, name }) => kind === 'puzzles' && encodeURIComponent(name) === this.#name,
        );
        return round(
          file?.name ?? say('practice-more'),
          await learner.exercisesFor({ puzzles: file?.id, more: true }),
        );
      }
      case 'more':
        return round(say('practice-more'), await learner.exercisesFor({ more: true }));
      default: {
        const set = await learner.exercisesFor({});
        return { title: say('practice-today'), set, exercise: set.exercises[0], progress: set };
      }
    }
  }
}
