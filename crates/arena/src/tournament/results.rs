//! What a run of a tournament hands back.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::{fmt, io};

use serde::Serialize;

use crate::Standings;
use crate::game::GameId;
use crate::store::Store;

/// A tournament as far as it has been played. It prints and serialises as its standings.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Results {
    pub(super) name: String,
    #[serde(flatten)]
    pub(super) standings: Standings,
    pub(super) unfinished: usize,
    /// Why each of these players or games cannot go on.
    pub(super) paused: BTreeMap<String, String>,
    #[serde(skip)]
    pub(super) finished: Vec<GameId>,
    #[serde(skip)]
    pub(super) database: PathBuf,
}

impl Results {
    /// Each player or game that waits for a later run, with the cause.
    pub fn pauses(&self) -> impl Iterator<Item = (&str, &str)> {
        self.paused.iter().map(|(player, cause)| (player.as_str(), cause.as_str()))
    }

    /// Writes the standings, a row for each player.
    pub fn write_csv(&self, file: impl io::Write) -> anyhow::Result<()> {
        Ok(self.standings.write_csv(file)?)
    }

    /// Writes the finished games, in the order of the schedule.
    pub fn write_pgn(&self, mut file: impl io::Write) -> anyhow::Result<()> {
        let store = Store::open(&self.database)?;
        for &id in &self.finished {
            write!(file, "{}", store.load_game(id)?.to_record()?)?;
        }
        Ok(file.flush()?)
    }
}

impl fmt::Display for Results {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\n\n{}", self.name, self.standings)
    }
}
