import { BOARD_THEMES } from '../settings.js';

/** @typedef {keyof typeof BOARD_THEMES} BoardThemeName */

/**
 * Colours every board on the page. An unknown name, as from an old save, gives wood.
 * @param {string} name
 */
export function applyBoardTheme(name) {
  const known = Object.hasOwn(BOARD_THEMES, name) ? /** @type {BoardThemeName} */ (name) : 'wood';
  for (const [property, value] of Object.entries(BOARD_THEMES[known].properties)) {
    document.documentElement.style.setProperty(property, value);
  }
}
