//! The legal move generator. The game, the engine and perft all use it.
//!
//! It finds whole sets of target squares, already cut down by checks and pins, and hands them to a
//! sink that lists or counts them.

use super::{CastlingPath, Position};
use crate::cpu::{Cpu, Portable};
use crate::{Bitboard, Color, File, Move, MoveList, Rank, Role, Square, attacks};

/// Takes the generator's moves, a set at a time.
trait MoveSink {
    /// One piece's moves.
    fn piece(&mut self, from: Square, targets: Bitboard);
    /// A pawn's move to each target, from `step` indices before it.
    fn pawns(&mut self, step: i8, targets: Bitboard);
    /// The same, onto the last rank: four moves for each target.
    fn promotions(&mut self, step: i8, targets: Bitboard);
    /// Castling or en passant.
    fn special(&mut self, mv: Move);
}

impl MoveSink for MoveList {
    #[inline(always)]
    fn piece(&mut self, from: Square, targets: Bitboard) {
        for to in targets {
            self.push(Move::plain(from, to));
        }
    }

    #[inline(always)]
    fn pawns(&mut self, step: i8, targets: Bitboard) {
        for to in targets {
            self.push(Move::plain(to.offset(-step), to));
        }
    }

    #[inline(always)]
    fn promotions(&mut self, step: i8, targets: Bitboard) {
        for to in targets {
            for role in Role::PROMOTIONS {
                self.push(Move::promoting(to.offset(-step), to, role));
            }
        }
    }

    #[inline(always)]
    fn special(&mut self, mv: Move) {
        self.push(mv);
    }
}

struct Count(u32);

impl MoveSink for Count {
    #[inline(always)]
    fn piece(&mut self, _: Square, targets: Bitboard) {
        self.0 += targets.len();
    }

    #[inline(always)]
    fn pawns(&mut self, _: i8, targets: Bitboard) {
        self.0 += targets.len();
    }

    #[inline(always)]
    fn promotions(&mut self, _: i8, targets: Bitboard) {
        self.0 += 4 * targets.len();
    }

    #[inline(always)]
    fn special(&mut self, _: Move) {
        self.0 += 1;
    }
}

impl Position {
    /// Every legal move.
    pub fn legal_moves(&self) -> MoveList {
        let mut moves = MoveList::new();
        self.push_legal_moves(Portable, &mut moves);
        moves
    }

    /// Adds every legal move to `moves`, inside [`Cpu::enter`].
    #[inline(always)]
    pub fn push_legal_moves(&self, cpu: impl Cpu, moves: &mut MoveList) {
        self.generate(Wanted::ALL, cpu, moves);
    }

    /// Adds the legal captures and promotions to `moves`, inside [`Cpu::enter`].
    #[inline(always)]
    pub fn push_noisy_moves(&self, cpu: impl Cpu, moves: &mut MoveList) {
        self.generate(Wanted::NOISY, cpu, moves);
    }

    /// Adds the legal moves that neither capture nor promote to `moves`, inside [`Cpu::enter`].
    #[inline(always)]
    pub fn push_quiet_moves(&self, cpu: impl Cpu, moves: &mut MoveList) {
        self.generate(Wanted::QUIET, cpu, moves);
    }

    #[inline(always)]
    pub(crate) fn count_legal_moves(&self, cpu: impl Cpu) -> u32 {
        let mut count = Count(0);
        self.generate(Wanted::ALL, cpu, &mut count);
        count.0
    }

    /// Two copies, so that each colour's shifts and ranks are constants.
    #[inline(always)]
    fn generate(&self, wanted: Wanted, cpu: impl Cpu, sink: &mut impl MoveSink) {
        match self.turn {
            Color::White => Generator::new(self, Color::White, wanted, cpu).run(sink),
            Color::Black => Generator::new(self, Color::Black, wanted, cpu).run(sink),
        }
    }
}

/// Noisy moves capture or promote, and the rest are quiet.
#[derive(Clone, Copy)]
struct Wanted {
    noisy: bool,
    quiet: bool,
}

impl Wanted {
    const ALL: Self = Self { noisy: true, quiet: true };
    const NOISY: Self = Self { noisy: true, quiet: false };
    const QUIET: Self = Self { noisy: false, quiet: true };
}

struct Generator<'a, C> {
    position: &'a Position,
    us: Color,
    wanted: Wanted,
    cpu: C,
    king: Square,
    ours: Bitboard,
    theirs: Bitboard,
    occupied: Bitboard,
}

impl<'a, C: Cpu> Generator<'a, C> {
    #[inline(always)]
    fn new(position: &'a Position, us: Color, wanted: Wanted, cpu: C) -> Self {
        let board = &position.board;
        let (ours, theirs) = (board.by_color(us), board.by_color(!us));
        Self {
            position,
            us,
            wanted,
            cpu,
            king: board.king(us),
            ours,
            theirs,
            occupied: ours | theirs,
        }
    }

