//! What the reader has to say about a game, and where.

use std::fmt;

use crate::messages::{EditProblem, Located};
use crate::{Refusal, RefusalCode};

/// Why a game was refused. It displays as `LINE: game N: what and why`, to follow `FILE:`.
///
/// ```
/// use kibitzer_rules::pgn::Reader;
///
/// let error = Reader::new("1. e4 e5\n2. Nf9".as_bytes()).next().unwrap().unwrap_err();
/// assert_eq!((error.line, error.game, error.word.as_str()), (2, 1, "Nf9"));
/// assert!(error.to_string().starts_with("2: game 1: \"Nf9\" is not a move"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct PgnError {
    /// The line of the input, from 1.
    pub line: u64,
    /// The game's number in the input, from 1. Refused games count.
    pub game: u64,
    /// The word that is wrong; empty if the input could not be read.
    pub word: String,
    /// What is wrong and why, in sentences.
    pub reason: String,
}

impl fmt::Display for PgnError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Located::InFile { line: self.line, game: self.game, message: self.reason.clone() }.fmt(f)
    }
}

impl From<PgnError> for Refusal {
    fn from(PgnError { line, game, reason, .. }: PgnError) -> Self {
        Self::new(
            RefusalCode::InvalidPgn,
            Located::InText { line, game, message: reason }.to_string(),
        )
    }
}

impl From<EditProblem> for Refusal {
    fn from(problem: EditProblem) -> Self {
        Self::new(RefusalCode::InvalidInput, problem.to_string())
    }
}

/// Something that was skipped or mended in a game that was read. It displays like a [`PgnError`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Warning {
    /// The line of the input, from 1.
    pub line: u64,
    /// The game's number in the input, from 1.
    pub game: u64,
    /// What was done, in sentences.
    pub message: String,
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Located::InFile { line: self.line, game: self.game, message: self.message.clone() }.fmt(f)
    }
}
