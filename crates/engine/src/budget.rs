//! Keeping to the limits while a search runs, and deciding when a move has had enough time.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use crate::Limits;
use crate::score::Score;

/// Nodes between looks at the clock, which is slow to read in a browser.
const NODES_PER_LOOK: u64 = 1024;

/// A move's share of the clock, by how many depths in a row have agreed on it.
const BY_STEADINESS: [f32; 6] = [1.45, 1.2, 1.05, 0.95, 0.87, 0.8];
/// Times this less the part of all nodes that went into the best move.
const EFFORT_BASE: f32 = 1.5;
/// A score that has fallen by this many centipawns earns half as much again.
const WORRYING_DROP: Score = 50;

/// Milliseconds since any fixed moment.
pub(crate) type Clock = dyn Fn() -> u64 + Send + Sync;

/// What another thread tells a search.
#[derive(Debug, Default)]
pub(crate) struct Signals {
    pub stop: AtomicBool,
    /// While this is set, the search runs on the opponent's time.
    pub pondering: AtomicBool,
}

/// What the threads of one search share.
#[derive(Default)]
pub(crate) struct Team {
    helpers_nodes: AtomicU64,
    is_dismissed: AtomicBool,
}

/// Ends the helpers' search when it is dropped, so also if the leader's caller panics.
pub(crate) struct Dismissal<'a>(pub &'a Team);

impl Drop for Dismissal<'_> {
    fn drop(&mut self) {
        self.0.is_dismissed.store(true, Relaxed);
    }
}

/// The budget ran out in the middle of the tree.
pub(crate) struct Stopped;

/// How sure a finished depth is of its move.
pub(crate) struct Confidence {
    pub is_forced: bool,
    pub steady_depths: usize,
    pub score_drop: Score,
    /// The part of all nodes that went into the best move. The others were easy to refute if high.
    pub effort: f32,
}

/// What is left of the limits for one thread.
pub(crate) struct Budget<'a> {
    limits: Limits,
    clock: &'a Clock,
    started_ms: u64,
    /// Only the leading thread listens.
    signals: Option<&'a Signals>,
    team: &'a Team,
    nodes: u64,
    next_look: u64,
}

impl<'a> Budget<'a> {
    pub fn leading(limits: Limits, clock: &'a Clock, signals: &'a Signals, team: &'a Team) -> Self {
        let next_look = NODES_PER_LOOK.min(limits.nodes);
        Self { limits, signals: Some(signals), next_look, ..Self::helping(clock, team) }
    }

    /// A budget that lasts until the team is dismissed.
    pub fn helping(clock: &'a Clock, team: &'a Team) -> Self {
        let (limits, started_ms) = (Limits::default(), clock());
        Self { limits, clock, started_ms, signals: None, team, nodes: 0, next_look: NODES_PER_LOOK }
    }

    pub fn own_nodes(&self) -> u64 {
        self.nodes
    }

    pub fn all_nodes(&self) -> u64 {
        self.nodes + self.team.helpers_nodes.load(Relaxed)
    }

    pub fn elapsed_ms(&self) -> u64 {
        (self.clock)().saturating_sub(self.started_ms)
    }

    #[inline(always)]
    pub fn spend_node(&mut self) -> Result<(), Stopped> {
        if self.nodes >= self.next_look {
            self.look_up()?;
        }
        self.nodes += 1;
        Ok(())
    }

    #[cold]
    fn look_up(&mut self) -> Result<(), Stopped> {
        self.next_look = (self.nodes + NODES_PER_LOOK).min(self.limits.nodes);
        let is_spent = if let Some(signals) = self.signals {
            signals.stop.load(Relaxed)
                || self.all_nodes() >= self.limits.nodes
                || !self.is_pondering() && self.elapsed_ms() >= self.limits.movetime_ms
        } else {
            self.team.helpers_nodes.fetch_add(NODES_PER_LOOK, Relaxed);
            self.team.is_dismissed.load(Relaxed)
        };
        if is_spent { Err(Stopped) } else { Ok(()) }
    }

    fn is_pondering(&self) -> bool {
        self.signals.is_some_and(|signals| signals.pondering.load(Relaxed))
    }

    /// Whether to move now, and not begin another depth.
    pub fn is_enough(&self, confidence: &Confidence) -> bool {
        let has_used = |share_ms: u64| {
            let steadiness = BY_STEADINESS[confidence.steady_depths.min(BY_STEADINESS.len() - 1)];
            let worry = confidence.score_drop.clamp(0, WORRYING_DROP) as f32 / WORRYING_DROP as f32;
            let factor = steadiness * (EFFORT_BASE - confidence.effort) * (1.0 + worry / 2.0);
            confidence.is_forced || self.elapsed_ms() as f32 >= share_ms as f32 * factor
        };
        self.all_nodes() >= self.limits.aimed_nodes
            || !self.is_pondering() && self.limits.share_ms.is_some_and(has_used)
    }
}
