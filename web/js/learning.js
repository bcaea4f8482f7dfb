/** Loads the view of learning when it is first opened, or at once for someone who has used it. */

import { html } from './elements.js';
import { say } from './language.js';
import { causeOf } from './refusal.js';
import { notify } from './ui/notices.js';
import { addView, goTo } from './ui/router.js';

/** @import {Learning, Page} from './learn-view.js' */

/** `learn/choices.js` writes it. */
const SIGN_OF_USE = 'kibitzer.learn';
const STYLES = ['learn', 'insights', 'practice', 'worksheet'];

/** @type {() => Promise<Learning | void>} */
let load = async () => {};

/** @param {Page} page */
export function offerLearning(page) {
  /** @type {Promise<Learning | void> | null} */
  let loading = null;
  load = () =>
    (loading ??= Promise.all([import('./learn-view.js'), ...STYLES.map(style)])
      .then(([{ setUpLearning }]) => setUpLearning(page))
      .catch((thrown) => {
        const text = say('start-incomplete', { cause: causeOf(thrown) });
        notify('learning', text, { [say('reload')]: () => location.reload() });
      }));
  addView('learn', { enter: load });
  // Reviews that an earlier visit left unfinished go on in any view.
  void page.autosave.store.ask(async ({ local }) => local.keys(SIGN_OF_USE).length > 0 && load());
}

/** @param {string} pgn games that came in elsewhere */
export async function learnFrom(pgn) {
  goTo('learn');
  await (await load())?.takePgn(pgn);
}

/** @param {string} name */
function style(name) {
  const file = `css/${name}.css`;
  const link = html('link', { rel: 'stylesheet', href: file });
  document.head.append(link);
  return new Promise((resolve, reject) => {
    link.addEventListener('load', resolve);
    link.addEventListener('error', () => reject(new Error(file)));
  });
}
