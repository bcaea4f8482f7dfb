//! When a search stops.

/// A move may use the increment and this fraction of the time left.
const MOVES_TO_BUDGET_FOR: u64 = 40;
/// Nodes between looks at the clock, which is slow to read in a browser.
const NODES_PER_CLOCK_READ: u64 = 1024;

/// Bounds on a search, which stops at the first that it meets. Its builders can only tighten them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    depth: u8,
    nodes: u64,
    movetime_ms: u64,
}

impl Default for Limits {
    fn default() -> Self {
        Self { depth: Self::MAX_DEPTH, nodes: u64::MAX, movetime_ms: u64::MAX }
    }
}

impl Limits {
    /// The deepest search.
    pub const MAX_DEPTH: u8 = 64;

    /// At most this many half-moves, beyond which only captures and checks are followed.
    #[must_use]
    pub fn depth(self, plies: u8) -> Self {
        Self { depth: self.depth.min(plies.max(1)), ..self }
    }

    /// At most this many positions.
    #[must_use]
    pub fn nodes(self, nodes: u64) -> Self {
        Self { nodes: self.nodes.min(nodes), ..self }
    }

    /// At most this many milliseconds.
    #[must_use]
    pub fn movetime_ms(self, milliseconds: u64) -> Self {
        Self { movetime_ms: self.movetime_ms.min(milliseconds), ..self }
    }

    /// No more than one move's share of a game clock.
    #[must_use]
    pub fn clock(self, left_ms: u64, increment_ms: u64) -> Self {
        let share = (left_ms / MOVES_TO_BUDGET_FOR).saturating_add(increment_ms / 2);
        self.movetime_ms(share.min(left_ms / 2))
    }

    /// The same nodes and time, with a depth of at least `plies`.
    pub(crate) fn deepened_to(self, plies: u8) -> Self {
        Self { depth: self.depth.max(plies), ..self }
    }
}

/// What is left of the limits during one search.
pub(crate) struct Budget<'a> {
    limits: Limits,
    now_ms: &'a dyn Fn() -> u64,
    deadline_ms: u64,
    nodes: u64,
}

/// The budget ran out in the middle of the tree.
pub(crate) struct Stopped;

impl<'a> Budget<'a> {
    pub fn new(limits: Limits, now_ms: &'a dyn Fn() -> u64) -> Self {
        Self { limits, now_ms, deadline_ms: now_ms().saturating_add(limits.movetime_ms), nodes: 0 }
    }

    pub fn max_depth(&self) -> u8 {
        self.limits.depth
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    #[inline]
    pub fn spend_node(&mut self) -> Result<(), Stopped> {
        if self.nodes >= self.limits.nodes {
            return Err(Stopped);
        }
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_PER_CLOCK_READ) && (self.now_ms)() >= self.deadline_ms {
            return Err(Stopped);
        }
        Ok(())
    }
}
