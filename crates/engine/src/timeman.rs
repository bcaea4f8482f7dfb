//! Time management: keeping to the limits while a search runs, and deciding when a move has had enough time.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use crate::Limits;
use crate::score::Score;

/// Nodes between checks of the clock, which is slow to read in a browser.
const NODES_PER_CHECK: u64 = 1024;

/// A move's share of the clock, by how many depths in a row have agreed on it.
const BY_STABLE_DEPTHS: [f32; 6] = [1.45, 1.2, 1.05, 0.95, 0.87, 0.8];
/// Times the base, less the slope times the part of all nodes that went into the best move.
const EFFORT_BASE: f32 = 1.4;
const EFFORT_SLOPE: f32 = 0.85;
/// A score that has fallen by this many centipawns earns half as much again.
const LARGE_DROP: Score = 50;

/// Milliseconds since any fixed moment.
pub(crate) type Clock = dyn Fn() -> u64 + Send + Sync;

/// What another thread tells a search.
#[derive(Debug, Default)]
pub struct Signals {
    /// Once this is set, the search ends with the best that it has.
    pub stop: AtomicBool,
    /// While this is set, the search runs on the opponent's time.
    pub pondering: AtomicBool,
}

/// What the threads of one search share.
#[derive(Default)]
pub(crate) struct SharedState {
    helpers_nodes: AtomicU64,
    is_over: AtomicBool,
}

/// Ends the helpers' search when it is dropped, so also if the main thread's caller panics.
pub(crate) struct StopHelpers<'a>(pub &'a SharedState);

impl Drop for StopHelpers<'_> {
    fn drop(&mut self) {
        self.0.is_over.store(true, Relaxed);
    }
}

/// A limit was reached in the middle of the tree.
pub(crate) struct Stopped;

/// How sure a finished depth is of its move.
pub(crate) struct Stability {
    pub is_forced: bool,
    pub stable_depths: usize,
    pub score_drop: Score,
    /// The part of all nodes that went into the best move. The others were easy to refute if high.
    pub effort: f32,
}

/// What is left of the limits for one thread.
pub(crate) struct TimeManager<'a> {
    limits: Limits,
    clock: &'a Clock,
    started_ms: u64,
    /// Only the main thread listens.
    signals: Option<&'a Signals>,
    shared: &'a SharedState,
    nodes: u64,
    next_check: u64,
}

impl<'a> TimeManager<'a> {
    pub fn main(
        limits: Limits,
        clock: &'a Clock,
        signals: &'a Signals,
        shared: &'a SharedState,
    ) -> Self {
        let next_check = NODES_PER_CHECK.min(limits.nodes);
        Self { limits, signals: Some(signals), next_check, ..Self::helper(clock, shared) }
    }

    /// For a thread that searches until the main one stops it.
    pub fn helper(clock: &'a Clock, shared: &'a SharedState) -> Self {
        let (limits, started_ms) = (Limits::default(), clock());
        Self {
            limits,
            clock,
            started_ms,
            signals: None,
            shared,
            nodes: 0,
            next_check: NODES_PER_CHECK,
        }
    }

    pub fn own_nodes(&self) -> u64 {
        self.nodes
    }

    pub fn all_nodes(&self) -> u64 {
        self.nodes + self.shared.helpers_nodes.load(Relaxed)
    }

    pub fn elapsed_ms(&self) -> u64 {
        (self.clock)().saturating_sub(self.started_ms)
    }

    #[inline(always)]
    pub fn count_node(&mut self) -> Result<(), Stopped> {
        if self.nodes >= self.next_check {
            self.check_limits()?;
        }
        self.nodes += 1;
        Ok(())
    }

    #[cold]
    fn check_limits(&mut self) -> Result<(), Stopped> {
        self.next_check = (self.nodes + NODES_PER_CHECK).min(self.limits.nodes);
        let is_spent = if let Some(signals) = self.signals {
            signals.stop.load(Relaxed)
                || self.all_nodes() >= self.limits.nodes
                || !self.is_pondering() && self.elapsed_ms() >= self.limits.movetime_ms
        } else {
            self.shared.helpers_nodes.fetch_add(NODES_PER_CHECK, Relaxed);
            self.shared.is_over.load(Relaxed)
        };
        if is_spent { Err(Stopped) } else { Ok(()) }
    }

    fn is_pondering(&self) -> bool {
        self.signals.is_some_and(|signals| signals.pondering.load(Relaxed))
    }

    /// Whether to move now, and not begin another depth.
    pub fn is_enough(&self, stability: &Stability) -> bool {
        let has_used = |share_ms: u64| {
            let by_depths =
                BY_STABLE_DEPTHS[stability.stable_depths.min(BY_STABLE_DEPTHS.len() - 1)];
            let drop = stability.score_drop.clamp(0, LARGE_DROP) as f32 / LARGE_DROP as f32;
            let by_effort = EFFORT_BASE - EFFORT_SLOPE * stability.effort;
            let factor = by_depths * by_effort * (1.0 + drop / 2.0);
            stability.is_forced || self.elapsed_ms() as f32 >= share_ms as f32 * factor
        };
        self.all_nodes() >= self.limits.aimed_nodes
            || !self.is_pondering() && self.limits.share_ms.is_some_and(has_used)
    }
}
