//! The one connection that writes, and its transactions.
//!
//! The file is the truth. A transaction begins by catching up with other processes, and what it
//! changes is shown to nobody until it has been committed.

use std::collections::{HashMap, HashSet};
use std::mem::take;
use std::sync::Arc;
use std::time::Instant;

use kibitzer_rules::Color;
use tokio::sync::watch;

use super::cache::GameCache;
use super::live::{BotRequests, Feed};
use super::metrics::Metrics;
use super::timekeeper::Timekeeper;
use crate::error::{ApiError, ArenaCode};
use crate::game::{ArenaGame, Event, GameId, Host, Terms, TokenHash};
use crate::store::Store;

pub struct Writer {
    pub store: Store,
    pub cache: GameCache,
    time: Timekeeper,
    metrics: Arc<Metrics>,
    bots: BotRequests,
    uncommitted: Uncommitted,
    /// This process's games whose flags were down at the last tick.
    flagging: Vec<GameId>,
    data_version: i64,
    last_event: i64,
    is_failing: bool,
    /// Since a commit failed, no write as large as any action's has succeeded.
    is_in_doubt: bool,
}

/// What the open transaction has done.
#[derive(Default)]
struct Uncommitted {
    games: HashMap<GameId, Arc<ArenaGame>>,
    created: HashSet<GameId>,
    events: Vec<(GameId, Event)>,
    has_heartbeat: bool,
}

impl Writer {
    pub fn new(
        store: Store,
        cache: GameCache,
        time: Timekeeper,
        metrics: Arc<Metrics>,
        bots: BotRequests,
    ) -> Result<Self, ApiError> {
        Ok(Self {
            last_event: store.last_event()?,
            store,
            cache,
            time,
            metrics,
            bots,
            uncommitted: Uncommitted::default(),
            flagging: Vec::new(),
            data_version: -1,
            is_failing: false,
            is_in_doubt: false,
        })
    }

    /// Takes up the host's games in which a clock runs or a bot is to move, and starts its clock.
    pub fn resume(&mut self, host: Host) -> Result<(), ApiError> {
        let is_own = |_: &GameId| host != Host::Tournament;
        for id in self.store.unattended_games(host)?.into_iter().filter(is_own) {
            match self.store.load_game(id) {
                Ok(game) if game.clock_runs() || game.bot_due().is_some() => {
                    self.put_played(Arc::new(game));
                }
                // It waits for an agent, and takes no place until that comes.
                Ok(_) => {}
                Err(error) => tracing::error!(game = %id, %error, "game not resumed"),
            }
        }
        // Only now, since loading is downtime too.
        self.store.resume_clock(host)?;
        self.refresh()
    }

    pub fn game(&mut self, id: GameId) -> Result<Arc<ArenaGame>, ApiError> {
        if let Some(game) = self.uncommitted.games.get(&id).cloned().or_else(|| self.cache.get(id))
        {
            return Ok(game);
        }
        let game = Arc::new(self.store.load_game(id)?);
        self.cache.put(game.clone());
        Ok(game)
    }

    /// The feed of a finished game never changes.
    pub fn follow(&mut self, id: GameId) -> Result<Feed, ApiError> {
        let game = self.game(id)?;
        Ok(self.cache.follow(id).unwrap_or_else(|| watch::channel(game).1))
    }

    /// The seat that a token opens. Each call counts against that seat's rate.
    pub fn seat(&mut self, id: GameId, token: Option<TokenHash>) -> Result<Color, ApiError> {
        let color = self.game(id)?.seat_of(token)?;
        if let Some(live) = self.cache.get_mut(id) {
            live.mark_played(&self.bots);
            live.count_request(color)?;
        }
        Ok(color)
    }

    /// `book` is its opening, which must be legal.
    pub fn create(&mut self, terms: Terms, book: &[String]) -> Result<Arc<ArenaGame>, ApiError> {
        self.cache.ensure_room(self.uncommitted.created.len())?;
        let game = Arc::new(self.store.create_game(terms, self.time.now())?);
        let id = game.id;
        self.uncommitted.created.insert(id);
        self.stage(game.clone())?;
        if book.is_empty() { Ok(game) } else { self.change(id, |game| game.play_book(book)) }
    }

