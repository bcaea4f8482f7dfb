/** `npm run coverage`: the browser tests, then the lines of web/js that they ran. */

import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';

const FOLDER = 'target/page-coverage';
const LEAST_PERCENT = 80;

function run(command) {
  const env = { ...process.env, PAGE_COVERAGE: FOLDER };
  return spawnSync(command, { env, shell: true, stdio: 'inherit' }).status === 0;
}

rmSync(FOLDER, { recursive: true, force: true });
const hasPassed = run('npm test');
const isCovered = run(
  `c8 report --temp-directory ${FOLDER} --reports-dir ${FOLDER}/report --reporter text ` +
    `--all --src web/js --include "web/js/**" --merge-async --check-coverage --lines ${LEAST_PERCENT}`,
);
process.exitCode = hasPassed && isCovered ? 0 : 1;
