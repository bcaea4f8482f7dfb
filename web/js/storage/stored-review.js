/** Where a review is kept in the library. */

/** @import {Controller} from '../game/controller.js' */
/** @import {Autosave} from './autosave.js' */

/**
 * The place for a review of the main line that is now on the board. Neither method rejects.
 * @param {Controller} controller
 * @param {Autosave} autosave
 */
export function storedReview(controller, autosave) {
  const line = controller.session.study.lineIdentity();
  const game = () => (autosave.isKept ? autosave.openId : '');
  const [identity, then] = [controller.session.study.identity(), game()];
  // A game that has just come in may turn out to be in the library, under another id.
  const owner = () => (controller.session.study.identity() === identity ? game() : then);
  return {
    /** @returns {Promise<unknown>} `null` if there is none */
    get: () => autosave.store.ask(({ library }) => library.review(line)),
    /** @param {unknown} review */
    put: (review) => autosave.store.ask(({ library }) => library.putReview(line, owner(), review)),
  };
}
