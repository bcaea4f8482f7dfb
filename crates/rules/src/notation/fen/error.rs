//! Why a FEN is refused.

use std::fmt;

use crate::messages::{FenLabel, FenProblem};
use crate::{Bitboard, Refusal, RefusalCode};

/// One of a FEN's six fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum FenField {
    Placement,
    SideToMove,
    Castling,
    EnPassant,
    HalfmoveClock,
    MoveNumber,
}

impl FenField {
    pub(super) fn error(self, problem: FenProblem) -> FenError {
        FenError {
            field: self,
            cause: problem.to_string(),
            squares: Bitboard::EMPTY,
            impossible_fen: None,
        }
    }
}

impl fmt::Display for FenField {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = match self {
            Self::Placement => FenLabel::Placement,
            Self::SideToMove => FenLabel::SideToMove,
            Self::Castling => FenLabel::Castling,
            Self::EnPassant => FenLabel::EnPassant,
            Self::HalfmoveClock => FenLabel::HalfmoveClock,
            Self::MoveNumber => FenLabel::MoveNumber,
        };
        name.fmt(f)
    }
}

/// Why a FEN was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct FenError {
    /// The field that is wrong.
    pub field: FenField,
    /// What is wrong with it, as a clause.
    pub cause: String,
    /// The squares that make the position impossible.
    pub squares: Bitboard,
    /// The FEN, if it is well formed and only its position is wrong.
    pub(crate) impossible_fen: Option<String>,
}

impl fmt::Display for FenError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        FenLabel::Error { field: self.field.to_string(), cause: self.cause.clone() }.fmt(f)
    }
}

impl From<FenError> for Refusal {
    fn from(error: FenError) -> Self {
        Self::new(RefusalCode::InvalidFen, error.to_string()).with_squares(error.squares)
    }
}
