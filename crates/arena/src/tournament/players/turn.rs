//! What a player is asked, and what it may answer.

use std::sync::Arc;

use kibitzer_rules::Color;
use tokio_util::sync::CancellationToken;

use crate::Arena;
use crate::error::ApiError;
use crate::game::{Action, ArenaGame, Search};
use crate::store::Request;
use crate::tournament::budget::Spending;
use crate::tournament::progress::Progress;

/// What all the games of a run share.
pub struct Venue<'a> {
    pub arena: &'a Arena,
    pub spending: Spending,
    /// Once this is cancelled, no player is asked again.
    pub stop: CancellationToken,
    pub report: &'a dyn Fn(Progress),
}

/// What a player is asked.
pub struct Turn<'a> {
    pub venue: &'a Venue<'a>,
    pub game: &'a Arc<ArenaGame>,
    pub color: Color,
    /// Of its last answer in this turn.
    pub refusal: Option<&'a ApiError>,
}

#[derive(Debug)]
pub enum Answer {
    Actions(Vec<Action>),
    /// An engine's move.
    Searched {
        text: String,
        search: Search,
    },
    /// A program's line that is no action, which counts as an illegal move.
    NoAction {
        text: String,
        why: String,
    },
    /// A model's reply, which is not stored yet. If it gives no action, the model is told why.
    Reply {
        request: Box<Request>,
        action: Result<Action, String>,
    },
}

#[derive(Debug)]
pub enum PlayerError {
    /// The player's own, as what it did: "exited with status 1".
    Loses(String),
    /// An outage, or a mistake in its settings.
    Pauses(String),
    /// An outage that may come of this position alone, such as a content filter's.
    Postpones(String),
    /// The run is stopping, or its budget is spent.
    Stops,
    Arena(ApiError),
}
