//! The short words that have been parsed as moves, for the fast path.

use super::scan::{self, WORD};
use super::token::Token;
use super::tokenize::token;
use crate::CastlingSide;
use crate::notation::{Letters, PlainMove, WrittenMove};
use crate::pgn::Glyph;

/// Enough for the few thousand moves that a large file uses, and small enough to stay in the CPU's cache.
const INDEX_BITS: u32 = 13;

/// A word such as `Nxe5+!?`.
#[derive(Clone, Copy, Debug)]
pub struct MoveWord {
    letters: u64,
    pub action: Action,
    pub glyph: Option<Glyph>,
}

const _: () = assert!(size_of::<Option<MoveWord>>() == 16, "a larger entry misses the CPU's cache");

#[derive(Clone, Copy, Debug)]
pub enum Action {
    Plain(PlainMove),
    Castling(CastlingSide),
    /// A rarer move of this many bytes in English, which is parsed each time.
    Other(u8),
}

/// What the general reader made of words before. Looking one up takes no branch that is hard to
/// predict, and parsing it takes several.
#[derive(Debug)]
pub struct MoveCache(Box<[Option<MoveWord>]>);

impl Default for MoveCache {
    fn default() -> Self {
        Self(vec![None; 1 << INDEX_BITS].into())
    }
}

impl MoveCache {
    /// The move that `text` starts with, if it is a short word of its own, and its length.
    #[inline(always)]
    pub fn find(&mut self, text: &[u8; WORD], pieces: Letters) -> Option<(&MoveWord, usize)> {
        let (letters, length) = scan::word(text)?;
        // Fibonacci hashing.
        let slot = letters.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (u64::BITS - INDEX_BITS);
        let slot = &mut self.0[slot as usize];
        if slot.as_ref().is_none_or(|known| known.letters != letters) {
            *slot = Some(parse(letters, &text[..length], pieces)?);
        }
        Some((slot.as_ref()?, length))
    }
}

#[cold]
fn parse(letters: u64, word: &[u8], pieces: Letters) -> Option<MoveWord> {
    let (Token::Move(written), length) = token(word, pieces) else { return None };
    let signs = word[length..].strip_prefix(b"+").or(word[length..].strip_prefix(b"#"));
    let glyph = match signs.unwrap_or(&word[length..]) {
        [] => None,
        signs @ ([b'!' | b'?'] | [b'!' | b'?', b'!' | b'?']) => {
            Some(Glyph::spellings().find(|(_, sign)| sign.as_bytes() == signs)?.0)
        }
        _ => return None,
    };
    let action = match written {
        // It may be the result.
        WrittenMove::Castling(CastlingSide::Kingside) if word[0] == b'0' => return None,
        WrittenMove::Castling(side) => Action::Castling(side),
        _ => match written.plain() {
            Some(plain) => Action::Plain(plain),
            None if pieces.reads_english() => Action::Other(length as u8),
            None => return None,
        },
    };
    Some(MoveWord { letters, action, glyph })
}
