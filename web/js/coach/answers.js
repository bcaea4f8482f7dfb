/** Each of the coach's answers, laid out. */

import { showMoves } from '../../pkg/kibitzer.js';
import { html } from '../elements.js';
import { decimal, say } from '../language.js';
import { opposite } from '../words.js';
import { folded, logicOf, note, purposes, labelsOf, verdictOf } from './statements.js';

/** @import {Advice, ByColor, Candidate, Castling, CastlingReport, Explanation, Statement} from '../../pkg/engine.js' */
/** @import {Color} from '../types.js' */
/** @import {StatementRenderer} from './statements.js' */

/** @typedef {(advice: Advice, renderer: StatementRenderer) => Node[]} Layout */

/** @type {(keyof Candidate['features'])[]} */
const FEATURES = [
  'kingSafetyDelta',
  'material',
  'threatSeverity',
  'tempo',
  'activity',
  'centre',
  'pawnStructure',
  'risk',
  'badExchange',
];

/**
 * What a move was meant to do. It gives no fault away: the player may want to find that.
 * @param {Explanation} explanation
 * @param {StatementRenderer} renderer
 */
export function intent(explanation, renderer) {
  const [first] = purposes(explanation).filter((it) => it.kind !== 'sacrifice');
  const [move, { forcing }] = [showMoves(explanation.san), explanation];
  if (!first || first.kind === 'evaluation')
    return [note(say(forcing.length > 0 ? 'answer-forcing' : 'answer-quiet', { move }))];
  const text = first === explanation.reasons[0] ? explanation.summary : first.text;
  return [renderer.render([{ ...first, text }], { lines: false })];
}

/**
 * @param {Explanation} explanation
 * @param {StatementRenderer} renderer
 */
export function everything(explanation, renderer) {
  const reasons = explanation.reasons.filter((it) => explanation.isFault || !it.isObjection);
  return [
    verdictOf(explanation),
    ...labelsOf(explanation),
    renderer.render(reasons),
    ...people(explanation.learner?.statements ?? [], renderer),
    ...pitfalls(explanation, renderer),
    logicOf(explanation),
  ];
}

/**
 * @param {Statement[]} statements
 * @param {StatementRenderer} renderer
 */
function people(statements, renderer) {
  if (statements.length === 0) return [];
  return [html('h3', { class: 'coach__part' }, say('answer-people')), renderer.render(statements)];
}

/**
 * @param {Pick<Explanation, 'learner'>} explanation
 * @param {StatementRenderer} renderer
 */
function pitfalls({ learner }, renderer) {
  if (!learner?.pitfalls.length) return [];
  const title = html('h3', { class: 'coach__part' }, say('answer-pitfalls'));
  return [title, renderer.render(learner.pitfalls)];
}

/** @type {Layout} */
export function why(advice, renderer) {
  const reasons = advice.reasons.filter((it) => it.kind !== 'weakness');
  return everything({ ...advice, reasons }, renderer);
}

/** @type {Layout} */
export function weakens(advice, renderer) {
  // What a fault does wrong comes first.
  const flaws = [...advice.reasons, ...(advice.asides ?? [])].filter(
    (it) => it.kind === 'weakness' || (it.kind === 'refutation' && it.ply === 0),
  );
  const nothing = note(say('answer-weakens-nothing', { move: showMoves(advice.san) }));
  return [verdictOf(advice), flaws.length > 0 ? renderer.render(flaws) : nothing];
}

/** @type {Layout} */
export function whyNot(advice, renderer) {
  const objections = advice.reasons.filter((it) => it.isObjection);
  if (advice.uci === advice.best.uci) {
    return [verdictOf(advice), note(say('answer-best')), renderer.render(objections)];
  }
  const { before, after } = advice.chances;
  const [from = 0, to = 0] = [before, after].map(Math.round);
  const chances = say('answer-cost', { color: advice.color, from, to });
  const cost = note(from === to ? say('answer-no-cost') : chances);
  return [
    verdictOf(advice),
    ...labelsOf(advice),
    renderer.render(objections),
    ...people(advice.learner?.statements ?? [], renderer),
    cost,
    logicOf(advice),
  ];
}

