//! What agents send and receive, alike over HTTP, MCP and a program's pipes.

mod answer;
mod diagram;
mod request;

use std::time::Duration;

pub use self::answer::{Created, Listed, Page, Player, Report, Tokens, View};
pub use self::request::{NewGame, check_clock, check_max_illegal, check_name, check_player_name};
use crate::error::ApiError;
use crate::limits;

/// How long an agent asks to wait, held to the limit.
pub fn seconds(wait: f64) -> Result<Duration, ApiError> {
    Duration::try_from_secs_f64(wait.clamp(f64::MIN, limits::WAIT.as_secs_f64()))
        .map_err(|_| ApiError::malformed("wait: expected a number of seconds, from 0."))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wait_is_held_to_five_minutes() {
        for (asked, given) in [(0.0, 0), (300.0, 300), (301.0, 300), (f64::INFINITY, 300)] {
            assert_eq!(seconds(asked).unwrap(), Duration::from_secs(given));
        }
        assert!(seconds(-0.001).is_err() && seconds(f64::NAN).is_err());
    }
}
