/** The pieces that the panes of learning are built from. */

import { html, smallButton } from '../elements.js';
import { say } from '../language.js';
import { causeOf } from '../refusal.js';
import { remark } from '../ui/notices.js';

/** @import {Source} from '../storage/learning-rows.js' */

/** @typedef {Node | string | false | null | undefined} Child */

/** @param {Child[]} children */
function present(children) {
  return children.filter((child) => child instanceof Node || typeof child === 'string');
}

/** @param {string} name */
export function pane(name) {
  return html('div', { class: 'learn__pane', id: `learn-${name}`, tabindex: -1 });
}

/**
 * @param {string} name its class
 * @param {Child[]} children those that are missing are left out
 */
export function block(name, ...children) {
  return html('div', { class: name }, ...present(children));
}

/**
 * @param {string} id
 * @param {string} title
 * @param {Child[]} children
 */
export function card(id, title, ...children) {
  const heading = html('h3', { class: 'card__title' }, title);
  return html('div', { class: 'card learn__card', id }, heading, ...present(children));
}

/** @param {string} text */
export function paragraph(text) {
  return html('p', {}, text);
}

/** @param {string} text */
export function hint(text) {
  return html('p', { class: 'hint' }, text);
}

/**
 * @param {string} label
 * @param {string} address after `#/learn/`
 * @param {Record<string, string>} attributes
 */
export function link(label, address, attributes = {}) {
  return html('a', { class: 'button', href: `#/learn/${address}`, ...attributes }, label);
}

/**
 * @param {string} label
 * @param {string} id
 * @param {(files: File[]) => unknown} take
 */
export function filePicker(label, id, take) {
  const input = html('input', { class: 'visually-hidden', type: 'file', multiple: '', id });
  input.addEventListener('change', () => {
    const files = [...(input.files ?? [])];
    input.value = '';
    if (files.length > 0) take(files);
  });
  return html('label', { class: 'button button--file' }, label, input);
}

/**
 * @param {string} label
 * @param {string} id
 * @param {[value: string, text: string][]} options
 * @param {string} chosen
 */
export function menu(label, id, options, chosen) {
  const items = options.map(([value, text]) => html('option', { value }, text));
  const select = Object.assign(html('select', { class: 'field', id }, ...items), { value: chosen });
  return { select, element: html('label', { class: 'labelled' }, label, select) };
}

/** @param {string} text */
export function waiting(text) {
  return html('p', { class: 'empty learn__waiting' }, text);
}

/**
 * @param {unknown} thrown
 * @param {() => unknown} tryAgain
 */
export function failure(thrown, tryAgain) {
  const text = html('p', { role: 'alert' }, say('learn-failed', { cause: causeOf(thrown) }));
  return remark(text, true, block('row', smallButton(say('try-again'), tryAgain)));
}

/** @param {Pick<Source, 'kind' | 'name'>} source */
export function nameOf({ kind, name }) {
  return say('source-name', { kind, name });
}

/**
 * Draws anew under a reader, whose focus and open folds stay, by their ids.
 * @param {HTMLElement} host
 * @param {Child[]} children
 */
export function redraw(host, ...children) {
  const focused = host.contains(document.activeElement) ? document.activeElement : null;
  const open = Array.from(host.querySelectorAll('details[open]'), ({ id }) => id);
  host.replaceChildren(...present(children));
  for (const fold of host.querySelectorAll('details')) fold.open ||= open.includes(fold.id);
  if (!focused) return;
  (document.getElementById(focused.id) ?? host).focus({ preventScroll: true });
}
