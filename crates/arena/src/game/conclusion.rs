//! How a game in the arena has ended.

use std::fmt;

use kibitzer_rules::Outcome;
use serde::Serialize;

use crate::json::word;

/// The outcome on the board, or `{"result": "*", "reason": "aborted"}`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(utoipa::ToSchema))]
#[serde(untagged)]
pub enum Conclusion {
    Played(Outcome),
    /// It has an outcome's shape, so that an agent which waits for one stops.
    Aborted {
        result: &'static str,
        reason: &'static str,
    },
}

impl Conclusion {
    pub const NO_RESULT: &str = "*";
    pub const ABORTED: Self = Self::Aborted { result: Self::NO_RESULT, reason: "aborted" };

    /// The result and the reason, as JSON names them.
    pub fn words(self) -> [String; 2] {
        match self {
            Self::Played(Outcome { result, reason }) => [word(result), word(reason)],
            Self::Aborted { result, reason } => [result.into(), reason.into()],
        }
    }
}

impl fmt::Display for Conclusion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Played(outcome) => outcome.fmt(f),
            Self::Aborted { .. } => f.write_str("The game was aborted"),
        }
    }
}
