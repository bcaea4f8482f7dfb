/** Bringing in FEN, PGN or a backup: by paste, file picker or drop. */

import { Study } from '../../pkg/kibitzer.js';
import { button, byId, html, setEnabled } from '../elements.js';
import { checkImportSize, sessionAtFen, sessionOfPgn } from '../game/setup.js';
import { say } from '../language.js';
import { learnFrom } from '../learning.js';
import { causeOf, refusal } from '../refusal.js';
import { LIMITS } from '../settings.js';
import { describeRestored, isBackup, restoreBackup } from '../storage/backup.js';
import { ENCODINGS, isCompressed, readText } from '../transfer/files.js';
import { remark } from '../ui/notices.js';
import { EngineWorker } from '../worker/engine-worker.js';
import { menuDialog } from './dialog.js';
import { dateOf, describeGame, gameList } from './game-list.js';

/** @import {Letters, Summary} from '../../pkg/kibitzer.js' */
/** @import {Pairing} from '../game/live-game.js' */
/** @import {Session, Controller} from '../game/controller.js' */
/** @import {Autosave} from '../storage/autosave.js' */

/** @typedef {File | string} Source */
/** @typedef {{summary: Summary, pgn: () => string} | {error: string}} Found */

/**
 * A first word with three slashes; a PGN's has two at most, in 1/2-1/2. A label or quotes may have
 * been copied with it.
 */
