//! The squares that castling needs, in standard chess and Chess960 alike.

use super::Position;
use crate::cpu::{Cpu, Portable};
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
    pub fn king_path(self) -> Bitboard {
        attacks::between(self.king, self.king_to) | self.king_to
    }

    /// The other pieces that stand where the king or the rook must go.
    #[inline(always)]
    fn blockers(self, position: &Position) -> Bitboard {
        self.both_paths() & self.other_pieces(position)
    }

    /// The enemy pieces that attack a square of the king's path. The rook does not shield it: in
    /// Chess960 it may be leaving the line between the king and an enemy piece.
    #[inline(always)]
    fn attackers(self, cpu: impl Cpu, position: &Position, square: Square) -> Bitboard {
        position.board.attackers(cpu, square, !position.turn, self.other_pieces(position))
    }

    /// Whether castling is legal, for a king that has the right and is not in check.
    #[inline(always)]
    pub fn is_open(self, cpu: impl Cpu, position: &Position) -> bool {
        if self.blockers(position).any() {
            return false;
        }
        for square in self.king_path() {
            if self.attackers(cpu, position, square).any() {
                return false;
            }
        }
        true
    }

    #[inline(always)]
    fn both_paths(self) -> Bitboard {
        self.king_path() | attacks::between(self.rook, self.rook_to) | self.rook_to
    }

    #[inline(always)]
    fn other_pieces(self, position: &Position) -> Bitboard {
        position.board.occupied() & !(Bitboard::from(self.king) | self.rook)
    }
}

/// What stands between a king and castling with one rook, leaving the right and check aside.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CastlingObstacles {
    /// The squares that must be empty.
    pub needed: Bitboard,
    /// Those of them that are not.
    pub blockers: Bitboard,
    /// Each square that the king crosses, then the one that it lands on, with its attackers.
    pub walk: Vec<(Square, Bitboard)>,
}

impl Position {
    /// What would stop `color` from castling with a king and a rook on these squares.
    pub fn castling_obstacles(
        &self,
        color: Color,
        king: Square,
        rook: Square,
    ) -> CastlingObstacles {
        let path = CastlingPath::new(king, rook);
        let walk = attacks::between(king, path.king_to).into_iter().chain([path.king_to]);
        let attackers = |at| self.board.attackers(Portable, at, !color, path.other_pieces(self));
        CastlingObstacles {
            needed: path.both_paths() & !(Bitboard::from(king) | rook),
            blockers: path.blockers(self),
            walk: walk.map(|square| (square, attackers(square))).collect(),
        }
    }

    /// The rook with which `color` still has the right to castle on `side`.
    pub fn castling_rook(&self, color: Color, side: CastlingSide) -> Option<Square> {
        let home = Bitboard::rank(Rank::First.relative_to(color));
        (self.castling_rooks & home & side.beside(self.board.king(color))).first()
    }
}
