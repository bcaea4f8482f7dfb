/** What the forms share. */

import { html, setText } from '../elements.js';
import { say } from '../language.js';
import { TIMINGS } from '../settings.js';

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
 * @param {'link' | 'fen' | 'pgn' | 'invitation'} what
 * @param {HTMLElement} message where to say how it went
 */
export async function copy(field, what, message) {
  clearTimeout(confirmation);
  try {
    await navigator.clipboard.writeText(field.value);
    setText(message, say('copied', { what }));
    confirmation = setTimeout(() => setText(message, ''), TIMINGS.confirmationMs);
  } catch {
    field.focus();
    field.select();
    setText(message, say('not-copied', { what }));
  }
}
