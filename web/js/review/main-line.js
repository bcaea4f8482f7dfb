/** Ties a review's moves, which it knows by their places, to the nodes of the game on the board. */

import { byId } from '../elements.js';

/** @import {Explanation} from '../../pkg/engine.js' */
/** @import {Session} from '../game/controller.js' */

/**
 * The node of each move, leaving out null moves as the coach does.
 * @param {Session} session
 */
export function mainLine({ sheet }) {
  return sheet.flatMap((it) =>
    'move' in it && !it.move.text.startsWith('--') ? [it.move.node] : [],
  );
}

/**
 * The move list takes its colours and signs from these marks.
 * @param {number[]} nodes
 * @param {Explanation[]} moves
 */
export function markMoves(nodes, moves) {
  const list = byId('moves', HTMLElement);
  if (moves.length === 0 && !list.querySelector('[data-judgement]')) return;
  const byNode = new Map(nodes.map((node, place) => [node, moves[place]]));
  for (const element of list.querySelectorAll('[data-node]')) {
    const move = byNode.get(Number(element.getAttribute('data-node')));
    const isSigned = /[!?]/.test(element.textContent ?? '');
    if (move?.sign && !isSigned) element.setAttribute('data-judgement', move.judgement);
    else if (move?.book && !move.sign) element.setAttribute('data-judgement', 'book');
    else element.removeAttribute('data-judgement');
  }
}
