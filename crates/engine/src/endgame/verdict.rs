//! What our tables say once the fifty-move rule is counted in.

use kibitzer_rules::Position;

use super::tables::{Metric, Tables};
use crate::ExactResult;

/// For one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub result: ExactResult,
    /// The half-moves to mate, if no rule stood in the way.
    pub plies: u32,
    /// Where that mate would come too late: the half-move clock at the next capture or pawn move.
    pub zeroing_at: Option<u32>,
}

impl Verdict {
    pub const DRAW: Self = Self { result: ExactResult::Draw, plies: 0, zeroing_at: None };

    /// For the side to move, in a game that is drawn when the half-move clock reaches `limit`.
    pub fn of(tables: &mut Tables, position: &Position, limit: u32) -> Option<Self> {
        let (mate, clock) = (tables.value(position, Metric::Mate)?, position.halfmove_clock());
        let verdict = Self { result: mate.result, plies: mate.plies, zeroing_at: None };
        if mate.result == ExactResult::Draw || clock.saturating_add(mate.plies) <= limit {
            return Some(verdict);
        }
        let at = clock.saturating_add(tables.value(position, Metric::Zeroing)?.plies);
        Some(if at <= limit { Self { zeroing_at: Some(at), ..verdict } } else { Self::DRAW })
    }

    /// For the side that has just moved, counted from before its move.
    pub fn backed_up(self) -> Self {
        Self { result: !self.result, plies: self.plies + 1, ..self }
    }

    /// Greater for a quicker win, and for a slower loss.
    pub fn merit(self) -> (ExactResult, i64) {
        let slowness = i64::from(self.zeroing_at.unwrap_or(0)) << 8 | i64::from(self.plies);
        match self.result {
            ExactResult::Win => (self.result, -slowness),
            ExactResult::Draw => (self.result, 0),
            ExactResult::Loss => (self.result, slowness),
        }
    }
}
