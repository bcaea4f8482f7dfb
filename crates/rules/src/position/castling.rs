//! The squares that castling needs, in standard chess and Chess960 alike.

use super::Position;
use crate::cpu::Cpu;
use crate::{Bitboard, CastlingSide, Color, Rank, Square, attacks};

/// One king and rook, and the way to their landing squares.
#[derive(Clone, Copy, Debug)]
pub(crate) struct CastlingPath {
    pub king: Square,
    pub rook: Square,
    pub king_to: Square,
    pub rook_to: Square,
}

impl CastlingPath {
    #[inline(always)]
    pub fn new(king: Square, rook: Square) -> Self {
        let side = CastlingSide::of(king, rook);
        Self { king, rook, king_to: side.king_to(king.rank()), rook_to: side.rook_to(king.rank()) }
    }

    /// The squares that the king crosses or lands on.
    #[inline(always)]
    pub fn king_walk(self) -> Bitboard {
        attacks::between(self.king, self.king_to) | self.king_to
    }

    /// The other pieces that stand where the king or the rook must go.
    #[inline(always)]
    pub fn blockers(self, position: &Position) -> Bitboard {
        let rook_walk = attacks::between(self.rook, self.rook_to) | self.rook_to;
        (self.king_walk() | rook_walk) & self.bystanders(position)
    }

    /// The enemy pieces that attack a square of the king's walk. The rook does not shield it: in
    /// Chess960 it may be leaving the line between the king and an enemy piece.
    #[inline(always)]
    pub fn attackers(self, cpu: impl Cpu, position: &Position, square: Square) -> Bitboard {
        position.board.attackers(cpu, square, !position.turn, self.bystanders(position))
    }

    /// Whether castling is legal, for a king that has the right and is not in check.
    #[inline(always)]
    pub fn is_open(self, cpu: impl Cpu, position: &Position) -> bool {
        if self.blockers(position).any() {
            return false;
        }
        for square in self.king_walk() {
            if self.attackers(cpu, position, square).any() {
                return false;
            }
        }
        true
    }

    #[inline(always)]
    fn bystanders(self, position: &Position) -> Bitboard {
        position.board.occupied() & !(Bitboard::from(self.king) | self.rook)
    }
}

impl Position {
    /// The rook with which `color` still has the right to castle on `side`.
    pub fn castling_rook(&self, color: Color, side: CastlingSide) -> Option<Square> {
        let home = Bitboard::rank(Rank::First.relative_to(color));
        (self.castling_rooks & home & side.beside(self.board.king(color))).first()
    }
}
