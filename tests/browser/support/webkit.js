/** WebKitGTK under Selenium, since Playwright drives only its own build of WebKit. */

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Builder } from 'selenium-webdriver';
import { DriverService } from 'selenium-webdriver/remote/index.js';

export async function launchWebKit() {
  // It has no headless mode, so it gets a display of its own.
  const display = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1280x900x24'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [number] = await once(display.stdout, 'data');
  const service = new DriverService.Builder('WebKitWebDriver')
    .setLoopback(true)
    .setEnvironment({
      ...process.env,
      DISPLAY: `:${Number(number)}`,
      GDK_BACKEND: 'x11',
      // A virtual display has no GPU, and imitating one is slow.
      WEBKIT_DISABLE_COMPOSITING_MODE: '1',
    })
    .build();
  const stop = () => service.kill().finally(() => display.kill());

  try {
    const builder = new Builder().disableEnvironmentOverrides().usingServer(await service.start());
    const driver = await builder.withCapabilities({ browserName: 'MiniBrowser' }).build();
    await driver.manage().window().setRect({ width: 1280, height: 880 });
    const at = (css) => ({ origin: driver.findElement({ css }), duration: 0 });
    const mouse = () => driver.actions({ async: true });
    return {
      version: (await driver.getCapabilities()).getBrowserVersion(),
      close: () => driver.quit().finally(stop),
      goto: (url) => driver.get(url),
      reload: () => driver.navigate().refresh(),
      evaluate: (run, argument = null) => driver.executeScript(run, argument),
      waitFor: (condition) => driver.wait(() => driver.executeScript(condition), 60_000, '', 50),
      click: (selector) => mouse().move(at(selector)).click().perform(),
      drag: (from, to) => mouse().move(at(from)).press().move(at(to)).release().perform(),
    };
  } catch (thrown) {
    await stop();
    throw thrown;
  }
}
