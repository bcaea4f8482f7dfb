//! From a text to a legal move, or to the reason why it is none.

use super::{Letters, WrittenMove, diagnosis};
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
        let written = WrittenMove::parse(text)
            .ok_or_else(|| diagnosis::unreadable(text, Letters::English))?;
        self.resolve(written).ok_or_else(|| diagnosis::explain(self, written).into())
    }
}

impl Letters {
    /// A move that was typed in these letters, in the spelling that [`Position::parse_move`] reads.
    /// Castling, coordinates and figurines are the same in all. Another language's letter is refused.
    pub fn read(self, text: &str) -> Result<String, Refusal> {
        if self.reads_english() {
            return Ok(text.into());
        }
        let english = self.in_english(text).ok_or_else(|| diagnosis::unreadable(text, self))?;
        Ok(String::from_utf8_lossy(&english).into())
    }

    #[inline]
    pub(crate) fn parse(self, text: &str) -> Option<WrittenMove> {
        match self.reads_english() {
            true => WrittenMove::parse(text),
            false => WrittenMove::parse_ascii(&self.in_english(text)?),
        }
    }
}
