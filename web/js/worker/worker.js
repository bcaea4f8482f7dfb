/** The worker's entry. Its first message is the compiled module and the language; each later one is a job. */

import { initSync, setLanguage, showLetters } from '../../pkg/engine.js';
import { causeOf } from '../refusal.js';
import { JOBS } from './jobs.js';

/** @typedef {{module: WebAssembly.Module} & import('../language.js').Speech} Setup */
/** @typedef {Setup | {job: keyof typeof JOBS, args: unknown[]}} Request */

addEventListener('message', (/** @type {MessageEvent<Request>} */ { data }) => {
  if ('module' in data) {
    initSync(data);
    showLetters(data.letters);
    if (data.translation) setLanguage(...data.translation);
    return;
  }
  try {
    postMessage({ answer: Reflect.apply(JOBS[data.job], null, data.args) });
  } catch (thrown) {
    postMessage({ failure: causeOf(thrown), hasCrashed: thrown instanceof Error });
  }
});
