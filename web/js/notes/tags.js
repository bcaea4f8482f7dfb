/** The dialog for a game's tags: who played, where and when. */

import { menuDialog } from '../dialogs/dialog.js';
import { byId, html, onClick } from '../elements.js';
import { say } from '../language.js';
import { refusal } from '../refusal.js';
import { remark } from '../ui/notices.js';
import { known } from '../words.js';

/** @import {Study} from '../../pkg/kibitzer.js' */
/** @import {Controller} from '../game/controller.js' */

/** PGN's seven, which are always offered. */
const ROSTER = ['White', 'Black', 'Event', 'Site', 'Date', 'Round', 'Result'];
/** These follow from the start. */
const HIDDEN = ['FEN', 'SetUp', 'Variant'];

/** @typedef {{name: () => string, field: HTMLInputElement}} TagRow */

/** @param {Controller} controller */
export function setUpTagsDialog(controller) {
  const [host, message] = [byId('tags-rows', HTMLElement), byId('tags-message', HTMLElement)];
  /** @type {TagRow[]} */
  let rows = [];

  const dialog = menuDialog('edit-tags', () => {
    const { session } = controller;
    const names = [...ROSTER, ...session.study.tags().map(([name]) => name)];
    const { result } = session.study.summary();
    host.replaceChildren();
    message.replaceChildren();
    rows = [...new Set(names)].flatMap((name) => {
      if (HIDDEN.includes(name)) return [];

      const stored = session.study.tag(name) ?? (name === 'Result' ? result : '');
      const value = ROSTER.includes(name) ? known(stored).replace(/^\*$/, '') : stored;
      const isKept = name === 'Result' && session.kind === 'analysis' && session.record !== null;
      const field = textField({
        value,
        name,
        placeholder: isKept ? '' : say('tag-hint', { name }),
      });
      field.readOnly = isKept;
      host.append(html('label', { class: 'tags__row' }, html('span', {}, name), field));
      return { name: () => name, field };
    });
  });

  onClick('add-tag', () => {
    const name = textField({ 'aria-label': say('tag-new-name'), placeholder: say('tag-name') });
    const field = textField({ 'aria-label': say('tag-new-value'), placeholder: say('tag-value') });
    host.append(html('div', { class: 'tags__row' }, name, field));
    rows.push({ name: () => name.value.trim(), field });
    name.focus();
  });

  byId('tags-form', HTMLFormElement).addEventListener('submit', (event) => {
    event.preventDefault();
    controller.annotate((study) => write(study, rows));
    if (controller.refusal) message.replaceChildren(remark(controller.refusal.message, true));
    else dialog.close();
    controller.clear();
  });
}

/**
 * An empty field removes its tag.
 * @param {Study} study
 * @param {TagRow[]} rows
 */
function write(study, rows) {
  for (const { name, field } of rows) {
    if (field.value === field.defaultValue) continue;
    const value = field.value.trim();
    if (!value) study.setTag(name());
    else study.setTag(name(), name() === 'Date' ? pgnDate(value) : value);
  }
}

/**
 * "1960-3-15" gives 1960.03.15, and "1960" gives 1960.??.??.
 * @param {string} text
 */
function pgnDate(text) {
  const [, year, month = '??', day = '??'] =
    /^(\d{4}|\?{4})(?:[./-](\d\d?|\?\?)(?:[./-](\d\d?|\?\?))?)?$/.exec(text) ?? [];
  if (!year || Number(month) > 12 || Number(day) > 31) {
    throw refusal(say('tag-bad-date', { text }));
  }
  return [year, month.padStart(2, '0'), day.padStart(2, '0')].join('.');
}

/** @param {Record<string, string>} attributes */
function textField(attributes) {
  return html('input', { class: 'field', autocomplete: 'off', ...attributes });
}
