/** One reviewed move: what the coach says of it, or the exercise of finding a better one. */

import { everything } from '../coach/answers.js';
import {
  Speaker,
  folded,
  isFault,
  logicOf,
  note,
  purposes,
  verdictOf,
} from '../coach/statements.js';
import { html, smallButton } from '../elements.js';
import { sideName } from '../words.js';

/** @import {Explanation} from '../../pkg/engine.js' */
/** @import {Spotlight} from '../coach/spotlight.js' */
/** @import {Retry} from './retry.js' */

/**
 * A fault's better move is folded away, or there would be nothing to try.
 * @param {Explanation} move
 * @param {Spotlight} spotlight
 * @param {() => void} tryAgain
 */
export function describe(move, spotlight, tryAgain) {
  const speaker = new Speaker(spotlight, move.fen);
  if (!isFault(move)) return everything(move, speaker);
  const better = move.reasons.filter((it) => it.kind === 'better_move');
  const others = move.reasons.filter((it) => !better.includes(it));
  const heading = verdictOf(move);
  heading.append(smallButton('Try again', tryAgain));
  return [
    heading,
    speaker.say(others.slice(0, 1)),
    folded('The better move', speaker.say(better)),
    speaker.say(others.slice(1)),
    logicOf(move),
  ];
}

/**
 * @param {Retry} retry
 * @param {Spotlight} spotlight
 * @param {() => void} leave
 */
export function exercise(retry, spotlight, leave) {
  const { progress, mistake } = retry;
  const again = smallButton('Try again', () => retry.again());
  const reveal = smallButton('Show the move', () => retry.reveal());
  const back = smallButton('Back to the review', leave);
  /** @type {(...buttons: Node[]) => Node} */
  const row = (...buttons) => html('div', { class: 'review__actions' }, ...buttons);
  /** @type {(text: string) => Node} */
  const title = (text) => html('p', { class: 'coach__title' }, text);

  if (progress.state === 'failed')
    return [note(`The coach cannot answer: ${progress.cause}`), row(back)];
  if (progress.state !== 'judged') {
    const task = `Find a better move for ${sideName(mistake.color)} than ${mistake.san}.`;
    return progress.state === 'asking' ? [title(task), row(reveal, back)] : [note('Thinking…')];
  }
  const { san, uci, fen, reasons } = progress.explanation;
  const speaker = new Speaker(spotlight, fen);
  if (isFault(progress.explanation) && uci !== mistake.best.uci) {
    const refutation = reasons.filter((it) => it.kind === 'refutation' || it.kind === 'draw');
    return [title(`Not ${san}.`), row(again, reveal, back), speaker.say(refutation)];
  }
  return [title(`Yes, ${san} is better.`), row(back), speaker.say(purposes(progress.explanation))];
}
