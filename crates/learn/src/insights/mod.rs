//! What a player keeps getting wrong, counted over the digests of many games.
//!
//! A [`Tally`] holds the counts. Each part of the report has a module, with what it counts and
//! what it says.

mod chart;
mod clock;
mod conversion;
mod example;
mod openings;
mod periods;
mod phases;
mod rates;
mod strengths;
mod tally;
mod trend;
mod weaknesses;

use kibitzer_coach::Cause;
use serde::Serialize;

pub use self::chart::{Chart, ChartKind, ChartPoint};
pub use self::example::Example;
pub use self::tally::{Tally, TallyOptions};
pub use self::trend::{Trend, TrendVerdict};

/// With fewer games than this, nothing is called a weakness.
const FEWEST_GAMES: u32 = 10;

/// What a player's games show, with its sentences.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Insights {
    /// The player's name.
    pub player: String,
    /// How many games were counted.
    pub games: u32,
    /// The player's rating in the newest game that has one, on lichess's scale.
    #[cfg_attr(feature = "typescript", tsify(type = "number | null"))]
    pub rating: Option<u16>,
    /// Whether there are enough games to name weaknesses.
    pub is_enough: bool,
    /// What was counted, and with whom it is compared; or that it is not enough yet.
    pub summary: String,
    /// The few that cost most, the weightiest first.
    #[cfg_attr(feature = "typescript", tsify(type = "PlayerWeakness[]"))]
    pub weaknesses: Vec<Weakness>,
    /// What the player does well.
    pub strengths: Vec<Strength>,
    /// In how many games each weakness shows.
    #[cfg_attr(feature = "typescript", tsify(type = "Chart | null"))]
    pub costs: Option<Chart>,
    /// Mistakes by the phase of the game.
    pub phases: Section,
    /// Time trouble, and moves made too fast.
    pub clock: Section,
    /// Won positions that were not won.
    pub conversion: Section,
    /// Results by colour and opening, the ways out of the book, and mistakes that come again.
    pub openings: Section,
    /// Mistakes over time.
    pub trend: Section,
}

/// One cause of the player's mistakes and blunders.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
// TypeScript has one name space, in which the coach has a `Weakness` too.
#[cfg_attr(feature = "typescript", tsify(rename = "PlayerWeakness"))]
#[non_exhaustive]
pub struct Weakness {
    /// The cause.
    pub cause: Cause,
    /// Its name.
    pub name: String,
    /// How often it happened, how that compares, and what it cost.
    pub text: String,
    /// How to avoid it.
    pub advice: String,
    /// How many moves had it.
    pub count: u32,
    /// How many games had it.
    pub games: u32,
    /// The winning chances that those moves gave away, in points of a game.
    pub cost: f64,
    /// In how many of the same games players of this rating and speed would have it.
    #[cfg_attr(feature = "typescript", tsify(type = "number | null"))]
    pub peers: Option<f64>,
    /// Whether it is shrinking.
    pub change: Trend,
    /// Its costliest moves, each from another game.
    pub examples: Vec<Example>,
}

/// Something that the player does well.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Strength {
    /// The cause that the player avoids, if that is what it is.
    #[cfg_attr(feature = "typescript", tsify(type = "Cause | null"))]
    pub cause: Option<Cause>,
    /// It in words.
    pub text: String,
}

/// One way of looking at the games.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Section {
    /// Its heading.
    pub title: String,
    /// What the numbers bear. There is at least one.
    pub sentences: Vec<String>,
    /// None while there are too few games.
    pub charts: Vec<Chart>,
    /// Positions that show it.
    pub examples: Vec<Example>,
    /// The counts behind it.
    pub rows: Vec<Row>,
}

/// A count behind a section.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Row {
    /// What is counted, in no player's language: `endgame`, `trouble`, `w Italian Game`.
    pub key: String,
    /// The mistakes, games or points.
    pub count: f64,
    /// The moves or games that they are out of.
    pub of: u32,
}

impl Row {
    fn new(key: impl Into<String>, count: impl Into<f64>, of: u32) -> Self {
        Self { key: key.into(), count: count.into(), of }
    }
}
