//! Where the evaluation writes what it sees. The search wants only the sum; the breakdown and the
//! tuner want each weight's count. All three therefore run the same code.

use kibitzer_rules::{Bitboard, Color};

use super::group::Group;
use super::tapered::Tapered;
use super::weights::{self, DANGER_DIVISOR, DANGER_FLOOR};

pub trait Trace {
    /// Notes that `color` has `count` of the group's weight at `index`.
    fn add_times(&mut self, color: Color, group: Group, index: usize, count: i32);

    #[inline(always)]
    fn add(&mut self, color: Color, group: Group, index: usize) {
        self.add_times(color, group, index, 1);
    }

    /// A group's only weight, once for each of `squares`.
    #[inline(always)]
    fn add_each(&mut self, color: Color, group: Group, squares: Bitboard) {
        self.add_times(color, group, 0, squares.len() as i32);
    }

    /// A group's only weight, if `applies`.
    #[inline(always)]
    fn add_if(&mut self, color: Color, group: Group, applies: bool) {
        self.add_times(color, group, 0, i32::from(applies));
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Sum {
    /// White's lead.
    lead: Tapered,
    /// To each side's king.
    danger: [Tapered; 2],
}

impl Trace for Sum {
    #[inline(always)]
    fn add_times(&mut self, color: Color, group: Group, index: usize, count: i32) {
        let value = group.values[index] * count;
        match (group.is_danger, color) {
            (true, _) => self.danger[color as usize] += value,
            (false, Color::White) => self.lead += value,
            (false, Color::Black) => self.lead += -value,
        }
    }
}

impl Sum {
    /// White's lead in the middlegame and in the endgame.
    #[inline(always)]
    pub fn total(self) -> [i32; 2] {
        let [white, black] = self.danger;
        [Tapered::middlegame, Tapered::endgame].map(|half| {
            half(self.lead) - cost(half(white), half(white)) + cost(half(black), half(black))
        })
    }
}

/// What `units` of danger cost a king that faces `total`. Each costs more the more there are: two
/// attackers are far worse than twice one.
#[inline(always)]
pub fn cost(units: i32, total: i32) -> i32 {
    units * (DANGER_FLOOR + total.max(0)) / DANGER_DIVISOR
}

/// How often each side has each weight.
#[derive(Clone, Debug)]
pub struct Counts(pub [[i16; weights::COUNT]; 2]);

impl Default for Counts {
    fn default() -> Self {
        Self([[0; weights::COUNT]; 2])
    }
}

impl Trace for Counts {
    fn add_times(&mut self, color: Color, group: Group, index: usize, count: i32) {
        assert!(index < group.values.len());
        self.0[color as usize][group.first + index] += count as i16;
    }
}
