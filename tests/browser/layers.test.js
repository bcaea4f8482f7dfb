/** The folders of web/js import one way, in their types too. */

import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { test } from 'node:test';

const SCRIPTS = new URL('../../web/js/', import.meta.url);

/** What each may import, besides web/pkg and the files beside the folders. */
const MAY_IMPORT = {
  board: [],
  worker: [],
  transfer: [],
  game: ['worker'],
  storage: ['game', 'transfer'],
  ui: ['board', 'game', 'storage', 'worker'],
  dialogs: ['board', 'game', 'storage', 'transfer', 'ui', 'worker'],
  notes: ['dialogs', 'game', 'ui'],
  library: ['dialogs', 'game', 'notes', 'storage', 'transfer', 'ui'],
  editor: ['board', 'game', 'ui'],
  coach: ['game', 'storage', 'ui', 'worker'],
  review: ['coach', 'game', 'storage', 'ui', 'worker'],
  learn: ['game', 'storage', 'transfer', 'worker'],
  insights: ['board', 'game', 'learn', 'storage', 'ui'],
  practice: ['board', 'coach', 'game', 'insights', 'learn', 'storage', 'ui'],
  arena: ['dialogs', 'game', 'storage', 'transfer', 'ui'],
};

test('no folder imports one that is above it', () => {
  for (const [folder, allowed] of Object.entries(MAY_IMPORT)) {
    for (const file of readdirSync(new URL(folder, SCRIPTS))) {
      const source = readFileSync(new URL(`${folder}/${file}`, SCRIPTS), 'utf8');
      for (const [, other] of source.matchAll(/'\.\.\/(\w+)\//g)) {
        assert.ok(allowed.includes(other), `${folder}/${file} imports ${other}/`);
      }
    }
  }
});
