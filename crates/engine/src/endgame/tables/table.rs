//! A finished table.

use kibitzer_rules::{ByColor, Color, Square};

use super::key::Placement;
use super::row::Row;
use crate::ExactResult;

/// What a table says of a position, for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Value {
    pub result: ExactResult,
    /// What its metric counts. It is 0 in a draw.
    pub plies: u32,
}

/// The positions with one side to move, as the parts of a [`Row`] for each word.
#[derive(Debug, Default)]
pub struct Half {
    pub not_won: Vec<u64>,
    pub lost: Vec<u64>,
    /// Only the bits that some distance has. The others are empty.
    pub plies: Vec<Vec<u64>>,
}

#[derive(Debug)]
pub struct Table(pub ByColor<Half>);

impl Table {
    pub fn bytes(&self) -> usize {
        let words =
            |half: &Half| 2 * half.lost.len() + half.plies.iter().map(Vec::len).sum::<usize>();
        size_of::<u64>() * (words(&self.0.white) + words(&self.0.black))
    }

    /// `turn` is a colour of the table's own.
    #[inline(always)]
    pub fn row(&self, turn: Color, word: usize) -> Row {
        let half = &self.0[turn];
        let mut row = Row { won: !half.not_won[word], lost: half.lost[word], plies: [0; _] };
        for (bits, plane) in row.plies.iter_mut().zip(&half.plies) {
            *bits = plane.get(word).copied().unwrap_or(0);
        }
        row
    }

    /// `None` if the position is illegal.
    pub fn value(
        &self,
        placement: &Placement,
        kings: ByColor<Square>,
        turn: Color,
    ) -> Option<Value> {
        let own = |color: Color| if placement.swaps_colors { !color } else { color };
        let (word, symmetry) = placement.word(kings[own(Color::White)]);
        let bit = symmetry.square(kings[own(Color::Black)]).index();
        let Row { won, lost, plies } = self.row(own(turn), word).map(|bits| bits >> bit & 1);
        let result = match (won, lost) {
            (0, 0) => ExactResult::Draw,
            (0, _) => ExactResult::Loss,
            (_, 0) => ExactResult::Win,
            _ => return None,
        };
        Some(Value { result, plies: plies.iter().rev().fold(0, |sum, &bit| 2 * sum + bit as u32) })
    }
}
