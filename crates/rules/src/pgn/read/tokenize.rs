//! What the next bytes of movetext are. The spellings that programs write are told here, quickly;
//! [`spelling`] knows all of them.

use super::token::Token;
use super::{scan, spelling};
use crate::notation::{Letters, WrittenMove};
use crate::pgn::tag_start::starts_tag;
use crate::pgn::text::valid_start;

/// The token that `text` starts with, and its length.
pub fn token(text: &[u8], letters: Letters) -> (Token, usize) {
    let usual = match text {
        [] => Some((Token::End, 0)),
        [b'a'..=b'h' | b'K' | b'Q' | b'R' | b'B' | b'N', ..] if letters.reads_english() => {
            usual_move(text)
        }
        [b'1'..=b'9', ..] => {
            scan::move_number(text).map(|(it, length)| (Token::Number(it), length))
        }
        [b'{' | b';', ..] => Some((Token::Comment, 1)),
        [b'(', b'=', b')', ..] => Some((Token::DrawOffer, 3)),
        [b'(', ..] => Some((Token::Open, 1)),
        [b')', ..] => Some((Token::Close, 1)),
        [b'[', ..] if starts_tag(text) => Some((Token::Tag, 1)),
        _ => None,
    };
    usual.unwrap_or_else(|| spelling::token(valid_start(text), letters))
}

fn usual_move(text: &[u8]) -> Option<(Token, usize)> {
    let length = text.iter().take_while(|byte| byte.is_ascii_alphanumeric()).count();
    let is_whole = matches!(text[length..], [] | [b' ' | b'\n' | b'+' | b'!' | b'?' | b')', ..]);
    if !is_whole || !text[length - 1].is_ascii_digit() {
        return None;
    }
    Some((Token::Move(WrittenMove::parse_ascii(&text[..length])?), length))
}
