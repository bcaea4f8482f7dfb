//! The kinds of word in movetext.

use crate::GameResult;
use crate::notation::WrittenMove;
use crate::pgn::Glyph;

/// How far ahead a token is looked for. No word that means something is longer.
pub const LONGEST_TOKEN: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Move(WrittenMove),
    NullMove,
    Number(u32),
    Glyph(Glyph),
    Result(Option<GameResult>),
    Open,
    Close,
    /// The `{` or `;` that starts a comment.
    Comment,
    /// The `[` that starts a tag.
    Tag,
    /// The first field of a FEN or an EPD.
    Position,
    /// `(=)`, by which a scoresheet notes the offer of a draw.
    DrawOffer,
    /// Proper, but with nothing to add: a check sign, `e.p.`, an ellipsis.
    Filler,
    Stray,
    Unknown,
    End,
}
