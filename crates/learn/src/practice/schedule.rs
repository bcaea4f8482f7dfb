//! When each exercise is due again, by FSRS.

use std::collections::BTreeMap;

use chrono::{DateTime, TimeDelta};
use rs_fsrs::{Card, FSRS, Parameters, Rating, Seed};

use super::Attempt;

/// The library's own default reads the clock, so its values are named here. The weights are those
/// that FSRS 5 publishes as its defaults.
const PARAMETERS: Parameters = Parameters {
    request_retention: 0.9,
    maximum_interval: 365,
    w: [
        0.4072, 1.1829, 3.1262, 15.4722, 7.2102, 0.5316, 1.0651, 0.0234, 1.616, 0.1544, 1.0824,
        1.9813, 0.0953, 0.2975, 2.2042, 0.2407, 2.9466, 0.5034, 0.6567,
    ],
    decay: Parameters::DECAY,
    factor: Parameters::FACTOR,
    enable_short_term: false,
    enable_fuzz: false,
    seed: Seed::Empty,
};
/// A damaged attempt's day is taken as no later than this, where the calendar still has room.
const LAST_DAY: u32 = 1_000_000;

/// What is known of an exercise that was attempted.
#[derive(Clone, Debug, Default)]
pub struct Memory {
    pub first_day: u32,
    pub last_day: u32,
    /// Whether it was ever solved less than cleanly.
    pub has_slipped: bool,
    card: Card,
}

impl Memory {
    pub fn due_day(&self) -> u32 {
        self.last_day + self.card.scheduled_days as u32
    }
}

/// By each exercise's id. Only a day's first attempt counts, as a second is made from memory.
pub fn memories(attempts: &[Attempt]) -> BTreeMap<&str, Memory> {
    let (fsrs, mut memories) = (FSRS::new(PARAMETERS), BTreeMap::<&str, Memory>::new());
    for attempt in attempts {
        let day = attempt.day.min(LAST_DAY);
        let new = || Memory { first_day: day, ..Memory::default() };
        let memory = memories.entry(&attempt.exercise).or_insert_with(new);
        if memory.card.reps > 0 && day <= memory.last_day {
            continue;
        }
        let grade = match (attempt.is_clean(), attempt.is_nearly_clean()) {
            (true, _) => Rating::Good,
            (_, true) => Rating::Hard,
            _ => Rating::Again,
        };
        let now = DateTime::UNIX_EPOCH + TimeDelta::days(day.into());
        memory.card = fsrs.next(std::mem::take(&mut memory.card), now, grade).card;
        memory.last_day = day;
        memory.has_slipped |= !attempt.is_clean();
    }
    memories
}
