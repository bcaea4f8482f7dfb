//! The desk owns the connection that writes, and keeps the games in play in memory.
//!
//! The file is the truth. A transaction begins by catching up with other processes, and what it
//! changes is shown to nobody until it has been committed.

use std::collections::{HashMap, HashSet};
use std::mem::take;
use std::sync::{Arc, Mutex};
use std::time::Instant;

use kibitzer_rules::{Color, Position};
use rusqlite::Connection;
use tokio::sync::{mpsc, watch};

use super::live::Live;
use super::{Feed, Metrics};
use crate::fault::{ArenaCode, Fault};
use crate::store::hosts::{BEAT, HostClocks};
use crate::store::{self, games};
use crate::table::{Event, GameId, Host, Table, Terms, TokenHash};

pub struct Desk {
    pub db: Connection,
    pub metrics: Arc<Metrics>,
    pub shown_clocks: Arc<Mutex<HostClocks>>,
    host: Host,
    clocks: HostClocks,
    beaten: Instant,
    most_games: usize,
    /// Asks for somebody to play a game's built-in levels.
    summons: mpsc::UnboundedSender<Feed>,
    live: HashMap<GameId, Live>,
    draft: Draft,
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
struct Draft {
    tables: HashMap<GameId, Arc<Table>>,
    created: HashSet<GameId>,
    events: Vec<(GameId, Event)>,
    has_beaten: bool,
}

impl Desk {
    pub fn new(
        db: Connection,
        host: Host,
        most_games: usize,
        summons: mpsc::UnboundedSender<Feed>,
    ) -> Result<Self, Fault> {
        HostClocks::resume(&db, host)?;
        let mut desk = Self {
            last_event: games::last_event(&db)?,
            db,
            metrics: Arc::default(),
            shown_clocks: Arc::default(),
            host,
            clocks: HostClocks::default(),
            beaten: Instant::now(),
            most_games,
            summons,
            live: HashMap::new(),
            draft: Draft::default(),
            flagging: Vec::new(),
            data_version: -1,
            is_failing: false,
            is_in_doubt: false,
        };
        let is_own = |_: &GameId| host != Host::Tournament;
        for id in games::unattended(&desk.db, host)?.into_iter().filter(is_own) {
            match games::load(&desk.db, id) {
                Ok(table) if table.clock_runs() || table.level_due().is_some() => {
                    desk.show(Arc::new(table));
                    desk.attend(id);
                }
                // It waits for an agent, and takes no place until that comes.
                Ok(_) => {}
                Err(fault) => tracing::error!(game = %id, %fault, "game not resumed"),
            }
        }
        // Again, since loading is downtime too.
        HostClocks::resume(&desk.db, host)?;
        desk.refresh()?;
        Ok(desk)
    }

    pub fn is_empty(&self) -> bool {
        self.live.is_empty()
    }

    pub fn table(&mut self, id: GameId) -> Result<Arc<Table>, Fault> {
        if let Some(table) = self.draft.tables.get(&id) {
            return Ok(table.clone());
        }
        if let Some(live) = self.live.get(&id) {
            return Ok(live.table.borrow().clone());
        }
        let table = Arc::new(games::load(&self.db, id)?);
        self.show(table.clone());
        Ok(table)
    }

    /// The feed of a finished game never changes.
    pub fn follow(&mut self, id: GameId) -> Result<Feed, Fault> {
        let table = self.table(id)?;
        Ok(self.live.get(&id).map_or_else(|| watch::channel(table).1, |it| it.table.subscribe()))
    }

    /// The seat that a token opens. Each call counts against that seat's rate.
    pub fn seat(&mut self, id: GameId, token: Option<TokenHash>) -> Result<Color, Fault> {
        let color = self.table(id)?.seat_of(token)?;
        self.attend(id);
        if let Some(live) = self.live.get_mut(&id) {
            live.count_request(color)?;
            live.seated[color] = true;
        }
        Ok(color)
    }

    /// The asker's one seat that is to move at any of these positions. Only a process on pipes
    /// knows who asks: it has one client, while a server has many.
    pub fn own_seat_at(&self, positions: &[Position]) -> Option<(GameId, Color)> {
        let games = self.live.values().filter(|_| self.host == Host::Mcp);
        let mut found = games.filter_map(|live| {
            let table = live.table.borrow();
            let stands = positions.iter().any(|it| it.repeats(table.game.position()));
            stands.then_some(table.id).zip(table.turn().filter(|&turn| live.seated[turn]))
        });
        found.next().filter(|_| found.next().is_none())
    }

    pub fn create(&mut self, terms: Terms) -> Result<GameId, Fault> {
        let (free, now) =
            (self.most_games.saturating_sub(self.draft.created.len()), Instant::now());
        let in_play = || self.live.values().filter(|live| live.is_in_play(self.host, now)).count();
        if self.live.len() >= free && in_play() >= free {
            return Err(ArenaCode::TooMany.because(format!(
                "{} games are being played already. Finish or resign some first.",
                self.most_games
            )));
        }
        let origin = self.clocks.now(self.host);
        let table = Arc::new(games::create(&self.db, terms, origin)?);
        let id = table.id;
        self.draft.created.insert(id);
        self.stage(table)?;
        Ok(id)
    }

