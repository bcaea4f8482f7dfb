/** Messages that stay in the panel until they are dismissed. */

import { button, byId, html } from '../elements.js';

/**
 * A notice replaces an earlier one on the same topic. Any of its actions also dismisses it.
 * @typedef {(topic: string, text: string, actions?: Record<string, () => void>) => void} Notify
 */

/** @type {Map<string, HTMLElement>} */
const shown = new Map();

/** @type {Notify} */
export function notify(topic, text, actions = {}) {
  const buttons = Object.entries({ ...actions, Dismiss: () => {} }).map(([label, action]) => {
    const act = () => {
      dismiss(topic);
      action();
    };
    return button(label, act, { class: 'button button--small' });
  });
  const sentence = html('p', { role: 'alert' }, text);
  const notice = remark(sentence, false, html('div', { class: 'row' }, ...buttons));
  dismiss(topic);
  shown.set(topic, notice);
  byId('notices', HTMLElement).append(notice);
}

/** @param {string} topic */
export function dismiss(topic) {
  shown.get(topic)?.remove();
  shown.delete(topic);
}

/**
 * @param {Node | string} text
 * @param {boolean} isFault
 * @param {(Node | string)[]} more
 */
export function remark(text, isFault, ...more) {
  return html('div', { class: isFault ? 'remark remark--fault' : 'remark' }, text, ...more);
}