const FEN = /^(?:position )?(?:fen:?\s*)?(["'`]?)(?<fen>(?:\w+\/){3}.*)\1$/is;
const UNDECODED = '\uFFFD';

export class ImportDialog {
  #controller;
  #autosave;
  #defaults;
  /** Listing a large file reports no progress. */
  #reader = new EngineWorker({ silenceLimitMs: Infinity });
  #dialog = menuDialog('import', () => {});
  #text = byId('import-text', HTMLTextAreaElement);
  #encoding = byId('import-encoding', HTMLSelectElement);
  #letters = byId('import-letters', HTMLSelectElement);
  #message = byId('import-message', HTMLElement);
  #games = byId('import-games', HTMLElement);
  /**
   * What was brought in last, to be read again in another encoding or other letters.
   * @type {Source[]}
   */
  #sources = [];
  /** Counts imports, so that a slow one cannot finish after the next. */
  #turn = 0;
  /** Whether the sources came in since the dialog was opened. */
  #isPending = false;

  /**
   * @param {Controller} controller
   * @param {Autosave} autosave
   * @param {() => Pairing} defaults
   */
  constructor(controller, autosave, defaults) {
    this.#controller = controller;
    this.#autosave = autosave;
    this.#defaults = defaults;
    for (const value of ENCODINGS) {
      this.#encoding.append(html('option', { value }, say('import-encoding', { encoding: value })));
    }
    byId('import-form', HTMLFormElement).addEventListener('submit', (event) => {
      event.preventDefault();
      this.#receive([this.#text.value]);
    });
    const picker = byId('import-file', HTMLInputElement);
    picker.addEventListener('change', () => {
      this.#receive([...(picker.files ?? [])]);
      picker.value = '';
    });
    this.#encoding.addEventListener('change', () => this.#import());
    this.#letters.addEventListener('change', () => this.#isPending && this.#import());
    // The event comes late, when a paste or a drop may have opened the dialog again.
    this.#dialog.addEventListener('close', () => {
      if (this.#dialog.open) return;
      this.#abandon();
      // The next file is in the standard letters, unless the player says otherwise again.
      [this.#letters.value, this.#isPending] = ['en', false];
    });
    this.#listenToPage();
  }

  #listenToPage() {
    /** @type {(event: Event, data: DataTransfer | null) => void} */
    const take = (event, data) => {
      const isInField = event.target instanceof Element && event.target.matches('input, textarea');
      const [files, text] = [[...(data?.files ?? [])], !isInField && data?.getData('text/plain')];
      if (files.length === 0 && !text) return;
      event.preventDefault();
      this.#receive(files.length > 0 || !text ? files : [text]);
    };
    document.addEventListener('dragover', (event) => event.preventDefault());
    document.addEventListener('drop', (event) => take(event, event.dataTransfer));
    document.addEventListener('paste', (event) => take(event, event.clipboardData));
  }

  /** @param {Source[]} sources */
  #receive(sources) {
    if (sources.length === 0) return;
    for (const other of document.querySelectorAll('dialog')) {
      if (other !== this.#dialog) other.close();
    }
    if (!this.#dialog.open) this.#dialog.showModal();
    [this.#sources, this.#isPending] = [sources, true];
    this.#encoding.value = 'utf-8';
    byId('import-encoding-row', HTMLElement).hidden = true;
    void this.#import();
  }

  async #import() {
    const turn = this.#abandon();
    this.#games.replaceChildren();
    this.#message.replaceChildren(remark(say('import-reading'), false));
    try {
      const { sources, remarks } = await this.#restoreBackups(this.#sources);
      checkImportSize(new Blob(sources).size);
      const texts = await Promise.all(sources.map((source) => this.#textOf(source)));
      if (turn !== this.#turn) return;
      const fen = this.#sources.length === 1 && fenIn(texts[0] ?? '');
      if (fen) return this.#open(sessionAtFen(fen, this.#controller.session, this.#defaults()));
      const letters = /** @type {Letters} */ (this.#letters.value);
      const files = await this.#list(texts, letters);
      const isUndecoded = (/** @type {string} */ text) => text.includes(UNDECODED);
      if (this.#isDoubtful && texts.some(isUndecoded))
        remarks.push(remark(say('import-choose-encoding'), false));
      this.#offer(files, sources, remarks, letters);
    } catch (thrown) {
      if (turn === this.#turn) this.#fail(thrown);
    }
  }

  get #isDoubtful() {
    return !byId('import-encoding-row', HTMLElement).hidden;
  }

  /** @param {Source[]} all */
  async #restoreBackups(all) {
    const [sources, remarks] = [/** @type {Source[]} */ ([]), /** @type {HTMLElement[]} */ ([])];
    for (const source of all) {
      if (typeof source !== 'string' && (await isBackup(source).catch(() => false))) {
        const restored = await restoreBackup(await this.#autosave.store.load(), source, () => {});
        remarks.push(remark(describeRestored(restored), false));
      } else sources.push(source);
    }
    return { sources, remarks };
  }

  /**
   * The chosen encoding is for the files that are not UTF-8.
   * @param {Source} source
   */
  async #textOf(source) {
    if (typeof source === 'string') return source;
    const text = await readText(source, 'utf-8').catch(() => {
      throw refusal(say('import-unreadable-file', { name: source.name }));
    });
    if (await isCompressed(source)) throw refusal(say('import-compressed', { name: source.name }));
    if (!text.includes(UNDECODED)) return text;
    byId('import-encoding-row', HTMLElement).hidden = false;
    return readText(source, this.#encoding.value);
  }

  /**
   * @param {string[]} texts
   * @param {Letters} letters
   * @returns {Promise<Found[][]>}
   */
  async #list(texts, letters) {
    const files = [];
    let room = LIMITS.gamesListed;
    for (const text of texts) {
      const fen = fenIn(text);
      const bytes = new TextEncoder().encode(fen ? `[FEN "${fen}"]\n\n*` : text);
      const listings = await this.#reader.ask('listGames', bytes, room + 1, letters);
      room -= listings.length;
      if (room < 0) {
        throw refusal(say('import-too-many', { count: LIMITS.gamesListed }));
      }
      const found = listings.map((it) =>
        'error' in it
          ? it
          : { ...it, pgn: () => new TextDecoder().decode(bytes.subarray(it.start, it.end)) },
      );
      files.push(found.length > 0 ? found : [{ error: say('import-nothing') }]);
    }
    this.#reader.stop();
    return files;
  }

  /**
   * @param {Found[][]} files
   * @param {Source[]} sources
   * @param {HTMLElement[]} remarks
   * @param {Letters} letters
   */
  #offer(files, sources, remarks, letters) {
    const all = files.flat();
    const [only, second] = all;
    if (only && !second && this.#sources.length === 1 && !this.#isDoubtful) {
      if ('error' in only) throw refusal(only.error);
      return this.#open(sessionOfPgn(only.pgn(), letters));
    }
    const rows = files.flatMap((games, place) => {
      const source = sources[place];
      const from = sources.length > 1 && source instanceof File ? source.name : '';
      return games.map((game, index) => {
        const title =
          from && games.length === 1 ? from : say('import-game', { number: String(index + 1) });
        const file = from === title ? '' : from;
        if ('error' in game) {
          return { title, detail: (file && `${file}: `) + game.error, result: '*', open: null };
        }
        const open = () => this.#open(sessionOfPgn(game.pgn(), letters));
        return { ...describeGame(game.summary, title, dateOf(game.summary), from), open };
      });
    });
    const good = files.map((games) => games.filter((game) => 'summary' in game));
    const bad = all.length - good.flat().length;
    if (bad) remarks.push(remark(say('import-some-unreadable', { count: bad }), true));
    this.#message.replaceChildren(...remarks);
    if (!only) return;
    const list = gameList(rows);
    if (all.length - bad > 1)
      list.append(this.#keepAllButton(good, letters), this.#learnButton(good.flat(), letters));
    this.#games.replaceChildren(list);
    if (this.#isDoubtful) this.#encoding.focus();
    else this.#games.querySelector('button')?.focus();
  }

  /**
   * @param {{pgn: () => string}[]} games
   * @param {Letters} letters
   */
  #learnButton(games, letters) {
    return button(say('import-learn'), () => {
      this.#dialog.close();
      void learnFrom(games.map((game) => standard(game.pgn(), letters)).join('\n\n'));
    });
  }

  /**
   * @param {{pgn: () => string}[][]} files
   * @param {Letters} letters
   */
  #keepAllButton(files, letters) {
    const [count, limit] = [files.flat().length, LIMITS.gamesKeptAtOnce];
    // Below the button, so that nothing moves under a second click.
    const outcome = html('div', { id: 'import-kept', 'aria-live': 'polite' });
    /** @type {(text: string, isError?: boolean) => void} */
    const report = (text, isError = false) => outcome.replaceChildren(remark(text, isError));
    const keepAll = button(say('import-keep-all'), async () => {
      if (keepAll.getAttribute('aria-disabled') === 'true') return;
      setEnabled(keepAll, false);
      try {
        if (count > limit) throw refusal(say('import-keep-too-many', { count: limit }));
        const [store, now] = [await this.#autosave.store.load(), Date.now()];
        await store.flush();
        let [added, before] = [0, 0];
        for (const [place, games] of files.entries()) {
          /** @param {number} done */
          const onProgress = (done) =>
            report(say('import-keeping', { done: before + done, count }));
          const texts = games.map((game) => standard(game.pgn(), letters));
          added += await store.addFile(texts, now + place, onProgress);
          before += games.length;
        }
        const old = count - added;
        const kept = say('import-kept', { count: added });
        const outcomes = [kept, ...(old > 0 ? [say('import-had-already', { count: old })] : [])];
        report(outcomes.join(' '));
        if (!(await store.persist())) report([...outcomes, say('import-may-be-cleared')].join(' '));
      } catch (thrown) {
        report(say('import-not-kept', { cause: causeOf(thrown) }), true);
        setEnabled(keepAll, true);
      }
    });
    keepAll.id = 'keep-all';
    return html('div', { class: 'stack' }, keepAll, outcome);
  }

  /**
   * A file's list stays, for its next game.
   * @param {Session} session
   */
  #open(session) {
    this.#text.value = '';
    this.#message.replaceChildren();
    this.#dialog.close();
    this.#controller.open(session);
  }

  /** @param {unknown} thrown */
  #fail(thrown) {
    this.#message.replaceChildren(remark(causeOf(thrown), true));
  }

  /** Gives up the import in progress, and returns the next one's turn. */
  #abandon() {
    this.#reader.cancel();
    this.#message.replaceChildren();
    return ++this.#turn;
  }
}

/**
 * The library keeps only standard PGN.
 * @param {string} pgn
 * @param {Letters} letters
 */
function standard(pgn, letters) {
  if (letters === 'en') return pgn;
  const study = Study.fromPgn(pgn, letters);
  const written = study.pgn();
  study.free();
  return written;
}

/** @param {string} text */
function fenIn(text) {
  const fen = FEN.exec(text.trim())?.groups?.fen;
  // Several lines of them are a file of positions, which is listed like one of games.
  return fen && !/\n\s*(?:\w+\/){7}/.test(fen) ? fen : null;
}
