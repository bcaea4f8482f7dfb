//! The referee: the one way in which games are created, read and changed.

mod bots;
mod cache;
mod coach;
mod commands;
mod live;
mod metrics;
mod pool;
mod reviews;
mod timekeeper;
mod writer;

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, mpsc};
use std::time::Duration;
use std::{fmt, thread};

use kibitzer_rules::Color;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio_util::sync::CancellationToken;

use self::cache::GameCache;
pub use self::coach::Helped;
use self::commands::{Command, Message};
pub use self::live::Feed;
pub use self::metrics::Metrics;
pub use self::pool::Work;
use self::pool::WorkerPool;
use self::timekeeper::{CommittedClocks, Timekeeper};
pub use self::writer::Writer;
use crate::error::{ApiError, ArenaCode, Rule};
use crate::game::{Action, ArenaGame, GameId, Host, TokenHash};
use crate::limits::Capacity;
use crate::protocol::{Created, NewGame, View};
use crate::store::{self, Store};

/// An open database, and the referee of its games. Clones share them.
#[derive(Clone)]
pub struct Arena(Arc<Shared>);

struct Shared {
    path: PathBuf,
    host: Host,
    writer: mpsc::Sender<Message>,
    clocks: CommittedClocks,
    metrics: Arc<Metrics>,
    most_waiting: usize,
    waiting: Arc<Semaphore>,
    closing: CancellationToken,
    pools: HashMap<Work, WorkerPool>,
}

/// The owner of an arena. Dropping it finishes what was asked for, stops the clocks, and closes
/// the file, which folds the write-ahead log into it.
#[derive(Debug)]
pub struct OpenArena {
    pub arena: Arena,
    writer: Option<thread::JoinHandle<()>>,
}

impl Drop for OpenArena {
    fn drop(&mut self) {
        self.arena.0.closing.cancel();
        // These fail only if the writer has panicked, which has been reported.
        let _ = self.arena.0.writer.send(Message::Close);
        let _ = self.writer.take().map(thread::JoinHandle::join);
    }
}

impl Arena {
    /// Opens or creates the file, and takes up this kind of host's unfinished games.
    pub fn open(path: &Path, host: Host, capacity: Capacity) -> anyhow::Result<OpenArena> {
        let [most_games, most_waiting] = [capacity.live_games, capacity.waiting]
            .map(|most| (most.get() as usize).min(Semaphore::MAX_PERMITS));
        let (bot_requests, requested) = tokio::sync::mpsc::unbounded_channel();
        let (clocks, metrics) = (CommittedClocks::default(), Arc::<Metrics>::default());
        let (cache, time) =
            (GameCache::new(host, most_games), Timekeeper::new(host, clocks.clone()));
        let mut writer =
            Writer::new(Store::open(path)?, cache, time, metrics.clone(), bot_requests)?;
        writer.resume(host)?;
        let (sender, messages) = mpsc::channel();
        let arena = Self(Arc::new(Shared {
            path: path.into(),
            host,
            writer: sender,
            clocks,
            metrics,
            most_waiting,
            waiting: Arc::new(Semaphore::new(most_waiting)),
            closing: CancellationToken::new(),
            pools: WorkerPool::all(),
        }));
        tokio::spawn(bots::run(arena.clone(), requested));
        let thread = thread::Builder::new().name("writer".into());
        Ok(OpenArena {
            arena,
            writer: Some(thread.spawn(move || commands::run(writer, &messages))?),
        })
    }

    pub async fn create(&self, request: NewGame) -> Result<Created, ApiError> {
        let draft = request.draft(self.0.host)?;
        let (book, mut terms, tokens) = (draft.book(), draft.terms, draft.tokens);
        if terms.is_rated && !book.is_empty() {
            terms.has_fair_start = self.is_fair_start(draft.opening).await?;
        }
        let warnings = terms.start.warnings().to_vec();
        let id = self.write(move |writer| writer.create(terms, &book)).await?.id;
        Ok(Created { id, tokens, warnings })
    }

