/**
 * Registers the service worker, and moves to a new version of the page.
 *
 * A page loads its Web Worker again after each cancelled search, so it must not outlive the service
 * worker of its own version. A new one therefore waits, and when it takes over every tab reloads.
 */

import { say } from './language.js';

/** @import {Notify} from './types.js' */

/** Written by `src/page/mod.rs`. */
const VERSION = document.querySelector('meta[name="version"]')?.getAttribute('content');
const SCRIPT = new URL('../sw.js', import.meta.url).href;
/** The rest of the page waits no longer than this for a change of version. */
const PATIENCE_MS = 5000;

/**
 * Resolves when the page may go on fetching. Chromium changes versions only while the old service
 * worker is idle, and one request at the wrong moment puts that off for half a minute.
 * @param {Notify} notify
 */
export async function workOffline(notify) {
  // Plain HTTP and some private windows have no service workers; the page then needs its host.
  register(notify).catch(() => {});
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  await Promise.race([catchUp(notify).catch(() => {}), patience]);
}

/** @param {Notify} notify */
async function register(notify) {
  navigator.serviceWorker.addEventListener('controllerchange', reloadIfOutdated);
  const registration = await navigator.serviceWorker.register(SCRIPT);
  const watchInstall = () => {
    const { installing } = registration;
    installing?.addEventListener('statechange', () => {
      if (installing.state === 'installed') void considerUpdate(registration, false, notify);
    });
  };
  registration.addEventListener('updatefound', watchInstall);
  watchInstall();
  // Registering waits its turn behind an install that was already under way.
  await considerUpdate(registration, false, notify);
}

/**
 * A browser keeps the old version across a reload, though a person expects the new one.
 * @param {Notify} notify
 */
async function catchUp(notify) {
  // A version may have taken over while this page was loading. One reload must do, or it would loop.
  const [visit] = performance.getEntriesByType('navigation');
  if (visit instanceof PerformanceNavigationTiming && visit.type !== 'reload') {
    void reloadIfOutdated();
  }
  const registration = await navigator.serviceWorker.getRegistration();
  if (registration) await considerUpdate(registration, true, notify);
}

/**
 * @param {ServiceWorkerRegistration} registration
 * @param {boolean} isStarting whether the player has nothing in hand yet
 * @param {Notify} notify
 */
async function considerUpdate(registration, isStarting, notify) {
  const { active, waiting } = registration;
  if (!active || waiting?.scriptURL !== SCRIPT) return;
  const { version, tabs } = await describe(waiting);
  const takeOver = () => (registration.waiting ?? waiting).postMessage('takeOver');
  if (tabs <= 1 && (isStarting || version === VERSION)) {
    takeOver();
    await new Promise((resolve) => waiting.addEventListener('statechange', resolve));
  } else {
    notify('update', say('start-new-version'), { [say('reload')]: takeOver });
  }
}

/** The game is saved after every change, so a reload loses nothing of it. */
async function reloadIfOutdated() {
  // Until ours is installed, that of a site in a folder above may be in control.
  const controller = navigator.serviceWorker?.controller;
  if (controller?.scriptURL !== SCRIPT) return;
  if ((await describe(controller)).version !== VERSION) location.reload();
}

/**
 * @param {ServiceWorker} worker
 * @returns {Promise<{version: string, tabs: number}>} its version, and how many tabs show the page
 */
function describe(worker) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage('describe', [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}
