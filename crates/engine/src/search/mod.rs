//! The search. Every thread deepens the same root, and they help each other only through the
//! table (Lazy SMP).

mod branches;
mod cornered;
pub(crate) mod exchange;
mod history;
mod margins;
mod node;
mod pages;
mod picker;
mod quiescence;
mod root;
mod shortcuts;
mod table;
mod tree;
pub(crate) mod tuned;

use std::thread;

use kibitzer_rules::cpu::{self, Cpu, Task};
use kibitzer_rules::{Move, Position};

use self::history::History;
use self::root::Root;
pub(crate) use self::table::Table;
use self::tree::Tree;
use self::tuned::Margins;
use crate::budget::{Budget, Clock, Dismissal, Signals, Team};
use crate::eval::PawnCache;
use crate::network::Accumulators;
use crate::score::{MAX_EVAL, Score, is_mate};
use crate::{Analysis, Limits};

/// Enough for the longest line, in a debug build too.
pub(crate) const STACK_BYTES: usize = 8 << 20;
/// Of the network's scores: the scale that puts their winning chances near lichess's.
const REPORTED_PERCENT: Score = 145;

/// What judges positions in a search. Levels 1 to 9 always use the named terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Evaluator {
    /// The neural network.
    Network,
    /// The sum of a [`Breakdown`](crate::Breakdown).
    NamedTerms,
}

/// What one thread keeps from search to search.
pub(crate) struct Memory {
    history: History,
    pawns: PawnCache,
    /// None where the named terms evaluate.
    network: Option<Accumulators>,
    pub margins: Margins,
}

impl Memory {
    pub fn new(evaluator: Evaluator) -> Self {
        let (network, margins) = match evaluator {
            Evaluator::Network => (Some(Accumulators::default()), Margins::NETWORK),
            Evaluator::NamedTerms => (None, Margins::NAMED_TERMS),
        };
        Self { history: History::default(), pawns: PawnCache::default(), network, margins }
    }

    /// The search's margins suit the named terms' scale, so the network keeps to it. But it is
    /// flatter about material than they are, and would report an extra pawn as 80 or less.
    fn reported(&self, score: Score) -> Score {
        match self.network {
            Some(_) if !is_mate(score) => {
                (score * REPORTED_PERCENT / 100).clamp(-MAX_EVAL, MAX_EVAL)
            }
            _ => score,
        }
    }

    /// The evaluations' caches stay: they change no result.
    pub fn clear(&mut self) {
        self.history = History::default();
    }
}

pub(crate) struct Query<'a> {
    /// The game so far, the position to search last.
    pub positions: &'a [Position],
    pub limits: Limits,
    pub lines: usize,
    /// The moves to choose from; every legal move if empty.
    pub only: &'a [Move],
    /// Chooses a playing level's blind spots.
    pub seed: u64,
    pub signals: &'a Signals,
}

impl Query<'_> {
    pub fn position(&self) -> &Position {
        &self.positions[self.positions.len() - 1]
    }

    fn candidates(&self) -> Vec<Move> {
        let legal = self.position().legal_moves().into_iter();
        legal.filter(|mv| self.only.is_empty() || self.only.contains(mv)).collect()
    }
}

/// A search so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Progress {
    pub analysis: Analysis,
    pub deepest_ply: usize,
    pub elapsed_ms: u64,
    /// In thousandths.
    pub table_fullness: usize,
}

/// Searches with one thread for each of `memories`. The calling one keeps the limits and reports.
pub(crate) fn run(
    query: &Query,
    (table, memories): (&Table, &mut [Memory]),
    clock: &Clock,
    report: &mut dyn FnMut(&Progress),
) -> Progress {
    let team = &Team::default();
    let (memory, helpers) = memories.split_first_mut().expect("an engine has a thread");
    let budget = Budget::leading(query.limits, clock, query.signals, team);
    let leader = Worker { query, table, memory, budget, report };
    if helpers.is_empty() {
        return cpu::dispatch(leader);
    }
    thread::scope(|scope| {
        for memory in helpers {
            let help = move || {
                let budget = Budget::helping(clock, team);
                cpu::dispatch(Worker { query, table, memory, budget, report: &mut |_| {} })
            };
            // A helper that the system refuses only makes the search slower.
            drop(thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, help));
        }
        let _dismissal = Dismissal(team);
        cpu::dispatch(leader)
    })
}

struct Worker<'a> {
    query: &'a Query<'a>,
    table: &'a Table,
    memory: &'a mut Memory,
    budget: Budget<'a>,
    report: &'a mut dyn FnMut(&Progress),
}

impl Task for Worker<'_> {
    type Output = Progress;

    fn run(self, cpu: impl Cpu) -> Progress {
        let Self { query, table, memory, budget, report } = self;
        let mind = query.limits.handicap().and_then(|it| it.mind(query.positions, query.seed));
        Root::new(Tree::new(cpu, query.positions, (table, memory), budget, mind), query)
            .deepen(report)
    }
}
