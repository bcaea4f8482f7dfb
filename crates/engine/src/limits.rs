//! Bounds on a search, as its caller states them.

const UNLIMITED: u64 = u64::MAX;

/// Without a number of moves to the next time control, the clock is shared among this many.
const EXPECTED_MOVES: u64 = 26;
/// A hard move may take this many times its share.
const MAX_OVERRUN: u64 = 5;
/// A depth that has begun is given up at this many times the nodes aimed at, or the floor.
const MAX_NODE_OVERRUN: u64 = 3;
const NODE_OVERRUN_FLOOR: u64 = 20_000;

/// Depths up to this search every move in full, which finds every mate in two.
const FULL_WIDTH_DEPTH: u8 = 3;
/// That takes thousands of nodes, which a search with fewer than this cannot spare.
const FULL_WIDTH_NODES: u64 = 50_000;
/// A mate that is asked for is sought in full if it takes no more moves than this.
const FULL_WIDTH_MATE_MOVES: u8 = 4;

/// Bounds on a search, which stops at the first that it meets. A bound that is set twice keeps the
/// tighter value. The default has none but [`MAX_DEPTH`](Self::MAX_DEPTH), which would take years.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    depth: u8,
    pub(crate) nodes: u64,
    /// No new depth is begun after these.
    pub(crate) aimed_nodes: u64,
    pub(crate) movetime_ms: u64,
    /// A move's share of the clock, which the search stretches or shrinks.
    pub(crate) share_ms: Option<u64>,
    mate_moves: Option<u8>,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            depth: Self::MAX_DEPTH,
            nodes: UNLIMITED,
            aimed_nodes: UNLIMITED,
            movetime_ms: UNLIMITED,
            share_ms: None,
            mate_moves: None,
        }
    }
}

impl Limits {
    /// The deepest search.
    pub const MAX_DEPTH: u8 = 100;

    /// At most this many half-moves. Forcing lines go further, and beyond three, dull ones less far.
    #[must_use]
    pub fn depth(self, plies: u8) -> Self {
        Self { depth: self.depth.min(plies.max(1)), ..self }
    }

    /// At most this many positions.
    #[must_use]
    pub fn nodes(self, nodes: u64) -> Self {
        Self { nodes: self.nodes.min(nodes), ..self }
    }

    /// About this many positions: the depth under way is finished, unless that takes far longer.
    #[must_use]
    pub fn about_nodes(self, nodes: u64) -> Self {
        let at_most = nodes.saturating_mul(MAX_NODE_OVERRUN).max(NODE_OVERRUN_FLOOR);
        Self { aimed_nodes: self.aimed_nodes.min(nodes), ..self.nodes(at_most) }
    }

    /// At most this many milliseconds.
    #[must_use]
    pub fn movetime_ms(self, milliseconds: u64) -> Self {
        Self { movetime_ms: self.movetime_ms.min(milliseconds), ..self }
    }

    /// About `percent` of the work: that part of the nodes and the time, and a half-move less of a
    /// depth for each halving, down to three.
    #[must_use]
    pub fn part(self, percent: u8) -> Self {
        let percent = percent.clamp(1, 100);
        let part = |whole: u64| match whole {
            UNLIMITED => UNLIMITED,
            _ => whole.saturating_mul(percent.into()).div_ceil(100),
        };
        let shallower = self.depth.saturating_sub((100 / percent).ilog2() as u8);
        Self {
            nodes: part(self.nodes),
            aimed_nodes: part(self.aimed_nodes),
            movetime_ms: part(self.movetime_ms),
            share_ms: self.share_ms.map(part),
            ..self.depth(shallower.max(FULL_WIDTH_DEPTH))
        }
    }

    /// About `factor` times the work: that many times the nodes and the time, and a half-move more
    /// of a depth for each doubling.
    #[must_use]
    pub fn times(self, factor: u8) -> Self {
        let factor = factor.max(1);
        let times = |bound: u64| bound.saturating_mul(factor.into());
        Self {
            depth: (self.depth + factor.ilog2() as u8).min(Self::MAX_DEPTH),
            nodes: times(self.nodes),
            aimed_nodes: times(self.aimed_nodes),
            movetime_ms: times(self.movetime_ms),
            share_ms: self.share_ms.map(times),
            ..self
        }
    }

    /// One move's share of a game clock: less for an obvious move, and more for a hard one.
    #[must_use]
    pub fn clock(self, left_ms: u64, increment_ms: u64) -> Self {
        self.clock_for_moves(left_ms, increment_ms, EXPECTED_MOVES)
    }

    /// The same, where the clock is filled up after `moves` more.
    #[must_use]
    pub fn clock_for_moves(self, left_ms: u64, increment_ms: u64, moves: u64) -> Self {
        let moves = moves.clamp(1, EXPECTED_MOVES);
        let share = (left_ms / (moves + 1)).saturating_add(increment_ms / 4 * 3);
        let spare = if moves == 1 { left_ms / 5 * 4 } else { left_ms / 2 };
        let share_ms = Some(self.share_ms.unwrap_or(UNLIMITED).min(share));
        Self { share_ms, ..self.movetime_ms(share.saturating_mul(MAX_OVERRUN).min(spare)) }
    }

    /// Until a mate in at most this many moves is found, or is plainly not there.
    #[must_use]
    pub fn mate(self, moves: u8) -> Self {
        let plies = moves.saturating_mul(2).saturating_sub(1);
        let depth = if moves <= FULL_WIDTH_MATE_MOVES { plies } else { plies.saturating_mul(3) };
        Self { mate_moves: Some(moves), ..self.depth(depth) }
    }

    /// The same nodes and time, with a depth of at least `plies`.
    #[must_use]
    pub fn deepened_to(self, plies: u8) -> Self {
        Self { depth: self.depth.max(plies), ..self }
    }

    /// The bound on the depth, in half-moves.
    pub fn max_depth(self) -> u8 {
        self.depth
    }

    /// The most time that the search may take, if that is bounded.
    pub(crate) fn longest_ms(self) -> Option<u64> {
        (self.movetime_ms != UNLIMITED).then_some(self.movetime_ms)
    }

    /// The time from which other work may take its part, without draining a clock.
    pub(crate) fn spare_ms(self) -> u64 {
        self.movetime_ms.min(self.share_ms.map_or(UNLIMITED, |share| share.saturating_mul(2)))
    }

    /// What is left once this much time has gone to something else. A move keeps half its share.
    pub(crate) fn after_ms(self, spent: u64) -> Self {
        let movetime_ms = self.longest_ms().map_or(UNLIMITED, |it| it.saturating_sub(spent));
        let share_ms = self.share_ms.map(|share| share - spent.min(share / 2));
        Self { movetime_ms, share_ms, ..self }
    }

    pub(crate) fn wants_mate_in(self, plies: u8) -> bool {
        self.mate_moves.is_some_and(|moves| plies.div_ceil(2) <= moves)
    }

    /// The last depth at which every move is searched in full.
    pub(crate) fn full_width_depth(self) -> u8 {
        let is_short = self.share_ms.is_some() || self.nodes < FULL_WIDTH_NODES;
        if self.mate_moves.is_some_and(|moves| moves <= FULL_WIDTH_MATE_MOVES) {
            self.depth
        } else if self.depth <= FULL_WIDTH_DEPTH || !is_short {
            FULL_WIDTH_DEPTH
        } else {
            1
        }
    }
}
