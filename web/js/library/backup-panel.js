/** Whether the library will last, its backup, and what is held but cannot be shown. */

import { byId, html, onClick, setText, smallButton } from '../elements.js';
import { say } from '../language.js';
import { causeOf } from '../refusal.js';
import { describeRestored, makeBackup, restoreBackup } from '../storage/backup.js';
import { download } from '../transfer/files.js';
import { remark } from '../ui/notices.js';
import { earlierOrigins, howToFetch, noteOrigin } from './origins.js';

/** @import {GameStore} from '../storage/game-store.js' */
/** @import {Report} from './view.js' */

export class BackupPanel {
  #store;
  #report;
  #refresh;
  #isBusy = false;

  /**
   * @param {GameStore} store
   * @param {Report} report
   * @param {() => Promise<void>} refresh
   */
  constructor(store, report, refresh) {
    this.#store = store;
    this.#report = report;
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

    byId('library-remarks', HTMLElement).replaceChildren(
      ...(unreadable > 0
        ? [remark(say('stored-games-unreadable', { count: unreadable }), true)]
        : []),
      ...this.#store.local.setAside().map((unread) => this.#setAsideRemark(unread)),
      ...earlierOrigins().map((origin) => this.#originRemark(origin)),
    );
  }

  async #drawPersistence() {
    const isLasting = await this.#store.persist();
    setText(
      byId('library-persistence', HTMLElement),
      isLasting ? say('library-lasting') : say('library-fleeting'),
    );
  }

  /** @param {string} origin */
  #originRemark(origin) {
    const open = { class: 'button button--small', href: `${origin}/#/library`, target: '_blank' };
    const forget = () => (noteOrigin(origin, false), this.#refresh());
    const actions = [html('a', open, say('origin-open')), smallButton(say('origin-done'), forget)];
    return remark(howToFetch(origin), false, html('div', { class: 'row' }, ...actions));
  }

  /** @param {{download: () => void, discard: () => () => void}} unread */
  #setAsideRemark(unread) {
    const discard = () => {
      const bringBack = unread.discard();
      const undo = () => (
        bringBack(),
        this.#report(say('stored-set-aside-again')),
        this.#refresh()
      );
      this.#report(say('stored-discarded'), false, { [say('undo')]: undo });
      void this.#refresh();
    };
    const buttons = [
      smallButton(say('download'), unread.download),
      smallButton(say('stored-discard'), discard),
    ];
    const actions = html('div', { class: 'row' }, ...buttons);
    return remark(say('stored-set-aside-here'), false, actions);
  }

  async #backUp() {
    this.#report(say('backup-making'));
    const day = new Date().toLocaleDateString('sv');
    download(`kibitzer-backup-${day}.jsonl`, await makeBackup(this.#store));
    this.#report(say('backup-made'));
  }

  /** @param {File} file */
  async #restore(file) {
    this.#report(say('backup-reading'));
    const onProgress = (/** @type {number} */ done) =>
      this.#report(say('backup-restoring', { count: done }));
    const restored = await restoreBackup(this.#store, file, onProgress);
    this.#report(describeRestored(restored));
  }

  /** @param {() => Promise<void>} work */
  async #run(work) {
    if (this.#isBusy) return;
    this.#isBusy = true;
    await work().catch((thrown) => this.#report(causeOf(thrown), true));
    this.#isBusy = false;
  }
}
