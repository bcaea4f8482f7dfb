/**
 * The service worker: it keeps one whole version of the page, and serves only that.
 * `js/offline.js` decides when a newer version takes over.
 */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/**
 * The SHA-256 of each file by its path, and a name for them all. `src/page/mod.rs` fills this in.
 * @type {{version: string, files: Record<string, string>}}
 */
const SITE = { version: '', files: {} };

const { scope } = worker.registration;
/** Caches belong to the whole origin, which may hold other copies of the page. */
const CACHE_PREFIX = `kibitzer ${scope} `;
const CACHE = CACHE_PREFIX + SITE.version;

worker.addEventListener('install', (event) => event.waitUntil(install()));
worker.addEventListener('activate', (event) => event.waitUntil(activate()));

worker.addEventListener('fetch', (event) => {
  const path = pathOf(event.request.url);
  if (event.request.method === 'GET' && Object.hasOwn(SITE.files, path)) {
    event.respondWith(serve(path));
  }
});

worker.addEventListener('message', (event) => {
  const reply = (/** @type {unknown} */ answer) => event.ports[0]?.postMessage(answer);
  if (event.data === 'describe') event.waitUntil(describe().then(reply));
  if (event.data === 'takeOver') event.waitUntil(worker.skipWaiting());
});

/** Nothing is stored until every file has arrived. */
async function install() {
  const paths = Object.keys(SITE.files);
  const files = await Promise.all(
    paths.map(async (path) => ({ path, file: await download(path) })),
  );
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(({ path, file }) => cache.put(scope + path, file)));
}

async function activate() {
  // The first visit's page must be able to start its Web Worker again without the network.
  await worker.clients.claim();
  // A still newer version may be filling its cache; it will tidy up in its turn.
  if (worker.registration.installing || worker.registration.waiting) return;
  const isOutdated = (/** @type {string} */ name) =>
    name.startsWith(CACHE_PREFIX) && name !== CACHE;
  await Promise.all((await caches.keys()).filter(isOutdated).map((name) => caches.delete(name)));
}

/** @param {string} path */
async function serve(path) {
  const kept = await caches.match(scope + path, { cacheName: CACHE });
  if (kept) return kept;
  // Another site on this origin may have emptied the caches.
  const file = await download(path);
  await (await caches.open(CACHE)).put(scope + path, file.clone());
  return file;
}

/**
 * Throws unless the host gives this version's file, as it may not while it is being updated.
 * @param {string} path
 */
async function download(path) {
  const response = await fetch(scope + path, { cache: 'no-store' });
  const bytes = await response.arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes));
  const hash = Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('');
  if (hash !== SITE.files[path]) throw new Error(`${path} is not that of version ${SITE.version}.`);

  // Built anew, because some hosts redirect index.html, and a navigation refuses such a response.
  const headers = new Headers(response.headers);
  for (const name of ['content-encoding', 'content-length', 'vary']) headers.delete(name);
  return new Response(bytes, { headers });
}

async function describe() {
  const windows = await worker.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const tabs = windows.filter(({ url }) => pathOf(url) === 'index.html').length;
  return { version: SITE.version, tabs };
}

/**
 * The file that a URL names, or '' outside the site.
 * @param {string} url
 */
function pathOf(url) {
  const { origin, pathname } = new URL(url);
  const address = origin + pathname;
  return address.startsWith(scope) ? address.slice(scope.length) || 'index.html' : '';
}
