//! A game's speed, and how the player used the clock.

use kibitzer_rules::Color;
use kibitzer_rules::pgn::Record;
use serde::{Deserialize, Serialize};

/// A speed is named by the time for this many moves, as lichess does.
const USUAL_MOVES: f64 = 40.0;
const BULLET_SECONDS: f64 = 180.0;
const BLITZ_SECONDS: f64 = 480.0;
/// Time trouble begins at this part of the starting time, or at these seconds if they are more.
const TROUBLE_PART: f64 = 0.1;
const TROUBLE_SECONDS: f64 = 10.0;
/// A quick move takes less than this part of the time that an average move can have.
const QUICK_PART: f64 = 1.0 / 3.0;

/// How fast a game is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Speed {
    /// Under three minutes for forty moves.
    Bullet,
    /// Under eight.
    Blitz,
    /// Anything slower, or without a clock.
    Slow,
}

/// How the clock stood for one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Pace {
    /// Made at once, though there was time.
    Quick,
    /// Made after some thought.
    Considered,
    /// Made in time trouble.
    Trouble,
}

impl Pace {
    pub(crate) const ALL: [Self; 3] = [Self::Quick, Self::Considered, Self::Trouble];
}

/// The seconds at the start, and those added for each move.
fn control(text: &str) -> Option<(f64, f64)> {
    let (base, increment) = text.split_once('+').unwrap_or((text, "0"));
    Some((base.parse().ok()?, increment.parse().ok()?))
}

impl Speed {
    /// From a game's `TimeControl`: `300+2`, or a word such as `blitz`.
    pub fn of(record: &Record) -> Self {
        let text = record.tag("TimeControl").unwrap_or_default();
        match (control(text).map(|(base, increment)| base + USUAL_MOVES * increment), text) {
            (Some(..BULLET_SECONDS), _) | (_, "bullet" | "ultrabullet") => Self::Bullet,
            (Some(..BLITZ_SECONDS), _) | (_, "blitz") => Self::Blitz,
            _ => Self::Slow,
        }
    }
}

/// For each half-move, its pace if it is `color`'s and the clock's times are given.
pub fn paces(record: &Record, color: Color) -> Vec<Option<Pace>> {
    let control = record.tag("TimeControl").and_then(control);
    let mut earlier = None;
    let pace = |(position, node): (kibitzer_rules::Position, kibitzer_rules::pgn::Node)| {
        let (base, increment) = control.filter(|_| position.turn() == color)?;
        let left = node.comments().find_map(|it| it.clock_ms()).map(|ms| ms as f64 / 1000.0);
        let (before, after) = std::mem::replace(&mut earlier, left).zip(left)?;
        Some(if before < TROUBLE_SECONDS.max(TROUBLE_PART * base) {
            Pace::Trouble
        } else if before + increment - after < QUICK_PART * (base / USUAL_MOVES + increment) {
            Pace::Quick
        } else {
            Pace::Considered
        })
    };
    record.turns().map(pace).collect()
}

#[cfg(test)]
mod tests {
    use kibitzer_rules::pgn::Reader;

    use super::*;

    #[test]
    fn the_pace_counts_the_increment() {
        let pgn = "[TimeControl \"180+2\"]\n1. e4 {[%clk 0:03:00]} e5 2. Nf3 {[%clk 0:03:01]} Nc6 \
            3. Bb5 {[%clk 0:03:00]} a6 4. Ba4 {[%clk 0:00:17]} Nf6 5. O-O {[%clk 0:00:18]} Be7 6. Re1";
        let record = Reader::new(pgn.as_bytes()).next().unwrap().unwrap();
        let own = Vec::from_iter(paces(&record, Color::White).into_iter().step_by(2));
        let [quick, considered, trouble] = Pace::ALL.map(Some);
        assert_eq!(own, [None, quick, considered, considered, trouble, None]);
        assert_eq!(Speed::of(&record), Speed::Blitz);
    }
}
