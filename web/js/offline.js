/**
 * Registers the service worker, and moves to a new version of the page.
 *
 * A page loads its Web Worker again after each cancelled search, so it must not outlive the service
 * worker of its own version. A new one therefore waits, and when it takes over every tab reloads.
 */

/** @import {Notify} from './ui/notices.js' */

/** Written by `src/page.rs`, so absent where the source folder is served as it is. */
const VERSION = document.querySelector('meta[name="version"]')?.getAttribute('content');

/** @param {Notify} notify */
export async function workOffline(notify) {
  const registration = VERSION && (await register());
  if (!registration) return;

  /** @param {boolean} isStarting whether the player has nothing in hand yet */
  async function considerUpdate(isStarting) {
    const waiting = registration && registration.active && registration.waiting;
    if (!waiting) return;
    const { version, tabs } = await describe(waiting);
    const takeOver = () => (registration.waiting ?? waiting).postMessage('takeOver');
    // A browser keeps the old version across a reload, though a person expects the new one.
    if (tabs <= 1 && (isStarting || version === VERSION)) takeOver();
    else notify('update', 'A new version is ready.', { Reload: takeOver });
  }

  const watchInstall = () => {
    const { installing } = registration;
    installing?.addEventListener('statechange', () => {
      if (installing.state === 'installed') void considerUpdate(false);
    });
  };
  registration.addEventListener('updatefound', watchInstall);
  watchInstall();
  // A version may have taken over while this page was loading. One reload must do, or it would loop.
  const [visit] = performance.getEntriesByType('navigation');
  if (visit instanceof PerformanceNavigationTiming && visit.type !== 'reload')
    void reloadIfOutdated();
  await considerUpdate(true);
}

/** Plain HTTP and some private windows have no service workers; the page then needs its host. */
async function register() {
  try {
    navigator.serviceWorker.addEventListener('controllerchange', reloadIfOutdated);
    return await navigator.serviceWorker.register(new URL('../sw.js', import.meta.url));
  } catch {
    return undefined;
  }
}

/** The game is saved after every change, so a reload loses nothing of it. */
async function reloadIfOutdated() {
  const { controller } = navigator.serviceWorker;
  if (controller && (await describe(controller)).version !== VERSION) location.reload();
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
