//! Small questions about bytes, letters and the ends of words.

use std::str::Utf8Error;

use crate::notation::{is_blank, is_dash};

/// People write either in castling and in results.
pub const ZEROS: &[&str] = &["O", "0"];

/// The length of the first line of `text`, without its break.
pub fn line_length(text: &[u8]) -> usize {
    memchr::memchr2(b'\n', b'\r', text).unwrap_or(text.len())
}

/// As much of the start of `text` as is UTF-8.
pub fn valid_start(text: &[u8]) -> &str {
    let valid = |error: Utf8Error| str::from_utf8(&text[..error.valid_up_to()]);
    str::from_utf8(text).or_else(valid).unwrap_or_default()
}

/// The character that `text` starts with, if that is UTF-8.
pub fn first_char(text: &[u8]) -> Option<char> {
    let length = text.first()?.leading_ones().max(1) as usize;
    str::from_utf8(text.get(..length)?).ok()?.chars().next()
}

/// The text after the first of `prefixes` that it starts with, in any case.
pub fn strip_any<'a>(text: &'a str, prefixes: &[&str]) -> Option<&'a str> {
    prefixes.iter().find_map(|prefix| {
        let (start, rest) = text.split_at_checked(prefix.len())?;
        start.eq_ignore_ascii_case(prefix).then_some(rest)
    })
}

/// `rest`, unless the word before it goes on.
pub fn word_end(rest: &str) -> Option<&str> {
    (!rest.starts_with(is_word_letter)).then_some(rest)
}

/// `rest`, unless a hyphen joins more to the score or castling before it.
pub fn score_end(rest: &str) -> Option<&str> {
    word_end(rest.strip_prefix(is_hyphen).unwrap_or(rest)).and(Some(rest))
}

pub fn is_word_letter(letter: char) -> bool {
    letter.is_alphanumeric() || is_figurine(letter)
}

pub fn is_figurine(letter: char) -> bool {
    matches!(letter, '♔'..='♟')
}

/// A dash, or one that did not decode.
pub fn is_hyphen(letter: char) -> bool {
    is_dash(letter) || letter == char::REPLACEMENT_CHARACTER
}

/// A blank within a line.
pub fn is_space(letter: char) -> bool {
    is_blank(letter) && !matches!(letter, '\n' | '\r')
}
