//! Legal moves, found back from their target square.
//!
//! For a written move that is far quicker than listing every move. Tests compare it with the
//! generator for every pair of squares.

use super::{CastlingPath, Position};
use crate::cpu::{Cpu, Portable};
use crate::{Bitboard, Move, Rank, Role, Square, attacks};

impl Position {
    pub(crate) fn castle_with(&self, rook: Square) -> Option<Move> {
        let is_legal = self.castling_rooks().contains(rook)
            && !self.in_check()
            && CastlingPath::new(self.our_king(), rook).is_open(Portable, self);
        is_legal.then(|| Move::castling(self.our_king(), rook))
    }

    /// Those of `pieces`, all the mover's and of one role, that can legally go to `to`.
    #[inline(always)]
    pub(crate) fn legal_origins(&self, role: Role, pieces: Bitboard, to: Square) -> Bitboard {
        if self.ours().contains(to) {
            return Bitboard::EMPTY;
        }
        let reaching = match role {
            Role::Pawn => pieces & self.pawn_origins(to),
            _ => self.piece_origins(role, pieces, to),
        };
        let may_expose_king = self.in_check()
            || role == Role::King
            || (reaching & self.pinned()).any()
            || self.skipped() == Some(to);
        if may_expose_king { self.safe_origins(reaching, to) } else { reaching }
    }

    #[inline(never)]
    fn safe_origins(&self, reaching: Bitboard, to: Square) -> Bitboard {
        let is_safe =
            |&from: &Square| self.king_attackers_after(self.move_between(from, to)).is_empty();
        reaching.into_iter().filter(is_safe).collect()
    }

    /// The role picks from a table, for a branch on it could not be predicted.
    #[inline(always)]
    fn piece_origins(&self, role: Role, pieces: Bitboard, to: Square) -> Bitboard {
        let occupied = self.board().occupied();
        let (bishop, rook) = (Portable.bishop(to, occupied), Portable.rook(to, occupied));
        let by_role =
            [Bitboard::EMPTY, attacks::knight(to), bishop, rook, bishop | rook, attacks::king(to)];
        pieces & by_role[role as usize]
    }

    #[inline(always)]
    fn pawn_origins(&self, to: Square) -> Bitboard {
        let (us, occupied) = (self.turn(), self.board().occupied());
        let diagonals = attacks::pawn(!us, to);
        if occupied.contains(to) || self.skipped() == Some(to) {
            return diagonals;
        }
        let behind = Bitboard::from(to).shift(-us.forward());
        let passable = behind & !occupied & Bitboard::rank(Rank::Third.relative_to(us));
        behind | passable.shift(-us.forward())
    }

    /// The move from one square to another, leaving castling and promotion aside.
    #[inline]
    pub(crate) fn move_between(&self, from: Square, to: Square) -> Move {
        if self.skipped() == Some(to) && self.board().role_at(from) == Some(Role::Pawn) {
            Move::en_passant(from, to)
        } else {
            Move::plain(from, to)
        }
    }

    #[inline]
    pub(crate) fn promotes(&self, from: Square, to: Square) -> bool {
        to.rank() == Rank::Eighth.relative_to(self.turn())
            && self.board().role_at(from) == Some(Role::Pawn)
    }
}
