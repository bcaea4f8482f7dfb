//! From a text to a legal move, or to the reason why it is none.

use super::{WrittenMove, diagnosis};
use crate::{Move, Position, Refusal};

impl Position {
    /// The legal move that `text` means, in SAN or UCI. Spelling is forgiven, but nothing is guessed.
    ///
    /// ```
    /// use kibitzer_rules::{Position, RefusalCode};
    ///
    /// let position = Position::initial();
    /// assert_eq!(position.parse_move("nf3"), position.parse_move("g1f3"));
    /// assert_eq!(position.parse_move("Bc4").unwrap_err().code, RefusalCode::PathBlocked);
    /// ```
    pub fn parse_move(&self, text: &str) -> Result<Move, Refusal> {
        let written = WrittenMove::parse(text).ok_or_else(|| diagnosis::unreadable(text))?;
        self.resolve(written).ok_or_else(|| diagnosis::explain(self, written).into())
    }
}
