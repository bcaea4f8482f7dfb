/** What the review says of one move or of a second try, and what it draws on the board for that. */

import { showMoves } from '../../pkg/kibitzer.js';
import {
  StatementRenderer,
  besideLabels,
  folded,
  labelOf,
  logicOf,
  note,
  labelsOf,
} from '../coach/statements.js';
import { button, html } from '../elements.js';
import { say } from '../language.js';

/** @import {Explanation, Statement} from '../../pkg/engine.js' */
/** @import {Highlighter} from '../coach/highlighter.js' */
/** @import {Path, Square} from '../types.js' */
/** @import {Overlay} from '../ui/main-board.js' */
/** @import {Retry} from './retry.js' */

/** @typedef {{content: Node[], overlay: Overlay}} Card */

/**
 * A move, on the board as it was played. A fault's better move is not named, or there would be
 * nothing to try.
 * @param {Explanation} move
 * @param {Highlighter} highlighter
 * @param {(state: 'asking' | 'revealed') => void} retry
 * @returns {Card}
 */
export function moveCard(move, highlighter, retry) {
  const renderer = new StatementRenderer(highlighter, move.fen);
  const heading = html(
    'h2',
    { class: `moment__head moment__head--${move.judgement}` },
    html('span', { class: 'moment__move' }, labelOf(move)),
    ' ',
    html('span', { class: `judgement judgement--${move.judgement}` }, move.judgementText),
    ' ',
    html('span', { class: 'moment__eval' }, move.evalText),
  );
  if (!move.isFault) {
    const reasons = besideLabels(move.reasons.filter((it) => !it.isObjection));
    const isGreat = move.judgement === 'great';
    const praise = isGreat ? [note(say('moment-only-move'))] : [];
    return {
      content: [
        heading,
        ...labelsOf(move),
        renderer.render(reasons.slice(0, 1)),
        ...praise,
        ...habitsOf(move, 'habit'),
        renderer.render(reasons.slice(1)),
        logicOf(move),
      ],
      overlay: isGreat ? drawing(reasons[0], 'green') : drawing(),
    };
  }
  const reasons = move.reasons.filter((it) => it.kind !== 'better_move');
  const isMiss = move.reasons[0]?.kind === 'better_move';
  // The summary tells the error together with its punishment.
  const summarised = reasons.filter((it) => move.summary.includes(it.text)).length;
  const leading = Math.max(summarised, !isMiss || reasons[0]?.isObjection ? 1 : 0);
  const [lead, rest] = [reasons.slice(0, leading), reasons.slice(leading)];
  const answer = drawing(lead.findLast((it) => it.ply <= 1));
  return {
    content: [
      heading,
      ...labelsOf(move),
      ...(isMiss ? [html('p', { class: 'moment__lead' }, missOf(move))] : []),
      ...(lead.length > 0 ? [renderer.render(lead)] : []),
      actions(
        button(say('moment-retry'), () => retry('asking'), { id: 'review-retry', class: PRIMARY }),
        button(say('moment-reveal'), () => retry('revealed'), {
          id: 'review-reveal',
          class: PLAIN,
        }),
      ),
      ...swingOf(move),
      ...habitsOf(move, 'habit'),
      ...(rest.length > 0
        ? [folded(say('moment-more'), renderer.render(rest), logicOf(move))]
        : []),
    ],
    overlay: {
      ...answer,
      arrows: [
        ...answer.arrows.filter((it) => !isPlayed(it, move)),
        arrowOf(move.fen, move.san, 'red', highlighter),
      ],
    },
  };
}

/**
 * @param {Retry} retry
 * @param {Highlighter} highlighter
 * @param {() => void} leave
 * @returns {Card}
 */
