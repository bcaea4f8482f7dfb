/** `window.game`, for scripts and tests. It acts through the same controller as the pointer. */

import { newGame, sessionAtFen, sessionOfPgn } from './game/setup.js';
import { say } from './language.js';
import { attempt, refusal } from './refusal.js';

/** @import {Computer} from './game/computer.js' */
/** @import {GameOptions} from './game/setup.js' */
/** @import {Pairing} from './game/live-game.js' */
/** @import {Session, Controller} from './game/controller.js' */

const OPTIONS = ['human', 'level', 'rating', 'depth', 'fen', 'chess960', 'clock'];

/**
 * @param {Controller} controller
 * @param {Computer} computer
 * @param {() => Pairing} defaults
 */
export function createApi(controller, computer, defaults) {
  function state() {
    controller.checkFlag();
    return controller.session.state();
  }

  /** @param {() => Session} create */
  function open(create) {
    return attempt(() => (controller.open(create()), {}));
  }

  return Object.freeze({
    state,
    fen: () => state().fen,
    legalMoves: () => state().legalMoves,
    history: () => state().moves.map((move) => move.san),
    pgn: () => (controller.checkFlag(), controller.session.study.pgn()),
    /** The milliseconds on each clock, or null without one. */
    clock: () => controller.game?.timeLeft() ?? null,

    move: (/** @type {unknown} */ text) => controller.move(String(text)),
    undo: () => controller.undo(),
    redo: () => controller.redo(),
    resign: () => controller.resign(),
    offerDraw: () => controller.offerDraw(),
    acceptDraw: () => controller.answerDraw(true),
    declineDraw: () => controller.answerDraw(false),
    flip: () => controller.flip(),
    idle: () => computer.idle(),

    newGame: (/** @type {Partial<GameOptions> | null} */ options = null) =>
      open(() => {
        if (typeof options !== 'object') {
          throw refusal(say('option-not-object', { given: String(JSON.stringify(options)) }));
        }
        const given = Object.entries(options ?? {}).filter(([, value]) => value !== undefined);
        const [unknown] = given.find(([name]) => !OPTIONS.includes(name)) ?? [];
        if (unknown)
          throw refusal(say('option-unknown', { options: OPTIONS.join(', '), given: unknown }));
        const [{ human, ...usual }, asked] = [defaults(), Object.fromEntries(given)];
        const hasDifficulty = ['level', 'rating', 'depth'].some((name) => name in asked);
        return newGame({ human, ...(hasDifficulty ? {} : usual), ...asked });
      }),
    loadFen: (/** @type {string} */ fen) =>
      open(() => sessionAtFen(fen, controller.session, defaults())),
    loadPgn: (/** @type {string} */ pgn) => open(() => sessionOfPgn(pgn)),
  });
}
