/** What the coach says at each point of an exercise, and what it draws on the board for that. */

import { StatementRenderer } from '../coach/statements.js';
import { html } from '../elements.js';
import { say } from '../language.js';

/** @import {Solution} from '../../pkg/engine.js' */
/** @import {Highlighter} from '../coach/highlighter.js' */
/** @import {Arrow} from '../types.js' */
/** @import {Overlay} from '../ui/main-board.js' */
/** @import {Solver} from './solver.js' */

/**
 * @param {Solver} solver
 * @param {Highlighter} highlighter
 * @returns {{content: Node[], overlay?: Overlay}}
 */
export function feedbackOf({ state, hints, exercise }, highlighter) {
  /** @type {(fen: string, line: string[], color: 'red' | 'green') => Overlay} */
  const lastArrow = (fen, line, color) => {
    const path = highlighter.sceneAfter(fen, line).lastMove?.path;
    return { squares: [], arrows: /** @type {Arrow[]} */ (path ? [{ ...path, color }] : []) };
  };
  switch (state.name) {
    case 'starting':
      return { content: [] };
    case 'thinking':
      return { content: [html('p', { class: 'coach__note' }, say('thinking'))] };
    case 'failed':
      return { content: [verdict(say('coach-failed', { cause: state.cause }), 'wrong')] };
    case 'asking': {
      const steps = hints.map(({ text }) => html('li', {}, text));
      const content = [
        ...(state.ruling ? [verdict(state.ruling.text, 'right')] : []),
        ...(state.refusal
          ? [html('p', { class: 'remark remark--error' }, state.refusal.message)]
          : []),
        ...(steps.length > 0 ? [html('ol', { class: 'solving__hints' }, ...steps)] : []),
      ];
      return { content, overlay: hints.at(-1) };
    }
    case 'wrong': {
      const { ruling, fen } = state;
      const { text, reasons, refutation } = ruling;
      const renderer = new StatementRenderer(highlighter, fen);
      const isRefuted = refutation.length > 1;
      return {
        content: [
          verdict(text, 'wrong'),
          renderer.render(reasons, { lines: !isRefuted }),
          ...(isRefuted ? [renderer.line(refutation)] : []),
        ],
        overlay: isRefuted ? lastArrow(fen, refutation.slice(0, 2), 'red') : undefined,
      };
    }
    case 'solved': {
      const { ruling, solution } = state;
      const why = solution
        ? explanationOf(solution, new StatementRenderer(highlighter, exercise.fen))
        : [];
      // Another right move was played, so the reasons need the move that they speak of.
      const isOther = solution?.moves.every(({ uci }) => uci !== ruling.played.uci);
      const answer = solution && isOther ? [html('p', {}, solution.text)] : [];
      return { content: [verdict(ruling.text, 'right'), ...answer, ...why] };
    }
    case 'revealed': {
      const { text, moves } = state.solution;
      const why = explanationOf(state.solution, new StatementRenderer(highlighter, exercise.fen));
      return {
        content: [verdict(text, 'shown'), ...why],
        overlay: lastArrow(
          exercise.fen,
          moves.slice(0, 1).map(({ san }) => san),
          'green',
        ),
      };
    }
  }
}

/**
 * @param {Solution} solution
 * @param {StatementRenderer} renderer
 */
function explanationOf({ moves, reasons, themes }, renderer) {
  const labels = [...new Set(themes)].map((theme) => html('li', { class: 'labels__label' }, theme));
  return [
    ...(moves.length > 1 ? [renderer.line(moves.map(({ san }) => san))] : []),
    renderer.render(reasons, { lines: moves.length <= 1 }),
    ...(labels.length > 0 ? [html('ul', { class: 'labels' }, ...labels)] : []),
  ];
}

/**
 * @param {string} text
 * @param {'right' | 'wrong' | 'shown'} tone
 */
function verdict(text, tone) {
  return html('p', { class: `solving__verdict solving__verdict--${tone}` }, text);
}
