/** The coach's sentences as elements, each with its line to step through. */

import { numberLine, openingName } from '../../pkg/kibitzer.js';
import { html } from '../elements.js';
import { say } from '../language.js';

/** @import {Explanation, Statement} from '../../pkg/engine.js' */
/** @import {Highlighter} from './highlighter.js' */

/** A line that is no longer than this is all in its sentence. */
const PLAIN_PLIES = 2;

/**
 * What speaks for a move.
 * @param {Explanation} explanation
 */
export function purposes({ reasons, asides = [] }) {
  return [...asides, ...reasons].filter((it) => !it.isObjection && it.kind !== 'weakness');
}

/** @param {Explanation} explanation */
export function labelOf({ fen, san, sign }) {
  return numberLine(fen, [san + sign]).join();
}

/**
 * "12… Nf6?! Inaccuracy +0.80".
 * @param {Explanation} explanation
 */
export function verdictOf(explanation) {
  const { judgement, judgementText, evalText } = explanation;
  return html(
    'p',
    { class: 'coach__verdict' },
    html('strong', {}, labelOf(explanation)),
    ' ',
    html('span', { class: `judgement judgement--${judgement}` }, judgementText),
    ' ',
    html('span', { class: 'coach__aside' }, evalText),
  );
}

/**
 * A fault's cause, the exact result and the opening, where the move has any.
 * @param {Explanation} explanation
 */
export function labelsOf({ cause, causeText, result, book, color }) {
  const labels = [
    cause !== 'unexplained' && causeText,
    result &&
      (result.before === result.after
        ? say('label-result', { color, result: result.after })
        : say('label-result-changed', { before: result.before, after: result.after })),
    book && `${book.eco} ${openingName(book.name)}`,
  ].flatMap((text) => (text ? [html('li', { class: 'labels__label' }, text)] : []));
  return labels.length > 0 ? [html('ul', { class: 'labels' }, ...labels)] : [];
}

/**
 * Without the sentence that would only name the opening again, unless there is no other.
 * @param {Statement[]} reasons
 */
export function besideLabels(reasons) {
  return reasons.length > 1 ? reasons.filter((it) => it.fact.type !== 'book_move') : reasons;
}

/** @param {string} text */
export function note(text) {
  return html('p', { class: 'coach__note' }, text);
}

/**
 * @param {string} title
 * @param {(Node | string)[]} content
 */
export function folded(title, ...content) {
  return html('details', { class: 'coach__fold' }, html('summary', {}, title), ...content);
}

/** @param {Explanation} explanation */
export function logicOf({ logic }) {
  return folded(say('coach-logic'), html('code', { class: 'coach__logic' }, logic));
}

/**
 * Keeps O-O and "d-file" from breaking at their hyphens.
 * @param {string} text
 */
function unbroken(text) {
  const parts = text.split(/(\b(?:O-O(?:-O)?|[a-h]-files?)\b)/);
  return parts.map((it, place) =>
    place % 2 ? html('span', { class: 'statement__word' }, it) : it,
  );
}

/** Builds sentences about one position. */
export class StatementRenderer {
  #highlighter;
  #fen;
  /**
   * The lines that it has shown. Several sentences often rest on one.
   * @type {string[]}
   */
  #shown = [];

  /**
   * @param {Highlighter} highlighter
   * @param {string} fen
   */
  constructor(highlighter, fen) {
    this.#highlighter = highlighter;
    this.#fen = fen;
  }

  /**
   * @param {(Pick<Statement, 'text' | 'squares'> & Partial<Statement>)[]} statements
   * @param {{lines?: boolean}} options
   */
  render(statements, { lines = true } = {}) {
    const items = statements.map(
      ({ text, squares, arrows = [], line = [], ply = 0, threatLine = [] }) => {
        const sentence = html('p', { class: 'statement__text', tabindex: 0 }, ...unbroken(text));
        this.#highlighter.attach(sentence, () => {
          return { squares, arrows, scene: this.#highlighter.sceneFor(this.#fen, line, ply) };
        });
        const moves = threatLine.length > 0 ? threatLine : line;
        const isLong = moves.length - moves.indexOf('--') - 1 > PLAIN_PLIES;
        return html(
          'li',
          { class: 'statement' },
          sentence,
          lines && isLong && this.#isNew(moves) ? this.line(moves) : '',
        );
      },
    );
    return html('ul', { class: 'statements' }, ...items);
  }

  /** @param {string[]} moves */
  #isNew(moves) {
    const line = `${moves.join(' ')} `;
    if (this.#shown.some((earlier) => earlier.startsWith(line))) return false;
    this.#shown.push(line);
    return true;
  }

  /**
   * One tab stop. The arrow keys go through its moves, and the board follows.
   * @param {string[]} moves
   */
  line(moves) {
    const buttons = numberLine(this.#fen, moves).map((label, ply) => {
      const attributes = { type: 'button', class: 'line__move', tabindex: ply === 0 ? 0 : -1 };
      const move = html('button', attributes, label.replace('--', say('coach-pass')));
      this.#highlighter.attach(move, () => {
        const scene = this.#highlighter.sceneAfter(this.#fen, moves.slice(0, ply + 1));
        return { squares: [], arrows: [], scene };
      });
      move.addEventListener('keydown', (event) => {
        const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
        if (!step) return;
        event.stopPropagation();
        event.preventDefault();
        buttons[ply + step]?.focus();
      });
      return move;
    });
    const label = say('coach-line');
    return html('div', { class: 'line', role: 'group', 'aria-label': label }, ...buttons);
  }
}
