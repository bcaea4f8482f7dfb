/** The position editor. It borrows the board and the panel, and leaves the game as it is. */

import { Draft, Study, initialFen } from '../../pkg/kibitzer.js';
import { pieceCode } from '../board/names.js';
import { pieceIcon } from '../board/pieces.js';
import { EMPTY_VIEW, bySquare } from '../board/view.js';
import { byId, html, onClick, setEnabled } from '../elements.js';
import { Analysis } from '../game/analysis.js';
import { say } from '../language.js';
import { attempt } from '../refusal.js';
import { choice, fieldOf } from '../ui/forms.js';
import { announce } from '../ui/announcements.js';
import { addView, goTo } from '../ui/router.js';
import { showRefusal, showStatus } from '../ui/status.js';
import { opposite } from '../words.js';

/** @import {Controller} from '../game/controller.js' */
/** @import {Color, Piece, Refusal, Role, Square} from '../types.js' */
/** @import {Screen} from '../ui/screen.js' */

const ROLES = /** @type {Role[]} */ ([...'kqrbnp']);
const COLORS = /** @type {Color[]} */ (['w', 'b']);
const PIECES = ROLES.flatMap((type) => COLORS.map((color) => ({ type, color })));
const CHESS960 = 'chess960/';

export class Editor {
  #controller;
  #screen;
  #draft = new Draft(initialFen(), false);
  #sketch = this.#draft.sketch();
  /** @type {Color} */
  #orientation = 'w';
  /** @type {Refusal | null} */
  #refusal = null;
  #form = byId('editor', HTMLFormElement);
  #fen = byId('editor-fen', HTMLInputElement);
  #chess960 = byId('editor-chess960', HTMLInputElement);
  #enPassant = byId('editor-en-passant', HTMLSelectElement);
  #rights = [...this.#form.querySelectorAll('input')].filter(({ name }) => name === 'castling');
  #isTyping = false;
  #play;
  #analyse;
  /** What follows `#/editor/` in the address, so that a reload keeps the position. */
  #address = '';
  /**
   * Filled on first use, so that the first board is drawn sooner.
   * @type {HTMLElement | null}
   */
  #paletteToFill = byId('palette', HTMLElement);

