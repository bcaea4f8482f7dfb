//! What a player has practised, and what is next.

mod daily;
mod rating;
mod schedule;

use serde::{Deserialize, Serialize};
use tiny_sort::stable::sort;

pub use self::daily::{DailySet, Wish};

/// One go at an exercise, from seeing it to solving it or giving up.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Attempt {
    /// When it ended, in milliseconds since 1970.
    pub at: i64,
    /// The exercise's id.
    pub exercise: String,
    /// The day where the player is, in days since 1970.
    pub day: u32,
    /// The exercise's rating.
    pub rating: u16,
    /// How many moves were ruled wrong.
    pub wrong_tries: u32,
    /// How many steps of hints were taken.
    pub hints: u32,
    /// False if the player gave up.
    pub solved: bool,
}

/// All of a player's progress. Attempts are only ever added, and the schedule and the rating follow
/// from them, so that two copies merge without loss.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct PracticeLog {
    #[serde(deserialize_with = "known_version")]
    version: u32,
    #[serde(deserialize_with = "in_order")]
    attempts: Vec<Attempt>,
}

impl PracticeLog {
    /// Of its JSON. A log of a later version is not read.
    pub const VERSION: u32 = 1;

    /// The attempts may be in any order, and each counts once.
    pub fn new(mut attempts: Vec<Attempt>) -> Self {
        sort(&mut attempts);
        attempts.dedup();
        Self { version: Self::VERSION, attempts }
    }

    /// The oldest first.
    pub fn attempts(&self) -> &[Attempt] {
        &self.attempts
    }

    /// Adds what another tab or a backup knows.
    pub fn merge(&mut self, other: Self) {
        *self = Self::new([std::mem::take(&mut self.attempts), other.attempts].concat());
    }

    /// When the player began to practise.
    pub fn since(&self) -> Option<i64> {
        self.attempts.first().map(|it| it.at)
    }
}

impl Attempt {
    fn is_clean(&self) -> bool {
        self.solved && self.wrong_tries == 0 && self.hints == 0
    }

    /// The first step of a hint gives only the idea.
    fn is_nearly_clean(&self) -> bool {
        self.solved && self.wrong_tries == 0 && self.hints <= 1
    }
}

fn known_version<'de, D: serde::Deserializer<'de>>(source: D) -> Result<u32, D::Error> {
    match u32::deserialize(source)? {
        PracticeLog::VERSION => Ok(PracticeLog::VERSION),
        other => Err(serde::de::Error::custom(format!("progress of version {other} is unknown"))),
    }
}

fn in_order<'de, D: serde::Deserializer<'de>>(source: D) -> Result<Vec<Attempt>, D::Error> {
    Ok(PracticeLog::new(Vec::deserialize(source)?).attempts)
}
