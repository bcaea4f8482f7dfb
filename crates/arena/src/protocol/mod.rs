//! What agents send and receive, alike over HTTP, MCP and a program's pipes.

mod answer;
mod request;
mod token;

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize, Serializer};
use serde_json::Value;

pub use self::answer::{Created, Listed, Page, Player, Report, Tokens, View};
pub use self::request::{Action, ActionKind, NewGame, check_clock, check_name, check_player_name};
pub use self::token::{TokenHash, new_token};
use crate::fault::{ArenaCode, Fault};
use crate::limits;

/// A game's number. Agents get it as text, which leaves its form free to change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, utoipa::ToSchema)]
#[schema(value_type = String, example = "17")]
pub struct GameId(pub i64);

impl GameId {
    pub fn not_found(id: impl fmt::Display) -> Fault {
        ArenaCode::NotFound.because(format!("There is no game {id}."))
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for GameId {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        text.parse().map(Self).map_err(|_| Self::not_found(kibitzer_rules::words::quoted(text)))
    }
}

impl Serialize for GameId {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// Reads a JSON object, or names the field that is wrong.
pub fn from_json<T: DeserializeOwned>(text: &str) -> Result<T, Fault> {
    let value = serde_json::from_str(text);
    from_value(value.map_err(|error| Fault::malformed(format!("This is not JSON: {error}.")))?)
}

pub fn from_value<T: DeserializeOwned>(value: Value) -> Result<T, Fault> {
    if !value.is_object() {
        return Err(Fault::malformed("Expected a JSON object, in curly braces."));
    }
    serde_path_to_error::deserialize(value).map_err(|error| Fault::malformed(format!("{error}.")))
}

/// The name that a unit variant has in JSON, which is also how it is stored.
pub fn word(value: impl Serialize) -> String {
    match serde_json::to_value(value) {
        Ok(Value::String(word)) => word,
        other => unreachable!("{other:?} is not a unit variant"),
    }
}

pub fn from_word<T: DeserializeOwned>(word: &str) -> Result<T, serde::de::value::Error> {
    Deserialize::deserialize(serde::de::value::StrDeserializer::new(word))
}

/// How long an agent asks to wait, held to the limit.
pub fn seconds(wait: f64) -> Result<Duration, Fault> {
    Duration::try_from_secs_f64(wait.clamp(f64::MIN, limits::WAIT.as_secs_f64()))
        .map_err(|_| Fault::malformed("wait: expected a number of seconds, from 0."))
}
