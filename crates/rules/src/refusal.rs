//! Why something was refused, as data and as a sentence that a beginner understands.

use serde::Serialize;

use crate::{Bitboard, Square};

/// A move or an input that was not accepted, and why.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[error("{message}")]
#[non_exhaustive]
pub struct Refusal {
    /// The kind of problem.
    pub code: RefusalCode,
    /// One or two sentences, addressed to the player.
    pub message: String,
    /// The squares that cause it.
    pub squares: Vec<Square>,
    /// The article of the FIDE Laws of Chess (2023) that applies.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub article: Option<&'static str>,
    /// The legal moves that the text could mean, in SAN.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub candidates: Vec<String>,
}

/// The kinds of refusal. Those for a move stand in the order in which they are tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum RefusalCode {
    /// The game has ended.
    GameOver,
    /// It is the other side's move.
    NotYourTurn,
    /// Not a move in any notation.
    Unreadable,
    /// The mover has no such piece, or none on that square.
    NoSuchPiece,
    /// Legal moves from several squares fit.
    Ambiguous,
    /// Castling is barred.
    Castling,
    /// Not how that piece moves.
    CannotMoveThatWay,
    /// A piece stands on the way, or in front of a pawn.
    PathBlocked,
    /// The target square holds one of the mover's pieces.
    OwnPieceOnTarget,
    /// The pawn beside did not just advance two squares.
    EnPassantUnavailable,
    /// A pawn goes diagonally onto an empty square.
    NothingToCapture,
    /// The king would stand attacked.
    KingIntoCheck,
    /// The move leaves a check standing.
    StillInCheck,
    /// The move would expose the king.
    Pinned,
    /// The promotion piece is missing, not allowed, or named on a move that does not promote.
    PromotionPiece,
    /// There is no draw offer to answer.
    NoDrawOffer,
    /// A FEN is malformed, or its position impossible.
    InvalidFen,
    /// A game in PGN cannot be read.
    InvalidPgn,
    /// Some other input cannot be used.
    InvalidInput,
}

impl Refusal {
    /// A refusal that names no square and cites no article.
    pub fn new(code: RefusalCode, message: impl Into<String>) -> Self {
        Self { code, message: message.into(), squares: vec![], article: None, candidates: vec![] }
    }

    /// Adds squares that cause it, the most important first.
    pub(crate) fn with_squares(mut self, squares: Bitboard) -> Self {
        let known: Bitboard = self.squares.iter().copied().collect();
        self.squares.extend(squares & !known);
        self
    }

    pub(crate) fn with_article(self, article: &'static str) -> Self {
        Self { article: Some(article), ..self }
    }
}