    /// Stores the events that `change` causes, also if it then refuses, as for an illegal move.
    pub fn change(
        &mut self,
        id: GameId,
        change: impl FnOnce(&mut ArenaGame) -> Result<(), ApiError>,
    ) -> Result<Arc<ArenaGame>, ApiError> {
        let mut game = Arc::unwrap_or_clone(self.game(id)?);
        game.pass_time(self.time.time_of(&game));
        let verdict = change(&mut game);
        let (events, game) = (game.take_unsaved(), Arc::new(game));
        if !events.is_empty() {
            self.store.append_events(&game, &events)?;
            self.uncommitted.events.extend(events.into_iter().map(|event| (id, event)));
            self.stage(game.clone())?;
        }
        verdict.map(|()| game)
    }

    /// Any transaction writes a heartbeat, but that may still fit on a disk where a move does not.
    pub fn try_writing(&mut self) -> Result<(), ApiError> {
        if take(&mut self.is_in_doubt) {
            self.store.write_filler()?;
        }
        Ok(())
    }

    /// Lets idle games go, and says whether the clocks need a transaction.
    pub fn tick(&mut self) -> bool {
        let mut is_timing = false;
        self.flagging.clear();
        self.cache.sweep(|game| {
            self.flagging.extend(game.is_flag_down(self.time.time_of(game)).then_some(game.id));
            is_timing = true;
        });
        self.metrics.live_games.set(self.cache.len() as i64);
        is_timing && (!self.flagging.is_empty() || self.time.is_heartbeat_due())
    }

    /// Takes in what other processes have committed.
    pub fn refresh(&mut self) -> Result<(), ApiError> {
        let version = self.store.data_version()?;
        if version == self.data_version {
            return Ok(());
        }
        let last = self.store.last_event()?;
        for id in self.store.changed_games(self.last_event, last)? {
            let Some(mut game) = self.cache.get(id).map(Arc::unwrap_or_clone) else { continue };
            match self.store.catch_up(&mut game) {
                Ok(()) => self.cache.put(Arc::new(game)),
                Err(error) if error.is(ArenaCode::Damaged) => self.cache.remove(id),
                Err(error) => return Err(error),
            }
        }
        self.time.reload(&self.store)?;
        (self.data_version, self.last_event) = (version, last);
        Ok(())
    }

    /// All of `work` reaches the disk, or none of it.
    pub fn transaction(
        &mut self,
        work: impl FnOnce(&mut Self) -> Result<(), ApiError>,
    ) -> Result<(), ApiError> {
        let (began, committed) = (Instant::now(), self.attempt(work));
        let changes = take(&mut self.uncommitted);
        match &committed {
            Ok(()) => {
                self.metrics.commit_seconds.observe(began.elapsed().as_secs_f64());
                self.publish(changes);
            }
            Err(error) => {
                self.store.roll_back();
                self.data_version = -1;
                self.metrics.storage_failures.inc();
                if !self.is_failing {
                    tracing::error!(%error, "commits are failing");
                }
            }
        }
        self.is_failing = committed.is_err();
        self.is_in_doubt |= self.is_failing;
        committed
    }

    fn attempt(
        &mut self,
        work: impl FnOnce(&mut Self) -> Result<(), ApiError>,
    ) -> Result<(), ApiError> {
        self.store.begin()?;
        self.refresh()?;
        if self.time.is_heartbeat_due() {
            self.heartbeat()?;
        }
        for id in take(&mut self.flagging) {
            self.change(id, |_| Ok(()))?;
        }
        work(self)?;
        let last = self.store.last_event()?;
        self.store.commit()?;
        self.last_event = last;
        Ok(())
    }

    fn stage(&mut self, game: Arc<ArenaGame>) -> Result<(), ApiError> {
        // After a crash, the host's clock must not be behind a stored move's.
        if game.terms.clock.is_some() && !self.uncommitted.has_heartbeat {
            self.heartbeat()?;
        }
        self.uncommitted.games.insert(game.id, game);
        Ok(())
    }

    fn heartbeat(&mut self) -> Result<(), ApiError> {
        self.uncommitted.has_heartbeat = true;
        Ok(self.time.heartbeat(&self.store)?)
    }

    fn publish(&mut self, Uncommitted { games, created, events, .. }: Uncommitted) {
        self.time.publish();
        events.iter().for_each(|(id, event)| self.metrics.note_event(*id, event));
        for (id, game) in games {
            self.metrics.note_game(&game, created.contains(&id));
            self.put_played(game);
        }
        self.metrics.live_games.set(self.cache.len() as i64);
    }

    fn put_played(&mut self, game: Arc<ArenaGame>) {
        let id = game.id;
        self.cache.put(game);
        if let Some(live) = self.cache.get_mut(id) {
            live.mark_played(&self.bots);
        }
    }
}