  /**
   * @param {Controller} controller
   * @param {Screen} screen
   * @param {(position: Study) => void} playFrom
   */
  constructor(controller, screen, playFrom) {
    this.#controller = controller;
    this.#screen = screen;
    this.#form.addEventListener('submit', (event) => event.preventDefault());
    this.#form.addEventListener('change', ({ target }) => this.#onChange(target));

    // While it is typed, and not when it is left: that is in the middle of a press on some button.
    this.#fen.addEventListener('input', () => {
      this.#isTyping = true;
      this.#load(this.#fen.value);
      this.#isTyping = false;
    });

    this.#play = onClick('editor-play', () => playFrom(this.#study()));
    this.#analyse = onClick('editor-analyse', () =>
      controller.open(new Analysis(this.#study(), true), this.#orientation),
    );
    onClick('editor-cancel', () => goTo('board'));
    onClick('editor-reset', () => this.#load(initialFen()));
    onClick('editor-clear', () => this.#load('8/8/8/8/8/8/8/8'));
    onClick('editor-flip', () => {
      this.#orientation = opposite(this.#orientation);
      this.#draw();
    });
    addView('editor', { enter: (rest) => this.#enter(rest), leave: () => this.#close() });
  }

  /** What is on the board: the editor's position while it is open. Throws if that is impossible. */
  shown() {
    if (!this.#screen.mainBoard.hasEditor) return this.#controller.session;
    const study = this.#study();
    return { study, scene: study.scene() };
  }

  #study() {
    return Study.fromFen(this.#sketch.fen, this.#draft.chess960);
  }

  /** @param {string} address a FEN with `_` for its spaces, perhaps after `chess960/` */
  #enter(address) {
    if (!this.#screen.mainBoard.hasEditor) this.#open();
    else if (address === this.#address) return;
    if (address === '') return;
    const fen = address.replace(CHESS960, '').replace(/_|%20/g, ' ');
    this.#draft.chess960 = address.startsWith(CHESS960);
    this.#load(fen);
  }

  #open() {
    this.#paletteToFill?.append(...PIECES.map(brushChoice));
    this.#paletteToFill = null;
    const { scene } = this.#controller.session;
    this.#orientation = this.#controller.orientation;
    this.#draft.chess960 = scene.chess960;
    this.#screen.mainBoard.setEditor({
      onMove: ({ from, to }) => this.#put(to, this.#sketch.pieces[from], from),
      onPaint: (square) => this.#paint(square),
      onDragOff: (square) => this.#put(square, undefined),
    });
    this.#controller.interrupt('editor');
    this.#showPanel(true);
    this.#load(scene.fen);
  }

  #close() {
    if (!this.#screen.mainBoard.hasEditor) return;
    if (this.#form.contains(document.activeElement)) byId('edit', HTMLElement).focus();
    this.#screen.mainBoard.setEditor(null);
    this.#showPanel(false);
    this.#controller.resume('editor');
    this.#screen.draw();
  }

  /** @param {boolean} isEditing */
  #showPanel(isEditing) {
    byId('game-view', HTMLElement).classList.toggle('game-view--editing', isEditing);
    this.#form.hidden = !isEditing;
  }

  /** @param {string} fen */
  #load(fen) {
    const loaded = attempt(() => ({ draft: new Draft(fen, this.#draft.chess960) }));
    if (!loaded.success) return this.#showVerdict(loaded.error);
    this.#draft.free();
    this.#draft = loaded.draft;
    this.#draw();
  }

  /** @param {EventTarget | null} field */
  #onChange(field) {
    const draft = this.#draft;
    if (field === this.#fen) return this.#load(this.#fen.value);
    if (this.#rights.some((right) => right === field)) {
      draft.claimCastling(
        this.#rights.map(({ checked, value }) => (checked ? value : '')).join(''),
      );
    }
    draft.setTurn(fieldOf(this.#form, 'turn').value === 'b' ? 'b' : 'w');
    draft.chess960 = this.#chess960.checked;
    draft.claimEnPassant(this.#enPassant.value || undefined);
    this.#draw();
  }

  /** @param {Square} square a second touch with the same piece clears it */
  #paint(square) {
    const [brush, there] = [this.#brush, this.#sketch.pieces[square]];
    const piece = PIECES.find((candidate) => pieceCode(candidate) === brush);
    this.#put(square, there && pieceCode(there) === brush ? undefined : piece);
  }

  /**
   * @param {Square} square
   * @param {Piece | undefined} piece
   * @param {Square} [vacated]
   */
  #put(square, piece, vacated) {
    if (vacated) this.#draft.put(vacated, undefined);
    this.#draft.put(square, piece);
    announce(
      piece
        ? say('editor-placed', { color: piece.color, role: piece.type, square })
        : say('editor-emptied', { square }),
    );
    this.#draw();
  }

  get #brush() {
    return fieldOf(this.#form, 'brush').value;
  }

  #draw() {
    const sketch = (this.#sketch = this.#draft.sketch());
    const squares = sketch.possibleEnPassant;
    for (const right of this.#rights) {
      right.disabled = !sketch.possibleRights.includes(right.value);
      right.checked = !right.disabled && sketch.castling.includes(right.value);
    }
    this.#enPassant.replaceChildren(
      html('option', { value: '' }, say('none')),
      ...squares.map((value) => html('option', { value }, value)),
    );
    this.#enPassant.value = sketch.enPassant ?? '';
    byId('editor-en-passant-row', HTMLElement).hidden = squares.length === 0;
    fieldOf(this.#form, 'turn').value = sketch.turn;
    this.#chess960.checked = this.#draft.chess960;

    this.#showVerdict(sketch.refusal);
    if (this.#isTyping) return;
    this.#fen.value = sketch.fen;
    this.#address = (this.#draft.chess960 ? CHESS960 : '') + sketch.fen.replaceAll(' ', '_');
    goTo(`editor/${this.#address}`, { replace: true });
  }

  /** How the game would be over before its first move, if it would. */
  #ending() {
    const study = this.#study();
    const { ending } = study.scene();
    study.free();
    return ending ? say('editor-ended', { ending }) : undefined;
  }

  /** @param {Refusal | null} refusal */
  #showVerdict(refusal) {
    // The same refusal is not announced again at every piece.
    if (refusal?.message !== this.#refusal?.message) this.#refusal = refusal;
    const ending = refusal ? undefined : this.#ending();
    const detail = refusal ? say('editor-unplayable') : (ending ?? say('editor-ready'));
    showStatus({ headline: say('editor-title'), detail });
    showRefusal(this.#refusal);
    setEnabled(this.#play, !refusal && !ending);
    setEnabled(this.#analyse, !refusal);
    this.#screen.mainBoard.board.show({
      ...EMPTY_VIEW,
      pieces: bySquare(this.#sketch.pieces),
      orientation: this.#orientation,
      blamed: refusal?.squares ?? [],
      free: true,
      painting: this.#brush !== 'move',
    });
  }
}

/** @param {Piece} piece */
function brushChoice(piece) {
  const name = say('piece-title', { color: piece.color, role: piece.type });
  const element = choice('brush', pieceCode(piece), pieceIcon(piece));
  element.title = name;
  element.firstElementChild?.setAttribute('aria-label', name);
  return element;
}
