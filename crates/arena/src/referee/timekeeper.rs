//! The clocks by which games are timed, and the heartbeat that keeps this process's running.

use std::sync::{Arc, Mutex};
use std::time::Instant;

use crate::game::{ArenaGame, Host};
use crate::store::{self, HEARTBEAT, HostClocks, Store};

pub struct Timekeeper {
    host: Host,
    clocks: HostClocks,
    committed: CommittedClocks,
    last_heartbeat: Instant,
}

/// The clocks as they are on disk, for other threads.
#[derive(Clone, Default)]
pub struct CommittedClocks(Arc<Mutex<HostClocks>>);

impl CommittedClocks {
    pub fn time_of(&self, game: &ArenaGame) -> u64 {
        self.0.lock().expect("nothing panics with the clocks").time_of(game)
    }
}

impl Timekeeper {
    pub fn new(host: Host, committed: CommittedClocks) -> Self {
        Self { host, clocks: HostClocks::default(), committed, last_heartbeat: Instant::now() }
    }

    pub fn now(&self) -> u64 {
        self.clocks.now(self.host)
    }

    pub fn time_of(&self, game: &ArenaGame) -> u64 {
        self.clocks.time_of(game)
    }

    pub fn is_heartbeat_due(&self) -> bool {
        self.last_heartbeat.elapsed() >= HEARTBEAT
    }

    pub fn heartbeat(&mut self, store: &Store) -> store::Result<()> {
        self.last_heartbeat = Instant::now();
        store.heartbeat(&mut self.clocks, self.host)
    }

    /// Takes in what other processes have written.
    pub fn reload(&mut self, store: &Store) -> store::Result<()> {
        self.clocks = store.host_clocks()?;
        self.publish();
        Ok(())
    }

    pub fn publish(&self) {
        self.committed.0.lock().expect("nothing panics with the clocks").clone_from(&self.clocks);
    }
}
