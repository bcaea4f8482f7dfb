import { say } from './language.js';

/**
 * Compiled from its bytes, since not every static host sends the type that streaming needs.
 * @param {'kibitzer' | 'engine'} name the rules, or the engine and the coach
 */
export async function compile(name) {
  const file = `${name}_bg.wasm`;
  const response = await fetch(new URL(`../pkg/${file}`, import.meta.url));
  if (!response.ok)
    throw new Error(say('file-not-fetched', { file, status: String(response.status) }));
  return WebAssembly.compile(await response.arrayBuffer());
}
