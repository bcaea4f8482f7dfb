/** The controller's events as sounds, and as words for a screen reader. */

import { byId, html } from '../elements.js';
import { say } from '../language.js';
import { playSound } from '../sound.js';
import { shownTag } from '../words.js';

/** @import {Scene} from '../../pkg/kibitzer.js' */
/** @import {ControllerEvent, Session, Controller} from '../game/controller.js' */

/** Each sentence is added as a new line, so that a quick reply does not cut off the move before. */
const LINES_KEPT = 4;

/** @param {string} text */
export function announce(text) {
  const announcer = byId('announcer', HTMLElement);
  announcer.append(html('p', {}, text));
  if (announcer.childElementCount > LINES_KEPT) announcer.firstElementChild?.remove();
}

/**
 * Turns and results are the status line's to say, and refusals the alert's.
 * @param {Controller} controller
 */
export function announceEvents(controller) {
  controller.listen((event) => {
    const words = wordsFor(event, controller);
    if (words) announce(words);
    const sound = soundFor(event, controller);
    if (sound) playSound(sound);
  });
}

/**
 * @param {ControllerEvent} event
 * @param {Controller} controller
 */
function wordsFor(event, { session, game, premove, orientation }) {
  const { scene } = session;
  switch (event) {
    case 'opened':
      return `${introduce(session)} ${lastMoveOf(scene)}`;
    case 'moved':
      // In the arena, a move may arrive while an earlier one is on the board.
      return lastMoveOf(game?.present ?? scene);
    case 'stepped':
    case 'redone':
      return [lastMoveOf(scene), ...scene.comments].join(' ');
    case 'undone':
      return scene.lastMove
        ? say('spoken-undone', { move: lastMoveOf(scene) })
        : say('spoken-undone-to-start');
    case 'edited':
      return say('spoken-edited', { move: lastMoveOf(scene) });
    case 'premoved':
      return say('spoken-premove', { from: premove?.from ?? '', to: premove?.to ?? '' });
    case 'drawOffered':
      return game?.status.drawOffer
        ? say('spoken-draw-offer', { color: game.status.drawOffer })
        : '';
    case 'flipped':
      return say('spoken-flipped', { color: orientation });
    default:
      return '';
  }
}

/** @param {Session} session */
function introduce(session) {
  if (session.kind === 'game') {
    if (session.human === 'both' && !session.isRemote) return say('spoken-two-players');
    return say('spoken-game', { white: session.titleOf('w')[0], black: session.titleOf('b')[0] });
  }
  const [white, black] = ['White', 'Black'].map((tag) => shownTag(session.study.tag(tag)));
  return white && black ? say('spoken-analysis-of', { white, black }) : say('spoken-analysis');
}

/** @param {Scene} scene */
export function lastMoveOf({ lastMove }) {
  if (!lastMove) return say('spoken-start');
  const {
    color,
    kind,
    path,
    role = '',
    captured = '',
    promotion = 'none',
    gives = 'none',
  } = lastMove;
  const { from = '', to = '' } = path ?? {};
  return say('spoken-move', { color, kind, role, from, to, captured, promotion, gives });
}

/**
 * @param {ControllerEvent} event
 * @param {Controller} controller
 * @returns {import('../sound.js').SoundKind | null}
 */
function soundFor(event, { session: { scene }, game }) {
  if (event === 'refused') return 'refusal';
  if (event === 'ended' || (event === 'moved' && game?.status.outcome)) return 'end';
  if (event === 'undone' || event === 'tried') return 'move';
  if (event !== 'moved' && event !== 'redone' && event !== 'stepped') return null;
  return soundOf((event === 'moved' && game?.present) || scene);
}

/** @param {Scene} scene */
export function soundOf({ check, lastMove }) {
  if (check) return 'check';
  return lastMove?.captured ? 'capture' : 'move';
}
