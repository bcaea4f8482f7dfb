//! The referee: the one way in which games are created, read and changed.

mod batches;
mod coach;
mod desk;
mod lane;
mod levels;
mod live;
mod metrics;

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, mpsc};
use std::time::Duration;
use std::{fmt, thread};

use kibitzer_rules::Color;
use rusqlite::Connection;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, watch};
use tokio_util::sync::CancellationToken;

use self::batches::{Errand, Message};
pub use self::coach::Helped;
pub use self::desk::Desk;
use self::lane::Lane;
pub use self::lane::Work;
pub use self::metrics::Metrics;
use crate::fault::{ArenaCode, Fault};
use crate::limits::Capacity;
use crate::protocol::{Created, NewGame, View};
use crate::store::{self, hosts::HostClocks};
use crate::table::{Action, GameId, Host, Table, TokenHash};

/// A game as it is on disk, and as it changes.
pub type Feed = watch::Receiver<Arc<Table>>;

/// An open database, and the referee of its games. Clones share them.
#[derive(Clone)]
pub struct Arena(Arc<Shared>);

struct Shared {
    path: PathBuf,
    host: Host,
    desk: mpsc::Sender<Message>,
    clocks: Arc<Mutex<HostClocks>>,
    metrics: Arc<Metrics>,
    most_waiting: usize,
    waiting: Arc<Semaphore>,
    closing: CancellationToken,
    lanes: HashMap<Work, Lane>,
}

/// The owner of an arena. Dropping it finishes what was asked for, stops the clocks, and closes
/// the file, which folds the write-ahead log into it.
#[derive(Debug)]
pub struct Opened {
    pub arena: Arena,
    desk: Option<thread::JoinHandle<()>>,
}

impl Drop for Opened {
    fn drop(&mut self) {
        self.arena.0.closing.cancel();
        // These fail only if the desk has panicked, which has been reported.
        let _ = self.arena.0.desk.send(Message::Close);
        let _ = self.desk.take().map(thread::JoinHandle::join);
    }
}

impl Arena {
    /// Opens or creates the file, and takes up this kind of host's unfinished games.
    pub fn open(path: &Path, host: Host, capacity: Capacity) -> anyhow::Result<Opened> {
        let [most_games, most_waiting] = [capacity.live_games, capacity.waiting]
            .map(|most| (most.get() as usize).min(Semaphore::MAX_PERMITS));
        let (summons, summoned) = tokio::sync::mpsc::unbounded_channel();
        let desk = Desk::new(store::open(path)?, host, most_games, summons)?;
        let (sender, messages) = mpsc::channel();
        let arena = Self(Arc::new(Shared {
            path: path.into(),
            host,
            desk: sender,
            clocks: desk.shown_clocks.clone(),
            metrics: desk.metrics.clone(),
            most_waiting,
            waiting: Arc::new(Semaphore::new(most_waiting)),
            closing: CancellationToken::new(),
            lanes: Lane::all(),
        }));
        tokio::spawn(levels::answer_summons(arena.clone(), summoned));
        let thread = thread::Builder::new().name("desk".into());
        Ok(Opened { arena, desk: Some(thread.spawn(move || batches::run(desk, &messages))?) })
    }

    pub async fn create(&self, request: NewGame) -> Result<Created, Fault> {
        let (terms, tokens) = request.terms(self.0.host)?;
        let warnings = terms.start.warnings().to_vec();
        Ok(Created { id: self.write(|desk| desk.create(terms)).await?, tokens, warnings })
    }

    /// The seat's view, once it is its turn, the game is over, or `wait` has passed.
    pub async fn view(
        &self,
        id: GameId,
        token: Option<TokenHash>,
        wait: Duration,
    ) -> Result<View, Fault> {
        let seated = self.read(move |desk| Ok((desk.seat(id, token)?, desk.follow(id)?)));
        let (color, mut feed) = seated.await?;
        let is_due = |table: &Arc<Table>| table.turn() != Some(!color);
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
    ) -> Result<View, Fault> {
        let (color, table) = self
            .write(move |desk| {
                let color = desk.seat(id, token)?;
                Ok((color, desk.change(id, |table| table.act(color, &action))?))
            })
            .await?;
        Ok(self.view_of(&table, color))
    }

    pub async fn change(
        &self,
        id: GameId,
        change: impl FnOnce(&mut Table) -> Result<(), Fault> + Send + 'static,
    ) -> Result<Arc<Table>, Fault> {
        self.write(move |desk| desk.change(id, change)).await
    }

    pub async fn follow(&self, id: GameId) -> Result<Feed, Fault> {
        self.read(move |desk| desk.follow(id)).await
    }

    pub async fn table(&self, id: GameId) -> Result<Arc<Table>, Fault> {
        self.read(move |desk| desk.table(id)).await
    }

    pub fn view_of(&self, table: &Table, color: Color) -> View {
        View::new(table, color, self.time_of(table))
    }

    pub fn time_of(&self, table: &Table) -> u64 {
        self.0.clocks.lock().expect("nothing panics with the clocks").time_of(table)
    }

    /// Held by each long poll and event stream.
    pub fn waiting_place(&self) -> Result<OwnedSemaphorePermit, Fault> {
        self.0.waiting.clone().try_acquire_owned().map_err(|_| {
            let most = self.0.most_waiting;
            ArenaCode::TooMany.because(format!("{most} connections are waiting already."))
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

    /// Runs on the desk, and answers once what it wrote is on disk.
    pub async fn write<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Desk) -> Result<T, Fault> + Send + 'static,
    ) -> Result<T, Fault> {
        self.send(Message::Write, work).await
    }

    /// Runs on the desk, and sees all that any process has acknowledged.
    pub async fn read<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Desk) -> Result<T, Fault> + Send + 'static,
    ) -> Result<T, Fault> {
        self.send(Message::Read, work).await
    }

    async fn send<T: Send + 'static>(
        &self,
        message: fn(Errand) -> Message,
        work: impl FnOnce(&mut Desk) -> Result<T, Fault> + Send + 'static,
    ) -> Result<T, Fault> {
        let (errand, answer) = Errand::new(work);
        self.0.desk.send(message(errand)).map_err(|_| Fault::closing())?;
        answer.await.map_err(|_| Fault::closing())?
    }

    /// A query over many games. It has a connection of its own, so that no move waits for it.
    pub async fn query<T: Send + 'static>(
        &self,
        work: Work,
        query: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, Fault> {
        let path = self.0.path.clone();
        Ok(self.0.lanes[&work].run(move || query(&store::reader(&path)?)).await??)
    }
}

impl fmt::Debug for Arena {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Arena").field("path", &self.0.path).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests;
