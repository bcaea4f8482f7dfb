//# allFunctionsCalledOnLoad
/** The board on the page. It shows the open game, unless the position editor is using it. */

import { Board } from '../board/board.js';
import { SQUARES } from '../board/geometry.js';
import { pieceIcon } from '../board/pieces.js';
import { EMPTY_VIEW, bySquare } from '../board/view.js';
import { byId } from '../elements.js';
import { announce } from './announcements.js';

/** @import {Scene} from '../../pkg/kibitzer.js' */
/** @import {BoardHandlers} from '../board/board.js' */
/** @import {Arrow, Path, Shape, Square} from '../types.js' */
/** @import {Controller} from '../game/controller.js' */

/**
 * What the coach points at: on the game's position, or on another that is shown in its place.
 * @typedef {{squares: readonly Square[], arrows: readonly Arrow[], scene?: Scene}} Overlay
 */

/** From a8 to h1. It is only a picture: the rules set up the game. */
const START = `rnbqkbnr${'p'.repeat(8)}${' '.repeat(32)}${'p'.repeat(8)}rnbqkbnr`;

export class MainBoard {
  #host = byId('board', HTMLElement);
  /** @type {Overlay | null} */
  #overlay = null;
  /** @type {BoardHandlers} */
  #own = {};
  /** @type {BoardHandlers | null} */
  #editor = null;
  /** @type {readonly Path[]} */
  #arrows = [];
  /**
   * What is drawn during a game is a passing thought: it goes with its position, and is not saved.
   * @type {{fen: string, shapes: readonly Shape[]}}
   */
  #sketches = { fen: '', shapes: [] };

  /** The empty board needs no rules, so it can be painted while they load. */
  constructor() {
    const user = () => this.#editor ?? this.#own;
    this.board = new Board(this.#host, {
      onMove: (path) => user().onMove?.(path),
      onCancel: (isClick) => user().onCancel?.(isClick),
      onDraw: (shapes) => user().onDraw?.(shapes),
      onPaint: (square) => user().onPaint?.(square),
      onDragOff: (square) => user().onDragOff?.(square),
      onAnnounce: announce,
    });
    byId('brand-mark', HTMLElement).append(pieceIcon({ type: 'n', color: 'w' }));
  }

  /** For a first visit, whose pieces can be set out while the rules load. */
  showStart() {
    const pieces = new Map();
    SQUARES.forEach((square, index) => {
      const type = START[index];
      if (type !== ' ') pieces.set(square, { type, color: index < SQUARES.length / 2 ? 'b' : 'w' });
    });
    this.board.show({ ...EMPTY_VIEW, pieces, movable: 'w' });
  }

  /** @param {Controller} controller */
  connect(controller) {
    /** @param {Shape[]} shapes */
    const sketch = (shapes) => {
      this.#sketches = { fen: controller.session.scene.fen, shapes };
      this.draw(controller);
    };
    this.#own = {
      onMove: (path) => controller.movePiece(path),
      onCancel: (isClick) => {
        controller.clear();
        if (isClick && this.#sketches.shapes.length > 0) sketch([]);
      },
      onDraw: (shapes) => (controller.game ? sketch(shapes) : controller.setShapes(shapes)),
    };
  }

  get hasEditor() {
    return this.#editor !== null;
  }

  /** @param {BoardHandlers | null} editor who shows views and hears input; null for the open game */
  setEditor(editor) {
    this.#editor = editor;
  }

  /**
   * @param {Controller} controller
   * @param {readonly Path[]} arrows
   */
  point(controller, arrows) {
    if (JSON.stringify(arrows) === JSON.stringify(this.#arrows)) return;
    this.#arrows = arrows;
    if (!this.hasEditor) this.draw(controller);
  }

  /**
   * @param {Controller} controller
   * @param {Overlay | null} overlay
   */
  overlay(controller, overlay) {
    if (overlay === this.#overlay) return;
    this.#overlay = overlay;
    if (!this.hasEditor) this.draw(controller);
  }

  /** @param {() => void} listener called before the board hears of a press on it */
  onTouch(listener) {
    this.#host.addEventListener('pointerdown', listener, { capture: true });
  }

  /** @param {Controller} controller */
  draw({ session, game, orientation, premove, refusal }) {
    const overlay = this.#overlay;
    const { scene, movable } = overlay?.scene ? { scene: overlay.scene, movable: null } : session;
    this.#host.classList.toggle('game-view__board--elsewhere', scene !== session.scene);
    if (!game || this.#sketches.fen !== session.scene.fen) this.#sketches.shapes = [];
    const premoving = game?.isOpponentsTurn ?? false;
    // Premoves are worked out only if a piece is picked up.
    let targets = premoving ? null : scene.targets;
    this.board.show({
      ...EMPTY_VIEW,
      pieces: bySquare(scene.pieces),
      targets: { get: (from) => (movable ? (targets ??= session.study.premoves())[from] : []) },
      lastMove: scene.lastMove?.path ?? null,
      check: scene.check ?? null,
      blamed: refusal?.squares ?? [],
      mentioned: overlay?.squares ?? [],
      arrows: overlay?.arrows ?? this.#arrows,
      shapes: game && scene === session.scene ? this.#sketches.shapes : (scene.shapes ?? []),
      orientation,
      movable,
      premoving,
      premove,
    });
  }
}
