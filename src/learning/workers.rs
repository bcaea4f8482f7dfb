//! Work on all cores, whose results come in order.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::sync::mpsc;

use kibitzer_engine::Engine;
use kibitzer_learn::{Effort, Tutor};

/// So many jobs for each core are under way, so that a slow one leaves none idle.
const JOBS_A_CORE: usize = 8;

thread_local! {
    /// A run has one effort.
    static TUTOR: RefCell<Option<Tutor>> = const { RefCell::new(None) };
}

/// Gives `take` the result of each job, until it answers false. Only a few jobs are in memory at once.
pub fn in_order<J: Send + 'static, R: Send + 'static>(
    jobs: impl Iterator<Item = anyhow::Result<J>>,
    effort: Effort,
    work: impl Fn(&mut Tutor, J) -> anyhow::Result<R> + Copy + Send + 'static,
    mut take: impl FnMut(R) -> anyhow::Result<bool>,
) -> anyhow::Result<()> {
    let mut started = jobs.map(|job| {
        let ((sender, receiver), job) = (mpsc::channel(), job?);
        rayon::spawn_fifo(move || {
            let new = || Tutor::new(Engine::default()).with_effort(effort);
            // Nobody listens once enough has been taken.
            let _ = sender.send(TUTOR.with_borrow_mut(|it| work(it.get_or_insert_with(new), job)));
        });
        anyhow::Ok(receiver)
    });
    let ahead = JOBS_A_CORE * rayon::current_num_threads();
    let mut waiting = VecDeque::from_iter(started.by_ref().take(ahead));
    while let Some(next) = waiting.pop_front()
        && take(next?.recv()??)?
    {
        waiting.extend(started.next());
    }
    Ok(())
}
