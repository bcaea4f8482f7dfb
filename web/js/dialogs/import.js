/** Bringing in a FEN or PGN: by paste, file picker or drop. */

import { button, byId, html, setEnabled } from '../elements.js';
import { checkImportSize, sessionAtFen, sessionOfPgn } from '../game/setup.js';
import { causeOf, refusal } from '../refusal.js';
import { LIMITS } from '../settings.js';
import { ENCODINGS, readText } from '../transfer/files.js';
import { remark } from '../ui/notices.js';
import { counted } from '../words.js';
import { menuDialog } from './dialog.js';
import { dateOf, describeGame, gameList } from './game-list.js';

/** @import {Pairing} from '../game/live-game.js' */
/** @import {Session, Table} from '../game/table.js' */
/** @import {Shelves} from '../storage/shelves.js' */
/** @import {Thinker} from '../worker/thinker.js' */

/**
 * A first word with three slashes; a PGN's has two at most, in 1/2-1/2. A label or quotes may have
 * been copied with it.
 */
const FEN = /^(?:position )?(?:fen:?\s*)?(["'`]?)(?<fen>(?:\w+\/){3}.*)\1$/is;
const UNDECODED = '\uFFFD';
const CHOOSE_ENCODING =
  'Some of this file’s bytes do not decode, so names and comments may be wrong. ' +
  'Choose the encoding that it was saved in.';

export class ImportDialog {
  #table;
  #shelves;
  #reader;
  #defaults;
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
   * @param {Shelves} shelves
   * @param {Thinker} reader a worker of this dialog's own
   * @param {() => Pairing} defaults
   */
  constructor(table, shelves, reader, defaults) {
    this.#defaults = defaults;
    this.#table = table;
    this.#shelves = shelves;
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
    // The event comes late, when a paste or a drop may have opened the dialog again.
    this.#dialog.addEventListener('close', () => this.#dialog.open || this.#abandon());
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
      const fen = FEN.exec(text.trim())?.groups?.fen;
      if (fen) this.#open(sessionAtFen(fen, this.#table.session, this.#defaults()));
      else await this.#offerGames(text);
    } catch (thrown) {
      if (turn === this.#turn) this.#fail(thrown);
    }
  }

  /** @param {File | string} source */
  async #textOf(source) {
    checkImportSize(new Blob([source]).size);
    if (typeof source === 'string') return source;
    const text = await readText(source, this.#encoding.value);
    if (text.includes(UNDECODED)) this.#doubt(source);
    return text;
  }

  /** @param {string} text */
  async #offerGames(text) {
    const bytes = new TextEncoder().encode(text);
    const listings = await this.#reader.ask('listGames', bytes, LIMITS.gamesListed + 1);
    this.#reader.stop('it is done.');
    if (listings.length > LIMITS.gamesListed) {
      const limit = counted(LIMITS.gamesListed, 'game');
      throw refusal(`That is more than the ${limit} that the page lists at once. Split it first.`);
    }
    /** @param {{start: number, end: number}} listing */
    const pgnOf = ({ start, end }) => new TextDecoder().decode(bytes.subarray(start, end));

    const [only, second] = listings;
    if (!only) throw refusal('There is no game or position in that.');
    if (!second && !this.#doubtful) {
      if ('error' in only) throw refusal(only.error);
      this.#open(sessionOfPgn(pgnOf(only)));
      return;
    }
    const rows = listings.map((listing, index) => {
      const name = `Game ${index + 1}`;
      if ('error' in listing)
        return { title: name, detail: listing.error, result: '*', open: null };
      const { summary } = listing;
      const open = () => this.#open(sessionOfPgn(pgnOf(listing)));
      return { ...describeGame(summary, name, dateOf(summary)), open };
    });
    const good = listings.filter((listing) => 'summary' in listing);
    const bad = listings.length - good.length;
    this.#message.replaceChildren(
      ...(text.includes(UNDECODED) ? [remark(CHOOSE_ENCODING, false)] : []),
      ...(bad ? [remark(`${bad} of these could not be read. The list says why.`, true)] : []),
    );
    const list = gameList(rows);
    const games = () => good.map((listing) => ({ pgn: pgnOf(listing), summary: listing.summary }));
    if (good.length > 1) list.append(this.#keepAllButton(good.length, games));
    this.#games.replaceChildren(list);
    if (this.#doubtful) this.#encoding.focus();
    else this.#games.querySelector('button')?.focus();
  }

  /**
   * @param {number} count
   * @param {() => Parameters<Shelves['shelveImports']>[0]} games
   */
  #keepAllButton(count, games) {
    const limit = LIMITS.gamesShelvedAtOnce;
    const keepAll = button('Keep all in the library', async () => {
      if (keepAll.getAttribute('aria-disabled') === 'true') return;
      setEnabled(keepAll, false);
      try {
        if (count > limit) throw refusal(`It takes at most ${counted(limit, 'game')} at once.`);
        await this.#shelves.shelveImports(games());
        this.#message.replaceChildren(remark(`Kept ${counted(count, 'game')}.`, false));
      } catch (thrown) {
        this.#fail(`The library did not take them. ${causeOf(thrown)}`);
      }
    });
    return keepAll;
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
