//! The letters by which other languages name the pieces. They are never read as pieces, since a
//! text does not say its language, but several look like a file or like English.

use super::{Pattern, WrittenMove};
use crate::Role::{Bishop, Knight, Queen, Rook};
use crate::{Bitboard, Position, Role};

/// Each letter, the pieces that it can be, and its commonest uses.
const LETTERS: [(char, &[Role], &str); 14] = [
    ('A', &[Bishop, Knight], "the bishop in Spanish and Italian"),
    ('C', &[Knight], "the knight in Spanish, French, Italian and Portuguese"),
    ('D', &[Queen], "the queen in German, Spanish, French and other languages"),
    ('E', &[Bishop], "the bishop in Irish and Welsh"),
    ('F', &[Bishop], "the bishop in French, Hungarian and Turkish"),
    ('G', &[Bishop], "the bishop in Polish and Indonesian"),
    ('H', &[Knight, Queen, Rook], "the knight in Hungarian and the queen in Polish"),
    ('J', &[Knight], "the knight in Czech"),
    ('L', &[Bishop], "the bishop in German, Dutch and the Nordic languages"),
    ('P', &[Knight], "the knight in Dutch"),
    ('S', &[Knight, Bishop], "the knight in German and Polish, and the bishop in Czech"),
    ('T', &[Rook], "the rook in German, Spanish, French and other languages"),
    ('V', &[Rook, Queen], "the rook in Czech and the queen in Hungarian"),
    ('W', &[Rook], "the rook in Polish"),
];

/// A move whose first letter is a capital that may name a piece in another language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Capital {
    pub letter: u8,
    /// The reading in English, where the letter is a file or the pawn.
    pub english: Pattern,
    /// Whether the rest is in small letters, so that the capital was likely meant.
    pub stands_out: bool,
}

impl Capital {
    /// Whether it is refused in any position, as `Cxd4` is. Phones capitalise `exd5` far more often
    /// than anyone writes Welsh, and `Pe4` is English too.
    pub fn is_always_foreign(self) -> bool {
        self.stands_out && self.english.rank.is_none() && !matches!(self.letter, b'E' | b'P')
    }

    /// The pieces that could make the move in another language, but not in English.
    pub fn foreign_origins(self, position: &Position) -> Bitboard {
        let file = self.english.file.filter(|_| self.letter == b'P');
        let roles = entry(self.letter.into()).map_or(&[][..], |(roles, _)| roles);
        let origins = roles.iter().flat_map(|&role| {
            position.fitting_origins(Pattern { role: Some(role), file, ..self.english })
        });
        origins.collect::<Bitboard>() & !position.fitting_origins(self.english)
    }
}

fn entry(letter: char) -> Option<(&'static [Role], &'static str)> {
    LETTERS.iter().find(|(known, ..)| *known == letter).map(|&(_, roles, uses)| (roles, uses))
}

/// `C is the knight in …`
pub(crate) fn meaning(letter: char) -> Option<String> {
    entry(letter).map(|(_, uses)| format!("{letter} is {uses}"))
}

/// The likely cause, if `text` would be a move but for one foreign letter.
pub(crate) fn hint(text: &str) -> Option<String> {
    let mut capitals = text.chars().filter(char::is_ascii_uppercase);
    let letter = capitals.next().filter(|_| capitals.next().is_none())?;
    WrittenMove::parse(&text.replace(letter, "N"))?;
    Some(format!("{}; use the English letters K, Q, R, B and N.", meaning(letter)?))
}
