//! Making a move.

use super::{Position, zobrist};
use crate::{Bitboard, Color, Move, Rank, Role, Square, attacks};

impl Position {
    /// Plays a move that this position produced. Any other move leaves nonsense, or panics.
    pub fn play(&mut self, mv: Move) {
        *self = self.after(mv);
    }

    /// The position after a move that this position produced; see [`play`](Self::play).
    #[inline(always)]
    #[must_use]
    pub fn after(&self, mv: Move) -> Self {
        let (us, from, to) = (self.turn, mv.from(), mv.to());
        let role = self.board.role_at(from).expect("a move starts from a piece");
        let mut next = *self;
        next.hand_over();
        next.take(us, role, from);

        if mv.is_plain() {
            if let Some(victim) = self.board.role_at(to) {
                next.take(!us, victim, to);
                next.halfmove_clock = 0;
            }
            next.put(us, role, to);
        } else {
            next.finish_special_move(mv);
        }

        let mut touched = Bitboard::from(from) | to;
        if role == Role::King {
            touched |= Bitboard::rank(Rank::First.relative_to(us));
        }
        if (self.castling_rooks & touched).any() {
            next.key ^= zobrist::castling(self.castling_rooks & touched);
            next.castling_rooks &= !touched;
        }

        next.find_checks_and_pins();
        if role == Role::Pawn {
            next.halfmove_clock = 0;
            if from.index().abs_diff(to.index()) == 16 {
                next.offer_en_passant(from.offset(us.forward()));
            }
        }
        next
    }

    /// The position after the side to move passes, as analysts and engines pretend; `None` in
    /// check.
    #[inline]
    #[must_use]
    pub fn after_pass(&self) -> Option<Self> {
        if self.in_check() {
            return None;
        }
        let mut next = *self;
        next.hand_over();
        next.find_checks_and_pins();
        Some(next)
    }

    #[inline(always)]
    fn hand_over(&mut self) {
        self.key ^= zobrist::BLACK_TO_MOVE ^ zobrist::en_passant(self.en_passant);
        self.en_passant = None;
        self.skipped = None;
        // `Setup` bounds both counters far below overflow.
        self.halfmove_clock = self.halfmove_clock.wrapping_add(1);
        self.fullmove_number = self.fullmove_number.wrapping_add(self.turn as u32);
        self.turn = !self.turn;
    }

    /// Castling, en passant or promotion, once the turn has passed and the piece is lifted.
    #[inline(always)]
    fn finish_special_move(&mut self, mv: Move) {
        let us = !self.turn;
        if let Some(side) = mv.castling_side() {
            self.take(us, Role::Rook, mv.to());
            self.put(us, Role::Rook, side.rook_to(mv.from().rank()));
            self.put(us, Role::King, side.king_to(mv.from().rank()));
        } else {
            if let Some(victim) = self.board.role_at(mv.capture_square()) {
                self.take(!us, victim, mv.capture_square());
            }
            self.put(us, mv.promotion().unwrap_or(Role::Pawn), mv.to());
        }
    }

    #[inline(always)]
    fn put(&mut self, color: Color, role: Role, square: Square) {
        self.board.put(color, role, square);
        self.key ^= zobrist::piece(color, role, square);
    }

    #[inline(always)]
    fn take(&mut self, color: Color, role: Role, square: Square) {
        self.board.take(color, role, square);
        self.key ^= zobrist::piece(color, role, square);
    }

    #[inline(always)]
    pub(super) fn find_checks_and_pins(&mut self) {
        let (board, king) = (&self.board, self.our_king());
        let theirs = board.by_color(!self.turn);
        let leapers = attacks::pawn(self.turn, king) & board.by_role(Role::Pawn)
            | attacks::knight(king) & board.by_role(Role::Knight);
        let aligned = attacks::bishop_rays(king) & board.diagonal_sliders()
            | attacks::rook_rays(king) & board.straight_sliders();

        let (mut checkers, mut shields) = (leapers & theirs, Bitboard::EMPTY);
        for slider in aligned & theirs {
            let in_the_way = attacks::between(king, slider) & board.occupied();
            if in_the_way.is_empty() {
                checkers |= slider;
            } else if !in_the_way.has_several() {
                shields |= in_the_way;
            }
        }
        (self.checkers, self.shields) = (checkers, shields);
    }

    /// Notes that an enemy pawn has just skipped this square.
    #[inline(always)]
    pub(super) fn offer_en_passant(&mut self, skipped: Square) {
        self.skipped = Some(skipped);
        if self.en_passant_captures(skipped).next().is_some() {
            self.en_passant = Some(skipped);
            self.key ^= zobrist::en_passant(self.en_passant);
        }
    }

    /// Two pawns leave their squares at once, so each capture is tried out in full.
    #[inline(always)]
    pub(super) fn en_passant_captures(&self, skipped: Square) -> impl Iterator<Item = Move> {
        let beside = attacks::pawn(!self.turn, skipped) & self.board.pieces(self.turn, Role::Pawn);
        let captures = beside.into_iter().map(move |from| Move::en_passant(from, skipped));
        captures.filter(|&mv| self.king_attackers_after(mv).is_empty())
    }
}
