//! The engine's memory and threads, and the ways to ask it.

use std::fmt;

use kibitzer_rules::{Game, Move, Position};

use crate::budget::{Clock, Signals};
use crate::search::{self, Evaluator, Memory, Progress, Query, Table};
use crate::{Analysis, Limits};

/// Small enough for a phone, and quick to clear.
const SMALL_TABLE_MB: usize = 2;

/// Searches positions and plays games. It remembers earlier searches, which makes the next one
/// quicker, until it is [cleared](Self::clear).
pub struct Engine {
    clock: Box<Clock>,
    table: Table,
    evaluator: Evaluator,
    /// One for each thread.
    pub(crate) memories: Vec<Memory>,
}

/// A size that the engine cannot have.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ResourceError {
    /// The hash table's size is out of range.
    #[error("the hash table takes from 1 to {} MB", Engine::MAX_HASH_MB)]
    HashSize,
    /// The system refused the memory.
    #[error("there is not enough memory for a hash table of {0} MB")]
    OutOfMemory(usize),
    /// The number of threads is out of range.
    #[error("the search takes from 1 to {} threads", Engine::MAX_THREADS)]
    Threads,
}

impl Engine {
    /// The largest hash table.
    pub const MAX_HASH_MB: usize = 65_536;
    /// The most threads.
    pub const MAX_THREADS: usize = 256;

    /// An engine with one thread and a 2 MB hash table. It reads the time from `now_ms`, in
    /// milliseconds since any fixed moment.
    pub fn new(now_ms: impl Fn() -> u64 + Send + Sync + 'static) -> Self {
        Self::with_hash(now_ms, SMALL_TABLE_MB)
    }

    pub(crate) fn with_hash(
        now_ms: impl Fn() -> u64 + Send + Sync + 'static,
        megabytes: usize,
    ) -> Self {
        Self {
            clock: Box::new(now_ms),
            table: Table::new(megabytes),
            evaluator: Evaluator::Network,
            memories: vec![Memory::new(Evaluator::Network)],
        }
    }

    /// Replaces the hash table with an empty one. After an error the old one stays.
    pub fn set_hash_mb(&mut self, megabytes: usize) -> Result<(), ResourceError> {
        if !(1..=Self::MAX_HASH_MB).contains(&megabytes) {
            return Err(ResourceError::HashSize);
        }
        self.table.resize(megabytes).ok_or(ResourceError::OutOfMemory(megabytes))
    }

    /// Sets how many threads search. With more than one, results differ from run to run.
    pub fn set_threads(&mut self, threads: usize) -> Result<(), ResourceError> {
        if !(1..=Self::MAX_THREADS).contains(&threads) {
            return Err(ResourceError::Threads);
        }
        self.memories.resize_with(threads, || Memory::new(self.evaluator));
        Ok(())
    }

    /// Chooses the evaluation, which is the network at first. A change forgets every earlier search.
    pub fn set_evaluator(&mut self, evaluator: Evaluator) {
        if std::mem::replace(&mut self.evaluator, evaluator) != evaluator {
            self.table.clear();
            self.memories.fill_with(|| Memory::new(evaluator));
        }
    }

    /// Forgets every earlier search.
    pub fn clear(&mut self) {
        self.table.clear();
        self.memories.iter_mut().for_each(Memory::clear);
    }

    /// The `lines` best lines from the game's current position, knowing which positions would
    /// repeat. On one thread and without a time limit, a new engine always gives the same result.
    pub fn analyse(&mut self, game: &Game, limits: Limits, lines: usize) -> Analysis {
        self.analyse_live(game, limits, lines, |_| {})
    }

    /// [`analyse`](Self::analyse), with a report after each depth.
    pub fn analyse_live(
        &mut self,
        game: &Game,
        limits: Limits,
        lines: usize,
        mut report: impl FnMut(&Analysis),
    ) -> Analysis {
        self.search_game(game, limits, lines, 0, &mut |progress| report(&progress.analysis))
    }

    /// The `lines` best lines that begin with one of `moves`, from the last of `positions`. The
    /// others are the game before it. With no such legal move, there are no lines.
    pub fn analyse_among(
        &mut self,
        positions: &[Position],
        moves: &[Move],
        limits: Limits,
        lines: usize,
    ) -> Analysis {
        if positions.is_empty() || moves.is_empty() {
            return Analysis::default();
        }
        let (lines, signals) = (lines.max(1), &Signals::default());
        let query = Query { positions, limits, lines, only: moves, seed: 0, signals };
        self.search(query, &mut |_| {}).analysis
    }

    pub(crate) fn now_ms(&self) -> u64 {
        (self.clock)()
    }

    pub(crate) fn search_game(
        &mut self,
        game: &Game,
        limits: Limits,
        lines: usize,
        seed: u64,
        report: &mut dyn FnMut(&Progress),
    ) -> Analysis {
        let (positions, signals) = (game.positions(), &Signals::default());
        let query = Query { positions, limits, lines: lines.max(1), only: &[], seed, signals };
        self.search(query, report).analysis
    }

    pub(crate) fn search(&mut self, query: Query, report: &mut dyn FnMut(&Progress)) -> Progress {
        let query = Query { limits: query.limits.fitted_to(query.position()), ..query };
        if query.limits.handicap().is_some() {
            // A level starts afresh on one thread, so that its strength owes nothing to settings
            // or earlier searches, and its mistakes stay out of later ones.
            let (table, memories) =
                (&Table::new(SMALL_TABLE_MB), &mut [Memory::new(Evaluator::NamedTerms)]);
            return search::run(&query, (table, memories), &self.clock, report);
        }
        self.table.begin_search();
        search::run(&query, (&self.table, &mut self.memories), &self.clock, report)
    }
}

/// [`Engine::new`] with this machine's clock, which WebAssembly does not have.
#[cfg(not(target_family = "wasm"))]
impl Default for Engine {
    fn default() -> Self {
        let began = std::time::Instant::now();
        Self::new(move || began.elapsed().as_millis() as u64)
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").field("threads", &self.memories.len()).finish_non_exhaustive()
    }
}
