//# allFunctionsCalledOnLoad
/**
 * The page's sentences, from `locales/LANGUAGE/page`. English comes inside index.html, where
 * `src/page/messages.rs` puts it. Another language is fetched, and English fills its gaps.
 */

import { FluentBundle } from '../vendor/fluent/bundle.js';
import { FluentResource } from '../vendor/fluent/resource.js';
import { CHOSEN, VERSION, WANTED, fetchFile, pageFiles } from './language-files.js';

/** @import {Letters} from '../pkg/kibitzer.js' */
/** @import {PageFiles} from './language-files.js' */

/** @typedef {{letters: Letters, translation: [language: string, files: string[]] | null}} Speech */
/** @typedef {Record<string, string | number>} Args */

/** All that the first board says. The other files are parsed when one of their messages is asked for. */
const FIRST_FILE = 'board.ftl';
/** Isolation marks would be copied with the text, and the Rust side leaves them out too. */
const OPTIONS = { useIsolating: false };

const english = new FluentBundle('en', OPTIONS);
/** @type {FluentBundle | null} */
let translated = null;
/** @type {PageFiles | null} */
let files = null;
/** The translation's messages that the first board does not need. */
let unparsed = '';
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
  if (unparsed && !translated?.hasMessage(id)) {
    translated?.addResource(new FluentResource(unparsed));
    unparsed = '';
  }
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
 * The letters in which the player types moves. Figurines are read among any.
 * @returns {'en' | 'es' | 'de'}
 */
export function typedLetters() {
  const tag = CHOSEN.letters === 'en' ? 'en' : language();
  return tag === 'es' || tag === 'de' ? tag : 'en';
}

/**
 * The capital that the player types for a piece.
 * @param {import('./types.js').Promotion} role
 */
export function typedLetter(role) {
  return { en: 'QRBN', es: 'DTAC', de: 'DTLS' }[typedLetters()].charAt('qrbn'.indexOf(role));
}

/** @returns {Letters} */
function shownLetters() {
  return CHOSEN.letters === 'figurines' ? 'figurines' : typedLetters();
}

/** Sentences that were stored under another wording are out of date. It is empty in plain English. */
export function wording() {
  if (files) return `${language()} ${VERSION} ${shownLetters()}`;
  return shownLetters() === 'en' ? '' : shownLetters();
}

/**
 * With that many decimals, and the language's sign before them.
 * @param {number} value
 * @param {number} digits
 */
export function decimal(value, digits) {
  const options = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  return value.toLocaleString(language(), options);
}

/** @returns {Speech} for the rules' WebAssembly */
export function speechOfRules() {
  return { letters: shownLetters(), translation: files && [language(), [files.rules]] };
}

/** @returns {Promise<Speech>} for a worker, which also needs the coach's file */
export async function speechOfEngine() {
  if (!files) return speechOfRules();
  const response = await fetchFile('coach');
  if (!response.ok) {
    const status = String(response.status);
    throw new Error(say('file-not-fetched', { file: 'coach.json', status }));
  }
  const coach = await response.json();
  return { letters: shownLetters(), translation: [language(), [files.rules, coach]] };
}

/**
 * Switches to the wanted language, unless it cannot be fetched. It must be done before anything
 * is drawn.
 */
export async function loadLanguage() {
  files = pageFiles && (await pageFiles);
  if (!files) return;
  translated = new FluentBundle(WANTED, OPTIONS);
  translated.addResource(new FluentResource(files.first));
  unparsed = files.later;
  document.documentElement.lang = WANTED;
  translateMarkup(translated);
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
