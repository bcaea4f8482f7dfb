//! How long a search may wait for tables to be computed.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use crate::Limits;
use crate::timeman::{Clock, Signals};

/// A step of the solver may take this long, so none is begun with less time left.
const STEP_MS: u64 = 2;

/// Without a limit on time it is endless, so that a result never depends on earlier work.
pub struct Allowance<'a> {
    clock: &'a Clock,
    signals: Option<&'a Signals>,
    /// When the search's time runs short.
    deadline_ms: Option<u64>,
    left_ms: AtomicU64,
}

impl<'a> Allowance<'a> {
    pub fn endless() -> Self {
        Self { clock: &|| 0, signals: None, deadline_ms: None, left_ms: 0.into() }
    }

    /// For a search that starts now, and may spend `percent` of the time that it can spare.
    pub fn new(
        limits: Limits,
        percent: u64,
        clock: &'a Clock,
        signals: Option<&'a Signals>,
    ) -> Self {
        let longest_ms = limits.longest_ms();
        let deadline_ms = longest_ms.map(|longest| clock().saturating_add(longest / 4 * 3));
        let left_ms = limits.spare_ms().saturating_mul(percent) / 100;
        Self { clock, signals, deadline_ms, left_ms: left_ms.into() }
    }

    pub fn is_endless(&self) -> bool {
        self.deadline_ms.is_none()
    }

    /// Runs `work`, which asks before each of its steps whether it may go on.
    pub fn spend<T>(&self, work: impl FnOnce(&dyn Fn() -> bool) -> Option<T>) -> Option<T> {
        let is_stopped = || self.signals.is_some_and(|signals| signals.stop.load(Relaxed));
        let Some(deadline_ms) = self.deadline_ms else { return work(&|| !is_stopped()) };
        let left_ms = self.left_ms.load(Relaxed);
        if left_ms <= STEP_MS {
            return None;
        }
        let began_ms = (self.clock)();
        let end_ms = deadline_ms.min(began_ms.saturating_add(left_ms));
        let done = work(&|| !is_stopped() && (self.clock)().saturating_add(STEP_MS) < end_ms);
        self.left_ms
            .store(left_ms.saturating_sub((self.clock)().saturating_sub(began_ms)), Relaxed);
        done
    }
}
