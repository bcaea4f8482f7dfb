/** WebKitGTK, driven by classic WebDriver. It has no headless mode, so it gets its own display. */

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

export async function launchWebKit() {
  const port = await freePort();
  // A stopped xvfb-run leaves its files behind.
  const scratch = mkdtempSync(join(tmpdir(), 'kibitzer-webkit-'));
  const display = ['--auto-servernum', '--server-args=-screen 0 1280x900x24'];
  const driver = spawn('xvfb-run', [...display, 'WebKitWebDriver', `--port=${port}`], {
    stdio: 'ignore',
    // A process group, so that the display, the driver and the browser all end together.
    detached: true,
    // A virtual display has no GPU, and imitating one is slow.
    env: {
      ...process.env,
      TMPDIR: scratch,
      GDK_BACKEND: 'x11',
      WEBKIT_DISABLE_COMPOSITING_MODE: '1',
    },
  });
  await once(driver, 'spawn');
  const isRunning = () => driver.exitCode === null && driver.signalCode === null;
  function stop() {
    if (isRunning()) process.kill(-driver.pid);
    rmSync(scratch, { recursive: true, maxRetries: 10 });
  }

  async function send(method, path, body) {
    const request = { method, body: body && JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  try {
    while (!(await send('GET', '/status').catch(() => null))) {
      if (!isRunning()) throw new Error('WebKitWebDriver did not start under xvfb-run.');
      await sleep(100);
    }
    const { sessionId, capabilities } = await send('POST', '/session', { capabilities: {} });
    const session = `/session/${sessionId}`;
    const post = (path, body = {}) => send('POST', session + path, body);
    await post('/window/rect', { width: 1280, height: 880 });
    return {
      version: capabilities.browserVersion,
      close: () => send('DELETE', session).finally(stop),
      goto: (url) => post('/url', { url }),
      reload: () => post('/refresh'),
      perform: (actions) => post('/actions', { actions }),
      screenshot: () => send('GET', `${session}/screenshot`),
      evaluate: (expression) => post('/execute/sync', { script: `return ${expression}`, args: [] }),
    };
  } catch (thrown) {
    stop();
    throw thrown;
  }
}

/** The driver cannot choose a port itself. */
async function freePort() {
  const holder = createServer().listen(0, '127.0.0.1');
  await once(holder, 'listening');
  const { port } = holder.address();
  await once(holder.close(), 'close');
  return port;
}
