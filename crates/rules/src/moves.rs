//! A move, resolved against a position.

use std::fmt;
use std::num::NonZeroU16;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use crate::{Bitboard, File, Rank, Role, Square, attacks};

/// The moves of one position. No position that the rules accept has more than 218.
pub type MoveList = ArrayVec<Move, 256>;

/// A move in 16 bits. It has meaning only in the position that it came from.
///
/// Castling goes from the king's square to its rook's, which is unambiguous in Chess960 too.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move(NonZeroU16);

const _: () = assert!(size_of::<Option<Move>>() == 2);

const PLAIN: u16 = 1;
const EN_PASSANT: u16 = 2;
const CASTLING: u16 = 3;
/// Plus the role that the pawn becomes.
const PROMOTION: u16 = 8;

impl Move {
    #[inline]
    fn pack(kind: u16, from: Square, to: Square) -> Self {
        let bits = kind << 12 | (to as u16) << 6 | from as u16;
        Self(NonZeroU16::new(bits).expect("every kind is above zero"))
    }

    #[inline]
    pub(crate) fn plain(from: Square, to: Square) -> Self {
        Self::pack(PLAIN, from, to)
    }

    #[inline]
    pub(crate) fn en_passant(from: Square, to: Square) -> Self {
        Self::pack(EN_PASSANT, from, to)
    }

    #[inline]
    pub(crate) fn castling(king: Square, rook: Square) -> Self {
        Self::pack(CASTLING, king, rook)
    }

    #[inline]
    pub(crate) fn promoting(from: Square, to: Square, role: Role) -> Self {
        Self::pack(PROMOTION | role as u16, from, to)
    }

    /// The move as a number above zero, which [`Position::legal_move_from_bits`](crate::Position::legal_move_from_bits) reads.
    #[inline]
    pub fn to_bits(self) -> u16 {
        self.0.get()
    }

    /// Any bits at all, so not yet a move of any position.
    #[inline]
    pub(crate) fn from_bits(bits: u16) -> Option<Self> {
        NonZeroU16::new(bits).map(Self)
    }

    #[inline]
    fn kind(self) -> u16 {
        self.0.get() >> 12
    }

    /// Where the piece starts; for castling, the king.
    #[inline]
    pub fn from(self) -> Square {
        Square::from_low_bits(self.0.get() as u8)
    }

    /// Where the piece goes; for castling, where the rook starts.
    #[inline]
    pub fn to(self) -> Square {
        Square::from_low_bits((self.0.get() >> 6) as u8)
    }

    /// Where the piece ends up; for castling, the king.
    #[inline]
    pub fn landing(self) -> Square {
        self.castling_side().map_or(self.to(), |side| side.king_to(self.from().rank()))
    }

    /// What a pawn becomes.
    #[inline]
    pub fn promotion(self) -> Option<Role> {
        Role::ALL.get(usize::from(self.kind().checked_sub(PROMOTION)?)).copied()
    }

    /// Whether a pawn captures en passant.
    #[inline]
    pub fn is_en_passant(self) -> bool {
        self.kind() == EN_PASSANT
    }

    /// The side on which the king castles.
    #[inline]
    pub fn castling_side(self) -> Option<CastlingSide> {
        (self.kind() == CASTLING).then(|| CastlingSide::of(self.from(), self.to()))
    }

    #[inline]
    pub(crate) fn is_plain(self) -> bool {
        self.kind() == PLAIN
    }

    /// Where the captured piece stands, if this is a capture.
    #[inline]
    pub(crate) fn capture_square(self) -> Square {
        let rank = if self.is_en_passant() { self.from().rank() } else { self.to().rank() };
        Square::new(self.to().file(), rank)
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.from(), self.to())?;
        self.promotion().map_or(Ok(()), |role| write!(f, "={}", role.to_char()))
    }
}

/// The half of the board on which a king castles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum CastlingSide {
    /// Towards the h-file: `O-O`.
    Kingside,
    /// Towards the a-file: `O-O-O`.
    Queenside,
}

impl CastlingSide {
    /// Kingside, then queenside.
    pub const ALL: [Self; 2] = [Self::Kingside, Self::Queenside];

    #[inline]
    pub(crate) fn of(king: Square, rook: Square) -> Self {
        if rook > king { Self::Kingside } else { Self::Queenside }
    }

    #[inline]
    fn pick(self, kingside: File, queenside: File, rank: Rank) -> Square {
        Square::new(if self == Self::Kingside { kingside } else { queenside }, rank)
    }

    /// Where the king lands.
    #[inline]
    pub fn king_to(self, rank: Rank) -> Square {
        self.pick(File::G, File::C, rank)
    }

    /// Where the rook lands.
    #[inline]
    pub fn rook_to(self, rank: Rank) -> Square {
        self.pick(File::F, File::D, rank)
    }

    /// Where the rook starts in standard chess.
    #[inline]
    pub(crate) fn corner(self, rank: Rank) -> Square {
        self.pick(File::H, File::A, rank)
    }

    /// The squares of the king's rank on this side of it.
    pub(crate) fn beside(self, king: Square) -> Bitboard {
        let corner = self.corner(king.rank());
        (attacks::between(king, corner) | corner) & !Bitboard::from(king)
    }
}

impl fmt::Display for CastlingSide {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Self::Kingside { "kingside" } else { "queenside" })
    }
}
