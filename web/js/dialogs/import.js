/** Bringing in a FEN or PGN: by paste, file picker or drop. */

import { byId, html } from '../elements.js';
import { checkImportSize, sessionAtFen, sessionOfPgn } from '../game/setup.js';
import { causeOf, refusal } from '../refusal.js';
import { ENCODINGS, readText } from '../transfer/files.js';
import { remark } from '../ui/notices.js';
import { known } from '../words.js';
import { menuDialog } from './dialog.js';
import { describeGame, gameList } from './game-list.js';

/** @import {Session, Table} from '../game/table.js' */
/** @import {Thinker} from '../worker/thinker.js' */

/** A first word with three slashes. A PGN's has two at most, in 1/2-1/2. */
const LOOKS_LIKE_FEN = /^\s*(?:\w+\/){3}/;
const UNDECODED = '\uFFFD';
const CHOOSE_ENCODING =
  'Some of this file’s bytes do not decode, so names and comments may be wrong. ' +
  'Choose the encoding that it was saved in.';

export class ImportDialog {
  #table;
  #reader;
  #dialog = menuDialog('import', () => {});
  #text = byId('import-text', HTMLTextAreaElement);
  #encoding = byId('import-encoding', HTMLSelectElement);
  #message = byId('import-message', HTMLElement);
  #games = byId('import-games', HTMLElement);
  /**
   * The file whose encoding is in question.
   * @type {File | null}
   */
  #doubtful = null;
  /** Counts imports, so that a slow one cannot finish after the next. */
  #turn = 0;

  /**
   * @param {Table} table
   * @param {Thinker} reader a worker of this dialog's own
   */
  constructor(table, reader) {
    this.#table = table;
    this.#reader = reader;
    for (const [value, name] of Object.entries(ENCODINGS)) {
      this.#encoding.append(html('option', { value }, name));
    }
    byId('import-form', HTMLFormElement).addEventListener('submit', (event) => {
      event.preventDefault();
      void this.#import(this.#text.value);
    });
    const picker = byId('import-file', HTMLInputElement);
    picker.addEventListener('change', () => {
      this.#receive(picker.files?.[0]);
      picker.value = '';
    });
    this.#encoding.addEventListener('change', () => {
      if (this.#doubtful) void this.#import(this.#doubtful);
    });
    this.#dialog.addEventListener('close', () => this.#abandon());
    this.#listenToPage();
  }

  #listenToPage() {
    /** @type {(event: Event, data: DataTransfer | null) => void} */
    const take = (event, data) => {
      const isInField = event.target instanceof Element && event.target.matches('input, textarea');
      const source = data?.files[0] ?? (isInField ? '' : data?.getData('text/plain'));
      if (!source) return;
      event.preventDefault();
      this.#receive(source);
    };
    document.addEventListener('dragover', (event) => event.preventDefault());
    document.addEventListener('drop', (event) => take(event, event.dataTransfer));
    document.addEventListener('paste', (event) => take(event, event.clipboardData));
  }

  /** @param {File | string | undefined} source */
  #receive(source) {
    if (!source) return;
    for (const other of document.querySelectorAll('dialog')) {
      if (other !== this.#dialog) other.close();
    }
    if (!this.#dialog.open) this.#dialog.showModal();
    void this.#import(source);
  }

  /** @param {File | string} source */
  async #import(source) {
    const turn = this.#abandon();
    if (source !== this.#doubtful) this.#doubt(null);
    this.#games.replaceChildren();
    this.#message.replaceChildren(remark('Reading…', false));
    try {
      const text = await this.#textOf(source);
      if (turn !== this.#turn) return;
      if (LOOKS_LIKE_FEN.test(text)) this.#open(sessionAtFen(text, this.#table.session));
      else await this.#offerGames(text);
    } catch (thrown) {
      if (turn === this.#turn) this.#fail(thrown);
    }
  }

  /** @param {File | string} source */
  async #textOf(source) {
    checkImportSize(typeof source === 'string' ? source.length : source.size);
    if (typeof source === 'string') return source;
    const text = await readText(source, this.#encoding.value);
    if (text.includes(UNDECODED)) this.#doubt(source);
    return text;
  }

  /** @param {string} text */
  async #offerGames(text) {
    const bytes = new TextEncoder().encode(text);
    const listings = await this.#reader.ask('listGames', bytes);
    this.#reader.stop('it is done.');
    /** @param {{start: number, end: number}} listing */
    const sessionOf = ({ start, end }) =>
      sessionOfPgn(new TextDecoder().decode(bytes.subarray(start, end)));

    const [only, second] = listings;
    if (!only) throw refusal('There is no game or position in that.');
    if (!second && !this.#doubtful) {
      if ('error' in only) throw refusal(only.error);
      this.#open(sessionOf(only));
      return;
    }
    const rows = listings.map((listing, index) => {
      const name = `Game ${index + 1}`;
      if ('error' in listing)
        return { title: name, detail: listing.error, result: '*', open: null };
      const { summary } = listing;
      const date = known(summary.tags.Date).replaceAll('.??', '');
      return { ...describeGame(summary, name, date), open: () => this.#open(sessionOf(listing)) };
    });
    const bad = listings.filter((listing) => 'error' in listing).length;
    this.#message.replaceChildren(
      ...(text.includes(UNDECODED) ? [remark(CHOOSE_ENCODING, false)] : []),
      ...(bad ? [remark(`${bad} of these could not be read. The list says why.`, true)] : []),
    );
    this.#games.replaceChildren(gameList(rows));
    if (this.#doubtful) this.#encoding.focus();
    else this.#games.querySelector('button')?.focus();
  }

  /** @param {File | null} file */
  #doubt(file) {
    this.#doubtful = file;
    if (!file) this.#encoding.value = 'utf-8';
    byId('import-encoding-row', HTMLElement).hidden = !file;
  }

  /**
   * A file's list stays, for its next game.
   * @param {Session} session
   */
  #open(session) {
    this.#text.value = '';
    this.#message.replaceChildren();
    this.#dialog.close();
    this.#table.open(session);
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
