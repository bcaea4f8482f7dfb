//! The letters that stand for the pieces in each language. A text does not say its language, so
//! whoever reads one must: `R` is the rook in English and the king in Spanish.

use std::sync::atomic::{AtomicU8, Ordering};

use serde::{Deserialize, Serialize};

use crate::Role;

/// The letters in which moves are written.
///
/// ```
/// use kibitzer_rules::Letters;
///
/// assert_eq!(Letters::Spanish.write("12. Kf1 Rxe8+"), "12. Rf1 Txe8+");
/// assert_eq!(Letters::German.read("Sf3")?, "Nf3");
/// assert!(Letters::German.read("Nf3").is_err());
/// # Ok::<(), kibitzer_rules::Refusal>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum Letters {
    /// K, Q, R, B and N, as in SAN.
    #[default]
    #[serde(rename = "en")]
    English,
    /// R, D, T, A and C.
    #[serde(rename = "es")]
    Spanish,
    /// K, D, T, L and S, and B for a pawn.
    #[serde(rename = "de")]
    German,
    /// ♔, ♕, ♖, ♗ and ♘. They are read among any letters, and here among the English ones.
    #[serde(rename = "figurines")]
    Figurines,
}

static SHOWN: AtomicU8 = AtomicU8::new(Letters::English as u8);

/// Moves in SAN, with any numbers and signs, in the letters that [`Letters::show`] has chosen.
/// Every move that a player sees goes through this, and none that a program reads.
pub fn shown(moves: &str) -> String {
    use Letters::*;
    [English, Spanish, German, Figurines][usize::from(SHOWN.load(Ordering::Relaxed))].write(moves)
}

impl Letters {
    /// From now on, [`shown`] and all sentences write moves in these letters.
    pub fn show(self) {
        SHOWN.store(self as u8, Ordering::Relaxed);
    }

    /// Moves in SAN, with any numbers and signs between them, in these letters.
    pub fn write(self, moves: &str) -> String {
        let role = |letter: char| Role::from_char(letter).filter(|_| letter.is_ascii_uppercase());
        moves.chars().map(|letter| role(letter).map_or(letter, |it| self.letter(it))).collect()
    }

    /// The capital letter or the figurine of a piece.
    pub fn letter(self, role: Role) -> char {
        let letters = match self {
            Self::English => ['P', 'N', 'B', 'R', 'Q', 'K'],
            Self::Spanish => ['P', 'C', 'A', 'T', 'D', 'R'],
            Self::German => ['B', 'S', 'L', 'T', 'D', 'K'],
            Self::Figurines => ['♙', '♘', '♗', '♖', '♕', '♔'],
        };
        letters[role as usize]
    }

    /// The tag of the language whose letters are read.
    pub fn language(self) -> &'static str {
        match self {
            Self::English | Self::Figurines => "en",
            Self::Spanish => "es",
            Self::German => "de",
        }
    }

    #[inline]
    pub(crate) fn reads_english(self) -> bool {
        matches!(self, Self::English | Self::Figurines)
    }
}
