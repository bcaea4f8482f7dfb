/** What a browser holds from earlier visits. */

import { readFileSync } from 'node:fs';
import { load } from './chromium.js';

/** In one version of its format. Never regenerate these: people's browsers hold their like. */
export function fixture(name, version = 1) {
  return readFileSync(new URL(`../fixtures/v${version}-${name}`, import.meta.url), 'utf8');
}

/** Reloads with nothing but `entries` in `localStorage`. */
export async function reloadWith(page, entries) {
  await page.evaluate((stored) => {
    localStorage.clear();
    Object.assign(localStorage, stored);
  }, entries);
  await load(page);
}

export function slotOf(text) {
  return { [`kibitzer.game.${JSON.parse(text).id}`]: text };
}

/** Replaces the library's database by one of version 1, with these records. */
export function putInLibrary(page, all) {
  return page.evaluate(async (records) => {
    await new Promise((resolve) => (indexedDB.deleteDatabase('kibitzer').onsuccess = resolve));
    const request = Object.assign(indexedDB.open('kibitzer', 1), {
      onupgradeneeded: () => request.result.createObjectStore('games', { keyPath: 'id' }),
    });
    await new Promise((resolve) => (request.onsuccess = resolve));
    const transaction = request.result.transaction('games', 'readwrite');
    for (const stored of records) transaction.objectStore('games').put(stored);
    await new Promise((resolve) => (transaction.oncomplete = resolve));
    request.result.close();
  }, all);
}
