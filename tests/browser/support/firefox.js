/** Firefox, driven by WebDriver BiDi. */

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import WebSocket from 'ws';

export async function launchFirefox() {
  const profile = mkdtempSync(join(tmpdir(), 'kibitzer-firefox-'));
  const options = ['--headless', '--profile', profile, '--remote-debugging-port', '0'];
  const firefox = spawn(process.env.FIREFOX ?? 'firefox-esr', options, {
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const exited = once(firefox, 'exit');
  async function close() {
    firefox.kill();
    await exited;
    rmSync(profile, { recursive: true, maxRetries: 10 });
  }

  try {
    const send = await connect(await announcedAddress(firefox, exited));
    const { capabilities } = await send('session.new', { capabilities: {} });
    const { context } = await send('browsingContext.create', { type: 'tab' });
    await send('browsingContext.setViewport', { context, viewport: { width: 1280, height: 800 } });
    return {
      version: capabilities.browserVersion,
      close,
      goto: (url) => send('browsingContext.navigate', { context, url, wait: 'complete' }),
      reload: () => send('browsingContext.reload', { context, wait: 'complete' }),
      perform: (actions) => send('input.performActions', { context, actions }),
      screenshot: async () => (await send('browsingContext.captureScreenshot', { context })).data,
      async evaluate(expression) {
        const request = { expression, target: { context }, awaitPromise: true };
        const { result, exceptionDetails } = await send('script.evaluate', request);
        if (exceptionDetails) throw new Error(exceptionDetails.text);
        return result.value;
      },
    };
  } catch (thrown) {
    await close();
    throw thrown;
  }
}

function announcedAddress(firefox, exited) {
  let log = '';
  return new Promise((resolve, reject) => {
    firefox.stderr.on('data', (text) => {
      const found = /(ws:\/\/\S+)\s/.exec((log += text));
      if (found) resolve(found[1]);
    });
    exited.then(() => reject(new Error(`Firefox did not start: ${log}`)), reject);
  });
}

/** Returns a function that sends a command and resolves to its result. */
async function connect(address) {
  const socket = new WebSocket(`${address}/session`);
  await once(socket, 'open');
  socket.on('message', (text) => {
    const reply = JSON.parse(text);
    socket.emit(`reply ${reply.id}`, reply);
  });
  let count = 0;
  return async (method, params) => {
    const id = ++count;
    socket.send(JSON.stringify({ id, method, params }));
    const [{ result, error, message }] = await once(socket, `reply ${id}`);
    if (error) throw new Error(`${method}: ${error}: ${message}`);
    return result;
  };
}
