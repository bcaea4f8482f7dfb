//! The desk's thread. Whatever arrives during one commit shares the next, and so its one sync.

use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use tokio::sync::oneshot;

use super::Desk;
use crate::fault::{ArenaCode, Fault};

/// How soon a fallen flag, or another process's move, is noticed.
const TICK: Duration = Duration::from_millis(20);
const LARGEST_BATCH: usize = 1000;

pub enum Message {
    Read(Errand),
    Write(Errand),
    Close,
}

/// Work for the desk, whose answer is held back until the commit has succeeded or failed.
pub struct Errand(Box<dyn Job + Send>);

trait Job {
    /// Fails only if the transaction cannot go on.
    fn run(&mut self, desk: &mut Desk) -> Result<(), Fault>;
    fn answer(self: Box<Self>, commit: Result<(), Fault>);
}

struct Pending<T, Work> {
    work: Option<Work>,
    result: Result<T, Fault>,
    asker: oneshot::Sender<Result<T, Fault>>,
}

impl Errand {
    pub fn new<T: Send + 'static>(
        work: impl FnOnce(&mut Desk) -> Result<T, Fault> + Send + 'static,
    ) -> (Self, oneshot::Receiver<Result<T, Fault>>) {
        let (asker, answer) = oneshot::channel();
        (Self(Box::new(Pending { work: Some(work), result: Err(Fault::closing()), asker })), answer)
    }
}

impl<T, Work: FnOnce(&mut Desk) -> Result<T, Fault>> Job for Pending<T, Work> {
    fn run(&mut self, desk: &mut Desk) -> Result<(), Fault> {
        self.result = self.work.take().expect("an errand runs once")(desk);
        match &self.result {
            Err(fault) if fault.is(ArenaCode::Storage) => Err(fault.clone()),
            _ => Ok(()),
        }
    }

    fn answer(self: Box<Self>, commit: Result<(), Fault>) {
        // The asker may have hung up; its action stands all the same.
        let _ = self.asker.send(commit.and(self.result));
    }
}

pub fn run(mut desk: Desk, messages: &Receiver<Message>) {
    let (mut ticked, mut is_closing) = (Instant::now(), false);
    while !is_closing {
        let patience = if desk.is_empty() { Duration::MAX } else { TICK };
        let first = match messages.recv_timeout(patience) {
            Err(RecvTimeoutError::Disconnected) => return,
            first => first.ok(),
        };
        let (mut reads, mut writes) = (Vec::new(), Vec::new());
        for message in first.into_iter().chain(messages.try_iter()).take(LARGEST_BATCH) {
            match message {
                Message::Read(Errand(job)) => reads.push(job),
                Message::Write(Errand(job)) => writes.push(job),
                Message::Close => is_closing = true,
            }
        }

        let is_tick = ticked.elapsed() >= TICK || is_closing;
        if is_tick || !reads.is_empty() {
            let refreshed = desk.refresh();
            for mut job in reads {
                let done = refreshed.clone().and_then(|()| job.run(&mut desk));
                job.answer(done);
            }
        }
        let has_chores = is_tick && desk.tick();
        if is_tick {
            ticked = Instant::now();
        }
        if has_chores || !writes.is_empty() {
            let commit =
                desk.transaction(|desk| writes.iter_mut().try_for_each(|job| job.run(desk)));
            writes.into_iter().for_each(|job| job.answer(commit.clone()));
        }
    }
}
