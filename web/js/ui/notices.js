/** Messages that stay, in any view, until they are dismissed. */

import { byId, html, smallButton } from '../elements.js';
import { say } from '../language.js';

/** @import {Notify} from '../types.js' */

/** @type {Map<string, HTMLElement>} */
const shown = new Map();

/** @type {Notify} */
export function notify(topic, text, actions = {}) {
  const buttons = Object.entries({ ...actions, [say('dismiss')]: () => {} }).map(
    ([label, action]) => {
      const act = () => {
        dismiss(topic);
        action();
      };
      return smallButton(label, act);
    },
  );
  const sentence = html('p', { role: 'alert' }, text);
  const notice = remark(sentence, false, html('div', { class: 'row' }, ...buttons));
  dismiss(topic);
  shown.set(topic, notice);
  byId('notices', HTMLElement).append(notice);
}

/** @param {string} topic */
export function dismiss(topic) {
  const notice = shown.get(topic);
  // A keyboard user is put on the board, not left nowhere.
  if (notice?.querySelector(':focus-visible')) {
    /** @type {HTMLElement | null} */ (
      document.querySelector('[data-square][tabindex="0"]')
    )?.focus();
  }
  notice?.remove();
  shown.delete(topic);
}

/**
 * @param {Node | string} text
 * @param {boolean} isError
 * @param {(Node | string)[]} more
 */
export function remark(text, isError, ...more) {
  return html('div', { class: isError ? 'remark remark--error' : 'remark' }, text, ...more);
}
