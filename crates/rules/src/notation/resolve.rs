//! Finding the one legal move that a written move means.

use super::{Capital, Pattern, PlainMove, WrittenMove};
use crate::{Bitboard, CastlingSide, Color, File, Move, Position, Rank, Role, Square, attacks};

impl Position {
    /// The side on which `text` asks `color` to castle, whether or not it may; `None` for any other
    /// move.
    pub fn castling_named(&self, color: Color, text: &str) -> Option<CastlingSide> {
        match WrittenMove::parse(text)? {
            WrittenMove::Castling(side) => Some(side),
            WrittenMove::Piece(pattern)
            | WrittenMove::PawnOrBishop(pattern)
            | WrittenMove::Capital(Capital { english: pattern, .. }) => {
                let rook = self.rook_named(color, pattern)?;
                Some(CastlingSide::of(self.board().king(color), rook))
            }
        }
    }

    #[inline]
    pub(crate) fn resolve(&self, written: WrittenMove) -> Option<Move> {
        match written {
            WrittenMove::Castling(side) => self.castle_with(self.castling_rook(self.turn(), side)?),
            WrittenMove::Piece(pattern) => self.resolve_pattern(pattern),
            WrittenMove::PawnOrBishop(pawn) if self.fitting_origins(pawn).any() => {
                self.resolve_pattern(pawn)
            }
            WrittenMove::PawnOrBishop(pawn) => self.resolve_pattern(pawn.as_bishop()),
            WrittenMove::Capital(capital) => self.resolve_capital(capital),
        }
    }

    #[cold]
    fn resolve_capital(&self, capital: Capital) -> Option<Move> {
        let is_english = !capital.is_always_foreign() && capital.foreign_origins(self).is_empty();
        self.resolve_pattern(capital.english).filter(|_| is_english)
    }

    #[inline]
    fn resolve_pattern(&self, pattern: Pattern) -> Option<Move> {
        if let Some(rook) = self.rook_to_castle_with(pattern) {
            return self.castle_with(rook).filter(|_| pattern.promotion.is_none());
        }
        let origins = self.fitting_origins(pattern);
        let from = origins.first().filter(|_| !origins.has_several())?;
        match (self.promotes(from, pattern.to), pattern.promotion) {
            (false, None) => Some(self.move_between(from, pattern.to)),
            (true, Some(role)) if Role::PROMOTIONS.contains(&role) => {
                Some(Move::promoting(from, pattern.to, role))
            }
            _ => None,
        }
    }

    /// [`resolve`](Self::resolve) for hot loops, and for a move that neither castles nor promotes.
    #[inline(always)]
    pub(crate) fn resolve_plain(&self, plain: PlainMove) -> Option<Move> {
        let (role, to) = (plain.role, plain.to);
        let origins =
            self.legal_origins(role, self.board().pieces(self.turn(), role) & plain.origins(), to);
        let from = origins.first().filter(|_| !origins.has_several())?;
        Some(self.move_between(from, to))
    }

    /// Where the rook should be, if the coordinates ask to castle: the king onto its rook, or two
    /// squares sideways in standard chess.
    #[inline]
    pub(crate) fn rook_to_castle_with(&self, pattern: Pattern) -> Option<Square> {
        self.rook_named(self.turn(), pattern)
    }

    #[inline]
    fn rook_named(&self, color: Color, pattern: Pattern) -> Option<Square> {
        let (king, to) = (pattern.from()?, pattern.to);
        let rank = Rank::First.relative_to(color);
        let moves_king =
            king == self.board().king(color) && matches!(pattern.role, None | Some(Role::King));
        if !moves_king || king.rank() != rank || to.rank() != rank {
            return None;
        }
        let onto_rook = self.board().pieces(color, Role::Rook).contains(to);
        if self.is_chess960() {
            let is_step = attacks::king(king).contains(to) && !self.castling_rooks().contains(to);
            return (onto_rook && !is_step).then_some(to);
        }
        let side = CastlingSide::of(king, to);
        let asks = to == side.king_to(rank) || onto_rook && to == side.corner(rank);
        (asks && king.file() == File::E).then(|| side.corner(rank))
    }

    /// The kind of piece that the text moves, and those of the mover's that it could mean.
    #[inline]
    pub(crate) fn named_pieces(&self, pattern: Pattern) -> Option<(Role, Bitboard)> {
        let role = pattern.role.or_else(|| self.board().role_at(pattern.from()?))?;
        let pieces = self.board().pieces(self.turn(), role) & pattern.origins();
        pieces.any().then_some((role, pieces))
    }

    /// The squares from which a legal move fits the text, whatever it says of promotion.
    #[inline]
    pub(crate) fn fitting_origins(&self, pattern: Pattern) -> Bitboard {
        self.named_pieces(pattern)
            .map_or(Bitboard::EMPTY, |(role, pieces)| self.legal_origins(role, pieces, pattern.to))
    }
}
