/** A browser keeps each address's storage apart, so games stay behind when the server's port changes. */

import { byId } from '../elements.js';
import { language, say } from '../language.js';
import { refusal } from '../refusal.js';
import { unlessBlocked } from '../storage/local-store.js';
import { notify } from '../ui/notices.js';
import { goTo } from '../ui/router.js';

/** @import {LocalStore} from '../storage/local-store.js' */

/** The earlier addresses that the person has been told of. */
const KEY = 'kibitzer.origins';
const VERSION = 1;
/** All the ports of a host share its cookies. This one has its version, then the ports with games. */
const COOKIE = /(?:^|; )kibitzer\.ports=1((?:\.\d{1,5})*)(?:;|$)/;
const PORTS_KEPT = 8;
/** The longest that browsers allow. Each visit begins it again. */
const COOKIE_LIFE_S = 400 * 24 * 3600;

/** Only `kibitzer serve` has a port that changes, and a static host gets no cookie. */
function isServed() {
  return !byId('arena', HTMLElement).hidden;
}

/** @param {{port: string, protocol: string}} address */
function portOf({ port, protocol }) {
  return port || (protocol === 'https:' ? '443' : '80');
}

function notedPorts() {
  const cookies = isServed() ? unlessBlocked(() => document.cookie) : '';
  return (
    COOKIE.exec(cookies ?? '')?.[1]
      ?.split('.')
      .slice(1) ?? []
  );
}

/**
 * Tells the host's other ports whether there are games at `origin`.
 * @param {string} origin
 * @param {boolean} hasGames
 */
export function noteOrigin(origin, hasGames) {
  if (!isServed()) return;
  const port = portOf(new URL(origin));
  const ports = [...(hasGames ? [port] : []), ...notedPorts().filter((other) => other !== port)];
  const value = [VERSION, ...ports.slice(0, PORTS_KEPT)].join('.');
  const cookie = `kibitzer.ports=${value}; Path=/; Max-Age=${COOKIE_LIFE_S}; SameSite=Strict`;
  unlessBlocked(() => (document.cookie = cookie));
}

/** The other addresses of this host at which this browser has kept games. */
export function earlierOrigins() {
  const origins = notedPorts().map(
    (port) => Object.assign(new URL(location.origin), { port }).origin,
  );
  return origins.filter((origin) => origin !== location.origin);
}

/** @param {string} origin */
export function howToFetch(origin) {
  return say('origin-how', { origin, port: portOf(new URL(origin)) });
}

/**
 * Says so at each visit, until the notice is answered. The library goes on saying it.
 * @param {LocalStore} local
 */
export function tellOfEarlierOrigins(local) {
  const origins = earlierOrigins();
  const told = local.read(KEY, 'origins', (value) => {
    const stored = /** @type {{version: number, told: string[]}} */ (value ?? {});
    if (stored.version !== VERSION || !Array.isArray(stored.told))
      throw refusal(say('stored-version', { version: VERSION }));
    return stored.told;
  });
  const news = origins.filter((origin) => !told?.includes(origin));
  if (news.length === 0) return;
  const remember = () => local.write(KEY, { version: VERSION, told: origins });
  const where = new Intl.ListFormat(language()).format(news);
  notify('origins', say('origin-changed', { origins: where }), {
    [say('origin-fetch')]: () => (remember(), goTo('library')),
    [say('dismiss')]: remember,
  });
}
