//! How often other players go wrong, by rating and speed.
//!
//! `table.tsv` is written by `kibitzer-train learn peers`. Each row is a Poisson regression for one
//! [`Measure`], so that a rate changes smoothly with the rating, and a thousand games are enough.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use kibitzer_coach::Cause;

use crate::digest::Digest;
use crate::games::{Phase, Speed};
use crate::words::key;

/// The ratings of the table's games. Any other is taken as the nearer of the two.
pub const RATINGS: [u16; 2] = [700, 2400];
/// How many numbers a row has for its rate.
pub const TERMS: usize = 4;

/// Something that is counted in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Measure {
    /// Mistakes and blunders, for each move.
    Faults,
    /// The same in one phase.
    FaultsIn(Phase),
    /// Games with a fault of this cause, for each game.
    GamesWith(Cause),
    /// Games that were not won, for each game with a won position.
    WinsThrownAway,
}

impl Measure {
    /// Its row's name.
    pub fn name(self) -> String {
        match self {
            Self::FaultsIn(phase) => key(phase),
            Self::GamesWith(cause) => key(cause),
            other => key(other),
        }
    }

    /// How often it happened in a game, and how often it could have.
    pub fn count(self, digest: &Digest) -> (u32, u32) {
        let mut faults = digest.faults.iter();
        match self {
            Self::Faults => (faults.len() as u32, digest.moves.iter().sum()),
            Self::FaultsIn(phase) => {
                (faults.filter(|it| it.phase == phase).count() as u32, digest.moves[phase as usize])
            }
            Self::GamesWith(cause) => (faults.any(|it| it.cause == cause).into(), 1),
            Self::WinsThrownAway => digest.is_win_thrown_away().map_or((0, 0), |it| (it.into(), 1)),
        }
    }
}

/// What a row's numbers are multiplied by. The sum of the products is the logarithm of its rate.
pub fn terms(rating: u16, speed: Speed) -> [f64; TERMS] {
    let rating = f64::from(rating.clamp(RATINGS[0], RATINGS[1]));
    let is = |other| f64::from(u8::from(speed == other));
    [1.0, (rating - 1500.0) / 500.0, is(Speed::Bullet), is(Speed::Slow)]
}

/// One row of the table.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Peers {
    pub measure: Measure,
    /// How many times it happened in the table's games.
    pub events: f64,
    weights: [f64; TERMS],
}

static TABLE: LazyLock<BTreeMap<Measure, Peers>> = LazyLock::new(|| {
    let rows = include_str!("table.tsv").lines().filter(|row| !row.starts_with('#'));
    let peers = rows.map(|row| Peers::read(row).expect("the tests read the table"));
    peers.map(|it| (it.measure, it)).collect()
});

impl Peers {
    /// What is too rare to measure has no row.
    pub fn of(measure: Measure) -> Option<&'static Self> {
        TABLE.get(&measure)
    }

    pub fn all() -> impl Iterator<Item = &'static Self> {
        TABLE.values()
    }

    pub fn rate(&self, rating: u16, speed: Speed) -> f64 {
        let products = terms(rating, speed).into_iter().zip(self.weights).map(|(a, b)| a * b);
        products.sum::<f64>().exp().min(1.0)
    }

    fn read(row: &str) -> Option<Self> {
        let mut fields = row.split('\t');
        let name = fields.next()?;
        let others = [Measure::Faults, Measure::WinsThrownAway];
        let mut fixed = Phase::ALL.map(Measure::FaultsIn).into_iter().chain(others);
        let cause = || serde_json::from_value(name.replace('-', "_").into()).ok();
        let measure =
            fixed.find(|it| it.name() == name).or_else(|| cause().map(Measure::GamesWith))?;
        let numbers: Vec<f64> = fields.map(|it| it.parse().ok()).collect::<Option<_>>()?;
        let (&events, weights) = numbers.split_first()?;
        Some(Self { measure, events, weights: weights.try_into().ok()? })
    }
}
