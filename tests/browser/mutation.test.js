/**
 * The fixtures, damaged at random. Each must open or be refused in a sentence; `pageTests` fails on
 * an uncaught error. FUZZ_SECONDS runs each test for that long, and FUZZ_SEED picks other damage.
 */

import assert from 'node:assert/strict';
import { deflateSync, inflateSync } from 'node:zlib';
import { act, texts } from './support/actions.js';
import { pageTests } from './support/chromium.js';
import { fixture, reloadWith } from './support/stores.js';

const SECONDS = Number(process.env.FUZZ_SECONDS ?? 0);
const SEED = Number(process.env.FUZZ_SEED ?? 1);
const test = pageTests({ analyses: false, timeout: 120_000 + SECONDS * 1000 });

const ODD_VALUES = [
  undefined,
  null,
  true,
  -1,
  0,
  0.5,
  2,
  1e15,
  1e300,
  '',
  'w',
  'e2e5',
  [],
  [7],
  {},
];
const ODD_TEXTS = ['', ...'(){}[]"\\;%*.$-\n\0é', '1-0', '--', 'O-O', '9999999999', '[FEN "8/8"]'];
/** What a bug says, and a refusal does not. */
const LEAKED_BUG = /Cannot read|is not (a function|iterable)|\[object|unreachable|null pointer/;

let state = SEED;
const below = (count) => (state = (state * 48271) % 2147483647) % count;
const pick = (list) => list[below(list.length)];

function damageText(text) {
  const at = below(text.length + 1);
  if (below(8) === 0) return text.slice(0, at);
  return (
    text.slice(0, at) +
    pick([pick(ODD_TEXTS), text.substr(below(at + 1), 9)]) +
    text.slice(at + below(4))
  );
}

function damageJson(text) {
  if (below(6) === 0) return damageText(text);
  const fieldsOf = (holder) =>
    Object.entries(holder).flatMap(([key, value]) => [
      [holder, key],
      ...(value instanceof Object ? fieldsOf(value) : []),
    ]);
  const root = JSON.parse(text);
  const [holder, key] = pick(fieldsOf(root));
  const isEdited = typeof holder[key] === 'string' && below(2) === 0;
  holder[key] = isEdited ? damageText(holder[key]) : pick(ODD_VALUES);
  return JSON.stringify(root);
}

/** `attempt` gives the page's sentence, or '' if the damaged thing opened. */
async function fuzz(rounds, damage, attempt) {
  const deadline = Date.now() + SECONDS * 1000;
  state = SEED;
  for (let round = 0; round < rounds || Date.now() < deadline; round++) {
    const input = damage();
    const which = `seed ${SEED}, round ${round}: ${input}`;
    const said = await attempt(input).catch((thrown) => assert.fail(`${which}\n${thrown}`));
    assert.match(said, /^$|\w+ \w+.*\./, which);
    assert.doesNotMatch(said, LEAKED_BUG, which);
  }
}

/** In the page: waits until `answer` gives a string, and throws at a hang or an uncaught error. */
function prepare(context) {
  return context.addInitScript(() => {
    let uncaught;
    addEventListener('error', ({ message }) => (uncaught = message));
    addEventListener('unhandledrejection', ({ reason }) => (uncaught = reason?.message));
    window.textOf = (selector) => document.querySelector(selector)?.textContent;
    window.until = async (answer) => {
      for (const deadline = Date.now() + 20_000; Date.now() < deadline;) {
        await new Promise((resolve) => setTimeout(resolve));
        if (uncaught) throw new Error(uncaught);
        if (typeof answer() === 'string') return answer();
      }
      throw new Error('The page neither opened it nor said why.');
    };
  });
}

test('a damaged link opens, or says why not', { prepare }, async (page) => {
  const link = fixture('link.txt').trim().slice('#game='.length);
  const pgn = String(inflateSync(Buffer.from(link.slice(2), 'base64url')));
  const repacked = () => `1.${deflateSync(damageText(pgn)).toString('base64url')}`;
  const placed = () => link + damageText('&at=2_1-1&side=b');
  const damage = () => pick([() => damageText(link), placed, repacked, repacked])();
  await fuzz(15, damage, (data) =>
    page.evaluate((fragment) => {
      for (const dismiss of document.querySelectorAll('#notices button')) dismiss.click();
      history.replaceState(null, '', location.pathname);
      location.replace(`#game=${fragment}`);
      return window.until(() => (location.hash ? window.textOf('#notices p') : ''));
    }, data),
  );
});

test('a damaged backup is restored, or says why not', { prepare }, async (page) => {
  const lines = fixture('backup.jsonl').trimEnd().split('\n');
  const damage = () => {
    const at = below(lines.length);
    return lines.with(at, damageJson(lines[at])).join('\n');
  };
  await page.click('#library');
  await fuzz(15, damage, (text) =>
    page.evaluate((content) => {
      const [picker, files] = [document.querySelector('#restore-backup'), new DataTransfer()];
      files.items.add(new File([content], 'backup.jsonl'));
      picker.files = files.files;
      picker.dispatchEvent(new Event('change'));
      const said = () => window.textOf('#library-message p');
      return window.until(() => (said().endsWith('…') ? null : said()));
    }, text),
  );
});

/** Each as it is, and an analysis that came from a game. */
function saves() {
  const all = ['game.json', 'analysis.json', 'library-record.json'].map((name) => fixture(name));
  return [
    ...all,
    fixture('save.json', 2),
    fixture('save.json', 3),
    JSON.stringify({ ...JSON.parse(all[1]), origin: JSON.parse(all[2]) }),
  ];
}

test('a damaged save opens from the library, or says why not', { prepare }, async (page) => {
  const good = saves();
  let count = 0;
  await fuzz(
    15,
    () => damageJson(pick(good).replace(/"id": ?"\w+"/, `"id":"save${++count}"`)),
    (text) => page.evaluate(openFromLibrary, [`save${count}`, text]),
  );
});

/** In the page. It leaves the library empty again. */
async function openFromLibrary([id, text]) {
  const { textOf, until } = window;
  const click = (selector) => document.querySelector(selector)?.click();
  const view = document.querySelector('#library-view');
  localStorage.clear();
  localStorage[`kibitzer.game.${id}`] = text;
  document.querySelector('#library-games').replaceChildren();
  click('#library');
  await until(() => textOf('#library-games') || null);
  const isListed = Boolean(textOf('#library-games .game'));
  click('#library-games .game');
  // A game without a move is sound, but the library leaves it out.
  const isLeftOut = !isListed && text.includes('"moves":[]');
  let said = '';
  if (isListed) said = await until(() => (view.hidden ? '' : textOf('#library-message p')));
  else if (!isLeftOut) said = textOf('#notices p') || 'nothing';
  click('#show-board');
  for (const button of ['#return', '#go-back', '#undo', '#play-again']) click(button);
  window.game.newGame({ human: 'both' });
  for (const dismiss of document.querySelectorAll('#notices button:last-child')) dismiss.click();
  await new Promise((resolve) => (indexedDB.deleteDatabase('kibitzer').onsuccess = resolve));
  return until(() => said);
}

test('the page starts on a damaged save and damaged settings', async (page) => {
  const [good, settings] = [saves(), fixture('settings.json')];
  const damage = () => {
    const save = pick(good);
    const slot = { [`kibitzer.game.${JSON.parse(save).id}`]: damageJson(save) };
    return JSON.stringify({ ...slot, 'kibitzer.settings': damageJson(settings) });
  };
  await fuzz(1, damage, async (stored) => {
    await reloadWith(page, JSON.parse(stored));
    await page.evaluate(() =>
      ['new-game', 'start-game'].forEach((id) => document.getElementById(id).click()),
    );
    await act(page, 'newGame');
    return (await texts(page, '#notices p')).join(' ');
  });
});
