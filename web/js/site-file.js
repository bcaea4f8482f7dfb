/** The site's own files that are no scripts. */

import { say } from './language.js';

/** @param {string} path from the site's root */
export async function fetchSiteFile(path) {
  const response = await fetch(new URL(`../${path}`, import.meta.url));
  if (response.ok) return response.arrayBuffer();
  const file = path.slice(path.lastIndexOf('/') + 1);
  throw new Error(say('file-not-fetched', { file, status: String(response.status) }));
}

/**
 * Compiled from its bytes, since not every static host sends the type that streaming needs.
 * @param {'kibitzer' | 'engine'} name the rules, or the engine and the coach
 */
export async function compile(name) {
  return WebAssembly.compile(await fetchSiteFile(`pkg/${name}_bg.wasm`));
}
