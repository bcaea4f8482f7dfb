//! What a run tells its caller as it goes.

use kibitzer_rules::pgn::Record;

use crate::ratings::MatchResult;

/// What a running tournament has to tell.
#[derive(Debug)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Progress {
    /// Of `all` games, earlier runs have `played` some.
    Playing { played: usize, all: usize },
    /// No player will be asked again.
    Played,
    /// The games are being reviewed.
    Reviewing { all: usize },
    /// A game has just ended. It has the tags of an export.
    Finished(Box<Record>),
    /// A model has replied. All runs together have `spent` these dollars, as far as is known.
    Replied { spent: f64 },
    /// A sequential test has one more pair of games.
    Paired(MatchResult),
    /// The run has been told to stop, and waits for this many replies of models.
    Stopping { replies: usize },
    /// One more game has been played or reviewed.
    Advanced,
    /// A result, or what a player is waiting for.
    Note(String),
}
