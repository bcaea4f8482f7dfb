/** The real `kibitzer` binary, which `cargo xtask test` has built. */

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

export const KIBITZER =
  process.env.KIBITZER ?? fileURLToPath(new URL('../../../target/debug/kibitzer', import.meta.url));

/** Serves the page on a free port. */
export async function serve() {
  const server = spawn(KIBITZER, ['serve', '--port', '0', '--no-open', '--json'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const [line] = await once(server.stdout, 'data');
  return { url: JSON.parse(line).url, stop: () => server.kill() };
}
