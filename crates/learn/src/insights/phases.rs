//! Mistakes by the phase of the game.

use kibitzer_locales::{LEARN, message};

use super::chart::{Chart, ChartKind, Unit};
use super::rates::Rates;
use super::{Row, Section};
use crate::games::Phase;
use crate::peers::Measure;
use crate::words::{decimal, key};

/// A rate is drawn from this many moves.
pub const FEWEST_MOVES: u32 = 30;

pub fn section(rates: &Rates) -> Section {
    let rate = |phase| rates.of(Measure::FaultsIn(phase));
    let peers = |phase| rates.comparison(Measure::FaultsIn(phase));
    let shown = Phase::ALL.into_iter().filter(|&phase| rate(phase).of >= FEWEST_MOVES);
    let most = Phase::ALL.into_iter().max_by_key(|&phase| rate(phase).count);
    let all = rates.of(Measure::Faults).count;
    let mut sentences = vec![match most.filter(|_| all > 0) {
        Some(phase) => {
            message!(LEARN, "learn-phase-most", phase = key(phase), count = rate(phase).count, all)
        }
        None => message!(LEARN, "learn-no-faults"),
    }];
    sentences.extend(shown.clone().filter_map(|phase| {
        let it = peers(phase).filter(|it| it.order().is_gt())?;
        let (own, peers) = (decimal(it.own.per_hundred()), decimal(it.peers_per_hundred()));
        Some(message!(LEARN, "learn-phase-worse", phase = key(phase), own, peers))
    }));
    let values = Vec::from_iter(shown.map(|phase| {
        let label = message!(LEARN, "learn-phase", phase = key(phase));
        (label, rate(phase).per_hundred(), peers(phase).map(|it| it.peers_per_hundred()))
    }));
    let heading = message!(LEARN, "learn-phases-chart");
    let chart =
        (!values.is_empty()).then(|| Chart::new((ChartKind::Bars, Unit::Decimal), heading, values));
    Section {
        title: message!(LEARN, "learn-phases"),
        sentences,
        charts: chart.into_iter().collect(),
        examples: Vec::new(),
        rows: Phase::ALL.map(|it| Row::new(key(it), rate(it).count, rate(it).of)).into(),
    }
}
