/** A position under construction. It may be impossible; only the rules can say. */

import { checkPosition, readSketch } from '../../pkg/kibitzer.js';
import { attempt } from '../refusal.js';
import { bySquare } from '../ui/stage.js';

/** @import {Color, Piece, Square} from '../types.js' */

const FILES = [...'abcdefgh'];
const RANKS_DOWN = [8, 7, 6, 5, 4, 3, 2, 1];

export class Draft {
  /** @type {Map<Square, Piece>} */
  pieces = new Map();
  /** @type {Color} */
  turn = 'w';
  /** As claimed, in FEN's letters. */
  castling = '';
  enPassant = '-';
  counters = '0 1';
  chess960 = false;

  /**
   * Throws a refusal if the FEN is malformed.
   * @param {string} fen
   */
  load(fen) {
    const { pieces, chess960 } = readSketch(fen);
    const [, turn, castling = '', enPassant = '-', ...counters] = fen.trim().split(/\s+/);
    this.pieces = bySquare(pieces);
    this.chess960 ||= chess960;
    this.turn = turn?.toLowerCase() === 'b' ? 'b' : 'w';
    this.castling = castling.replace('-', '');
    this.enPassant = enPassant;
    this.counters = counters.join(' ') || '0 1';
    // Rights written as the rooks' files, such as HAha, come back as KQkq.
    const checked = this.check();
    if (checked.success) this.castling = (checked.fen.split(' ')[2] ?? '').replace('-', '');
  }

  /**
   * Puts a piece on a square, or clears it. The move counters then belong to another game.
   * @param {Square} square
   * @param {Piece | undefined} piece
   */
  put(square, piece) {
    if (piece) this.pieces.set(square, piece);
    else this.pieces.delete(square);
    this.counters = '0 1';
  }

  /** @param {{castling?: string, enPassant?: string}} instead */
  fen({ castling = this.castling, enPassant = this.enPassant } = {}) {
    return [this.#placement(), this.turn, castling || '-', enPassant, this.counters].join(' ');
  }

  /**
   * The FEN as the rules keep it, without the claims that cannot hold, or why they refuse it.
   * @param {{castling?: string, enPassant?: string}} instead
   */
  check(instead = {}) {
    return attempt(() => ({ fen: checkPosition(this.fen(instead), this.chess960) }));
  }

  /** The castling rights that could be claimed, or all four while the position is impossible. */
  possibleRights() {
    const checked = this.check({ castling: 'KQkq', enPassant: '-' });
    return checked.success ? (checked.fen.split(' ')[2] ?? '') : 'KQkq';
  }

  /** The squares on which an en-passant capture would be legal. */
  possibleEnPassant() {
    const squares = FILES.flatMap((file) => RANKS_DOWN.map((rank) => file + rank));
    return squares.filter((enPassant) => {
      const checked = this.check({ enPassant });
      return checked.success && checked.fen.split(' ')[3] === enPassant;
    });
  }

  #placement() {
    const rows = RANKS_DOWN.map((rank) => {
      const cells = FILES.map((file) => this.pieces.get(/** @type {Square} */ (file + rank)));
      return cells.map(letterOf).join('');
    });
    return rows.join('/').replace(/1+/g, (empties) => String(empties.length));
  }
}

/** @param {Piece | undefined} piece */
function letterOf(piece) {
  return piece?.color === 'w' ? piece.type.toUpperCase() : (piece?.type ?? '1');
}
