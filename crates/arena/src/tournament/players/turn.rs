//! What a player is asked, and what it may answer.

use std::sync::Arc;

use kibitzer_rules::Color;

use crate::Arena;
use crate::error::ApiError;
use crate::game::{Action, ArenaGame};
use crate::tournament::progress::Progress;

/// What a player is asked.
pub struct Turn<'a> {
    pub arena: &'a Arena,
    pub game: &'a Arc<ArenaGame>,
    pub color: Color,
    /// Of its last answer in this turn.
    pub refusal: Option<&'a ApiError>,
    pub report: &'a dyn Fn(Progress),
}

#[derive(Debug)]
pub enum Answer {
    Actions(Vec<Action>),
    /// A program's line that is no action, which counts as an illegal move.
    NoAction {
        text: String,
        why: String,
    },
    /// Why a model's reply gives no action. It is asked again.
    FormatFailure(String),
}

#[derive(Debug)]
pub enum PlayerError {
    /// The player's own, as what it did: "exited with status 1".
    Loses(String),
    /// An outage, or a mistake in its settings.
    Pauses(String),
    /// An outage that may come of this position alone, such as a content filter's.
    Postpones(String),
    Arena(ApiError),
}
