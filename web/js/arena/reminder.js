/** Says so while one's own arena game goes on and another game is on the board. */

import { say } from '../language.js';
import { dismiss, notify } from '../ui/notices.js';
import { ask, routeOf, statusOf } from './client.js';

/** @import {Report} from './client.js' */
/** @import {Arena} from './index.js' */

const TOPIC = 'arena game';

/** @param {Arena} arena */
export async function remind(arena) {
  if (arena.game?.isPlayed) return dismiss(TOPIC);
  for (const { seat, report } of arena.live.all().reverse()) {
    const { id, white, black } = report;
    // While the server is down, the game is taken to go on.
    const isOver = await ask(`${routeOf(id)}/view`, { token: seat.token }).then(
      (now) => Boolean(/** @type {Report} */ (now).outcome),
      (thrown) => [401, 404].includes(statusOf(thrown) ?? 0),
    );
    if (isOver) arena.live.forget(id, seat.token);
    else if (!arena.game?.isPlayed) {
      const opponent = (seat.color === 'w' ? black : white).name;
      return notify(TOPIC, say('arena-reminder', { opponent }), {
        [say('arena-return')]: () => void arena.visit(id, seat.token),
      });
    }
  }
  dismiss(TOPIC);
}
