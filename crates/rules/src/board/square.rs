//! Files, ranks and squares.

use std::fmt::{self, Write};
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::Color;

/// A column of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
#[rustfmt::skip]
pub enum File { A, B, C, D, E, F, G, H }

impl File {
    /// From a to h.
    pub const ALL: [Self; 8] =
        [Self::A, Self::B, Self::C, Self::D, Self::E, Self::F, Self::G, Self::H];

    /// The file with this letter, in either case.
    #[inline]
    pub fn from_char(letter: char) -> Option<Self> {
        Self::ALL.get((letter.to_ascii_lowercase() as usize).wrapping_sub('a' as usize)).copied()
    }

    /// The lowercase letter.
    #[inline]
    pub const fn to_char(self) -> char {
        (b'a' + self as u8) as char
    }
}

/// A row of the board, counted from White's side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
#[rustfmt::skip]
pub enum Rank { First, Second, Third, Fourth, Fifth, Sixth, Seventh, Eighth }

impl Rank {
    /// From the first to the eighth.
    #[rustfmt::skip]
    pub const ALL: [Self; 8] = [
        Self::First, Self::Second, Self::Third, Self::Fourth,
        Self::Fifth, Self::Sixth, Self::Seventh, Self::Eighth,
    ];

    /// The rank with this digit.
    #[inline]
    pub fn from_char(digit: char) -> Option<Self> {
        Self::ALL.get((digit as usize).wrapping_sub('1' as usize)).copied()
    }

    /// The digit.
    #[inline]
    pub const fn to_char(self) -> char {
        (b'1' + self as u8) as char
    }

    /// This rank as `color` counts: Black's second is White's seventh.
    #[inline]
    pub const fn relative_to(self, color: Color) -> Self {
        Square::new(File::A, self).relative_to(color).rank()
    }
}

/// One of the 64 squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(u8)]
#[allow(missing_docs)]
#[rustfmt::skip]
pub enum Square {
    A1, B1, C1, D1, E1, F1, G1, H1,
    A2, B2, C2, D2, E2, F2, G2, H2,
    A3, B3, C3, D3, E3, F3, G3, H3,
    A4, B4, C4, D4, E4, F4, G4, H4,
    A5, B5, C5, D5, E5, F5, G5, H5,
    A6, B6, C6, D6, E6, F6, G6, H6,
    A7, B7, C7, D7, E7, F7, G7, H7,
    A8, B8, C8, D8, E8, F8, G8, H8,
}

impl Square {
    /// Where a file and a rank cross.
    #[inline]
    pub const fn new(file: File, rank: Rank) -> Self {
        Self::from_low_bits(rank as u8 * 8 + file as u8)
    }

    #[inline]
    #[allow(unsafe_code)]
    pub(crate) const fn from_low_bits(bits: u8) -> Self {
        // SAFETY: the enum is `repr(u8)` with the values 0 to 63. A table would cost a load in
        // every loop over a bitboard.
        unsafe { std::mem::transmute(bits & 63) }
    }

    /// 0 for a1, 1 for b1, up to 63 for h8.
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The square's file.
    #[inline]
    pub const fn file(self) -> File {
        File::ALL[self as usize & 7]
    }

    /// The square's rank.
    #[inline]
    pub const fn rank(self) -> Rank {
        Rank::ALL[self as usize >> 3]
    }

    /// This square as `color` sees it: Black's e1 is e8.
    #[inline]
    pub const fn relative_to(self, color: Color) -> Self {
        Self::from_low_bits(self as u8 ^ (color as u8 * 56))
    }

    /// The square `step` indices on, which the caller knows to be on the board.
    #[inline]
    pub(crate) const fn offset(self, step: i8) -> Self {
        Self::from_low_bits((self as i8).wrapping_add(step) as u8)
    }
}

impl fmt::Display for File {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(self.to_char())
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(self.to_char())
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.file(), self.rank())
    }
}

/// Text that does not name a square.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct ParseSquareError;

impl FromStr for Square {
    type Err = ParseSquareError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let &[file, rank] = text.as_bytes() else { return Err(ParseSquareError) };
        let parts = File::from_char(file.into()).zip(Rank::from_char(rank.into()));
        parts.map(|(file, rank)| Self::new(file, rank)).ok_or(ParseSquareError)
    }
}

impl Serialize for Square {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Square {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}
