//! Reading one tag: `[Name "value"]`, or what is left of that.

use std::borrow::Cow;

use super::scan;
use super::token::LONGEST_TOKEN;
use crate::messages::PgnWarning;
use crate::notation::is_blank;
use crate::pgn::limits::{LONGEST_TAG_NAME, LONGEST_TAG_VALUE};
use crate::pgn::tag_start::{CURLY_QUOTES, SINGLE_QUOTES, continues_tags, is_quote, split_name};
use crate::pgn::tags::{is_name, is_name_byte, on_one_line};
use crate::pgn::text::{first_char, line_length, valid_start};

/// The longest tag, with every byte of its value escaped.
pub const LONGEST_TAG: usize = LONGEST_TAG_NAME + 2 * LONGEST_TAG_VALUE + 64;

pub struct TagPair<'a> {
    pub name: Cow<'a, str>,
    pub value: Cow<'a, str>,
    pub length: usize,
    /// What had to be mended.
    pub flaw: Option<Flaw>,
}

#[derive(Clone, Copy)]
pub enum Flaw {
    BadName,
    NoQuotes,
    NoClosingQuote,
    NoClosingBracket,
    Wrapped,
}

impl Flaw {
    pub fn warning(self, name: &str) -> PgnWarning {
        let name = name.into();
        match self {
            Self::BadName => PgnWarning::TagRenamed { name },
            Self::NoQuotes => PgnWarning::TagUnquoted { name },
            Self::NoClosingQuote => PgnWarning::TagUnclosedQuote { name },
            Self::NoClosingBracket => PgnWarning::TagUnclosedBracket { name },
            Self::Wrapped => PgnWarning::TagWrapped { name },
        }
    }
}

/// The tag that `text` starts with, in a tag section. It takes the whole of `text` only if that
/// holds no end for it.
#[inline]
pub fn read(text: &[u8]) -> Option<TagPair<'_>> {
    read_usual(text).or_else(|| {
        let is_tag =
            text.starts_with(b"[") && continues_tags(&text[..text.len().min(LONGEST_TOKEN)]);
        is_tag.then(|| read_unusual(text))
    })
}

/// A tag as programs write it.
#[inline]
fn read_usual(text: &[u8]) -> Option<TagPair<'_>> {
    let [b'[', b'A'..=b'Z', ..] = text else { return None };
    let name_end = 1 + text[1..].iter().position(|&byte| !is_name_byte(byte))?;
    let value = text[name_end..].strip_prefix(b" \"")?;
    let value_end = name_end + 2 + scan::plain_value(value)?;
    let pair = str::from_utf8(&text[..value_end]).ok()?;
    let is_closed = text[value_end..].starts_with(b"\"]");
    let (name, value) = (pair[1..name_end].into(), pair[name_end + 2..].into());
    is_closed.then_some(TagPair { name, value, length: value_end + 2, flaw: None })
}

fn read_unusual(text: &[u8]) -> TagPair<'static> {
    let line = &text[..line_length(text)];
    let name_end = name_end(line);
    let name = String::from_utf8_lossy(&line[1..name_end]);
    let (value, length, flaw) = read_value(text, name_end, line.len());

    let name = name.trim_matches(|letter| is_blank(letter) || matches!(letter, ':' | '='));
    let value = on_one_line(&value).into_owned().into();
    if is_name(name) {
        return TagPair { name: name.to_owned().into(), value, length, flaw };
    }
    let plain = |letter: char| if letter.is_ascii_alphanumeric() { letter } else { '_' };
    let name: String = name.chars().map(plain).collect();
    let name = if is_name(&name) { name } else { format!("X{name}") };
    let flaw = Some(Flaw::BadName);
    TagPair { name: name.into(), value, length, flaw }
}