    /// The seat's view, once it is its turn, the game is over, or `wait` has passed.
    pub async fn view(
        &self,
        id: GameId,
        token: Option<TokenHash>,
        wait: Duration,
    ) -> Result<View, ApiError> {
        let seated = self.read(move |writer| Ok((writer.seat(id, token)?, writer.follow(id)?)));
        let (color, mut feed) = seated.await?;
        let is_due = |game: &Arc<ArenaGame>| game.turn() != Some(!color);
        if !wait.is_zero() && !is_due(&feed.borrow()) {
            let _place = self.waiting_place()?;
            let due = tokio::time::timeout(wait, feed.wait_for(is_due));
            drop(self.0.closing.run_until_cancelled(due).await);
        }
        Ok(self.view_of(&feed.borrow(), color))
    }

    pub async fn act(
        &self,
        id: GameId,
        token: Option<TokenHash>,
        action: Action,
    ) -> Result<View, ApiError> {
        let (color, game) = self
            .write(move |writer| {
                let color = writer.seat(id, token)?;
                Ok((color, writer.change(id, |game| game.act(color, &action))?))
            })
            .await?;
        Ok(self.view_of(&game, color))
    }

    pub async fn change(
        &self,
        id: GameId,
        change: impl FnOnce(&mut ArenaGame) -> Result<(), ApiError> + Send + 'static,
    ) -> Result<Arc<ArenaGame>, ApiError> {
        self.write(move |writer| writer.change(id, change)).await
    }

    pub async fn follow(&self, id: GameId) -> Result<Feed, ApiError> {
        self.read(move |writer| writer.follow(id)).await
    }

    pub async fn game(&self, id: GameId) -> Result<Arc<ArenaGame>, ApiError> {
        self.read(move |writer| writer.game(id)).await
    }

    pub fn view_of(&self, game: &ArenaGame, color: Color) -> View {
        View::new(game, color, self.time_of(game))
    }

    pub fn time_of(&self, game: &ArenaGame) -> u64 {
        self.0.clocks.time_of(game)
    }

    /// Held by each long poll and event stream.
    pub fn waiting_place(&self) -> Result<OwnedSemaphorePermit, ApiError> {
        self.0.waiting.clone().try_acquire_owned().map_err(|_| {
            let most = self.0.most_waiting;
            ArenaCode::TooMany
                .because(format!("{most} connections are waiting already."))
                .by_limit(Rule::Connections, most)
        })
    }

    pub fn closing(&self) -> &CancellationToken {
        &self.0.closing
    }

    pub fn metrics(&self) -> &Metrics {
        let waiting = self.0.most_waiting - self.0.waiting.available_permits();
        self.0.metrics.waiting.set(waiting as i64);
        &self.0.metrics
    }

    /// Runs on the writer, and answers once what it wrote is on disk.
    pub async fn write<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Writer) -> Result<T, ApiError> + Send + 'static,
    ) -> Result<T, ApiError> {
        self.send(Message::Write, work).await
    }

    /// Runs on the writer, and sees all that any process has acknowledged.
    pub async fn read<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Writer) -> Result<T, ApiError> + Send + 'static,
    ) -> Result<T, ApiError> {
        self.send(Message::Read, work).await
    }

    async fn send<T: Send + 'static>(
        &self,
        message: fn(Command) -> Message,
        work: impl FnOnce(&mut Writer) -> Result<T, ApiError> + Send + 'static,
    ) -> Result<T, ApiError> {
        let (command, answer) = Command::new(work);
        self.0.writer.send(message(command)).map_err(|_| ApiError::closing())?;
        answer.await.map_err(|_| ApiError::closing())?
    }

    /// A query over many games. It has a connection of its own, so that no move waits for it.
    pub async fn query<T: Send + 'static>(
        &self,
        work: Work,
        query: impl FnOnce(&Store) -> store::Result<T> + Send + 'static,
    ) -> Result<T, ApiError> {
        let path = self.0.path.clone();
        Ok(self.0.pools[&work].run(move || query(&Store::reader(&path)?)).await??)
    }
}

impl fmt::Debug for Arena {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Arena").field("path", &self.0.path).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests;
