//! Threads for slow work. Each kind has its own, so none waits behind another, and all yield to
//! the threads that referee.

use std::collections::HashMap;
use std::sync::Arc;
use std::thread;

use tokio::sync::{Semaphore, oneshot};

use crate::error::{ApiError, ArenaCode};
use crate::limits;

/// The top level thinks for a fixed time, so sharing a core is quicker than a queue.
const SLOW_LEVEL_THREADS: usize = 24;
const LISTING_THREADS: usize = 2;
/// A fit holds every finished game's result in memory.
const RATING_THREADS: usize = 1;
#[cfg(target_os = "linux")]
const NICENESS: i32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Work {
    /// A level that answers in a few milliseconds.
    QuickLevel,
    SlowLevel,
    Coach,
    Accuracy,
    /// A short search that a game waits for.
    Judging,
    Listing,
    Ratings,
}

pub struct WorkerPool {
    running: Arc<Semaphore>,
    admitted: Arc<Semaphore>,
}

impl WorkerPool {
    fn new(running: usize, admitted: usize) -> Self {
        Self {
            running: Arc::new(Semaphore::new(running)),
            admitted: Arc::new(Semaphore::new(admitted)),
        }
    }

    pub fn all() -> HashMap<Work, Self> {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let pool = Self::new;
        HashMap::from([
            (Work::QuickLevel, pool(cores, Semaphore::MAX_PERMITS)),
            (Work::SlowLevel, pool(cores.max(SLOW_LEVEL_THREADS), Semaphore::MAX_PERMITS)),
            (Work::Coach, pool(cores, cores + limits::WAITING_QUESTIONS)),
            (Work::Accuracy, pool(cores, Semaphore::MAX_PERMITS)),
            (Work::Judging, pool(cores, Semaphore::MAX_PERMITS)),
            (Work::Listing, pool(LISTING_THREADS, limits::LISTINGS)),
            (Work::Ratings, pool(RATING_THREADS, limits::LEADERBOARDS)),
        ])
    }

    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, ApiError> {
        let busy = || ArenaCode::TooMany.because("Too many such requests are waiting already.");
        let admitted = self.admitted.clone().try_acquire_owned().map_err(|_| busy())?;
        let running =
            self.running.clone().acquire_owned().await.map_err(|_| ApiError::closing())?;
        let (done, result) = oneshot::channel();
        let thread = thread::Builder::new().spawn(move || {
            yield_to_referee();
            let answer = work();
            // Held here, so that an asker who hangs up does not make room for more work.
            drop((admitted, running));
            let _ = done.send(answer);
        });
        thread.map_err(|_| busy())?;
        result.await.map_err(|_| ArenaCode::Unavailable.because("That could not be worked out."))
    }
}

/// Only Linux keeps a priority for each thread. Without one, moves are merely a little slower.
fn yield_to_referee() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(NICENESS);
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[tokio::test]
    async fn one_request_more_than_a_lane_admits_is_refused_at_once() {
        let pools = WorkerPool::all();
        let questions = pools[&Work::Coach].running.available_permits() + 1024;
        for (work, most) in [(Work::Coach, questions), (Work::Listing, 1000), (Work::Ratings, 32)] {
            // With every thread taken, those that are admitted can only wait.
            let WorkerPool { running, .. } = &pools[&work];
            let _taken = running.try_acquire_many(running.available_permits() as u32).unwrap();
            let mut asked = Vec::from_iter((0..=most).map(|_| Box::pin(pools[&work].run(|| ()))));
            let refused = asked.iter_mut().position(|it| it.now_or_never().is_some());
            assert_eq!(refused, Some(most), "{work:?}");
        }
    }

    #[tokio::test]
    async fn requests_take_their_turns_and_one_that_hangs_up_is_not_worked_on() {
        let pool = WorkerPool::new(1, 3);
        let taken = pool.running.try_acquire().unwrap();
        let (worked, order) = std::sync::mpsc::channel();
        let ask = |name| {
            let worked = worked.clone();
            let mut asked = Box::pin(pool.run(move || worked.send(name).unwrap()));
            assert!((&mut asked).now_or_never().is_none(), "{name} waits");
            asked
        };
        let [first, gone, second] = ["first", "gone", "second"].map(ask);
        drop(gone);
        let third = ask("third");
        drop(taken);
        tokio::try_join!(third, second, first).unwrap();
        assert_eq!(Vec::from_iter(order.try_iter()), ["first", "second", "third"]);
    }
}
