/** The settings dialog and the mute button, and putting their choices into effect. */

import { applyBoardTheme } from '../board/theme.js';
import { byId, onClick } from '../elements.js';
import { say } from '../language.js';
import { CHOSEN, LANGUAGES, storedChoices } from '../language-files.js';
import { BOARD_THEMES, OWN_RATINGS } from '../settings.js';
import { setMuted } from '../sound.js';
import { choice, fieldOf } from '../ui/forms.js';
import { menuDialog } from './dialog.js';

/** @import {Preferences} from '../storage/preferences.js' */

/** In the history's state, while the page starts again in another language. */
const REOPEN = 'settingsField';

/** @param {Preferences} preferences */
export function setUpSettings(preferences) {
  const form = byId('settings-form', HTMLFormElement);
  const themes = Object.keys(BOARD_THEMES).map((theme) =>
    choice('board', theme, say('board-theme', { theme })),
  );
  byId('board-choices', HTMLElement).append(...themes);
  const languages = LANGUAGES.map((tag) => {
    const named = choice('language', tag, say('language-name', { tag }));
    named.lang = tag;
    return named;
  });
  byId('language-choices', HTMLElement).append(...languages);
  const [board, appearance] = [fieldOf(form, 'board'), fieldOf(form, 'appearance')];
  const rating = byId('own-rating', HTMLInputElement);
  [rating.min, rating.max] = [String(OWN_RATINGS.least), String(OWN_RATINGS.most)];

  const [language, letters] = [fieldOf(form, 'language'), fieldOf(form, 'letters')];
  const dialog = menuDialog('settings', () => {});
  reopen(dialog);
  form.addEventListener('submit', (event) => event.preventDefault());
  form.addEventListener('change', ({ target }) => {
    if (target instanceof HTMLInputElement && ['language', 'letters'].includes(target.name)) {
      preferences.choose({ language: language.value, letters: letters.value });
      restart(target.name);
    } else if (target !== rating)
      preferences.choose({ board: board.value, appearance: appearance.value });
    else if (rating.reportValidity()) preferences.choose({ ownRating: Number(rating.value) });
  });
  const mute = onClick('mute', () => preferences.choose({ muted: !preferences.choices.muted }));

  preferences.follow((choices) => {
    [board.value, appearance.value] = [choices.board, choices.appearance];
    [language.value, letters.value] = [choices.language, choices.letters];
    rating.value = String(choices.ownRating || '');
    applyBoardTheme(choices.board);
    document.documentElement.dataset.appearance = choices.appearance;
    setMuted(choices.muted);
    mute.setAttribute('aria-pressed', String(choices.muted));
    byId('mute-icon', SVGElement).setAttribute(
      'href',
      `#icon-${choices.muted ? 'muted' : 'sound'}`,
    );
  });
}

/**
 * Every view and worker holds sentences, so all start again. The game is saved after each change.
 * Where the choice could not be stored, neither could the game, and the page stays.
 * @param {string} field the one to come back to
 */
function restart(field) {
  if (JSON.stringify(storedChoices()) === JSON.stringify(CHOSEN)) return;
  history.replaceState({ ...history.state, [REOPEN]: field }, '');
  location.reload();
}

/** @param {HTMLDialogElement} dialog */
function reopen(dialog) {
  const { [REOPEN]: field, ...state } = history.state ?? {};
  if (!field) return;
  history.replaceState(state, '');
  // By then the fields have their values.
  queueMicrotask(() => {
    dialog.showModal();
    const chosen = dialog.querySelector(`[name="${field}"]:checked`);
    if (chosen instanceof HTMLElement) chosen.focus();
  });
}
