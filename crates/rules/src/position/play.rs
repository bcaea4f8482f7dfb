//! Making a move.

use super::{Position, zobrist};
use crate::cpu::Portable;
use crate::messages::GameProblem;
use crate::{Bitboard, Color, Move, Rank, Refusal, RefusalCode, Role, Square, attacks};

impl Position {
    /// Whether `mv`, which may come from another position, can be played in this one.
    #[inline]
    pub fn is_legal(&self, mv: Move) -> bool {
        self.legal_move_from_bits(Portable, mv.to_bits()).is_some()
    }

    /// Plays a move, or refuses one that is not [legal](Self::is_legal) and changes nothing.
    ///
    /// ```
    /// let mut position = kibitzer_rules::Position::initial();
    /// let e4 = position.parse_move("e4")?;
    /// position.try_play(e4)?;
    /// assert_eq!(position.try_play(e4).unwrap_err().message, "The move e2e4 is not legal there.");
    /// # Ok::<(), kibitzer_rules::Refusal>(())
    /// ```
    pub fn try_play(&mut self, mv: Move) -> Result<(), Refusal> {
        if !self.is_legal(mv) {
            let problem = GameProblem::NotLegalThere { uci: format!("{mv:?}") };
            return Err(Refusal::new(RefusalCode::InvalidInput, problem.to_string()));
        }
        self.play_unchecked(mv);
        Ok(())
    }

    /// Plays a move that this position produced.
    ///
    /// # Panics
    ///
    /// If the move is not legal here. [`try_play`](Self::try_play) refuses it instead.
    #[track_caller]
    pub fn play(&mut self, mv: Move) {
        assert!(self.try_play(mv).is_ok(), "{mv:?} is not legal in {}", self.fen());
    }

    /// The position after a move. It panics as [`play`](Self::play) does.
    #[must_use]
    #[inline]
    #[track_caller]
    pub fn after(&self, mv: Move) -> Self {
        let mut next = *self;
        next.play(mv);
        next
    }

    /// Each of `moves` in turn, with the position that it is played in. It panics as
    /// [`play`](Self::play) does.
    pub fn replay(
        mut self,
        moves: impl IntoIterator<Item = Move>,
    ) -> impl Iterator<Item = (Self, Move)> {
        moves.into_iter().map(move |mv| {
            let next = self.after(mv);
            (std::mem::replace(&mut self, next), mv)
        })
    }

    /// [`play`](Self::play) for hot loops. A move that is not legal leaves nonsense, or panics.
    /// Copy the position first and play on the copy: copying one that was just changed stalls the
    /// processor.
    #[inline(always)]
    pub fn play_unchecked(&mut self, mv: Move) {
        // Two copies, so that each colour's indices and ranks are constants.
        match self.turn {
            Color::White => self.play_for(Color::White, mv),
            Color::Black => self.play_for(Color::Black, mv),
        }
    }

    #[inline(always)]
    fn play_for(&mut self, us: Color, mv: Move) {
        let (from, to) = (mv.from(), mv.to());
        let role = self.board.role_at(from).expect("a move starts from a piece");
        let their_king = self.board.king(!us);
        self.switch_turn(us);

        if mv.is_plain() {
            if let Some(victim) = self.board.role_at(to) {
                self.take(!us, victim, to);
                self.halfmove_clock = 0;
            }
            self.board.slide(us, role, from, to);
            self.key ^= zobrist::piece(us, role, from) ^ zobrist::piece(us, role, to);
        } else {
            self.play_special_move(us, role, mv);
        }

        let mut touched = Bitboard::from(from) | to;
        if role == Role::King {
            touched |= Bitboard::rank(Rank::First.relative_to(us));
        }
        if (self.castling_rooks & touched).any() {
            self.key ^= zobrist::castling(self.castling_rooks & touched);
            self.castling_rooks &= !touched;
        }

        self.find_checks_and_pins(!us, their_king);
        if role == Role::Pawn {
            self.halfmove_clock = 0;
            if to == from.offset(2 * us.forward()) {
                self.offer_en_passant(!us, from.offset(us.forward()));
            }
        }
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
        next.switch_turn(self.turn);
        next.find_checks_and_pins(next.turn, next.our_king());
        Some(next)
    }

    #[inline(always)]
    fn switch_turn(&mut self, mover: Color) {
        self.key ^= zobrist::BLACK_TO_MOVE ^ zobrist::en_passant(self.en_passant);
        self.en_passant = None;
        self.skipped = None;
        // The FEN reader bounds both counters far below overflow.
        self.halfmove_clock = self.halfmove_clock.wrapping_add(1);
        self.fullmove_number = self.fullmove_number.wrapping_add(mover as u32);
        self.turn = !mover;
    }

    /// Castling, en passant or promotion.
    #[inline(always)]
    fn play_special_move(&mut self, us: Color, role: Role, mv: Move) {
        self.take(us, role, mv.from());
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
    pub(super) fn find_checks_and_pins(&mut self, turn: Color, king: Square) {
        let board = &self.board;
        let theirs = board.by_color(!turn);
        let leapers = attacks::pawn(turn, king) & board.by_role(Role::Pawn)
            | attacks::knight(king) & board.by_role(Role::Knight);
        let aligned = attacks::bishop_rays(king) & board.diagonal_sliders()
            | attacks::rook_rays(king) & board.straight_sliders();

        let (mut checkers, mut king_blockers) = (leapers & theirs, Bitboard::EMPTY);
        for slider in aligned & theirs {
            let in_the_way = attacks::between(king, slider) & board.occupied();
            if in_the_way.is_empty() {
                checkers |= slider;
            } else if !in_the_way.has_several() {
                king_blockers |= in_the_way;
            }
        }
        (self.checkers, self.king_blockers) = (checkers, king_blockers);
    }

    /// Notes that an enemy pawn has just skipped this square.
    #[inline(always)]
    pub(super) fn offer_en_passant(&mut self, turn: Color, skipped: Square) {
        self.skipped = Some(skipped);
        let beside = attacks::pawn(!turn, skipped) & self.board.pieces(turn, Role::Pawn);
        if beside.any() && self.en_passant_capturers(skipped).any() {
            self.en_passant = Some(skipped);
            self.key ^= zobrist::en_passant(self.en_passant);
        }
    }

    /// Two pawns leave their squares at once, so each capture is tried out in full.
    #[cold]
    pub(super) fn en_passant_capturers(&self, skipped: Square) -> Bitboard {
        let beside = attacks::pawn(!self.turn, skipped) & self.board.pieces(self.turn, Role::Pawn);
        let is_safe =
            |&from: &Square| self.king_attackers_after(Move::en_passant(from, skipped)).is_empty();
        beside.into_iter().filter(is_safe).collect()
    }
}
