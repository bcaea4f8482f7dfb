/** Each of the coach's answers, laid out. */

import { html } from '../elements.js';
import { opposite, sideName } from '../words.js';
import { folded, logicOf, note, purposes, verdictOf } from './statements.js';

/** @import {Advice, ByColor, Candidate, Castling, CastlingReport, Explanation} from '../../pkg/engine.js' */
/** @import {Color} from '../types.js' */
/** @import {StatementRenderer} from './statements.js' */

/** @typedef {(advice: Advice, renderer: StatementRenderer) => Node[]} Layout */

/** @type {Record<keyof Candidate['features'], string>} */
const FEATURES = {
  kingSafetyDelta: 'king safety',
  material: 'material',
  threatSeverity: 'threats',
  tempo: 'tempo',
  activity: 'activity',
  centre: 'centre',
  pawnStructure: 'pawns',
  risk: 'risk',
  badExchange: 'bad exchange',
};

/**
 * What a move was meant to do. It gives no fault away: the player may want to find that.
 * @param {Explanation} explanation
 * @param {StatementRenderer} renderer
 */
export function intent(explanation, renderer) {
  const [first] = purposes(explanation).filter((it) => it.kind !== 'sacrifice');
  if (!first || first.kind === 'evaluation') return [note(`${explanation.san} is a quiet move.`)];
  const text = first === explanation.reasons[0] ? explanation.summary : first.text;
  return [renderer.render([{ ...first, text }], { lines: false })];
}

/**
 * @param {Explanation} explanation
 * @param {StatementRenderer} renderer
 */
export function everything(explanation, renderer) {
  const reasons = explanation.reasons.filter((it) => explanation.isFault || !it.isObjection);
  return [verdictOf(explanation), renderer.render(reasons), logicOf(explanation)];
}

/** @type {Layout} */
export function why(advice, renderer) {
  const reasons = advice.reasons.filter((it) => it.kind !== 'weakness');
  return everything({ ...advice, reasons }, renderer);
}

/** @type {Layout} */
export function weakens(advice, renderer) {
  const flaws = advice.reasons.filter((it) => it.kind === 'weakness');
  const nothing = note(`The coach finds nothing that ${advice.san} weakens.`);
  return [verdictOf(advice), flaws.length > 0 ? renderer.render(flaws) : nothing];
}

/** @type {Layout} */
export function whyNot(advice, renderer) {
  const objections = advice.reasons.filter((it) => it.isObjection);
  if (advice.uci === advice.best.uci) {
    return [
      verdictOf(advice),
      note('The search finds no better move.'),
      renderer.render(objections),
    ];
  }
  const { before, after } = advice.chances;
  const [from, to] = [before, after].map(Math.round);
  const chances = `${sideName(advice.color)}’s winning chances go from ${from}% to ${to}%.`;
  const cost = note(from === to ? 'It costs next to nothing.' : chances);
  return [verdictOf(advice), renderer.render(objections), cost, logicOf(advice)];
}

/** @type {Layout} */
export function threat({ threat: faced, color }, renderer) {
  if (!faced) return [note(`The coach sees no threat from ${sideName(opposite(color))}.`)];
  return [renderer.render([faced.reason, ...faced.answers.map((answer) => answer.reason)])];
}

/** @type {Layout} */
export function plan({ plan: { change, reason, replies, facts } }, renderer) {
  const after = renderer.render(replies, { lines: false });
  const position = renderer.render(facts);
  return [
    renderer.render(change ? [change, reason] : [reason]),
    ...(facts.length > 0 ? [html('h3', { class: 'coach__part' }, 'The position'), position] : []),
    ...(replies.length > 0 ? [html('h3', { class: 'coach__part' }, 'Likely replies'), after] : []),
  ];
}

/** @type {Layout} */
export function decide({ candidates }, renderer) {
  const rows = candidates.map((it) => {
    const kinds = it.forcing.join(', ') || 'quiet';
    const title = `${it.san} ${it.evalText} · ${kinds}${it.isBest ? ' · best' : ''}`;
    const features = Object.entries(FEATURES).flatMap(([key, name]) => {
      const value = it.features[/** @type {keyof typeof FEATURES} */ (key)];
      return Math.abs(value) < 0.005 ? [] : [`${name} ${value.toFixed(2)}`];
    });
    const glance = `Priority ${it.priority.toFixed(2)}: ${features.join(', ') || 'nothing of note'}.`;
    const row = folded(
      title,
      renderer.line(it.line),
      note(`Searched to depth ${it.depth}. ${glance}`),
    );
    row.classList.toggle('coach__fold--best', it.isBest);
    return row;
  });
  return [note('Forcing moves are looked at first. The search has the last word.'), ...rows];
}

/**
 * @param {Advice} advice
 * @param {StatementRenderer} renderer
 * @param {number} steps how many are given away
 */
export function hint({ hint: { idea, piece, move } }, renderer, steps) {
  const more = ['Press Hint again for the piece.', 'Press Hint again for the move.'][steps - 1];
  const told = renderer.render([piece, move].slice(0, steps - 1));
  return [html('p', {}, idea), told, ...(more ? [note(more)] : [])];
}

/**
 * @param {ByColor<CastlingReport>} reports
 * @param {Color} first
 * @param {StatementRenderer} renderer
 */
export function castling(reports, first, renderer) {
  const ways = [first, opposite(first)].flatMap((it) => [
    reports[it].kingside,
    reports[it].queenside,
  ]);
  return ways.map((way) => folded(way.summary, ...castlingDetails(way, renderer)));
}

/**
 * @param {Castling} way
 * @param {StatementRenderer} renderer
 */
function castlingDetails(way, renderer) {
  /** @type {(title: string, state: string) => Node} */
  const part = (title, state) => html('h3', { class: 'coach__part' }, `${title}: ${state}`);
  const [right, ...others] = way.conditions;
  const conditions = others.flatMap(({ holds, text, article, squares }) =>
    holds === null ? [] : [{ text: `${holds ? '✓' : '✗'} ${text} (${article})`, squares }],
  );
  const arrows = [way.king, way.rook].flatMap(({ from, to }) => (from ? [{ from, to }] : []));
  const [king, rook] = arrows.map(({ from, to }) => `${from} to ${to}`);
  const execution = { text: `${way.san}: king ${king}, rook ${rook}.`, squares: [], arrows };
  const {
    assessment,
    right: { status, conflict },
  } = way;
  return [
    ...(assessment
      ? [part('Wisdom', assessment.verdict), renderer.render(assessment.reasons)]
      : []),
    part('Right', status),
    renderer.render(right ? [right] : []),
    ...(conflict ? [note(conflict)] : []),
    part('Legality', way.legality),
    renderer.render(conditions),
    ...(way.fenAfter ? [part('Execution', way.execution), renderer.render([execution])] : []),
  ];
}
