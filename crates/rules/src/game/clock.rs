//! The chess clock. It reads no time itself: callers pass milliseconds since any fixed moment.

use serde::{Deserialize, Serialize};

use crate::{ByColor, Color};

/// A base time for each side, and what each move adds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct TimeControl {
    /// Milliseconds at the start.
    pub base_ms: u64,
    /// Milliseconds added after each move.
    #[serde(default)]
    pub increment_ms: u64,
}

/// The time that each side had when the running side's turn began.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Clock {
    pub control: TimeControl,
    pub banked_ms: ByColor<u64>,
    /// When the side to move began to use its time; `None` while the clock is stopped.
    pub running_since: Option<u64>,
}

impl Clock {
    pub fn start(control: TimeControl, now: u64) -> Self {
        Self { control, banked_ms: ByColor::from_fn(|_| control.base_ms), running_since: Some(now) }
    }

    /// A system clock that is set back costs no time, and gives back no more than this turn's.
    pub fn left(&self, turn: Color, now: u64) -> ByColor<u64> {
        let used = self.running_since.map_or(0, |since| now.saturating_sub(since));
        let mut left = self.banked_ms;
        left[turn] = left[turn].saturating_sub(used);
        left
    }

    pub fn stop(&mut self, turn: Color, now: u64) {
        self.banked_ms = self.left(turn, now);
        self.running_since = None;
    }

    /// Ends `mover`'s turn, and returns the time that it has then. While the time is unknown, the
    /// opponent's clock cannot start.
    pub fn press(&mut self, mover: Color, now: Option<u64>) -> u64 {
        self.stop(mover, now.unwrap_or_default());
        self.banked_ms[mover] = self.banked_ms[mover].saturating_add(self.control.increment_ms);
        self.running_since = now;
        self.banked_ms[mover]
    }
}