export function retryCard(retry, highlighter, leave) {
  const { progress, mistake } = retry;
  const renderer = new StatementRenderer(highlighter, mistake.fen);
  const again = button(say('try-again'), () => retry.show('asking'), {
    id: 'review-again',
    class: PRIMARY,
  });
  const reveal = button(say('retry-reveal'), () => retry.show('revealed'), {
    id: 'review-answer',
    class: PLAIN,
  });
  const back = button(say('retry-back'), leave, { id: 'review-back', class: PLAIN });
  const played = arrowOf(mistake.fen, mistake.san, 'red', highlighter);

  switch (progress.state) {
    case 'asking':
    case 'hinted': {
      const from = /** @type {Square} */ (mistake.best.uci.slice(0, 2));
      const hint = button(say('retry-hint'), () => retry.show('hinted'), {
        id: 'review-hint',
        class: PLAIN,
      });
      const isHinted = progress.state === 'hinted';
      const task = say('retry-task', { color: mistake.color, move: showMoves(mistake.san) });
      const how = isHinted ? say('retry-hinted', { square: from }) : say('retry-how');
      return {
        content: [
          title(task, 'asking'),
          html('p', { class: 'moment__lead' }, how),
          actions(hint, reveal, back),
        ],
        overlay: { squares: isHinted ? [from] : [], arrows: [played] },
      };
    }
    case 'revealed': {
      const { fen, best, chances } = mistake;
      const kept = say('retry-kept', { color: mistake.color, percent: Math.round(chances.before) });
      return {
        content: [
          title(say('retry-best', { move: showMoves(best.san) }), 'right'),
          actions(back),
          ...('mate' in best.eval ? [] : [note(kept)]),
          renderer.render(progress.ruling?.reasons.slice(0, 2) ?? []),
          ...habitsOf(mistake, 'better_move'),
        ],
        overlay: { squares: [], arrows: [arrowOf(fen, best.san, 'green', highlighter), played] },
      };
    }
    case 'judging':
      return {
        content: [title(say('retry-judging'), 'asking')],
        overlay: { ...drawing(), scene: progress.scene },
      };
    case 'judged': {
      const { isRight, grade, text, reasons } = progress.ruling;
      const said = reasons.slice(0, isRight ? 2 : 1);
      const others = grade === 'right' ? [reveal] : [];
      return {
        content: [
          title(text, isRight ? 'right' : grade === 'better' ? 'close' : 'wrong'),
          renderer.render(said),
          isRight ? actions(...others, back) : actions(again, reveal, back),
        ],
        overlay: { ...drawing(said[0], isRight ? 'green' : undefined), scene: progress.scene },
      };
    }
    case 'failed':
      return {
        content: [
          title(say('coach-failed', { cause: progress.cause }), 'wrong'),
          actions(again, back),
        ],
        overlay: drawing(),
      };
  }
}

const PLAIN = 'button button--small';
const PRIMARY = `${PLAIN} button--primary`;

/** @param {Node[]} buttons */
function actions(...buttons) {
  return html('div', { class: 'moment__actions' }, ...buttons);
}

/**
 * @param {string} text
 * @param {'asking' | 'right' | 'close' | 'wrong'} tone
 */
function title(text, tone) {
  return html('h2', { class: `moment__head moment__head--${tone}` }, text);
}

/** @param {Explanation} move a fault that is one for what it missed */
export function missOf({ color, san, best }) {
  const mates = 'mate' in best.eval && best.eval.mate > 0 === (color === 'w');
  return say(mates ? 'moment-missed-mate' : 'moment-missed', { move: showMoves(san), color });
}

/**
 * What people play: of the move itself, or in its place.
 * @param {Explanation} move
 * @param {'habit' | 'better_move'} kind
 */
function habitsOf({ learner }, kind) {
  const texts = learner?.statements.filter((it) => it.kind === kind).map((it) => it.text) ?? [];
  return texts.length > 0 ? [note(texts.join(' '))] : [];
}

/**
 * The chances that a fault gave up, in words and as a bar.
 * @param {Explanation} move
 */
function swingOf(move) {
  const [before = 0, after = 0] = [move.chances.before, move.chances.after].map(Math.round);
  if (before === after) return [];
  const bar = html('div', { class: `swing judgement--${move.judgement}`, 'aria-hidden': 'true' });
  bar.style.setProperty('--kept', `${after}%`);
  bar.style.setProperty('--had', `${before}%`);
  return [bar, note(say('moment-swing', { color: move.color, before, after }))];
}

/**
 * Only a sentence about a line's first two moves fits the board on either side of the first.
 * @param {Statement} [statement]
 * @param {'green'} [color]
 * @returns {Overlay}
 */
function drawing(statement, color) {
  if (!statement || statement.ply > 1) return { squares: [], arrows: [] };
  const arrows = statement.arrows.map((it, rank) => (rank === 0 && color ? { ...it, color } : it));
  return { squares: statement.squares, arrows };
}

/**
 * @param {string} fen
 * @param {string} san
 * @param {'red' | 'green'} color
 * @param {Highlighter} highlighter
 */
function arrowOf(fen, san, color, highlighter) {
  const path = /** @type {Path} */ (highlighter.sceneAfter(fen, [san]).lastMove?.path);
  return { ...path, color };
}

/**
 * @param {{from: Square, to: Square}} arrow
 * @param {Explanation} move
 */
function isPlayed({ from, to }, { uci }) {
  return uci.startsWith(from + to);
}
