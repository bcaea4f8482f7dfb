//! Tournaments. Each game is stored under a key of all that shapes it, so a later run finds what
//! has been played, and a changed file replays only the games that it changes.

mod book;
mod claim;
mod config;
mod entrant;
mod game;
pub(crate) mod machine;
mod openings;
mod pauses;
pub(crate) mod players;
mod results;
mod run;
mod schedule;
pub(crate) mod source;
mod version;

use std::path::PathBuf;

use kibitzer_rules::TimeControl;

use self::entrant::Entrant;
use self::openings::Opening;
pub use self::results::Results;
use self::schedule::{Format, Pairing};

/// Who plays whom, and how.
#[derive(Debug)]
pub struct Tournament {
    name: String,
    /// Otherwise it is called after its file, which may be renamed between runs.
    is_named: bool,
    format: Format,
    rounds: u32,
    concurrency: usize,
    clock: Option<TimeControl>,
    /// The rounds take them in turn.
    openings: Vec<Opening>,
    seed: u64,
    accuracy_nodes: u64,
    entrants: Vec<Entrant>,
    files: Vec<PathBuf>,
    warnings: Vec<String>,
}

/// What a running tournament has to tell.
#[derive(Debug)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Progress {
    /// Of `all` games, earlier runs have `played` some.
    Playing { played: usize, all: usize },
    /// The games' accuracy is being measured.
    Reviewing { all: usize },
    /// One more game has been played or reviewed.
    Advanced,
    /// A result, or what a player is waiting for.
    Note(String),
}

impl Tournament {
    /// What was skipped or mended in its book.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// The files that it may need: its own, its book, and those that its players' commands name.
    pub fn files(&self) -> Vec<PathBuf> {
        let named = self.entrants.iter().flat_map(|entrant| entrant.kind.files());
        self.files.iter().cloned().chain(named).collect()
    }
}

#[cfg(test)]
mod tests;
