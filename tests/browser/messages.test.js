/** The page's catalogue, against the scripts and the markup that use it. No browser is needed. */

import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { test } from 'node:test';
import { Linter } from 'eslint';
import { FluentResource } from '../../web/vendor/fluent/resource.js';

const ROOT = new URL('../../', import.meta.url);
const read = (path) => readFileSync(new URL(path, ROOT), 'utf8');
const list = (folder) => readdirSync(new URL(folder, ROOT), { recursive: true });

/** Two words in a row, or one with a capital. */
const PROSE = /[a-z] [a-z]|^[A-Z][a-z]+(?:[ .…?!]|$)/;
const CLASSES = /\w(?:--|__)/;
/** Keys, PGN's tags and what games are stored with, which are the same in every language. */
const NOT_FOR_PLAYERS = new Set([
  ...['Escape', 'Enter', 'Delete', 'Backspace', 'Tab', 'Home', 'End', 'Bearer ', 'Kibitzer'],
  ...['White', 'Black', 'Event', 'Site', 'Date', 'Round', 'Result', 'Variant', 'Elo'],
  ...['Casual game', 'Arena game', 'Player', 'Kibitzer (', 'arena game'],
]);

const messages = new Map();
for (const file of list('locales/en/page/')) {
  const text = read(`locales/en/page/${file}`);
  const { body } = new FluentResource(text);
  // The parser passes over a message that is malformed.
  assert.deepEqual(
    body.map(({ id }) => id),
    text.match(/^[a-z][\w-]*/gim),
  );
  for (const message of body) {
    assert.ok(!messages.has(message.id), `${message.id} is defined twice`);
    messages.set(message.id, { ...message, file });
  }
}

/** The names of all that a pattern's expressions of this type refer to. */
function referred(part, type) {
  if (!(part instanceof Object)) return [];
  const own = part.type === type ? [part.name] : [];
  return [...own, ...Object.values(part).flatMap((inner) => referred(inner, type))];
}

/** The message, and all that it is made of. */
function withParts(id) {
  assert.ok(messages.has(id), `there is no message ${id}`);
  const message = messages.get(id);
  return [message, ...referred(message, 'mesg').flatMap(withParts)];
}

const calls = [];
const prose = [];
for (const file of list('web/js/').filter((path) => path.endsWith('.js'))) {
  const idsOf = (it) =>
    it.type === 'ConditionalExpression' ? [it.consequent, it.alternate].flatMap(idsOf) : [it.value];
  const look = (node, text) => {
    const isProse = PROSE.test(text) && !CLASSES.test(text) && !NOT_FOR_PLAYERS.has(text);
    if (isProse && !isForProgrammers(node)) prose.push(`${file}: ${text}`);
  };
  const create = () => ({
    'CallExpression[callee.name="say"]'({ arguments: [id, args] }) {
      const names = args?.properties.map(({ key }) => key.name) ?? [];
      calls.push(...idsOf(id).map((it) => ({ id: it, names, file, siblings: idsOf(id) })));
    },
    'Literal[value=type(string)]': (node) => look(node, node.value),
    TemplateElement: (node) => look(node, node.value.cooked),
  });
  const config = { plugins: { it: { rules: { scan: { create } } } }, rules: { 'it/scan': 2 } };
  assert.deepEqual(new Linter().verify(read(`web/js/${file}`), config), []);
}

/** A class, a mark for the benchmarks, or the error of a bug. */
function isForProgrammers(node) {
  if (!node) return false;
  const isMark = node.callee?.object?.name === 'performance';
  const isBug = node.type === 'NewExpression' && node.callee.name === 'Error';
  return isMark || isBug || node.key?.name === 'class' || isForProgrammers(node.parent);
}

const markup = read('web/index.html');
const marked = Array.from(markup.matchAll(/ data-say="(.*?)"/g), ([, id]) => id);

test('every message is used', () => {
  const used = [...calls.map(({ id }) => id), ...marked].flatMap(withParts);
  const unused = [...messages.values()].filter((message) => !used.includes(message));
  assert.deepEqual(
    unused.map(({ id }) => id),
    [],
  );
});

test('each call gives the arguments of its message, and no others', () => {
  assert.ok(calls.length > 300);
  for (const { id, names, file, siblings } of calls) {
    const taken = new Set(referred(siblings.flatMap(withParts), 'var'));
    assert.deepEqual(names.toSorted(), [...taken].sort(), `${id} in ${file}`);
    assert.notEqual(messages.get(id).value, null, `${id} has no text`);
  }
  for (const id of marked) assert.deepEqual(referred(withParts(id), 'var'), [], id);
});

test('a script uses nothing of markup.ftl, and board.ftl nothing outside itself', () => {
  for (const { id } of calls) {
    const files = withParts(id).map(({ file }) => file);
    assert.ok(!files.includes('markup.ftl'), id);
    assert.ok(files[0] !== 'board.ftl' || files.every((file) => file === files[0]), id);
  }
});

test('no script or style holds a sentence', () => {
  assert.deepEqual(prose, []);
  for (const file of list('web/css/')) {
    assert.doesNotMatch(read(`web/css/${file}`), /\scontent: '[^']*[a-z]/i);
  }
});

test('the markup holds no text, and an element that is given some is empty', () => {
  const texts = Array.from(markup.matchAll(/>([^<]*[a-z][^<]*)</gi), ([, text]) => text);
  assert.deepEqual(texts, ['Kibitzer', 'Kibitzer']);
  assert.doesNotMatch(markup, /\s(?:aria-label|title|placeholder|alt)=/);
  for (const [, id, next] of markup.matchAll(/ data-say="(.*?)"[^>]*>(..)/gs)) {
    assert.ok(messages.get(id).value === null || next === '</', id);
  }
});

test('the copy of Fluent in the page is that of its package', () => {
  for (const file of list('web/vendor/fluent/').filter((name) => name !== 'LICENSE.txt')) {
    const original = read(`node_modules/@fluent/bundle/esm/${file}`);
    assert.equal(read(`web/vendor/fluent/${file}`), original, file);
  }
});
