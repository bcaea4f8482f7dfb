//! Our own tables for five men, against which rules of thumb are checked.

use kibitzer_rules::Position;

use super::allowance::Allowance;
use super::tablebase::Tablebase;
use super::tables::{Metric, Tables, Value};
use crate::ExactResult;

/// A [`Tablebase`] of up to five men that needs no files. It computes each table when it is first
/// asked, and keeps it. That takes up to minutes and a gigabyte, so it is for study and not for play.
/// A win that takes over fifty moves counts as a win.
#[derive(Clone, Copy, Debug, Default)]
pub struct FiveMen;

impl FiveMen {
    fn value(self, position: &Position, metric: Metric) -> Option<Value> {
        let is_held = position.board().occupied().len() <= self.max_men();
        is_held.then(|| Tables::new(&Allowance::endless()).value(position, metric))?
    }
}

impl Tablebase for FiveMen {
    fn max_men(&self) -> u32 {
        5
    }

    fn result(&self, position: &Position) -> Option<ExactResult> {
        Some(self.value(position, Metric::Result)?.result)
    }

    fn distance_to_zeroing(&self, position: &Position) -> Option<u32> {
        Some(self.value(position, Metric::Zeroing)?.plies)
    }
}
