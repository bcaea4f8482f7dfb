//! What a run tells its caller as it goes.

use kibitzer_rules::pgn::Record;

/// What a running tournament has to tell.
#[derive(Debug)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Progress {
    /// Of `all` games, earlier runs have `played` some.
    Playing { played: usize, all: usize },
    /// The games' accuracy is being measured.
    Reviewing { all: usize },
    /// A game has just ended. It has the tags of an export.
    Finished(Box<Record>),
    /// One more game has been played or reviewed.
    Advanced,
    /// A result, or what a player is waiting for.
    Note(String),
}
