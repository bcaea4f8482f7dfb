//! The search. Every thread deepens the same root, and they help each other only through the
//! transposition table (Lazy SMP).

mod history;
mod margins;
mod mate_threat;
mod move_loop;
mod move_scores;
mod movepick;
mod node;
mod pruning;
mod query;
mod quiescence;
mod root;
mod searcher;
mod thread_data;
pub(crate) mod tuned;

use std::thread;

use kibitzer_rules::cpu::{self, Cpu, Task};

use self::move_scores::Scoring;
pub use self::move_scores::{MoveScore, Pass};
pub use self::query::{Progress, Query};
use self::root::Root;
use self::searcher::Searcher;
pub(crate) use self::thread_data::ThreadData;
use crate::timeman::{Clock, SharedState, Signals, StopHelpers, TimeManager};
use crate::tt::TranspositionTable;

/// Enough for the longest line, in a debug build too.
pub(crate) const STACK_BYTES: usize = 8 << 20;

/// Searches with one thread for each of `threads`. The calling one keeps the limits and reports.
pub(crate) fn run(
    query: &Query,
    (tt, threads): (&TranspositionTable, &mut [ThreadData]),
    clock: &Clock,
    report: &mut dyn FnMut(&Progress),
) -> Progress {
    let (shared, no_signals) = (&SharedState::default(), &Signals::default());
    let (data, helpers) = threads.split_first_mut().expect("an engine has a thread");
    let timeman =
        TimeManager::main(query.limits, clock, query.signals.unwrap_or(no_signals), shared);
    let main = Worker { query, tt, data, timeman, report };
    if helpers.is_empty() {
        return cpu::dispatch(main);
    }
    thread::scope(|scope| {
        for data in helpers {
            let help = move || {
                let timeman = TimeManager::helper(clock, shared);
                cpu::dispatch(Worker { query, tt, data, timeman, report: &mut |_| {} })
            };
            // A helper that the system refuses only makes the search slower.
            drop(thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, help));
        }
        let _stop_helpers = StopHelpers(shared);
        cpu::dispatch(main)
    })
}

/// Scores the moves on the calling thread.
pub(crate) fn score_moves(
    (query, passes): (&Query, &[Pass]),
    (tt, data): (&TranspositionTable, &mut ThreadData),
    clock: &Clock,
) -> Vec<Vec<MoveScore>> {
    let (shared, no_signals) = (&SharedState::default(), &Signals::default());
    let timeman =
        TimeManager::main(query.limits, clock, query.signals.unwrap_or(no_signals), shared);
    cpu::dispatch(Scoring { query, passes, tt, data, timeman })
}

struct Worker<'a> {
    query: &'a Query<'a>,
    tt: &'a TranspositionTable,
    data: &'a mut ThreadData,
    timeman: TimeManager<'a>,
    report: &'a mut dyn FnMut(&Progress),
}

impl Task for Worker<'_> {
    type Output = Progress;

    fn run(self, cpu: impl Cpu) -> Progress {
        let Self { query, tt, data, timeman, report } = self;
        Root::new(Searcher::new(cpu, query, (tt, data), timeman), query).deepen(report)
    }
}
