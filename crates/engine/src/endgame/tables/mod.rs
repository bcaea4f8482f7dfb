//! Tables of three and four men, which are computed when an ending is first met.

mod cache;
mod exits;
mod key;
mod moves;
mod row;
mod solver;
mod table;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use kibitzer_rules::{ByColor, Position};

#[cfg(feature = "tuning")]
pub use self::cache::keep_all_tables;
pub use self::cache::make_room;
pub use self::key::Metric;
use self::key::{Key, Placement};
use self::table::Table;
pub use self::table::Value;
use super::allowance::Allowance;
use crate::ExactResult;

/// With the kings. A table of five takes seconds and hundreds of megabytes.
pub const MAX_MEN: u32 = 4;

/// A prime, as it divides the keys.
const RECENT: usize = 251;
/// No table knows castling, so while there is a right to it, moves are tried for this many half-moves.
const MAX_CASTLING_PLIES: u32 = 3;

/// One thread's way to the tables.
pub struct Tables<'a> {
    allowance: &'a Allowance<'a>,
    /// By their keys' ids, to spare the locks. `None` is a table for which there was no time.
    recent: Vec<(u64, Option<Arc<Table>>)>,
}

impl<'a> Tables<'a> {
    pub fn new(allowance: &'a Allowance<'a>) -> Self {
        Self { allowance, recent: Vec::new() }
    }

    /// The value of a position of at most five men, without the fifty-move rule.
    pub fn value(&mut self, position: &Position, metric: Metric) -> Option<Value> {
        self.value_within(position, metric, MAX_CASTLING_PLIES)
    }

    fn value_within(&mut self, position: &Position, metric: Metric, plies: u32) -> Option<Value> {
        if position.en_passant().is_some() || position.castling_rooks().any() && plies > 0 {
            return self.best_of_moves(position, metric, plies.saturating_sub(1));
        }
        let (board, placement) = (position.board(), Placement::of(position.board(), metric));
        let kings = ByColor::from_fn(|color| board.king(color));
        self.table(&placement.key)?.value(&placement, kings, position.turn())
    }

    fn best_of_moves(&mut self, position: &Position, metric: Metric, plies: u32) -> Option<Value> {
        let is_stalemate = !position.in_check() && !position.has_legal_move();
        let result = if is_stalemate { ExactResult::Draw } else { ExactResult::Loss };
        let mut best = Value { result, plies: 0 };
        for mv in position.legal_moves() {
            let next = position.after(mv);
            let after = self.value_within(&next, metric, plies)?;
            let plies = match metric {
                _ if after.result == ExactResult::Draw => 0,
                Metric::Result => 0,
                Metric::Zeroing if next.halfmove_clock() == 0 => 1,
                Metric::Zeroing | Metric::Mate => after.plies + 1,
            };
            let value = Value { result: !after.result, plies };
            best = std::cmp::max_by_key(best, value, |it| it.merit());
        }
        Some(best)
    }

    fn table(&mut self, key: &Key) -> Option<&Table> {
        self.recent.resize(RECENT, (0, None));
        let (id, allowance) = (key.id(), self.allowance);
        let slot = &mut self.recent[(id % RECENT as u64) as usize];
        if slot.0 != id {
            let solve =
                |goes_on: &dyn Fn() -> bool| cache::solve(key, allowance.is_endless(), goes_on);
            *slot = (id, cache::finished(key).or_else(|| allowance.spend(solve)));
        }
        slot.1.as_deref()
    }
}

impl Value {
    /// Greater for a quicker win, and for a slower loss.
    pub fn merit(self) -> (ExactResult, i64) {
        let plies = i64::from(self.plies);
        (self.result, if self.result == ExactResult::Win { -plies } else { plies })
    }
}
