//! How much one game may hold. Together the limits keep memory under 50 MB on any input.

use super::Glyph;
use crate::messages::LimitText;
use crate::{Refusal, RefusalCode};

/// In the main line and all variations.
const MOST_MOVES: usize = 200_000;
pub const DEEPEST_NESTING: usize = 1000;
const MOST_NOTES: usize = 500_000;
pub const LONGEST_COMMENT: usize = 1 << 20;
const MOST_COMMENT_BYTES: usize = 4 << 20;
/// Besides the standard ones, which the writer adds where they are missing.
pub const MOST_TAGS: usize = 250;
pub const LONGEST_TAG_NAME: usize = 255;
pub const LONGEST_TAG_VALUE: usize = 8 << 10;

/// A limit that was passed.
#[derive(Clone, Copy, Debug)]
pub enum Limit {
    Moves,
    Nesting,
    Notes,
    Comment,
    Comments,
    Tags,
    Tag,
}

impl Limit {
    pub(super) fn text(self) -> LimitText {
        match self {
            Self::Moves => LimitText::Moves { limit: MOST_MOVES },
            Self::Nesting => LimitText::Nesting { limit: DEEPEST_NESTING },
            Self::Notes => LimitText::Notes { limit: MOST_NOTES },
            Self::Comment => LimitText::Comment { mebibytes: LONGEST_COMMENT >> 20 },
            Self::Comments => LimitText::Comments { mebibytes: MOST_COMMENT_BYTES >> 20 },
            Self::Tags => LimitText::Tags { limit: MOST_TAGS },
            Self::Tag => {
                LimitText::Tag { bytes: LONGEST_TAG_NAME, kibibytes: LONGEST_TAG_VALUE >> 10 }
            }
        }
    }
}

impl From<Limit> for Refusal {
    fn from(limit: Limit) -> Self {
        Self::new(RefusalCode::InvalidPgn, limit.text().to_string())
    }
}

/// What a game's movetext holds so far.
#[derive(Clone, Copy, Debug, Default)]
pub struct Size {
    moves: usize,
    notes: usize,
    comment_bytes: usize,
}

impl Size {
    #[inline]
    pub fn add_move(&mut self) -> Result<(), Limit> {
        if self.moves == MOST_MOVES {
            return Err(Limit::Moves);
        }
        self.moves += 1;
        Ok(())
    }

    /// Counts a move and its glyph, or neither.
    #[inline]
    pub fn add_move_with(&mut self, glyph: Option<Glyph>) -> Result<(), Limit> {
        self.add_move()?;
        glyph.map_or(Ok(()), |_| self.add_note(0).inspect_err(|_| self.remove_move()))
    }

    /// Counts a comment of this many bytes, or a glyph, which has none.
    #[inline]
    pub fn add_note(&mut self, bytes: usize) -> Result<(), Limit> {
        if bytes > LONGEST_COMMENT {
            Err(Limit::Comment)
        } else if self.comment_bytes + bytes > MOST_COMMENT_BYTES {
            Err(Limit::Comments)
        } else if self.notes == MOST_NOTES {
            Err(Limit::Notes)
        } else {
            self.notes += 1;
            self.comment_bytes += bytes;
            Ok(())
        }
    }

    pub fn remove_move(&mut self) {
        self.moves -= 1;
    }

    pub fn remove_note(&mut self, bytes: usize) {
        self.notes -= 1;
        self.comment_bytes -= bytes;
    }
}
