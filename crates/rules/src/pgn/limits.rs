//! How much one game may hold. Together the limits keep memory under 50 MB on any input.

use super::Glyph;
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
#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum Excess {
    #[error("The game passes the limit of {MOST_MOVES} moves, variations included.")]
    Moves,
    #[error("Variations pass the limit of {DEEPEST_NESTING} levels of nesting.")]
    Nesting,
    #[error("The game passes the limit of {MOST_NOTES} comments and glyphs.")]
    Notes,
    #[error("A comment passes the limit of {} MiB.", LONGEST_COMMENT >> 20)]
    Comment,
    #[error("The game passes the limit of {} MiB of comments.", MOST_COMMENT_BYTES >> 20)]
    Comments,
    #[error("The game passes the limit of {MOST_TAGS} tags besides the standard ones.")]
    Tags,
    #[error(
        "A tag passes the limit of {LONGEST_TAG_NAME} bytes for its name or {} KiB for its value.",
        LONGEST_TAG_VALUE >> 10
    )]
    Tag,
}

impl From<Excess> for Refusal {
    fn from(excess: Excess) -> Self {
        Self::new(RefusalCode::InvalidPgn, excess.to_string())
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
    pub fn add_move(&mut self) -> Result<(), Excess> {
        if self.moves == MOST_MOVES {
            return Err(Excess::Moves);
        }
        self.moves += 1;
        Ok(())
    }

    /// Counts a move and its glyph, or neither.
    #[inline]
    pub fn add_move_with(&mut self, glyph: Option<Glyph>) -> Result<(), Excess> {
        self.add_move()?;
        glyph.map_or(Ok(()), |_| self.add_note(0).inspect_err(|_| self.remove_move()))
    }

    /// Counts a comment of this many bytes, or a glyph, which has none.
    #[inline]
    pub fn add_note(&mut self, bytes: usize) -> Result<(), Excess> {
        if bytes > LONGEST_COMMENT {
            Err(Excess::Comment)
        } else if self.comment_bytes + bytes > MOST_COMMENT_BYTES {
            Err(Excess::Comments)
        } else if self.notes == MOST_NOTES {
            Err(Excess::Notes)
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