    #[inline(always)]
    fn run(&self, sink: &mut impl MoveSink) {
        let wanted = match self.wanted {
            Wanted { quiet: false, .. } => self.theirs,
            Wanted { noisy: false, .. } => !self.occupied,
            _ => !self.ours,
        };
        self.king_steps(wanted, sink);

        let checkers = self.position.checkers;
        let answers_check = match checkers.first() {
            None => {
                self.castling(sink);
                Bitboard::FULL
            }
            Some(_) if checkers.has_several() => return,
            Some(checker) => attacks::between(self.king, checker) | checkers,
        };

        let free = self.ours & !self.position.king_blockers;
        self.pawns(free & self.position.board.by_role(Role::Pawn), answers_check, sink);
        self.pieces(free, wanted & answers_check, sink);
        // A pinned piece can never answer a check.
        if checkers.is_empty() {
            self.pinned_pieces(wanted, sink);
        }
        if let Some(skipped) = self.position.en_passant
            && self.wanted.noisy
        {
            for from in self.position.en_passant_capturers(skipped) {
                sink.special(Move::en_passant(from, skipped));
            }
        }
    }

    #[inline(always)]
    fn king_steps(&self, wanted: Bitboard, sink: &mut impl MoveSink) {
        let board = &self.position.board;
        let mut steps = attacks::king(self.king) & wanted;
        if steps.is_empty() {
            return;
        }
        steps &= !attacks::pawns(!self.us, board.pieces(!self.us, Role::Pawn));
        steps &= !attacks::king(board.king(!self.us));
        let near = attacks::reaching_king_zone(self.king);
        for knight in board.pieces(!self.us, Role::Knight) & near.by_knight {
            steps &= !attacks::knight(knight);
        }
        // The king cannot hide behind itself.
        let occupied = self.occupied ^ self.king;
        for slider in board.diagonal_sliders() & self.theirs & near.by_diagonal {
            steps &= !self.cpu.bishop(slider, occupied);
        }
        for slider in board.straight_sliders() & self.theirs & near.by_straight {
            steps &= !self.cpu.rook(slider, occupied);
        }
        sink.piece(self.king, steps);
    }

    #[inline(always)]
    fn castling(&self, sink: &mut impl MoveSink) {
        if !self.wanted.quiet {
            return;
        }
        for rook in self.position.castling_rooks & self.ours {
            if (attacks::between(self.king, rook) & self.occupied).is_empty()
                && CastlingPath::new(self.king, rook).is_open(self.cpu, self.position)
            {
                sink.special(Move::castling(self.king, rook));
            }
        }
    }

    #[inline(always)]
    fn pawns(&self, pawns: Bitboard, allowed: Bitboard, sink: &mut impl MoveSink) {
        let forward = self.us.forward();
        let rank = |rank: Rank| Bitboard::rank(rank.relative_to(self.us));
        let (victims, last_rank) = (self.theirs & allowed, rank(Rank::Eighth));

        let left = (pawns & !Bitboard::file(File::A)).shift(forward - 1) & victims;
        let right = (pawns & !Bitboard::file(File::H)).shift(forward + 1) & victims;
        let single = pawns.shift(forward) & !self.occupied;
        let double = (single & rank(Rank::Third)).shift(forward) & !self.occupied;

        if self.wanted.noisy && (pawns & rank(Rank::Seventh)).any() {
            sink.promotions(forward - 1, left & last_rank);
            sink.promotions(forward + 1, right & last_rank);
            sink.promotions(forward, single & allowed & last_rank);
        }
        if self.wanted.noisy {
            sink.pawns(forward - 1, left & !last_rank);
            sink.pawns(forward + 1, right & !last_rank);
        }
        if self.wanted.quiet {
            sink.pawns(forward, single & allowed & !last_rank);
            sink.pawns(2 * forward, double & allowed);
        }
    }

    /// A queen moves once as a bishop and once as a rook.
    #[inline(always)]
    fn pieces(&self, movers: Bitboard, allowed: Bitboard, sink: &mut impl MoveSink) {
        let board = &self.position.board;
        for from in movers & board.by_role(Role::Knight) {
            sink.piece(from, attacks::knight(from) & allowed);
        }
        for from in movers & board.diagonal_sliders() {
            sink.piece(from, self.cpu.bishop(from, self.occupied) & allowed);
        }
        for from in movers & board.straight_sliders() {
            sink.piece(from, self.cpu.rook(from, self.occupied) & allowed);
        }
    }

    /// A pinned knight's jumps all leave the line, so it needs no exception.
    #[inline(always)]
    fn pinned_pieces(&self, wanted: Bitboard, sink: &mut impl MoveSink) {
        for from in self.position.king_blockers & self.ours {
            let line = attacks::line(self.king, from);
            if self.position.board.by_role(Role::Pawn).contains(from) {
                self.pawns(from.into(), line, sink);
            } else {
                self.pieces(from.into(), wanted & line, sink);
            }
        }
    }
}
