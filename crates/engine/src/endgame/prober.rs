//! What a search asks about the endings that it reaches.

use std::fmt;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use kibitzer_rules::{Position, Role};

use super::allowance::Allowance;
use super::draws;
use super::tablebase::Tablebase;
use super::tables::{MAX_MEN, Metric, Tables};
use crate::ExactResult;
use crate::score::{DRAW, Score};

/// A won position is worth at least this. It is less than a rook's lead, so that the search gives
/// up nothing large only to reach a table.
const WON: Score = 480;
/// Of the evaluation, this part is added to it, which shows the way forward.
const PROGRESS_DIVISOR: Score = 4;

/// The tables that one search may use.
pub struct Sources<'a> {
    pub tablebase: Option<&'a dyn Tablebase>,
    /// Our own tables are used up to this many men.
    pub own_men: u32,
    pub allowance: Allowance<'a>,
    pub hits: AtomicU64,
}

impl Sources<'_> {
    /// Whether the root is within a few captures of four men.
    pub fn are_near(&self) -> bool {
        self.own_men == MAX_MEN
    }
}

impl fmt::Debug for Sources<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Sources").finish_non_exhaustive()
    }
}

/// One thread's knowledge of endings. Without sources it has only the rules for draws.
pub struct Prober<'a> {
    max_men: u32,
    sources: Option<(&'a Sources<'a>, Tables<'a>)>,
    /// A node asks twice: when it is entered, and when it is evaluated.
    last: (u64, Option<ExactResult>),
}

impl<'a> Prober<'a> {
    pub fn new(sources: Option<&'a Sources<'a>>) -> Self {
        let max_men = |it: &Sources| it.own_men.max(it.tablebase.map_or(0, Tablebase::max_men));
        Self {
            max_men: sources.map_or(0, max_men),
            sources: sources.map(|sources| (sources, Tables::new(&sources.allowance))),
            last: (0, None),
        }
    }

    /// Of all threads.
    pub fn hits(&self) -> u64 {
        self.sources.as_ref().map_or(0, |(sources, _)| sources.hits.load(Relaxed))
    }

    #[inline(always)]
    pub fn is_drawn(&mut self, position: &Position) -> bool {
        self.result(position) == Some(ExactResult::Draw)
    }

    /// `eval`, from any evaluation, as it is with what is known.
    #[inline(always)]
    pub fn evaluate(&mut self, position: &Position, eval: Score) -> Score {
        let won = |lead: Score| lead.max(WON + lead.max(0) / PROGRESS_DIVISOR);
        match self.result(position) {
            None => draws::scaled(position, eval),
            Some(ExactResult::Win) => won(eval),
            Some(ExactResult::Draw) => DRAW,
            Some(ExactResult::Loss) => -won(-eval),
        }
    }

    #[inline(always)]
    fn result(&mut self, position: &Position) -> Option<ExactResult> {
        if position.board().occupied().len() > self.max_men {
            return None;
        }
        if self.last.0 != position.key() {
            self.last = (position.key(), self.look_up(position));
        }
        self.last.1
    }

    #[inline(never)]
    fn look_up(&mut self, position: &Position) -> Option<ExactResult> {
        let (sources, tables) = self.sources.as_mut()?;
        if position.castling_rooks().any() {
            return None;
        }
        let is_ours = position.board().occupied().len() <= sources.own_men;
        let result = match sources.tablebase.and_then(|tablebase| tablebase.result(position)) {
            Some(result) => result,
            None if is_ours && !is_plainly_won(position) => {
                tables.value(position, Metric::Result)?.result
            }
            None => return None,
        };
        sources.hits.fetch_add(1, Relaxed);
        Some(result)
    }
}

/// A rook or queen and more against a bare king is not worth a table.
fn is_plainly_won(position: &Position) -> bool {
    let board = position.board();
    let heavy = board.by_role(Role::Rook) | board.by_role(Role::Queen);
    let is_bare = |color| !board.by_color(color).has_several();
    heavy.any()
        && board.occupied().len() > 3
        && (is_bare(position.turn()) || is_bare(!position.turn()))
}