/** @type {Layout} */
export function threat({ threat: faced, color, learner }, renderer) {
  const answer = faced
    ? renderer.render([faced.reason, ...faced.answers.map((it) => it.reason)])
    : note(say('answer-no-threat', { color: opposite(color) }));
  return [answer, ...pitfalls({ learner }, renderer)];
}

/** @type {Layout} */
export function plan({ plan: { change, reason, replies, facts } }, renderer) {
  const after = renderer.render(replies, { lines: false });
  const position = renderer.render(facts);
  return [
    renderer.render(change ? [change, reason] : [reason]),
    ...(facts.length > 0
      ? [html('h3', { class: 'coach__part' }, say('answer-position')), position]
      : []),
    ...(replies.length > 0
      ? [html('h3', { class: 'coach__part' }, say('answer-replies')), after]
      : []),
  ];
}

/** @type {Layout} */
export function decide({ candidates }, renderer) {
  const rows = candidates.map((it) => {
    const kinds = it.forcing.map((kind) => say('candidate-kind', { kind })).join(', ');
    const title = say(it.isBest ? 'candidate-best' : 'candidate', {
      move: showMoves(it.san),
      score: it.evalText,
      kinds: kinds || say('candidate-kind', { kind: 'quiet' }),
    });
    const features = FEATURES.filter((feature) => Math.abs(it.features[feature]) >= 0.005).map(
      (feature) => say('candidate-feature', { feature, value: decimal(it.features[feature], 2) }),
    );
    const glance = say('candidate-glance', {
      depth: it.depth,
      priority: decimal(it.priority, 2),
      features: features.join(', ') || say('candidate-no-feature'),
    });
    const row = folded(title, renderer.line(it.line), note(glance));
    row.classList.toggle('coach__fold--best', it.isBest);
    return row;
  });
  return [note(say('candidates-method')), ...rows];
}

/**
 * @param {Advice} advice
 * @param {StatementRenderer} renderer
 * @param {number} steps how many are given away
 */
export function hint({ hint: { idea, difficulty, piece, move }, learner }, renderer, steps) {
  const more = [say('answer-hint-piece'), say('answer-hint-move')][steps - 1];
  const told = renderer.render([piece, move].slice(0, steps - 1));
  const last = more ? [note(more)] : pitfalls({ learner }, renderer);
  return [html('p', {}, idea), told, note(difficulty.text), ...last];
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
  /** @param {string} title */
  const part = (title) => html('h3', { class: 'coach__part' }, title);
  const [right, ...others] = way.conditions;
  const conditions = others.flatMap(({ holds, text, article, squares }) =>
    holds === null ? [] : [{ text: `${holds ? '✓' : '✗'} ${text} (${article})`, squares }],
  );
  const arrows = [way.king, way.rook].flatMap(({ from, to }) => (from ? [{ from, to }] : []));
  const [king = '', rook = ''] = arrows.map(({ from, to }) => say('castle-journey', { from, to }));
  const execution = {
    text: say('castle-journeys', { move: way.san, king, rook }),
    squares: [],
    arrows,
  };
  const {
    assessment,
    right: { status, conflict },
  } = way;
  return [
    ...(assessment
      ? [
          part(say('castle-wisdom', { state: assessment.verdict })),
          renderer.render(assessment.reasons),
        ]
      : []),
    part(say('castle-right', { state: status })),
    renderer.render(right ? [right] : []),
    ...(conflict ? [note(conflict)] : []),
    part(say('castle-legality', { state: way.legality })),
    renderer.render(conditions),
    ...(way.fenAfter
      ? [part(say('castle-execution', { state: way.execution })), renderer.render([execution])]
      : []),
  ];
}
