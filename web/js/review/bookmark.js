/** Where the player is in a review. It is kept with the browser's history, and so outlasts a reload. */

/**
 * @typedef {object} Bookmark
 * @property {string} key of the review
 * @property {'summary' | 'walk' | 'move'} mode
 * @property {import('./summary.js').Whose} whose
 * @property {number} retried the place of the move that is being tried again, or -1
 */

/** @returns {Bookmark | null} */
export function readBookmark() {
  return history.state?.review ?? null;
}

/** @param {Bookmark} review */
export function keepBookmark(review) {
  // Safari allows only so many changes of the history in a row.
  if (JSON.stringify(review) !== JSON.stringify(readBookmark()))
    history.replaceState({ review }, '');
}
