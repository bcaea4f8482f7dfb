//! What the next bytes of movetext are. The spellings that programs write are told here, quickly;
//! [`spelling`] knows all of them.

use super::input::valid_start;
use super::{scan, spelling, tag_pair};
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

/// The token that `text` starts with, and its length.
pub fn token(text: &[u8]) -> (Token, usize) {
    let usual = match text {
        [] => Some((Token::End, 0)),
        [b'a'..=b'h' | b'K' | b'Q' | b'R' | b'B' | b'N', ..] => usual_move(text),
        [b'1'..=b'9', ..] => {
            scan::move_number(text).map(|(it, length)| (Token::Number(it), length))
        }
        [b'{' | b';', ..] => Some((Token::Comment, 1)),
        [b'(', b'=', b')', ..] => Some((Token::DrawOffer, 3)),
        [b'(', ..] => Some((Token::Open, 1)),
        [b')', ..] => Some((Token::Close, 1)),
        [b'[', ..] if tag_pair::starts_tag(text) => Some((Token::Tag, 1)),
        _ => None,
    };
    usual.unwrap_or_else(|| spelling::token(valid_start(text)))
}

fn usual_move(text: &[u8]) -> Option<(Token, usize)> {
    let length = text.iter().take_while(|byte| byte.is_ascii_alphanumeric()).count();
    let is_whole = matches!(text[length..], [] | [b' ' | b'\n' | b'+' | b'!' | b'?' | b')', ..]);
    if !is_whole || !text[length - 1].is_ascii_digit() {
        return None;
    }
    Some((Token::Move(WrittenMove::parse_ascii(&text[..length])?), length))
}
