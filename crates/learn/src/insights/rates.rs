//! Counts beside the peers', and whether a difference is more than chance.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use crate::digest::Digest;
use crate::games::Phase;
use crate::peers::{Measure, Peers};

/// With fewer rated games than this, nothing is compared with the peers.
const FEWEST_COMPARED_GAMES: u32 = 20;
/// A difference counts from this many standard errors. A report makes about twenty comparisons,
/// so the usual two would find one in every report by chance.
const STANDARD_ERRORS: f64 = 2.5;
/// And only if one rate is this many times the other.
const LEAST_RATIO: f64 = 1.2;
/// Mistakes come in runs, so their number varies this many times as much as that of independent
/// events.
pub const CLUSTERING: f64 = 1.5;
/// The table's rate for one rating and speed is about as sure as a count of this part of its events.
const TABLE_SHARE: f64 = 1.0 / 3.0;

/// How often something happened, and how often it could have.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rate {
    pub count: u32,
    pub of: u32,
}

impl Rate {
    pub fn add(&mut self, (count, of): (u32, u32)) {
        (self.count, self.of) = (self.count.saturating_add(count), self.of.saturating_add(of));
    }

    pub fn per_hundred(self) -> f64 {
        100.0 * f64::from(self.count) / f64::from(self.of.max(1))
    }

    /// `Equal` unless the numbers bear more. `dispersion` is 1 for independent events.
    pub fn compare(self, other: Self, dispersion: f64) -> Ordering {
        let [own, others] = [self, other].map(|it| it.per_hundred() / 100.0);
        let [of, other_of] = [self.of, other.of].map(f64::from);
        let pooled = (f64::from(self.count) + f64::from(other.count)) / (of + other_of);
        let variance = dispersion * pooled * (1.0 - pooled) * (1.0 / of + 1.0 / other_of);
        difference(own, others, variance)
    }
}

fn difference(own: f64, other: f64, variance: f64) -> Ordering {
    let is_sure = (own - other).abs() > STANDARD_ERRORS * variance.sqrt();
    let is_large = own.max(other) >= LEAST_RATIO * own.min(other);
    if is_sure && is_large { own.total_cmp(&other) } else { Ordering::Equal }
}

/// The player's rate in the games that can be compared, and the peers' in the same games.
#[derive(Clone, Copy, Debug, Default)]
pub struct Comparison {
    pub own: Rate,
    pub expected: f64,
    variance: f64,
}

impl Comparison {
    pub fn order(&self) -> Ordering {
        difference(self.own.count.into(), self.expected, self.variance)
    }

    pub fn ratio(&self) -> f64 {
        f64::from(self.own.count) / self.expected
    }

    pub fn peers_per_hundred(&self) -> f64 {
        100.0 * self.expected / f64::from(self.own.of.max(1))
    }
}

/// Every measure but the causes over all games, and each of the table's beside the peers'.
#[derive(Clone, Debug, Default)]
pub struct Rates {
    all: BTreeMap<Measure, Rate>,
    compared: BTreeMap<Measure, Comparison>,
    compared_games: u32,
}

impl Rates {
    pub fn add(&mut self, digest: &Digest, rating: Option<u16>) {
        let others = [Measure::Faults, Measure::WinsThrownAway];
        for measure in Phase::ALL.map(Measure::FaultsIn).into_iter().chain(others) {
            self.all.entry(measure).or_default().add(measure.count(digest));
        }
        let Some(rating) = rating.filter(|_| digest.effort.is_comparable()) else { return };
        self.compared_games += 1;
        for peers in Peers::all() {
            let (counted, rate) = (peers.measure.count(digest), peers.rate(rating, digest.speed));
            let is_by_move = matches!(peers.measure, Measure::Faults | Measure::FaultsIn(_));
            let it = self.compared.entry(peers.measure).or_default();
            it.own.add(counted);
            it.expected += rate * f64::from(counted.1);
            it.variance +=
                rate * f64::from(counted.1) * if is_by_move { CLUSTERING } else { 1.0 - rate };
        }
    }

    pub fn of(&self, measure: Measure) -> Rate {
        self.all.get(&measure).copied().unwrap_or_default()
    }

    pub fn is_compared(&self) -> bool {
        self.compared_games >= FEWEST_COMPARED_GAMES
    }

    /// Its variance includes the table's own error.
    pub fn comparison(&self, measure: Measure) -> Option<Comparison> {
        let mut it = *self.compared.get(&measure).filter(|it| it.expected > 0.0)?;
        it.variance += it.expected.powi(2) / (TABLE_SHARE * Peers::of(measure)?.events);
        self.is_compared().then_some(it)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chance_seldom_passes_for_a_difference_and_a_real_one_shows() {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut drawn = |of: u32, chance: f64| Rate {
            count: (0..of).filter(|_| rng.f64() < chance).count() as u32,
            of,
        };
        let mut found = |of, chances: [f64; 2]| {
            let differs =
                |_: &u32| drawn(of, chances[0]).compare(drawn(of, chances[1]), 1.0).is_ne();
            (0..1000).filter(differs).count()
        };
        assert!(found(15, [0.3, 0.3]) <= 25);
        assert!(found(100, [0.3, 0.3]) <= 25);
        assert!(found(100, [0.5, 0.2]) >= 950);
        assert_eq!(found(0, [0.5, 0.2]), 0);
    }
}
