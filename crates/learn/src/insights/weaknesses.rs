//! The causes that cost most.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use kibitzer_coach::Cause;
use kibitzer_locales::{LEARN, message, sentences};
use tiny_sort::stable::sort_by;

use super::Weakness;
use super::chart::{Chart, ChartKind, Unit, rounded};
use super::example::{Sample, Samples};
use super::periods::Halves;
use super::rates::{Comparison, Rates};
use super::trend::Trend;
use crate::digest::Digest;
use crate::peers::Measure;
use crate::words::{decimal, key, whole};

const MOST_WEAKNESSES: usize = 5;
/// What happened in fewer games is no habit.
const FEWEST_GAMES_WITH: u32 = 3;

#[derive(Clone, Debug, Default)]
pub struct Causes(BTreeMap<Cause, Counts>);

#[derive(Clone, Debug, Default)]
struct Counts {
    moves: u32,
    games: u32,
    cost: f64,
    samples: Samples,
}

impl Causes {
    pub fn add(&mut self, game: u32, digest: &Digest) {
        let mut faults = Vec::from_iter(&digest.faults);
        sort_by(&mut faults, |a, b| a.cause.cmp(&b.cause).then(b.cost().total_cmp(&a.cost())));
        for alike in faults.chunk_by(|a, b| a.cause == b.cause) {
            let (worst, counts) = (alike[0], self.0.entry(alike[0].cause).or_default());
            counts.moves += alike.len() as u32;
            counts.games += 1;
            // However often the chances swing, a game has only one point to lose.
            counts.cost += alike.iter().map(|it| it.cost()).sum::<f64>().min(1.0);
            counts.samples.add(worst.cost(), || Sample::new(game, digest, &worst.moment));
        }
    }

    pub fn weaknesses(&self, games: u32, rates: &Rates, halves: Option<&Halves>) -> Vec<Weakness> {
        let is_habit = |(cause, it): &(&Cause, &Counts)| {
            **cause != Cause::Unexplained && it.games >= FEWEST_GAMES_WITH
        };
        let mut habits = Vec::from_iter(self.0.iter().filter(is_habit));
        sort_by(&mut habits, |(_, a), (_, b)| b.cost.total_cmp(&a.cost));
        let weakness = |(&cause, it): (&Cause, &Counts)| {
            let comparison = rates.comparison(Measure::GamesWith(cause));
            let told = [
                Some(message!(
                    LEARN,
                    "learn-weakness",
                    cause = key(cause),
                    count = it.games,
                    games
                )),
                comparison.as_ref().map(compared),
                // As a reader of `cost` would round it.
                Some(message!(LEARN, "learn-cost", points = decimal(tenths(rounded(it.cost))))),
            ];
            Weakness {
                cause,
                name: cause.to_string(),
                text: sentences(told.into_iter().flatten()),
                advice: cause.advice(),
                count: it.moves,
                games: it.games,
                cost: rounded(it.cost),
                peers: comparison
                    .map(|it| rounded(it.peers_per_hundred() * f64::from(games) / 100.0)),
                change: Trend::of(cause, halves),
                examples: it.samples.examples(),
            }
        };
        habits.into_iter().take(MOST_WEAKNESSES).map(weakness).collect()
    }
}

/// How much more or less often than the peers, if the numbers bear that.
pub fn compared(comparison: &Comparison) -> String {
    let ratio = comparison.ratio();
    // To the nearest five, since neither number is known better.
    let percent = 5 * whole(20.0 * (ratio - 1.0).abs());
    match comparison.order() {
        Ordering::Greater if ratio >= 1.85 => message!(LEARN, "learn-times", times = whole(ratio)),
        Ordering::Greater => message!(LEARN, "learn-more-often", percent),
        Ordering::Less => message!(LEARN, "learn-less-often", percent),
        Ordering::Equal if (0.8..1.25).contains(&ratio) => message!(LEARN, "learn-as-often"),
        Ordering::Equal => message!(LEARN, "learn-unsure"),
    }
}

pub fn chart(weaknesses: &[Weakness], games: u32) -> Option<Chart> {
    let share = |count: f64| 100.0 * count / f64::from(games);
    let value = |it: &Weakness| (it.name.clone(), share(it.games.into()), it.peers.map(share));
    let title = message!(LEARN, "learn-weaknesses-chart");
    (!weaknesses.is_empty())
        .then(|| Chart::new((ChartKind::Bars, Unit::Percent), title, weaknesses.iter().map(value)))
}

fn tenths(number: f64) -> f64 {
    (10.0 * number).round() / 10.0
}
