//! Telling the start of a tag from other text. The reader finds games by it, and a comment is
//! written so that none of its lines looks like one.

use super::tags::standard_name;
use super::text::{line_length, valid_start};
use crate::notation::{WrittenMove, is_blank};

pub const CURLY_QUOTES: [char; 6] = ['“', '”', '„', '‟', '«', '»'];
pub const SINGLE_QUOTES: [char; 3] = ['\'', '‘', '’'];

/// Whether `text` starts with a tag: a bracket, then a name and a quote, or a name that games start
/// with.
pub fn starts_tag(text: &[u8]) -> bool {
    text.starts_with(b"[Event \"")
        || leading_name(text).is_some_and(|(name, rest)| {
            rest.starts_with(is_quote) || matches!(standard_name(name), Some("Event" | "FEN"))
        })
}

pub fn starts_standard_tag(text: &[u8]) -> bool {
    starts_tag(text) && leading_name(text).is_some_and(|(name, _)| standard_name(name).is_some())
}

/// Whether `text`, which follows a tag, starts with another. There, less will do.
pub fn continues_tags(text: &[u8]) -> bool {
    starts_tag(text)
        || leading_name(text).is_some_and(|(name, _)| WrittenMove::parse(name).is_none())
}

/// The word after the bracket that `text` starts with, and the rest of the line.
fn leading_name(text: &[u8]) -> Option<(&str, &str)> {
    let (name, rest) = split_name(valid_start(&text[..line_length(text)]).strip_prefix('[')?);
    name.starts_with(char::is_alphabetic).then_some((name, rest))
}

/// The first word, and what follows the blanks after it.
pub fn split_name(inside: &str) -> (&str, &str) {
    let inside = inside.trim_start_matches(is_blank);
    let ends_name = |letter| is_blank(letter) || is_quote(letter) || matches!(letter, '[' | ']');
    let (name, rest) = inside.split_at(inside.find(ends_name).unwrap_or(inside.len()));
    (name, rest.trim_start_matches(is_blank))
}

pub fn is_quote(letter: char) -> bool {
    letter == '"' || CURLY_QUOTES.contains(&letter) || SINGLE_QUOTES.contains(&letter)
}

/// Whether a line of a comment would be taken for the start of another game.
pub fn is_like_tag(line: &str) -> bool {
    starts_tag(unquoted(line).as_bytes())
}

/// A line without the quote marks of a mail.
pub fn unquoted(line: &str) -> &str {
    line.trim_start_matches(|letter| letter == '>' || is_blank(letter))
}
