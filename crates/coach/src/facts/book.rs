//! Opening theory.

use serde::{Deserialize, Serialize};

/// The opening to which a position of the book belongs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Book {
    /// Its code in the Encyclopaedia of Chess Openings.
    pub eco: String,
    /// Its English name, in the form `Family: Variation, Subvariation`.
    pub name: String,
}

/// How a move stands to the book.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Theory {
    /// The move is in the `book`.
    BookMove { book: Book },
    /// The position before the move is in the `book`, and the one after it is not.
    LeavesBook { book: Book },
}
