//# allFunctionsCalledOnLoad
/**
 * The page's sentences, from `locales/LANGUAGE/page`. English comes inside index.html, where
 * `src/page/messages.rs` puts it. Another language is fetched, and English fills its gaps.
 */

import { FluentBundle } from '../vendor/fluent/bundle.js';
import { FluentResource } from '../vendor/fluent/resource.js';

/** @typedef {Record<string, string | number>} Args */

/** All that the first board says. The other files are parsed when one of their messages is asked for. */
const FIRST_FILE = 'board.ftl';
/** Isolation marks would be copied with the text, and the Rust side leaves them out too. */
const OPTIONS = { useIsolating: false };

const english = new FluentBundle('en', OPTIONS);
/** @type {FluentBundle | null} */
let translated = null;
/** @type {{name: string, text: string}[]} */
const rustFiles = [];
let isAllParsed = false;

parseEnglish(`[data-file="${FIRST_FILE}"]`);

/**
 * The message `id` in the page's language. A number selects plurals and is printed with separators,
 * which has the browser load its locale data. So pass a rating, or a number on the first board, as text.
 * @param {string} id
 * @param {Args} [args]
 * @returns {string}
 */
export function say(id, args) {
  const translation = translated && format(translated, id, args);
  if (translation !== null) return translation;
  if (!isAllParsed && !english.hasMessage(id)) {
    isAllParsed = true;
    performance.mark('all messages asked for');
    parseEnglish(`[data-file]:not([data-file="${FIRST_FILE}"])`);
  }
  const text = format(english, id, args);
  if (text === null) reportError(new Error(`No message ${id} takes ${JSON.stringify(args)}.`));
  return text ?? id;
}

/** The tag of the page's language, such as `en`. */
export function language() {
  return document.documentElement.lang;
}

/**
 * The letters in which the player types moves.
 * @returns {'en' | 'es' | 'de'}
 */
export function typedLetters() {
  return 'en';
}

/**
 * What a WebAssembly module needs for its `setLanguage`, or nothing in English, which is built in.
 * @param {'rules' | 'engine'} module
 * @returns {[language: string, files: string[]] | null}
 */
export function translationFor(module) {
  const files = rustFiles.filter(({ name }) => module === 'engine' || !name.startsWith('coach-'));
  return translated && [language(), files.map(({ text }) => text)];
}

/**
 * Switches to the first of these languages that the site has. The page stays in English if that
 * language cannot be fetched. It must be done before anything is drawn.
 * @param {readonly string[]} wanted such as `navigator.languages`
 */
export async function chooseLanguage(wanted) {
  const listed = document.getElementById('languages')?.textContent;
  /** @type {Record<string, string[]>} */
  const languages = JSON.parse(listed ?? '{}');
  const tag = wanted
    .flatMap((it) => [it, it.replace(/-.*/, '')])
    .find((it) => it === 'en' || Object.hasOwn(languages, it));
  const names = tag && languages[tag];
  const files = names && (await Promise.all(names.map((it) => load(tag, it))).catch(() => null));
  if (!files) return;

  translated = new FluentBundle(tag, OPTIONS);
  for (const { name, text } of files) {
    if (name.startsWith('page/')) translated.addResource(new FluentResource(text));
    else rustFiles.push({ name, text });
  }
  document.documentElement.lang = tag;
  translateMarkup(translated);
}

/**
 * @param {string} tag
 * @param {string} name
 */
async function load(tag, name) {
  const response = await fetch(new URL(`../locales/${tag}/${name}`, import.meta.url));
  if (!response.ok) throw new Error(response.statusText);
  return { name, text: await response.text() };
}

/** @param {FluentBundle} bundle */
function translateMarkup(bundle) {
  for (const element of document.querySelectorAll('[data-say]')) {
    const id = element.getAttribute('data-say') ?? '';
    const text = format(bundle, id);
    if (text !== null) element.textContent = text;
    for (const name of Object.keys(bundle.getMessage(id)?.attributes ?? {})) {
      const value = element.hasAttribute(name) ? format(bundle, id, {}, name) : null;
      if (value !== null) element.setAttribute(name, value);
    }
  }
}

/** @param {string} selector of blocks in index.html */
function parseEnglish(selector) {
  for (const { textContent } of document.querySelectorAll(selector)) {
    english.addResource(new FluentResource(textContent ?? ''));
  }
}

/**
 * Nothing, if there is no such message or it needs an argument that is not given.
 * @param {FluentBundle} bundle
 * @param {string} id
 * @param {Args} [args]
 * @param {string} [attribute]
 */
function format(bundle, id, args, attribute) {
  const message = bundle.getMessage(id);
  const pattern = attribute ? message?.attributes[attribute] : message?.value;
  if (!pattern) return null;
  /** @type {Error[]} */
  const errors = [];
  const text = bundle.formatPattern(pattern, args, errors);
  return errors.length === 0 ? text : null;
}
