//! The writer's thread. Whatever arrives during one commit shares the next, and so its one sync.

use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use tokio::sync::oneshot;

use super::writer::Writer;
use crate::error::{ApiError, ArenaCode};

/// How soon a fallen flag, or another process's move, is noticed.
const TICK: Duration = Duration::from_millis(20);
const LARGEST_BATCH: usize = 1000;

pub enum Message {
    Read(Command),
    Write(Command),
    Close,
}

/// Work for the writer, whose answer is held back until the commit has succeeded or failed.
pub struct Command(Box<dyn Job + Send>);

trait Job {
    /// Fails only if the transaction cannot go on.
    fn run(&mut self, writer: &mut Writer) -> Result<(), ApiError>;
    fn answer(self: Box<Self>, commit: Result<(), ApiError>);
}

struct Pending<T, Work> {
    work: Option<Work>,
    result: Result<T, ApiError>,
    asker: oneshot::Sender<Result<T, ApiError>>,
}

impl Command {
    pub fn new<T: Send + 'static>(
        work: impl FnOnce(&mut Writer) -> Result<T, ApiError> + Send + 'static,
    ) -> (Self, oneshot::Receiver<Result<T, ApiError>>) {
        let (asker, answer) = oneshot::channel();
        (
            Self(Box::new(Pending { work: Some(work), result: Err(ApiError::closing()), asker })),
            answer,
        )
    }
}

impl<T, Work: FnOnce(&mut Writer) -> Result<T, ApiError>> Job for Pending<T, Work> {
    fn run(&mut self, writer: &mut Writer) -> Result<(), ApiError> {
        self.result = self.work.take().expect("a command runs once")(writer);
        match &self.result {
            Err(error) if error.is(ArenaCode::Storage) => Err(error.clone()),
            _ => Ok(()),
        }
    }

    fn answer(self: Box<Self>, commit: Result<(), ApiError>) {
        // The asker may have hung up; its action stands all the same.
        let _ = self.asker.send(commit.and(self.result));
    }
}

pub fn run(mut writer: Writer, messages: &Receiver<Message>) {
    let (mut ticked, mut is_closing) = (Instant::now(), false);
    while !is_closing {
        let patience = if writer.cache.len() == 0 { Duration::MAX } else { TICK };
        let first = match messages.recv_timeout(patience) {
            Err(RecvTimeoutError::Disconnected) => return,
            first => first.ok(),
        };
        let (mut reads, mut writes) = (Vec::new(), Vec::new());
        for message in first.into_iter().chain(messages.try_iter()).take(LARGEST_BATCH) {
            match message {
                Message::Read(Command(job)) => reads.push(job),
                Message::Write(Command(job)) => writes.push(job),
                Message::Close => is_closing = true,
            }
        }

        let is_tick = ticked.elapsed() >= TICK || is_closing;
        if is_tick || !reads.is_empty() {
            let refreshed = writer.refresh();
            for mut job in reads {
                let done = refreshed.clone().and_then(|()| job.run(&mut writer));
                job.answer(done);
            }
        }
        let has_clock_work = is_tick && writer.tick();
        if is_tick {
            ticked = Instant::now();
        }
        if has_clock_work || !writes.is_empty() {
            let commit =
                writer.transaction(|writer| writes.iter_mut().try_for_each(|job| job.run(writer)));
            writes.into_iter().for_each(|job| job.answer(commit.clone()));
        }
    }
}
