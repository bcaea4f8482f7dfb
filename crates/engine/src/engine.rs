//! The engine's hash table and threads, and the ways to ask it.

use std::fmt;
use std::sync::Arc;

use kibitzer_rules::{Game, Move, Position};

use crate::search::{self, MoveScore, Pass, Progress, Query, ThreadData};
use crate::timeman::Clock;
use crate::tt::TranspositionTable;
use crate::{Analysis, Evaluator, ExactResult, Limits, Network, Tablebase, endgame, with_tables};

/// Small enough for a phone, and quick to clear.
const DEFAULT_HASH_MB: usize = 2;

/// Searches positions at full strength. It remembers earlier searches, which makes the next one
/// quicker, until it is [cleared](Self::clear).
pub struct Engine {
    clock: Arc<Clock>,
    tt: TranspositionTable,
    evaluator: Evaluator,
    network: Network,
    tablebase: Option<Arc<dyn Tablebase>>,
    /// One for each thread.
    pub(crate) threads: Vec<ThreadData>,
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
    /// A stack that is large enough for any search, for a caller that starts a thread for it.
    pub const STACK_BYTES: usize = search::STACK_BYTES;

    /// An engine with one thread and a 2 MB hash table. It reads the time from `now_ms`, in
    /// milliseconds since any fixed moment.
    pub fn new(now_ms: impl Fn() -> u64 + Send + Sync + 'static) -> Self {
        Self::with_parts(Arc::new(now_ms), DEFAULT_HASH_MB, Evaluator::Nnue, Network::default())
    }

    /// An engine like a [new](Self::new) one, which has this one's clock and network, and uses `evaluator`.
    #[must_use]
    pub fn fresh(&self, evaluator: Evaluator) -> Self {
        Self::with_parts(Arc::clone(&self.clock), DEFAULT_HASH_MB, evaluator, self.network.clone())
    }

    pub(crate) fn with_parts(
        clock: Arc<Clock>,
        hash_mb: usize,
        evaluator: Evaluator,
        network: Network,
    ) -> Self {
        let threads = vec![ThreadData::new(evaluator, &network)];
        Self {
            clock,
            tt: TranspositionTable::new(hash_mb),
            evaluator,
            network,
            tablebase: None,
            threads,
        }
    }

    /// Replaces the hash table with an empty one. After an error the old one stays.
    pub fn set_hash_mb(&mut self, megabytes: usize) -> Result<(), ResourceError> {
        if !(1..=Self::MAX_HASH_MB).contains(&megabytes) {
            return Err(ResourceError::HashSize);
        }
        self.tt.resize(megabytes).ok_or(ResourceError::OutOfMemory(megabytes))
    }

    /// Sets how many threads search. With more than one, results differ from run to run.
    pub fn set_threads(&mut self, threads: usize) -> Result<(), ResourceError> {
        if !(1..=Self::MAX_THREADS).contains(&threads) {
            return Err(ResourceError::Threads);
        }
        self.threads.resize_with(threads, || ThreadData::new(self.evaluator, &self.network));
        Ok(())
    }

    /// Chooses the evaluation, which is the network at first. A change forgets every earlier search.
    pub fn set_evaluator(&mut self, evaluator: Evaluator) {
        if std::mem::replace(&mut self.evaluator, evaluator) != evaluator {
            self.start_afresh();
        }
    }

    /// Evaluates with `network` from now on, and forgets every earlier search.
    pub fn set_network(&mut self, network: Network) {
        self.network = network;
        self.start_afresh();
    }

    fn start_afresh(&mut self) {
        self.tt.clear();
        self.threads.fill_with(|| ThreadData::new(self.evaluator, &self.network));
    }

    /// Sets or removes tables beyond the engine's own, and forgets every earlier search.
    pub fn set_tablebase(&mut self, tablebase: Option<Arc<dyn Tablebase>>) {
        self.tablebase = tablebase;
        self.clear();
    }

    /// The tables that were [set](Self::set_tablebase), for another engine to share.
    pub fn tablebase(&self) -> Option<Arc<dyn Tablebase>> {
        self.tablebase.clone()
    }

    /// The result for the side to move, where tables have it. It allows for the fifty-move rule.
    /// The first question about an ending of four men takes up to half a second.
    ///
    /// ```
    /// # use kibitzer_engine::{Engine, ExactResult};
    /// # use kibitzer_rules::Start;
    /// let start = Start::from_fen("8/4k3/8/4K3/4P3/8/8/8 b - -", false)?;
    /// assert_eq!(Engine::default().exact_result(start.position()), Some(ExactResult::Loss));
    /// # Ok::<(), kibitzer_rules::FenError>(())
    /// ```
    pub fn exact_result(&self, position: &Position) -> Option<ExactResult> {
        endgame::exact_result(position, self.tablebase.as_deref())
    }

    /// Forgets every earlier search.
    pub fn clear(&mut self) {
        self.tt.clear();
        self.threads.iter_mut().for_each(ThreadData::clear);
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
        let mut query = Query::new(game.positions(), limits);
        query.lines = lines;
        self.search(query, &mut |progress| report(&progress.analysis)).analysis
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
        let mut query = Query::new(positions, limits);
        (query.lines, query.root_moves) = (lines, moves);
        self.search(query, &mut |_| {}).analysis
    }

    /// The most general search, with a report after each depth.
    pub fn search(&mut self, query: Query, report: &mut dyn FnMut(&Progress)) -> Progress {
        self.tt.begin_search();
        let parts = (&self.tt, &mut self.threads[..]);
        with_tables::search(query, parts, self.tablebase.as_deref(), &*self.clock, report)
    }

    /// For each of `passes`, a score for each of the query's [moves](Query::legal_root_moves), in
    /// their order. Once a limit is met, the remaining moves keep their earlier scores. It uses no
    /// endgame table.
    pub fn score_moves(&mut self, query: Query, passes: &[Pass]) -> Vec<Vec<MoveScore>> {
        self.tt.begin_search();
        search::score_moves((&query, passes), (&self.tt, &mut self.threads[0]), &*self.clock)
    }

    pub(crate) fn now_ms(&self) -> u64 {
        (self.clock)()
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
        f.debug_struct("Engine").field("threads", &self.threads.len()).finish_non_exhaustive()
    }
}
