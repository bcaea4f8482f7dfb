/** Refusals as values. The rules throw them, and the page hands them on as results. */

/** @import {Refusal, Result} from './types.js' */

/**
 * @param {string} message
 * @param {Refusal['code']} code
 * @returns {Refusal}
 */
export function refusal(message, code = 'invalid_input') {
  return { code, message, squares: [] };
}

/**
 * Anything else that was thrown is a bug, and is thrown on.
 * @param {unknown} thrown
 * @returns {Refusal}
 */
function asRefusal(thrown) {
  const isRefusal = thrown instanceof Object && 'code' in thrown && 'squares' in thrown;
  if (!isRefusal) throw thrown;
  return /** @type {Refusal} */ (thrown);
}

/**
 * @template {object} Success
 * @param {() => Success} action
 * @returns {Result<Success>}
 */
export function attempt(action) {
  try {
    return { success: true, ...action() };
  } catch (thrown) {
    return { success: false, error: asRefusal(thrown) };
  }
}

/**
 * What went wrong, for a sentence.
 * @param {unknown} thrown
 */
export function causeOf(thrown) {
  return String(thrown instanceof Object && 'message' in thrown ? thrown.message : thrown);
}
