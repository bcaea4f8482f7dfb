//! Positions and moves as text: FEN, SAN and UCI.

pub(crate) mod diagnosis;
pub(crate) mod epd;
mod fen;
pub(crate) mod foreign;
mod letters;
mod parse;
mod resolve;
mod san;
mod transcription;
mod written;

pub use fen::{FenError, FenField, Start};
pub use letters::{Letters, shown};
pub use san::Notation;
pub use written::split_moves;
pub(crate) use written::{Capital, Pattern, PlainMove, WrittenMove};

/// Whether a word processor or a web page may have put this where a hyphen was typed.
pub(crate) fn is_dash(letter: char) -> bool {
    matches!(letter, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}

/// White space, with the zero-width kinds and the byte order mark that pasted text carries.
pub(crate) fn is_blank(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}')
}
