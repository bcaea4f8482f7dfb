//! The letters by which other languages name the pieces. They are never read as pieces, since a
//! text does not say its language, but several look like a file or like English.

use super::{Capital, Pattern, WrittenMove};
use crate::Role::{Bishop, Knight, Queen, Rook};
use crate::{Bitboard, Position, Role};

/// Each letter, and the pieces that it can be. The catalogue names its languages.
const LETTERS: [(char, &[Role]); 14] = [
    ('A', &[Bishop, Knight]),
    ('C', &[Knight]),
    ('D', &[Queen]),
    ('E', &[Bishop]),
    ('F', &[Bishop]),
    ('G', &[Bishop]),
    ('H', &[Knight, Queen, Rook]),
    ('J', &[Knight]),
    ('L', &[Bishop]),
    ('P', &[Knight]),
    ('S', &[Knight, Bishop]),
    ('T', &[Rook]),
    ('V', &[Rook, Queen]),
    ('W', &[Rook]),
];

impl Capital {
    /// Whether it is refused in any position, as `Cxd4` is. Phones capitalise `exd5` far more often
    /// than anyone writes Welsh, and `Pe4` is English too.
    pub fn is_always_foreign(self) -> bool {
        self.stands_out && self.english.rank.is_none() && !matches!(self.letter, b'E' | b'P')
    }

    /// The pieces that could make the move in another language, but not in English.
    pub fn foreign_origins(self, position: &Position) -> Bitboard {
        let file = self.english.file.filter(|_| self.letter == b'P');
        let origins = roles_of(self.letter.into()).unwrap_or_default().iter().flat_map(|&role| {
            position.fitting_origins(Pattern { role: Some(role), file, ..self.english })
        });
        origins.collect::<Bitboard>() & !position.fitting_origins(self.english)
    }
}

fn roles_of(letter: char) -> Option<&'static [Role]> {
    LETTERS.iter().find(|(known, _)| *known == letter).map(|&(_, roles)| roles)
}

/// The one foreign letter that keeps `text` from being a move.
pub(crate) fn letter_in(text: &str) -> Option<char> {
    let mut capitals = text.chars().filter(char::is_ascii_uppercase);
    let letter = capitals.next().filter(|_| capitals.next().is_none())?;
    WrittenMove::parse(&text.replace(letter, "N"))?;
    roles_of(letter).map(|_| letter)
}

/// Whether `text` is a move in English, or with a letter of some other language.
pub(crate) fn is_move_somewhere(text: &str) -> bool {
    WrittenMove::parse(text).is_some() || letter_in(text).is_some()
}
