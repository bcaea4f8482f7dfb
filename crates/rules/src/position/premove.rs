//! Moves that may become legal once the opponent has played.

use super::Position;
use crate::{Bitboard, Color, Rank, Role, Square, attacks};

impl Position {
    /// Where the piece on `from` might go on its side's next turn, castling aside: its moves on an
    /// empty board, since the reply may clear a line or put a piece where it can be captured.
    pub fn premove_targets(&self, from: Square) -> Bitboard {
        let Some(piece) = self.board.piece_at(from) else { return Bitboard::EMPTY };
        let captures = attacks::of(piece, from, Bitboard::EMPTY);
        if piece.role == Role::Pawn {
            captures | pawn_advances(piece.color, from)
        } else {
            captures
        }
    }
}

/// The one or two squares that a pawn may advance to when nothing is in its way.
pub(crate) fn pawn_advances(color: Color, from: Square) -> Bitboard {
    let single = Bitboard::from(from).shift(color.forward());
    single | (single & Bitboard::rank(Rank::Third.relative_to(color))).shift(color.forward())
}
