import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['web/pkg/', 'web/vendor/', '**/target/'] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: 'error',
      'no-shadow': 'error',
      'no-var': 'error',
      'prefer-const': 'error',
    },
  },
  {
    files: ['web/**/*.js'],
    languageOptions: { globals: { ...globals.browser, ...globals.serviceworker } },
    rules: {
      // The page's Content-Security-Policy blocks these at run time; fail sooner.
      'no-eval': 'error',
      'no-restricted-properties': [
        'error',
        ...['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map((property) => ({
          property,
          message: 'Build elements instead, so that imported text stays text.',
        })),
      ],
    },
  },
  {
    // A browser that is too old for the page must be able to read this.
    files: ['web/js/browser-check.js'],
    languageOptions: {
      ecmaVersion: 5,
      sourceType: 'script',
      globals: { Uint8Array: 'readonly' },
    },
    rules: { 'no-var': 'off' },
  },
  {
    // These run in Node, but hand functions to the browser.
    files: ['tests/**/*.{js,mjs}', 'bench/**/*.{js,mjs}'],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
