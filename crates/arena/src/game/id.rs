//! How a game is named.

use std::fmt;
use std::str::FromStr;

use serde::{Serialize, Serializer};

use crate::error::{ApiError, ArenaCode};

/// A game's number. Agents get it as text, which leaves its form free to change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(test, derive(utoipa::ToSchema))]
#[cfg_attr(test, schema(value_type = String, example = "17"))]
pub struct GameId(pub i64);

impl GameId {
    pub fn not_found(id: impl fmt::Display) -> ApiError {
        ArenaCode::NotFound.because(format!("There is no game {id}."))
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for GameId {
    type Err = ApiError;

    fn from_str(text: &str) -> Result<Self, ApiError> {
        text.parse().map(Self).map_err(|_| Self::not_found(kibitzer_rules::quoted(text)))
    }
}

impl Serialize for GameId {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
