//! Looking at eight bytes at once. A mask has the top bit of each byte that it marks.

use crate::pgn::comment::is_gap;
use crate::pgn::text::first_char;

pub const WORD: usize = 8;

const ONES: u64 = u64::from_le_bytes([1; WORD]);
const TOPS: u64 = ONES << 7;

/// Marks the ASCII bytes below `bound`.
#[inline(always)]
fn below(word: u64, bound: u8) -> u64 {
    !(((word & !TOPS) + ONES * u64::from(0x80 - bound)) | word) & TOPS
}

#[inline(always)]
fn equal(word: u64, byte: u8) -> u64 {
    below(word ^ (ONES * u64::from(byte)), 1)
}

#[inline(always)]
fn first_marked(mask: u64) -> Option<usize> {
    (mask != 0).then_some(mask.trailing_zeros() as usize / 8)
}

/// The offset of the first byte that `mark` marks, leaving out an end too short for a word.
#[inline(always)]
fn find(text: &[u8], mut mark: impl FnMut(u64) -> u64) -> Option<usize> {
    let mut words = text.as_chunks::<WORD>().0.iter().enumerate();
    words.find_map(|(index, &word)| {
        Some(WORD * index + first_marked(mark(u64::from_le_bytes(word)))?)
    })
}

/// The bytes before the first space, control character or `)`, as one number, and how many they are.
#[inline(always)]
pub fn word(text: &[u8; WORD]) -> Option<(u64, usize)> {
    let word = u64::from_le_bytes(*text);
    let length = first_marked(below(word, b'!') | equal(word, b')'))?;
    Some((word & ((1 << (8 * length)) - 1), length))
}

/// A number of up to three digits with its dots, and their length.
#[inline(always)]
pub fn move_number(text: &[u8]) -> Option<(u32, usize)> {
    let digit = |byte: u8| u32::from(byte - b'0');
    let (number, dots) = match *text {
        [a @ b'1'..=b'9', b'.', ..] => (digit(a), 1),
        [a @ b'1'..=b'9', b @ b'0'..=b'9', b'.', ..] => (10 * digit(a) + digit(b), 2),
        [a @ b'1'..=b'9', b @ b'0'..=b'9', c @ b'0'..=b'9', b'.', ..] => {
            (100 * digit(a) + 10 * digit(b) + digit(c), 3)
        }
        _ => return None,
    };
    let word = u64::from_le_bytes(*text[dots..].first_chunk()?);
    let end = dots + first_marked(!equal(word, b'.') & TOPS)?;
    text[end].is_ascii().then_some((number, end))
}

/// The length of a comment in braces that needs no tidying, as most do not.
#[inline(always)]
pub fn tidy_comment(text: &[u8]) -> Option<usize> {
    let mut end = 0;
    let mut length = 1;
    loop {
        end += length;
        end += plain_words(&text[end..])?;
        if text[end] == b'}' {
            return Some(end + 1);
        }
        let is_kept = |&letter: &char| !is_gap(letter) && letter != '{';
        length = first_char(&text[end..]).filter(is_kept)?.len_utf8();
    }
}

/// The length of the printable ASCII with single spaces that `text` starts with, up to `z`.
#[inline(always)]
fn plain_words(text: &[u8]) -> Option<usize> {
    let mut last_spaces = 0;
    find(text, |word| {
        let spaces = equal(word, b' ');
        let doubled = spaces & (spaces << 8 | std::mem::replace(&mut last_spaces, spaces) >> 56);
        below(word, b' ') | !below(word, b'{') & TOPS | doubled
    })
}

/// The length of the printable ASCII before the first quote or backslash.
#[inline(always)]
pub fn plain_value(text: &[u8]) -> Option<usize> {
    find(text, |word| {
        below(word, b' ') | !below(word, 0x7F) & TOPS | equal(word, b'"') | equal(word, b'\\')
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn masks_mark_what_a_plain_comparison_does() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..100_000 {
            let (word, bound) = (rng.u64(..), rng.u8(..0x80));
            let marked = |is: &dyn Fn(u8) -> bool| {
                u64::from_le_bytes(word.to_le_bytes().map(|byte| u8::from(is(byte)) << 7))
            };
            assert_eq!(below(word, bound), marked(&|byte| byte < bound));
            assert_eq!(equal(word, bound), marked(&|byte| byte == bound));
        }
    }

    /// A miss here would only be slow, so no other test sees it.
    #[test]
    fn what_programs_write_is_found() {
        let padded = |text: &str| format!("{text:32}").into_bytes();
        assert_eq!(word(b"e4) 2. d"), Some((u64::from_le_bytes(*b"e4\0\0\0\0\0\0"), 2)));
        assert_eq!(word(b"Nbxd2+ e").map(|(_, length)| length), Some(6));
        for (text, number) in [("7.e4", (7, 2)), ("23... e5", (23, 5)), ("234. e4", (234, 4))] {
            assert_eq!(move_number(&padded(text)), Some(number));
        }
        for (text, is_tidy) in [
            ("{ [%clk 0:01:00] a b }", true),
            ("{a → b|c}", true),
            ("{a  b}", false),
            ("{abcdefg  b}", false),
            ("{a\nb}", false),
            ("{a {b}", false),
        ] {
            assert_eq!(tidy_comment(&padded(text)), is_tidy.then_some(text.len()), "{text}");
        }
        for end in ["\"", "\\", "\n", "é"] {
            assert_eq!(plain_value(&padded(&format!("Tal, Mikhail {{~{end}"))), Some(15));
        }
    }
}
