/** Whether the library will last, its backup, and what is held but cannot be shown. */

import { byId, html, onClick, setText, smallButton } from '../elements.js';
import { causeOf } from '../refusal.js';
import { describeRestored, makeBackup, restoreBackup } from '../storage/backup.js';
import { download } from '../transfer/files.js';
import { remark } from '../ui/notices.js';
import { counted } from '../words.js';
import { earlierOrigins, howToFetch, noteOrigin } from './origins.js';

/** @import {GameStore} from '../storage/game-store.js' */
/** @import {Say} from './view.js' */

const LASTING = 'The browser has agreed to keep these games until you clear its data.';
const FLEETING =
  'The browser may clear this library. Safari does after seven days without a visit.';

export class BackupPanel {
  #store;
  #say;
  #refresh;
  #isBusy = false;

  /**
   * @param {GameStore} store
   * @param {Say} say
   * @param {() => Promise<void>} refresh
   */
  constructor(store, say, refresh) {
    this.#store = store;
    this.#say = say;
    this.#refresh = refresh;
    onClick('back-up', () => this.#run(() => this.#backUp()));
    const picker = byId('restore-backup', HTMLInputElement);
    picker.addEventListener('change', () => {
      const [file] = picker.files ?? [];
      picker.value = '';
      if (file) void this.#run(() => this.#restore(file));
    });
  }

  /** @param {number} unreadable how many stored games this version cannot read */
  draw(unreadable) {
    void this.#drawPersistence();
    const games = counted(unreadable, 'stored game');
    byId('library-remarks', HTMLElement).replaceChildren(
      ...(unreadable > 0
        ? [remark(`${games} cannot be read by this version, and stayed untouched.`, true)]
        : []),
      ...this.#store.local.setAside().map((unread) => this.#setAsideRemark(unread)),
      ...earlierOrigins().map((origin) => this.#originRemark(origin)),
    );
  }

  async #drawPersistence() {
    const isLasting = await this.#store.persist();
    setText(byId('library-persistence', HTMLElement), isLasting ? LASTING : FLEETING);
  }

  /** @param {string} origin */
  #originRemark(origin) {
    const open = { class: 'button button--small', href: `${origin}/#/library`, target: '_blank' };
    const forget = () => (noteOrigin(origin, false), this.#refresh());
    const actions = [html('a', open, 'Open that address'), smallButton('I have them', forget)];
    return remark(howToFetch(origin), false, html('div', { class: 'row' }, ...actions));
  }

  /** @param {{download: () => void, discard: () => () => void}} unread */
  #setAsideRemark(unread) {
    const discard = () => {
      const bringBack = unread.discard();
      const undo = () => (bringBack(), this.#say('It is set aside again.'), this.#refresh());
      this.#say('Discarded the unreadable save.', false, { Undo: undo });
      void this.#refresh();
    };
    const buttons = [
      smallButton('Download it', unread.download),
      smallButton('Discard it', discard),
    ];
    const actions = html('div', { class: 'row' }, ...buttons);
    return remark('A save that could not be read is set aside here.', false, actions);
  }

  async #backUp() {
    this.#say('Making the backup…');
    const day = new Date().toLocaleDateString('sv');
    download(`kibitzer-backup-${day}.jsonl`, await makeBackup(this.#store));
    this.#say('The backup is downloaded. It has your games, notes, reviews and settings.');
  }

  /** @param {File} file */
  async #restore(file) {
    this.#say('Reading the backup…');
    const onProgress = (/** @type {number} */ done) =>
      this.#say(`Restored ${counted(done, 'game')} so far…`);
    const restored = await restoreBackup(this.#store, file, onProgress);
    this.#say(describeRestored(restored));
  }

  /** @param {() => Promise<void>} work */
  async #run(work) {
    if (this.#isBusy) return;
    this.#isBusy = true;
    await work().catch((thrown) => this.#say(causeOf(thrown), true));
    this.#isBusy = false;
  }
}
