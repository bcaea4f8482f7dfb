/** What the dialogs share. */

import { byId, onClick } from '../elements.js';

/**
 * Makes the menu's button `#name` open `#name-dialog`. A click beside the dialog closes it.
 * @param {string} name
 * @param {() => unknown} prepare called before it opens
 */
export function menuDialog(name, prepare) {
  const dialog = byId(`${name}-dialog`, HTMLDialogElement);
  onClick(name, () => {
    prepare();
    dialog.showModal();
  }).setAttribute('aria-haspopup', 'dialog');

  // Both ends of the click, or selecting text with a drag that ends outside would close it.
  let beganOutside = false;
  dialog.addEventListener('pointerdown', (event) => (beganOutside = isOutside(event, dialog)));
  dialog.addEventListener('click', (event) => {
    if (beganOutside && isOutside(event, dialog)) dialog.close();
  });
  return dialog;
}

/**
 * @param {MouseEvent} event
 * @param {Element} dialog
 */
function isOutside({ target, clientX: x, clientY: y }, dialog) {
  const { left, right, top, bottom } = dialog.getBoundingClientRect();
  return target === dialog && (x < left || x > right || y < top || y > bottom);
}
