//# allFunctionsCalledOnLoad
/**
 * Which language the page speaks, and its files, which `src/page/translations.rs` writes. This
 * module imports nothing and index.html names it, so the first file comes while the scripts do.
 */

/** @typedef {{first: string, later: string, rules: string}} PageFiles */

/** @type {{versions?: Record<string, string>, preferred?: string | null}} */
const { versions = {}, preferred } = JSON.parse(
  document.getElementById('languages')?.textContent ?? '{}',
);

/** The two settings that only a new start of the page puts into effect. */
export function storedChoices() {
  try {
    const { language = '', letters = 'own' } = JSON.parse(
      localStorage.getItem('kibitzer.settings') ?? '{}',
    );
    return { language: String(language), letters: String(letters) };
  } catch {
    // `Preferences` tells of storage that is blocked or damaged.
    return { language: '', letters: 'own' };
  }
}

export const CHOSEN = storedChoices();

/** The tags of the site's languages. */
export const LANGUAGES = ['en', ...Object.keys(versions)];

/** The player's choice, or else that of the site's owner, or else the browser's. */
export const WANTED =
  [CHOSEN.language, preferred ?? '', ...navigator.languages]
    .flatMap((tag) => [tag, tag.replace(/-.*/, '')])
    .find((tag) => LANGUAGES.includes(tag)) ?? 'en';

/** It changes with what the rules and the coach say in that language. */
export const VERSION = versions[WANTED];

/** @param {'page' | 'coach'} name */
export function fetchFile(name) {
  return fetch(new URL(`../locales/${WANTED}/${name}.json`, import.meta.url));
}

/**
 * Nothing in English, or if the file cannot be fetched.
 * @type {Promise<PageFiles | null> | null}
 */
export const pageFiles =
  WANTED === 'en'
    ? null
    : fetchFile('page')
        .then((response) => response.json())
        .catch(() => null);