/// Where the value starts, with its quote if it has one. A name may have several words.
fn name_end(line: &[u8]) -> usize {
    let start = valid_start(&line[..line.len().min(LONGEST_TAG_NAME + 16)]);
    let (_, rest) = split_name(&start[1..]);
    let opens_value = |&at: &usize| {
        let (words, quoted) = rest.split_at(at);
        words.ends_with(' ') && !words.contains(']') && quoted.matches('"').count() >= 2
    };
    let more_words = rest.find('"').filter(opens_value).filter(|_| !rest.starts_with(is_quote));
    start.len() - rest.len() + more_words.unwrap_or(0)
}

/// The value that starts at `start`, where the tag ends, and its flaw.
fn read_value(text: &[u8], start: usize, line_end: usize) -> (String, usize, Option<Flaw>) {
    let opener = first_char(&text[start..line_end]).filter(|&letter| is_quote(letter));
    let start = start + opener.map_or(0, char::len_utf8);
    let closes = |letter: char| match opener {
        Some('"') | None => letter == '"',
        Some(quote) if SINGLE_QUOTES.contains(&quote) => SINGLE_QUOTES.contains(&letter),
        Some(_) => letter == '"' || CURLY_QUOTES.contains(&letter),
    };
    let closed_by = |end: usize| {
        let (length, taken) = find_closer(&text[start..end], closes)?;
        Some((&text[start..start + length], start + taken))
    };

    let line = &text[start..line_end];
    if opener.is_none() {
        let bracket = memchr::memchr(b']', line);
        let value = unescape(&line[..bracket.unwrap_or(line.len())]);
        let value = value.trim_end().trim_end_matches('"').into();
        return (value, bracket.map_or(line_end, |at| start + at + 1), Some(Flaw::NoQuotes));
    }
    if let Some((value, end)) = closed_by(line_end) {
        return (unescape(value), end, None);
    }
    if let Some(bracket) = memchr::memrchr(b']', line) {
        let value = without_closer(&line[..bracket]);
        return (value, start + bracket + 1, Some(Flaw::NoClosingQuote));
    }
    // A mail program has wrapped the line.
    let next = text[line_end..].trim_ascii_start();
    let next_end = text.len() - next.len() + line_length(next);
    let holds_tag = next[..line_length(next)].contains(&b'[');
    match closed_by(next_end).filter(|_| !holds_tag) {
        Some((value, end)) => {
            let words = unescape(value).split_whitespace().collect::<Vec<_>>().join(" ");
            (words, end, Some(Flaw::Wrapped))
        }
        None => (without_closer(line), line_end, Some(Flaw::NoClosingBracket)),
    }
}

/// The first unescaped quote before `]`: where it stands, and where the bracket ends.
fn find_closer(text: &[u8], closes: impl Fn(char) -> bool) -> Option<(usize, usize)> {
    let mut at = 0;
    while at < text.len() {
        if let [b'\\', b'\\' | b'"', ..] = text[at..] {
            at += 2;
            continue;
        }
        if let Some(quote) = first_char(&text[at..]).filter(|&letter| closes(letter))
            && let [b']', rest @ ..] = text[at + quote.len_utf8()..].trim_ascii_start()
        {
            return Some((at, text.len() - rest.len()));
        }
        at += 1;
    }
    None
}

/// A value that no proper quote closed, without the improper one that it may end in.
fn without_closer(value: &[u8]) -> String {
    let value = String::from_utf8_lossy(value);
    let value = value.trim_end_matches(is_blank);
    let closer = |letter| letter == '"' || CURLY_QUOTES.contains(&letter);
    unescape(value.strip_suffix(closer).unwrap_or(value).as_bytes())
}

/// A backslash before anything but a quote or a backslash stands for itself, as in `C:\Games`.
fn unescape(value: &[u8]) -> String {
    let value = String::from_utf8_lossy(value);
    let (mut letters, mut plain) = (value.chars().peekable(), String::new());
    while let Some(letter) = letters.next() {
        let escaped = letters.next_if(|&next| letter == '\\' && matches!(next, '\\' | '"'));
        plain.push(escaped.unwrap_or(letter));
    }
    plain
}
