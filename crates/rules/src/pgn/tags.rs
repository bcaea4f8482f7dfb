//! A game's tag pairs.

use std::borrow::Cow;
use std::fmt;

use serde::{Serialize, Serializer};

use super::limits::{LONGEST_TAG_NAME, LONGEST_TAG_VALUE, Limit, MOST_TAGS};
use crate::GameResult;

/// The seven tags that every exported game starts with, and what each says when nothing is known.
pub(super) const ROSTER: [(&str, &str); 7] = [
    ("Event", "?"),
    ("Site", "?"),
    ("Date", "????.??.??"),
    ("Round", "?"),
    ("White", "?"),
    ("Black", "?"),
    ("Result", "*"),
];

/// The tags that say where a game starts.
pub(super) const START_TAGS: [&str; 3] = ["Variant", "SetUp", "FEN"];

/// A game's tags, in order. A name occurs once, whatever its case. In JSON they are an object.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Tags {
    /// Names and values end to end, which spares a large file millions of allocations.
    text: String,
    /// Where each tag's name and value end in `text`.
    ends: Vec<(usize, usize)>,
}

impl Tags {
    /// The value of the tag with this name, in any case.
    pub fn get(&self, name: &str) -> Option<&str> {
        let (name_end, end) = self.ends[self.index_of(name)?];
        Some(&self.text[name_end..end])
    }

    /// Each name with its value.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.ends.iter().scan(0, |start, &(name_end, end)| {
            let start = std::mem::replace(start, end);
            Some((&self.text[start..name_end], &self.text[name_end..end]))
        })
    }

    /// With room for the tags of a usual game.
    pub(super) fn preallocated() -> Self {
        Self { text: String::with_capacity(512), ends: Vec::with_capacity(20) }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.ends.is_empty()
    }

    #[inline]
    pub(super) fn index_of(&self, name: &str) -> Option<usize> {
        let mut start = 0;
        self.ends.iter().position(|&(name_end, end)| {
            let start = std::mem::replace(&mut start, end);
            name_end - start == name.len()
                && self.text.as_bytes()[start..name_end].eq_ignore_ascii_case(name.as_bytes())
        })
    }

    /// Changes a tag's value in its place, or adds the tag at the end.
    pub(super) fn set(&mut self, name: &str, value: &str) -> Result<(), Limit> {
        let Some(index) = self.index_of(name) else { return self.push(name, value) };
        if value.len() > LONGEST_TAG_VALUE {
            return Err(Limit::Tag);
        }
        let (name_end, end) = self.ends[index];
        self.text.replace_range(name_end..end, value);
        let moved = |offset: usize| offset - end + name_end + value.len();
        self.ends[index].1 = moved(end);
        for later in &mut self.ends[index + 1..] {
            *later = (moved(later.0), moved(later.1));
        }
        Ok(())
    }

    pub(super) fn remove(&mut self, name: &str) {
        let Some(index) = self.index_of(name) else { return };
        let (_, end) = self.ends.remove(index);
        let start = self.ends[..index].last().map_or(0, |&(_, end)| end);
        self.text.replace_range(start..end, "");
        for later in &mut self.ends[index..] {
            *later = (later.0 - (end - start), later.1 - (end - start));
        }
    }

    /// Adds a tag whose name is new.
    #[inline]
    pub(super) fn push(&mut self, name: &str, value: &str) -> Result<(), Limit> {
        if name.len() > LONGEST_TAG_NAME || value.len() > LONGEST_TAG_VALUE {
            return Err(Limit::Tag);
        }
        let standard = standard_name(name);
        let others = || self.iter().filter(|(name, _)| standard_name(name).is_none()).count();
        if self.ends.len() >= MOST_TAGS && standard.is_none() && others() == MOST_TAGS {
            return Err(Limit::Tags);
        }
        self.text.push_str(standard.unwrap_or(name));
        let name_end = self.text.len();
        self.text.push_str(value);
        self.ends.push((name_end, self.text.len()));
        Ok(())
    }
}

impl fmt::Debug for Tags {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.iter()).finish()
    }
}

impl Serialize for Tags {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter())
    }
}

/// The standard's own spelling of a roster or start tag's name.
#[inline]
pub(super) fn standard_name(name: &str) -> Option<&'static str> {
    let mut names = ROSTER.iter().map(|(name, _)| name).chain(&START_TAGS);
    names.find(|standard| standard.eq_ignore_ascii_case(name)).copied()
}

#[inline]
pub(super) fn is_name_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}

/// Whether every reader takes this for a tag's name.
pub(super) fn is_name(name: &str) -> bool {
    name.starts_with(|letter: char| letter.is_ascii_alphabetic()) && name.bytes().all(is_name_byte)
}

/// A value with spaces for its line breaks and other control characters, which a tag cannot hold.
pub(super) fn on_one_line(value: &str) -> Cow<'_, str> {
    let breaks = |letter: char| letter.is_control() || matches!(letter, '\u{2028}' | '\u{2029}');
    if value.contains(breaks) { value.replace(breaks, " ").into() } else { value.into() }
}

pub(super) fn result_text(result: Option<GameResult>) -> &'static str {
    match result {
        Some(GameResult::WhiteWins) => "1-0",
        Some(GameResult::BlackWins) => "0-1",
        Some(GameResult::Draw) => "1/2-1/2",
        None => "*",
    }
}
