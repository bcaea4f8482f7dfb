/** With `PAGE_COVERAGE` set to a folder, V8's counts of the page's scripts go there, for c8. */

import { randomUUID } from 'node:crypto';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

const FOLDER = process.env.PAGE_COVERAGE;
const SCRIPTS = new URL('../../../web/js/', import.meta.url);
const sessions = new WeakMap();

/** Begins to count in a page, or else writes out what has run there since the last call. */
export async function collectCoverage(page) {
  if (!FOLDER || page.isClosed()) return;
  if (sessions.has(page))
    return write(await sessions.get(page).send('Profiler.takePreciseCoverage'));
  const session = await page.context().newCDPSession(page);
  sessions.set(page, session);
  await session.send('Profiler.enable');
  await session.send('Profiler.startPreciseCoverage', { callCount: true, detailed: true });
}

async function write(taken) {
  const result = taken.result.flatMap((script) => {
    const [, path] = /^http.*\/js\/(.*\.js)$/.exec(script.url) ?? [];
    return path ? [{ ...script, url: new URL(path, SCRIPTS).href }] : [];
  });
  await mkdir(FOLDER, { recursive: true });
  await writeFile(join(FOLDER, `${randomUUID()}.json`), JSON.stringify({ result }));
}
