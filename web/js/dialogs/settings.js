/** The settings dialog and the mute button, and putting their choices into effect. */

import { applyBoardTheme } from '../board/theme.js';
import { byId, onClick } from '../elements.js';
import { say } from '../language.js';
import { BOARD_THEMES, OWN_RATINGS } from '../settings.js';
import { setMuted } from '../sound.js';
import { choice, fieldOf } from '../ui/forms.js';
import { menuDialog } from './dialog.js';

/** @import {Preferences} from '../storage/preferences.js' */

/** @param {Preferences} preferences */
export function setUpSettings(preferences) {
  const form = byId('settings-form', HTMLFormElement);
  const themes = Object.keys(BOARD_THEMES).map((theme) =>
    choice('board', theme, say('board-theme', { theme })),
  );
  byId('board-choices', HTMLElement).append(...themes);
  const [board, appearance] = [fieldOf(form, 'board'), fieldOf(form, 'appearance')];
  const rating = byId('own-rating', HTMLInputElement);
  [rating.min, rating.max] = [String(OWN_RATINGS.least), String(OWN_RATINGS.most)];

  menuDialog('settings', () => {});
  form.addEventListener('submit', (event) => event.preventDefault());
  form.addEventListener('change', ({ target }) => {
    if (target !== rating) preferences.choose({ board: board.value, appearance: appearance.value });
    else if (rating.reportValidity()) preferences.choose({ ownRating: Number(rating.value) });
  });
  const mute = onClick('mute', () => preferences.choose({ muted: !preferences.choices.muted }));

  preferences.follow((choices) => {
    [board.value, appearance.value] = [choices.board, choices.appearance];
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
