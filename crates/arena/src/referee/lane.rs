//! Threads for slow work. Each kind has its own, so none waits behind another, and all yield to
//! the threads that referee.

use std::collections::HashMap;
use std::sync::Arc;
use std::thread;

use tokio::sync::{Semaphore, oneshot};

use crate::fault::{ArenaCode, Fault};
use crate::limits;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Work {
    /// A level that answers in a few milliseconds.
    QuickLevel,
    SlowLevel,
    Coach,
    Accuracy,
    Listing,
    Ratings,
}

pub struct Lane {
    running: Arc<Semaphore>,
    admitted: Arc<Semaphore>,
}

impl Lane {
    pub fn all() -> HashMap<Work, Self> {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let lane = |running, admitted| Self {
            running: Arc::new(Semaphore::new(running)),
            admitted: Arc::new(Semaphore::new(admitted)),
        };
        HashMap::from([
            (Work::QuickLevel, lane(cores, Semaphore::MAX_PERMITS)),
            // The top level thinks for a fixed time, so sharing a core is quicker than a queue.
            (Work::SlowLevel, lane(cores.max(24), Semaphore::MAX_PERMITS)),
            (Work::Coach, lane(cores, limits::QUESTIONS)),
            (Work::Accuracy, lane(cores, Semaphore::MAX_PERMITS)),
            (Work::Listing, lane(2, 1000)),
            (Work::Ratings, lane(1, 32)),
        ])
    }

    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Fault> {
        let busy = || ArenaCode::TooMany.because("Too many such requests are waiting already.");
        let admitted = self.admitted.clone().try_acquire_owned().map_err(|_| busy())?;
        let running = self.running.clone().acquire_owned().await.map_err(|_| Fault::closing())?;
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
    let _ = rustix::process::nice(5);
}
