/** What the dialogs share. */

import { byId, html, onClick, setText } from '../elements.js';
import { TIMINGS } from '../settings.js';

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

/**
 * A radio button drawn as a card.
 * @param {string} name
 * @param {string | number} value
 * @param {(Node | string)[]} face
 */
export function choice(name, value, ...face) {
  const input = html('input', { type: 'radio', name, value });
  return html('label', { class: 'choice' }, input, html('span', {}, ...face));
}

/**
 * The input, or the group of radio buttons, with this name.
 * @param {HTMLFormElement} form
 * @param {string} name
 */
export function fieldOf(form, name) {
  const field = form.elements.namedItem(name);
  if (field instanceof RadioNodeList || field instanceof HTMLInputElement) return field;
  throw new Error(`#${form.id} has no field ${name}`);
}

let confirmation = 0;

/**
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 * @param {string} what
 * @param {HTMLElement} message where to say how it went
 */
export async function copy(field, what, message) {
  clearTimeout(confirmation);
  try {
    await navigator.clipboard.writeText(field.value);
    setText(message, `Copied the ${what}.`);
    confirmation = setTimeout(() => setText(message, ''), TIMINGS.confirmationMs);
  } catch {
    field.focus();
    field.select();
    setText(message, `The browser would not copy. The ${what} is selected for you to copy.`);
  }
}
