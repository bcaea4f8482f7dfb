/** A study's moves in the form that a worker takes. */

/**
 * The game up to the cursor, without a clock.
 * @param {import('../../pkg/kibitzer.js').Study} study
 */
export function savedUpTo(study) {
  const game = study.toRecentGame();
  const saved = game.save();
  game.free();
  return saved;
}
