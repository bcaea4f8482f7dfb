//! Searching without the GIL, in a way that Ctrl-C can end.
//!
//! Python runs its signal handlers only when it is asked to. So the caller's thread waits and asks,
//! while another one searches, which also gives the search a stack that is large enough.

use std::cell::Cell;
use std::panic::resume_unwind;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use kibitzer_coach::Coach;
use kibitzer_engine::Engine;
use kibitzer_rules::Refusal;
use pyo3::prelude::*;

use crate::boundary::Result;

const SIGNALS_EVERY: Duration = Duration::from_millis(50);

thread_local! {
    /// Making a coach takes as long as a small search, and no answer depends on an earlier one.
    static IDLE: Cell<Option<(Coach, Interruption)>> = const { Cell::new(None) };
}

#[derive(Clone, Default)]
pub struct Interruption(Arc<AtomicBool>);

impl Interruption {
    /// Once the caller is interrupted, this unwinds the worker's thread, without a panic's message.
    pub fn check(&self) {
        if self.0.load(Relaxed) {
            resume_unwind(Box::new(()));
        }
    }

    /// A search reads its clock every thousand nodes, which is the moment to check. The clock stands
    /// still, so that no result depends on the time.
    pub fn engine(&self) -> Engine {
        let interruption = self.clone();
        Engine::new(move || {
            interruption.check();
            0
        })
    }
}

/// Does `work` with a coach for a learner with this rating.
pub fn run<T: Send>(
    py: Python,
    rating: Option<u16>,
    work: impl FnOnce(&mut Coach, &Interruption) -> std::result::Result<T, Refusal> + Send,
) -> Result<T> {
    py.detach(|| {
        let (coach, interruption) = IDLE.take().unwrap_or_else(|| {
            let interruption = Interruption::default();
            (Coach::new(interruption.engine()), interruption)
        });
        let mut coach = coach.for_rating(rating);
        let answer = wait_for(|| work(&mut coach, &interruption), &interruption)?;
        IDLE.set(Some((coach, interruption)));
        Ok(answer?)
    })
}

fn wait_for<T: Send>(work: impl FnOnce() -> T + Send, interruption: &Interruption) -> PyResult<T> {
    thread::scope(|scope| {
        let (alive, ended) = mpsc::channel::<()>();
        let builder = thread::Builder::new().stack_size(Engine::STACK_BYTES);
        let worker = builder.spawn_scoped(scope, move || {
            let _alive = alive;
            work()
        })?;
        while ended.recv_timeout(SIGNALS_EVERY) == Err(RecvTimeoutError::Timeout) {
            if let Some(Err(exception)) = Python::try_attach(|py| py.check_signals()) {
                interruption.0.store(true, Relaxed);
                drop(worker.join());
                return Err(exception);
            }
        }
        Ok(worker.join().unwrap_or_else(|panic| resume_unwind(panic)))
    })
}
