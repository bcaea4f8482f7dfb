//! The hosts' clocks, which stand still through downtime.

use std::collections::HashMap;
use std::time::Duration;

use rusqlite::params;

use super::{Store, Word, wall_time};
use crate::game::{ArenaGame, Host};

/// How often a host with running clocks writes that it is alive.
pub const HEARTBEAT: Duration = Duration::from_millis(200);
/// A longer silence is downtime: a crash, a sleeping machine, or a disk that takes no move.
const LONGEST_STEP_MS: u64 = 1000;

#[derive(Clone, Copy, Debug, Default)]
struct HostClock {
    clock_ms: u64,
    seen_at: u64,
}

#[derive(Clone, Debug, Default)]
pub struct HostClocks(HashMap<Host, HostClock>);

impl Store {
    pub fn host_clocks(&self) -> rusqlite::Result<HostClocks> {
        let mut select = self.db.prepare_cached("SELECT host, clock_ms, seen_at FROM hosts")?;
        let clocks = select.query_map([], |row| {
            let (Word(host), clock_ms, seen_at) = row.try_into()?;
            Ok((host, HostClock { clock_ms, seen_at }))
        });
        clocks?.collect::<Result<_, _>>().map(HostClocks)
    }

    /// Starts the host's clock again where it stopped.
    pub fn resume_clock(&self, host: Host) -> rusqlite::Result<()> {
        let sql = "INSERT INTO hosts VALUES (?1, 0, ?2) ON CONFLICT DO UPDATE SET seen_at = ?2";
        self.db.execute(sql, params![Word(host), wall_time()]).map(drop)
    }

    /// Moves the host's clock on to now, in `clocks` and in the file.
    pub fn heartbeat(&self, clocks: &mut HostClocks, host: Host) -> rusqlite::Result<()> {
        let seen_at = wall_time();
        let clock_ms = clocks.at(host, seen_at);
        clocks.0.insert(host, HostClock { clock_ms, seen_at });
        let sql = "UPDATE hosts SET clock_ms = ?, seen_at = ? WHERE host = ?";
        self.db.prepare_cached(sql)?.execute(params![clock_ms, seen_at, Word(host)]).map(drop)
    }
}

impl HostClocks {
    pub fn now(&self, host: Host) -> u64 {
        self.at(host, wall_time())
    }

    /// The game's own time, now.
    pub fn time_of(&self, game: &ArenaGame) -> u64 {
        if game.terms.clock.is_none() || game.terms.host == Host::Tournament {
            return game.time;
        }
        game.time.max(self.now(game.terms.host).saturating_sub(game.origin))
    }

    fn at(&self, host: Host, wall_time: u64) -> u64 {
        let HostClock { clock_ms, seen_at } = self.0.get(&host).copied().unwrap_or_default();
        let step = wall_time.saturating_sub(seen_at);
        clock_ms + if step <= LONGEST_STEP_MS { step } else { 0 }
    }
}
