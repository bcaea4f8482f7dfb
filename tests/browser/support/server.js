/** The real `kibitzer` binary, which `cargo xtask test` has built. */

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const KIBITZER =
  process.env.KIBITZER ?? fileURLToPath(new URL('../../../target/debug/kibitzer', import.meta.url));

const SCRATCH = mkdtempSync(join(tmpdir(), 'kibitzer-'));
process.on('exit', () => rmSync(SCRATCH, { recursive: true, force: true, maxRetries: 5 }));

export const DATABASE = join(SCRATCH, 'arena.db');

/** Serves the page, on a free port unless one is named, with this process's own arena. */
export async function serve({ port = 0, flags = [] } = {}) {
  const settings = ['--port', String(port), '--db', DATABASE, '--log', 'error'];
  const server = spawn(KIBITZER, ['serve', ...settings, ...flags, '--no-open', '--json'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const [line] = await once(server.stdout, 'data');
  const exited = once(server, 'exit');
  return { url: JSON.parse(line).url, stop: () => (server.kill('SIGKILL'), exited) };
}
