//! What the player does well.

use kibitzer_coach::Cause;
use kibitzer_locales::{LEARN, message};
use tiny_sort::stable::sort_by;

use super::rates::{CLUSTERING, Rates};
use super::{Strength, Weakness};
use crate::games::Phase;
use crate::peers::{Measure, Peers};
use crate::words::{decimal, key, whole};

const MOST_STRENGTHS: usize = 3;
/// Winning this percentage of so many won positions is a strength by any standard.
const GOOD_CONVERSION_PERCENT: f64 = 70.0;
const FEWEST_WON_POSITIONS: u32 = 5;

/// Where the player does better than the peers, the widest margin first. Without any such thing,
/// it is what the player's own numbers show to be good.
pub fn of(rates: &Rates, weaknesses: &[Weakness], [clean, games]: [u32; 2]) -> Vec<Strength> {
    let compared = Peers::all().filter_map(|it| Some((it.measure, rates.comparison(it.measure)?)));
    let mut better = Vec::from_iter(compared.filter(|(_, it)| it.order().is_lt()));
    sort_by(&mut better, |(_, a), (_, b)| a.ratio().total_cmp(&b.ratio()));
    let against_peers = better.into_iter().filter_map(|(measure, it)| {
        let (own, peers) = (decimal(it.own.per_hundred()), decimal(it.peers_per_hundred()));
        let (count, games, expected) = (it.own.count, it.own.of, whole(it.expected));
        let (cause, text) = match measure {
            Measure::GamesWith(Cause::Unexplained) => return None,
            Measure::GamesWith(cause) if weaknesses.iter().any(|it| it.cause == cause) => {
                return None;
            }
            Measure::GamesWith(cause) => {
                let name = cause.to_string();
                (Some(cause), message!(LEARN, "learn-strength-cause", name, count, games, expected))
            }
            Measure::Faults => (None, message!(LEARN, "learn-strength-overall", own, peers)),
            Measure::FaultsIn(phase) => {
                (None, message!(LEARN, "learn-strength-phase", phase = key(phase), own, peers))
            }
            Measure::WinsThrownAway => (None, conversion(rates)),
        };
        Some(Strength { cause, text })
    });
    let mut strengths = Vec::from_iter(against_peers.take(MOST_STRENGTHS));
    if strengths.is_empty() {
        let thrown = rates.of(Measure::WinsThrownAway);
        let converts = thrown.of >= FEWEST_WON_POSITIONS
            && 100.0 - thrown.per_hundred() >= GOOD_CONVERSION_PERCENT;
        let own = [
            converts.then(|| conversion(rates)),
            soundest_phase(rates),
            (clean > 0).then(|| message!(LEARN, "learn-strength-clean", count = clean, games)),
        ];
        strengths.extend(own.into_iter().flatten().map(|text| Strength { cause: None, text }));
    }
    strengths
}

fn conversion(rates: &Rates) -> String {
    let thrown = rates.of(Measure::WinsThrownAway);
    message!(
        LEARN,
        "learn-strength-conversion",
        count = thrown.of - thrown.count,
        games = thrown.of
    )
}

fn soundest_phase(rates: &Rates) -> Option<String> {
    let rate = |phase| rates.of(Measure::FaultsIn(phase));
    let phase = Phase::ALL.into_iter().find(|&phase| {
        let mut others = Phase::ALL.into_iter().filter(|&other| other != phase).map(rate);
        others.clone().all(|other| rate(phase).per_hundred() <= other.per_hundred())
            && others.any(|other| rate(phase).compare(other, CLUSTERING).is_lt())
    })?;
    let own = decimal(rate(phase).per_hundred());
    Some(message!(LEARN, "learn-strength-soundest", phase = key(phase), own))
}
