/** The ids that things are stored under. */

/** Not `crypto.randomUUID`, which a page served over plain HTTP lacks. */
export function newId() {
  return [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join('');
}
