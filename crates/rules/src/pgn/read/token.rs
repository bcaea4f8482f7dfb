//! What the next bytes of movetext are. The spellings that programs write are told here, quickly;
//! [`spelling`] knows all of them.

use super::input::valid_start;
use super::{spelling, tag_pair};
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
    /// `(=)`, by which a scoresheet notes the offer of a draw.
    DrawOffer,
    /// Proper, but with nothing to add: a check sign, `e.p.`, an ellipsis.
    Filler,
    Stray,
    Unknown,
    End,
}

/// The token that `text` starts with, and its length.
#[inline(always)]
pub fn token(text: &[u8]) -> (Token, usize) {
    usual(text).unwrap_or_else(|| unusual(text))
}

#[inline(always)]
fn usual(text: &[u8]) -> Option<(Token, usize)> {
    match text {
        [b'a'..=b'h' | b'K' | b'Q' | b'R' | b'B' | b'N', ..] => usual_move(text),
        [b'1'..=b'9', ..] => usual_number(text),
        [b'{' | b';', ..] => Some((Token::Comment, 1)),
        [b'+' | b'#', b' ' | b'\n' | b'\r', ..] => Some((Token::Filler, 1)),
        _ => None,
    }
}

#[inline(always)]
fn usual_move(text: &[u8]) -> Option<(Token, usize)> {
    let length = text.iter().position(|byte| !byte.is_ascii_alphanumeric())?;
    let is_whole = matches!(text[length], b' ' | b'\n' | b'\r' | b'+' | b'#' | b'!' | b'?' | b')');
    if !is_whole || !text[length - 1].is_ascii_digit() {
        return None;
    }
    Some((Token::Move(WrittenMove::parse_ascii(&text[..length])?), length))
}

#[inline(always)]
fn usual_number(text: &[u8]) -> Option<(Token, usize)> {
    let digit = |byte: u8| u32::from(byte - b'0');
    let (number, length) = match *text {
        [units, b'.', ..] => (digit(units), 2),
        [tens, units @ b'0'..=b'9', b'.', ..] => (10 * digit(tens) + digit(units), 3),
        _ => return None,
    };
    let dots = text[length..].iter().take_while(|&&byte| byte == b'.').count();
    Some((Token::Number(number), length + dots))
}

#[inline(never)]
fn unusual(text: &[u8]) -> (Token, usize) {
    match text {
        [] => (Token::End, 0),
        [b'(', b'=', b')', ..] => (Token::DrawOffer, 3),
        [b'(', ..] => (Token::Open, 1),
        [b')', ..] => (Token::Close, 1),
        [b'[', ..] if tag_pair::starts_tag(text) => (Token::Tag, 1),
        _ => spelling::token(valid_start(text)),
    }
}
