/** Positions from the player's games, as pictures that open the game. */

import { Study, numberLine, showMoves } from '../../pkg/kibitzer.js';
import { diagram } from '../board/diagram.js';
import { bySquare } from '../board/view.js';
import { html } from '../elements.js';
import { sessionOfPgn } from '../game/setup.js';
import { say } from '../language.js';
import { ownGameId } from '../storage/learning-rows.js';
import { notify } from '../ui/notices.js';

/** @import {Example} from '../../pkg/engine.js' */
/** @import {Controller} from '../game/controller.js' */
/** @import {Learner} from '../learn/learner.js' */
/** @import {Arrow, Color} from '../types.js' */

/** @typedef {{gameId: string, ply: number}} Place */

/**
 * @param {{fen: string, chess960?: boolean}} position
 * @param {Color} side at the bottom
 * @param {{played?: string, hasCoordinates?: boolean}} options a move to draw in red
 */
export function diagramOf({ fen, chess960 }, side, { played, hasCoordinates } = {}) {
  const study = Study.fromFen(fen, chess960);
  try {
    const { pieces } = study.scene();
    if (played) study.play(played);
    const path = study.scene().lastMove?.path;
    const arrows = /** @type {Arrow[]} */ (path ? [{ ...path, color: 'red' }] : []);
    return diagram(bySquare(pieces), side, { arrows, hasCoordinates });
  } finally {
    study.free();
  }
}

/**
 * @param {Example[]} examples
 * @param {string} id
 * @param {(example: Example) => unknown} open
 */
export function drawExamples(examples, id, open) {
  const items = examples.map((example, place) => {
    const picture = diagramOf(example, example.color, { played: example.played.san });
    // The game that it opens can be read square by square.
    picture.ariaHidden = 'true';
    const { fen, played, best, text } = example;
    const brief = best && [
      html('strong', {}, numberLine(fen, [played.san]).join()),
      html('span', {}, say('example-better', { move: showMoves(best.san) })),
    ];
    const caption = html('span', { class: 'example__caption' }, ...(brief ?? [text]));
    const attributes = { type: 'button', class: 'example', id: `${id}-${place}`, title: text };
    const item = html('button', attributes, picture, caption);
    item.addEventListener('click', () => open(example));
    return html('li', {}, item);
  });
  return items.length > 0 && html('ul', { class: 'examples' }, ...items);
}

/**
 * Puts one of the player's games on the board.
 * @param {Learner} learner
 * @param {Controller} controller
 * @param {Place} place
 */
export async function openGame({ store }, controller, { gameId, ply }) {
  const [white, black] = await Promise.all(
    /** @type {const} */ (['w', 'b']).map((color) => store.game(ownGameId(gameId, color))),
  );
  const game = white ?? black;
  if (!game) return notify('example', say('example-gone'));
  const session = sessionOfPgn(game.pgn);
  session.go('first');
  for (let plies = 0; plies < ply; plies++) session.go('forward');
  controller.open(session, game.color);
}
