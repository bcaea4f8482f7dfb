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
use kibitzer_players::human::Predictor;
use kibitzer_players::{HumanPlayer, Style};
use kibitzer_rules::Refusal;
use pyo3::prelude::*;

use crate::boundary::Result;

const SIGNALS_EVERY: Duration = Duration::from_millis(50);

thread_local! {
    /// Making an engine takes as long as a small search, and no answer depends on an earlier one.
    static IDLE: Cell<Worker> = Cell::default();
}

/// What one of Python's threads searches with. Each part is made when it is first needed.
#[derive(Default)]
pub struct Worker {
    pub interruption: Interruption,
    coach: Option<Coach>,
    predictor: Option<Predictor>,
    /// With its rating.
    opponent: Option<(u16, HumanPlayer)>,
}

impl Worker {
    /// For a learner with this rating.
    pub fn coach(&mut self, rating: Option<u16>) -> &mut Coach {
        let coach = self.coach.take().unwrap_or_else(|| Coach::new(self.interruption.engine()));
        self.coach.insert(coach.for_rating(rating))
    }

    pub fn predictor(&mut self) -> &mut Predictor {
        self.predictor.get_or_insert_default()
    }

    pub fn opponent(&mut self, rating: u16) -> &mut HumanPlayer {
        self.opponent.take_if(|(kept, _)| *kept != rating);
        let new = || (rating, HumanPlayer::new(Style::of(rating), &self.interruption.engine()));
        &mut self.opponent.get_or_insert_with(new).1
    }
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

/// A worker that is interrupted is not used again.
pub fn run<T: Send>(
    py: Python,
    work: impl FnOnce(&mut Worker) -> std::result::Result<T, Refusal> + Send,
) -> Result<T> {
    py.detach(|| {
        let mut worker = IDLE.take();
        let interruption = worker.interruption.clone();
        let answer = wait_for(|| work(&mut worker), &interruption)?;
        IDLE.set(worker);
        Ok(answer?)
    })
}

fn wait_for<T: Send>(work: impl FnOnce() -> T + Send, interruption: &Interruption) -> PyResult<T> {
    thread::scope(|scope| {
        let (alive, ended) = mpsc::channel::<()>();
        let builder = thread::Builder::new().stack_size(Engine::STACK_BYTES);
        let searching = builder.spawn_scoped(scope, move || {
            let _alive = alive;
            work()
        })?;
        while ended.recv_timeout(SIGNALS_EVERY) == Err(RecvTimeoutError::Timeout) {
            if let Some(Err(exception)) = Python::try_attach(|py| py.check_signals()) {
                interruption.0.store(true, Relaxed);
                drop(searching.join());
                return Err(exception);
            }
        }
        Ok(searching.join().unwrap_or_else(|panic| resume_unwind(panic)))
    })
}
