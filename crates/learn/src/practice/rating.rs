//! The player's own rating at exercises.

use std::collections::BTreeSet;

use super::PracticeLog;

/// For a player of whom nothing is known. It is low, as a first exercise should be solved.
const FIRST_RATING: u16 = 1100;
/// The most that an attempt can move it: at first, and once it has settled.
const FIRST_STEP: f64 = 160.0;
const SETTLED_STEP: f64 = 24.0;
/// The step is halved after this many exercises.
const HALVING_EXERCISES: f64 = 8.0;
const RATINGS: [f64; 2] = [400.0, 3000.0];

impl PracticeLog {
    /// Elo's rating from the first attempt at each exercise, starting from that of the player's games.
    pub fn rating(&self, of_games: Option<u16>) -> u16 {
        let (mut rating, mut seen) = (f64::from(of_games.unwrap_or(FIRST_RATING)), BTreeSet::new());
        for attempt in &self.attempts {
            let step = FIRST_STEP / (1.0 + seen.len() as f64 / HALVING_EXERCISES);
            if seen.insert(&attempt.exercise) {
                let expected =
                    1.0 / (1.0 + 10_f64.powf((f64::from(attempt.rating) - rating) / 400.0));
                let score =
                    f64::from(u8::from(attempt.is_clean()) + u8::from(attempt.is_nearly_clean()));
                rating += step.max(SETTLED_STEP) * (score / 2.0 - expected);
                rating = rating.clamp(RATINGS[0], RATINGS[1]);
            }
        }
        rating.round() as u16
    }
}