    /// Stores the events that `change` causes, also if it then refuses, as for an illegal move.
    pub fn change(
        &mut self,
        id: GameId,
        change: impl FnOnce(&mut Table) -> Result<(), Fault>,
    ) -> Result<Arc<Table>, Fault> {
        let mut table = Arc::unwrap_or_clone(self.table(id)?);
        table.pass_time(self.clocks.time_of(&table));
        let verdict = change(&mut table);
        let (events, table) = (table.take_unsaved(), Arc::new(table));
        if !events.is_empty() {
            games::append(&self.db, &table, &events)?;
            self.draft.events.extend(events.into_iter().map(|event| (id, event)));
            self.stage(table.clone())?;
        }
        verdict.map(|()| table)
    }

    /// Any transaction writes the host's clock, but that may still fit on a disk where a move does not.
    pub fn try_writing(&mut self) -> Result<(), Fault> {
        if take(&mut self.is_in_doubt) {
            store::write_filler(&self.db)?;
        }
        Ok(())
    }

    /// Lets idle games go, and says whether the clocks need a transaction.
    pub fn tick(&mut self) -> bool {
        let (mut is_timing, now) = (false, Instant::now());
        self.flagging.clear();
        self.live.retain(|&id, live| {
            if live.is_timed_by(self.host) {
                let table = live.table.borrow();
                self.flagging.extend(table.is_flag_down(self.clocks.time_of(&table)).then_some(id));
                is_timing = true;
            }
            live.is_in_play(self.host, now) || live.is_followed()
        });
        self.metrics.live_games.set(self.live.len() as i64);
        is_timing && (!self.flagging.is_empty() || self.beaten.elapsed() >= BEAT)
    }

    /// Takes in what other processes have committed.
    pub fn refresh(&mut self) -> Result<(), Fault> {
        let version = store::data_version(&self.db)?;
        if version == self.data_version {
            return Ok(());
        }
        let last = games::last_event(&self.db)?;
        for id in games::changed(&self.db, self.last_event, last)? {
            let Some(live) = self.live.get(&id) else { continue };
            let mut table = Table::clone(&live.table.borrow());
            match games::catch_up(&self.db, &mut table) {
                Ok(()) => self.show(Arc::new(table)),
                Err(fault) if fault.is(ArenaCode::Damaged) => drop(self.live.remove(&id)),
                Err(fault) => return Err(fault),
            }
        }
        self.clocks = HostClocks::read(&self.db)?;
        self.show_clocks();
        (self.data_version, self.last_event) = (version, last);
        Ok(())
    }

    /// All of `work` reaches the disk, or none of it.
    pub fn transaction(
        &mut self,
        work: impl FnOnce(&mut Self) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        let (began, committed) = (Instant::now(), self.attempt(work));
        let draft = take(&mut self.draft);
        match &committed {
            Ok(()) => {
                self.metrics.commit_seconds.observe(began.elapsed().as_secs_f64());
                self.publish(draft);
            }
            Err(fault) => {
                store::roll_back(&self.db);
                self.data_version = -1;
                self.metrics.storage_failures.inc();
                if !self.is_failing {
                    tracing::error!(%fault, "commits are failing");
                }
            }
        }
        self.is_failing = committed.is_err();
        self.is_in_doubt |= self.is_failing;
        committed
    }

    fn attempt(&mut self, work: impl FnOnce(&mut Self) -> Result<(), Fault>) -> Result<(), Fault> {
        store::begin(&self.db)?;
        self.refresh()?;
        if self.beaten.elapsed() >= BEAT {
            self.beat()?;
        }
        for id in take(&mut self.flagging) {
            self.change(id, |_| Ok(()))?;
        }
        work(self)?;
        let last = games::last_event(&self.db)?;
        store::commit(&self.db)?;
        self.last_event = last;
        Ok(())
    }

    fn stage(&mut self, table: Arc<Table>) -> Result<(), Fault> {
        // After a crash, the host's clock must not be behind a stored move's.
        if table.terms.clock.is_some() && !self.draft.has_beaten {
            self.beat()?;
        }
        self.draft.tables.insert(table.id, table);
        Ok(())
    }

    fn beat(&mut self) -> Result<(), Fault> {
        (self.beaten, self.draft.has_beaten) = (Instant::now(), true);
        Ok(self.clocks.beat(&self.db, self.host)?)
    }

    fn publish(&mut self, Draft { tables, created, events, .. }: Draft) {
        self.show_clocks();
        events.iter().for_each(|(id, event)| self.metrics.note_event(*id, event));
        for (id, table) in tables {
            self.metrics.note_table(&table, created.contains(&id));
            self.show(table);
            self.attend(id);
        }
        self.metrics.live_games.set(self.live.len() as i64);
    }

    fn show(&mut self, table: Arc<Table>) {
        let (id, is_over) = (table.id, table.turn().is_none());
        let live = self.live.entry(id).or_insert_with(|| Live::new(table.clone()));
        live.table.send_replace(table);
        if is_over {
            self.live.remove(&id);
        }
    }

    fn show_clocks(&self) {
        self.shown_clocks.lock().expect("nothing panics with the clocks").clone_from(&self.clocks);
    }

    /// Notes that the game is played through this process, which then moves its levels.
    fn attend(&mut self, id: GameId) {
        let Some(live) = self.live.get_mut(&id) else { return };
        live.played = Some(Instant::now());
        let terms = live.table.borrow().terms.clone();
        let has_level = Color::ALL.iter().any(|&color| terms.seats[color].anchor.is_some());
        if has_level && !live.is_attended && terms.host != Host::Tournament {
            live.is_attended = self.summons.send(live.table.subscribe()).is_ok();
        }
    }
}
