//! A position that is shown but cannot be played.

use crate::{Board, FenError, Start};

/// What a record without moves holds when its FEN is no legal position, such as a skeleton of pawns
/// in a lesson.
///
/// ```
/// use kibitzer_rules::pgn::Reader;
///
/// let text = "[FEN \"8/8/4p3/3pP3/3P4/8/8/8 w - - 0 1\"] {A pawn chain.} *";
/// let record = Reader::new(text.as_bytes()).next().unwrap()?;
/// let diagram = record.diagram().unwrap();
/// assert_eq!((diagram.board().iter().count(), diagram.cause()), (4, "White has no king"));
/// # Ok::<(), kibitzer_rules::pgn::PgnError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagram {
    board: Board,
    fen: String,
    cause: String,
}

impl Diagram {
    /// `None` unless the FEN is well formed, and only its position is wrong.
    pub(super) fn new(error: &FenError) -> Option<Self> {
        let fen = error.impossible_fen.clone()?;
        Some(Self { board: fen.parse().ok()?, fen, cause: error.cause.clone() })
    }

    /// The start of a diagram's record, from which no game can go on.
    pub(super) fn placeholder(chess960: bool) -> Start {
        Start::from_fen("4k3/8/8/8/8/8/8/4K3 w - - 0 1", chess960).expect("two kings are legal")
    }

    /// The pieces.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The FEN as it was given, with single spaces.
    pub fn fen(&self) -> &str {
        &self.fen
    }

    /// Why it cannot be played, as a clause.
    pub fn cause(&self) -> &str {
        &self.cause
    }
}
