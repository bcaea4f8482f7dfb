//! A position that the rules accept, and what can be asked of it.

mod blockade;
mod castling;
mod chess960;
mod legality;
mod material;
mod movegen;
mod origins;
mod play;
mod premove;
mod setup;
mod unwinnable;
mod zobrist;

pub use castling::CastlingObstacles;
pub(crate) use castling::CastlingPath;
pub(crate) use premove::pawn_advances;
pub(crate) use setup::Setup;

use crate::cpu::Portable;
use crate::{Bitboard, Board, Color, Move, Role, Square};

/// The pieces, the side to move, castling rights, the en-passant square and the move counters.
///
/// A position is always valid, and cheap to copy. It has no history: [`Game`](crate::Game) adds
/// repetition and the other ways to end.
///
/// ```
/// use kibitzer_rules::Position;
///
/// let mut position = Position::initial();
/// assert_eq!(position.legal_moves().len(), 20);
/// position.play(position.parse_move("e4")?);
/// assert_eq!(position.fen(), "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1");
/// # Ok::<(), kibitzer_rules::Refusal>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Position {
    board: Board,
    castling_rooks: Bitboard,
    checkers: Bitboard,
    /// Pieces of either colour that alone stand between the mover's king and an enemy slider.
    king_blockers: Bitboard,
    key: u64,
    halfmove_clock: u32,
    fullmove_number: u32,
    turn: Color,
    /// Set only when the capture is legal.
    en_passant: Option<Square>,
    /// The square that a pawn has just skipped, kept to explain why it may not be captured.
    skipped: Option<Square>,
    chess960: bool,
}

impl Position {
    /// The pieces.
    #[inline]
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The side to move.
    #[inline]
    pub fn turn(&self) -> Color {
        self.turn
    }

    /// The rooks that still have the right to castle.
    #[inline]
    pub fn castling_rooks(&self) -> Bitboard {
        self.castling_rooks
    }

    /// Where a pawn can legally capture en passant.
    #[inline]
    pub fn en_passant(&self) -> Option<Square> {
        self.en_passant
    }

    /// Half-moves since the last capture or pawn move.
    #[inline]
    pub fn halfmove_clock(&self) -> u32 {
        self.halfmove_clock
    }

    /// The move number, which starts at 1 and rises after Black's move.
    #[inline]
    pub fn fullmove_number(&self) -> u32 {
        self.fullmove_number
    }

    /// Whether the game is Chess960, which changes how castling is written.
    #[inline]
    pub fn is_chess960(&self) -> bool {
        self.chess960
    }

    /// A hash of what makes positions the same for repetition: placement, side to move, castling
    /// rights and the legal en-passant capture.
    #[inline]
    pub fn key(&self) -> u64 {
        self.key
    }

    /// The pieces that give check.
    #[inline]
    pub fn checkers(&self) -> Bitboard {
        self.checkers
    }

    /// Whether the side to move is in check.
    #[inline]
    pub fn in_check(&self) -> bool {
        self.checkers.any()
    }

    /// Whether the side to move is checkmated.
    pub fn is_checkmate(&self) -> bool {
        self.in_check() && !self.has_legal_move()
    }

    /// Whether the side to move has a move: neither checkmate nor stalemate.
    pub fn has_legal_move(&self) -> bool {
        self.count_legal_moves(Portable) > 0
    }

    /// The kind of piece that a legal move captures.
    #[inline]
    pub fn captured(&self, mv: Move) -> Option<Role> {
        if mv.castling_side().is_some() { None } else { self.board.role_at(mv.capture_square()) }
    }

    /// Whether a legal move captures or promotes.
    #[inline(always)]
    pub fn changes_material(&self, mv: Move) -> bool {
        self.captured(mv).is_some() || mv.promotion().is_some()
    }

    /// The pieces of `by` that attack a square. A pinned piece attacks all the same.
    pub fn attackers(&self, square: Square, by: Color) -> Bitboard {
        self.board.attackers(Portable, square, by, self.board.occupied())
    }

    /// Whether this is the same position as `other` for the rule of repetition (article 9.2).
    pub fn repeats(&self, other: &Self) -> bool {
        self.key == other.key
            && self.board == other.board
            && self.turn == other.turn
            && self.castling_rooks == other.castling_rooks
            && self.en_passant == other.en_passant
    }

    #[inline]
    pub(crate) fn skipped(&self) -> Option<Square> {
        self.skipped
    }

    #[inline]
    pub(crate) fn ours(&self) -> Bitboard {
        self.board.by_color(self.turn)
    }

    #[inline]
    pub(crate) fn our_king(&self) -> Square {
        self.board.king(self.turn)
    }

    /// The mover's pieces that may not leave the line to their king.
    #[inline]
    pub(crate) fn pinned(&self) -> Bitboard {
        self.king_blockers & self.ours()
    }

    /// The enemy pieces that would attack the mover's king after `mv`, which is not castling.
    #[inline]
    pub(crate) fn king_attackers_after(&self, mv: Move) -> Bitboard {
        let gone = Bitboard::from(mv.from()) | mv.capture_square();
        let occupied = self.board.occupied() & !gone | mv.to();
        let king = if mv.from() == self.our_king() { mv.to() } else { self.our_king() };
        self.board.attackers(Portable, king, !self.turn, occupied) & !gone
    }
}

impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        self.repeats(other)
            && self.halfmove_clock == other.halfmove_clock
            && self.fullmove_number == other.fullmove_number
            && self.chess960 == other.chess960
    }
}

impl Eq for Position {}
