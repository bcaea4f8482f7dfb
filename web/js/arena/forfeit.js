/** Why a game was forfeited. The arena's own `remark` is in English, as it was stored. */

import { Game } from '../../pkg/kibitzer.js';
import { say } from '../language.js';
import { attempt } from '../refusal.js';

/** @import {Report} from './client.js' */

/** @param {Report} report */
export function forfeitRemark({ forfeitCause, outcome, illegalMoves, attempts, fen, chess960 }) {
  if (!forfeitCause) return null;
  const color = outcome?.result === '1-0' ? 'b' : 'w';
  if (forfeitCause === 'no_move') return say('forfeit-no-move', { color });
  const game = new Game(fen, chess960);
  const tried = attempt(() => game.play(attempts.at(-1)?.move ?? '', color));
  game.free();
  const refusal = tried.success ? '' : tried.error.message;
  const count = illegalMoves[color];
  return refusal
    ? say('forfeit-illegal', { color, count, refusal })
    : say('forfeit-no-move', { color });
}
