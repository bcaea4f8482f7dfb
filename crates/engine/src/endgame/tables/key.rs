//! Which table holds a position, and where in it.

use std::cmp::Reverse;

use arrayvec::ArrayVec;
use kibitzer_rules::{Board, Color, File, Piece, Role, Square};

use crate::endgame::symmetry::{Symmetry, square};

/// The solver takes five men, which the checks of our rules use. Play stops at four.
const MAX_BESIDE_KINGS: usize = 3;

/// Where the white king stands in a table without pawns, a1 to d4.
const TRIANGLE: [u8; 10] = [0, 1, 2, 3, 9, 10, 11, 18, 19, 27];
const PLACE_IN_TRIANGLE: [u8; 32] = {
    let (mut places, mut place) = ([0; 32], 0);
    while place < TRIANGLE.len() {
        places[TRIANGLE[place] as usize] = place as u8;
        place += 1;
    }
    places
};

/// What a table counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Metric {
    /// Nothing: it has only the result.
    Result,
    /// The half-moves to a capture, a pawn move or mate (DTZ).
    Zeroing,
    /// The half-moves to mate (DTM).
    Mate,
}

/// A piece or pawn, but not a king.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Man {
    pub piece: Piece,
    pub square: Square,
}

impl Man {
    #[inline(always)]
    pub fn is_pawn(self) -> bool {
        self.piece.role == Role::Pawn
    }
}

pub type Men = ArrayVec<Man, MAX_BESIDE_KINGS>;

/// The name of a table. Its pawns stand still, and its pieces and kings go anywhere.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Key {
    /// The pieces, whose squares mean nothing, and then the pawns.
    pub men: Men,
    pub metric: Metric,
}

impl Key {
    /// The least id of a table of five men.
    pub const FIVE_MEN: u64 = 1 << 36;

    /// Another for each key, and never 0.
    pub fn id(&self) -> u64 {
        self.men.iter().fold(1 + self.metric as u64, |id, Man { piece, square }| {
            id << 12 | (1 + piece.role as u64) << 7 | (piece.color as u64) << 6 | *square as u64
        })
    }

    pub fn layout(&self) -> Layout {
        let pieces = self.men.iter().filter(|man| !man.is_pawn()).count();
        Layout { pieces, has_pawns: pieces < self.men.len() }
    }
}

/// A table has a word for each placing of the white king and the pieces. Its bits are the squares
/// of the black king.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub pieces: usize,
    /// Without pawns, the board is turned so that the white king is in the triangle.
    pub has_pawns: bool,
}

impl Layout {
    /// How many placings the pieces have. A word's low bits are its placing.
    pub fn placings(self) -> usize {
        1 << (6 * self.pieces)
    }

    pub fn kings(self) -> usize {
        if self.has_pawns { 64 } else { TRIANGLE.len() }
    }

    pub fn words(self) -> usize {
        self.kings() * self.placings()
    }

    #[inline(always)]
    pub fn king(self, word: usize) -> Square {
        let place = word >> (6 * self.pieces);
        square(if self.has_pawns { place } else { TRIANGLE[place].into() })
    }

    #[inline(always)]
    pub fn piece(self, word: usize, index: usize) -> Square {
        square(word >> (6 * index))
    }

    /// The word for these squares, once `symmetry` has turned them.
    #[inline(always)]
    pub fn word(self, symmetry: Symmetry, king: Square, piece: impl Fn(usize) -> Square) -> usize {
        let king = symmetry.square(king).index();
        let place = if self.has_pawns { king } else { PLACE_IN_TRIANGLE[king % 32].into() };
        (0..self.pieces)
            .rev()
            .fold(place, |word, at| word << 6 | symmetry.square(piece(at)).index())
    }
}

/// Men on their squares, and how a table sees them.
#[derive(Clone, Debug)]
pub struct Placement {
    pub key: Key,
    /// Whether the table has the colours the other way round.
    pub swaps_colors: bool,
    layout: Layout,
    /// In the key's order.
    men: Men,
    /// For a table with pawns.
    symmetry: Symmetry,
}

impl Placement {
    pub fn new(mut men: Men, metric: Metric) -> Self {
        let weight = |color| -> u32 {
            let own = men.iter().filter(|man| man.piece.color == color);
            own.map(|man| 1 << (2 * man.piece.role as u32)).sum()
        };
        // Tables of three men are made for both colours. They are tiny, and a capture reads them.
        let swaps_colors = men.len() > 1 && weight(Color::Black) > weight(Color::White);
        let mut symmetry = Symmetry { ranks: swaps_colors, ..Symmetry::default() };
        if swaps_colors {
            men.iter_mut().for_each(|man| man.piece.color = !man.piece.color);
        }
        // The piece with the most moves comes first, as its words are the closest together. Pawns
        // are ordered in a way that mirroring keeps.
        men.sort_unstable_by_key(|&man| {
            let Man { piece, square } = man;
            let from_edge = (square.file() as u8).min(7 - square.file() as u8);
            let place = man.is_pawn().then(|| (symmetry.square(square).rank() as u8, from_edge));
            (place, Reverse(piece.role), piece.color as u8)
        });
        symmetry.files =
            men.iter().find(|man| man.is_pawn()).is_some_and(|pawn| pawn.square.file() > File::D);
        let named = men.iter().map(|&man| Man {
            square: if man.is_pawn() { symmetry.square(man.square) } else { Square::A1 },
            ..man
        });
        let key = Key { men: named.collect(), metric };
        Self { layout: key.layout(), key, swaps_colors, men, symmetry }
    }

    /// # Panics
    ///
    /// With more than five men.
    pub fn of(board: &Board, metric: Metric) -> Self {
        let men = board.iter().filter(|(_, piece)| piece.role != Role::King);
        Self::new(men.map(|(square, piece)| Man { piece, square }).collect(), metric)
    }

    /// The word in which the table's white king is on `king`, and how the board is turned there.
    #[inline(always)]
    pub fn word(&self, king: Square) -> (usize, Symmetry) {
        let symmetry =
            if self.layout.has_pawns { self.symmetry } else { Symmetry::into_triangle(king) };
        (self.layout.word(symmetry, king, |index| self.men[index].square), symmetry)
    }
}
