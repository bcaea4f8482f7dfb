//! Whether mistakes are getting rarer.

use std::cmp::Ordering;
use std::collections::BTreeSet;

use kibitzer_coach::Cause;
use kibitzer_locales::{LEARN, message, sentences};
use serde::Serialize;

use super::chart::{Chart, ChartKind, Unit, rounded};
use super::periods::{FEWEST_GAMES_A_SIDE, Halves, Period, Periods};
use super::rates::{CLUSTERING, Rate};
use super::{Row, Section};
use crate::words::{date, decimal, key, percent};

/// A weakness in the earlier games and in the later ones. Once there are enough games since the
/// player began to practise, those are the later ones.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Trend {
    /// What the numbers bear.
    pub verdict: TrendVerdict,
    /// The percentage of the earlier games that had it; 0 while it is too early.
    pub earlier: f64,
    /// That of the later games.
    pub later: f64,
    /// It in words.
    pub text: String,
}

/// Which way something is going.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum TrendVerdict {
    /// It is rarer, by more than chance or a change of speed explains.
    Shrinking,
    /// Any difference may be chance.
    Steady,
    /// It is more common.
    Growing,
    /// There are too few games to say.
    TooEarly,
}

fn verdict(halves: &Halves, rate: impl Fn(&Period) -> Rate, dispersion: f64) -> TrendVerdict {
    let [earlier, later] = [&halves.earlier, &halves.later];
    let plain = rate(later).compare(rate(earlier), dispersion);
    let [later, earlier] = [later, earlier].map(|it| it.as_in_blitz(rate(it)));
    match (plain, later.compare(earlier, dispersion)) {
        (Ordering::Less, Ordering::Less) => TrendVerdict::Shrinking,
        (Ordering::Greater, Ordering::Greater) => TrendVerdict::Growing,
        _ => TrendVerdict::Steady,
    }
}

fn too_early() -> String {
    message!(LEARN, "learn-trend-too-early", games = 2 * FEWEST_GAMES_A_SIDE)
}

impl Trend {
    pub(super) fn of(cause: Cause, halves: Option<&Halves>) -> Self {
        let Some(halves) = halves else {
            let verdict = TrendVerdict::TooEarly;
            return Self { verdict, earlier: 0.0, later: 0.0, text: too_early() };
        };
        let verdict = verdict(halves, |it| it.games_with(cause), 1.0);
        let rates = [&halves.earlier, &halves.later].map(|it| it.games_with(cause).per_hundred());
        let ([earlier, later], games) = (rates.map(percent), halves.later.games);
        let numbers = match halves.is_by_practice {
            true => message!(LEARN, "learn-change-since-practice", earlier, later, games),
            false => message!(LEARN, "learn-change", earlier, later, games),
        };
        let text = sentences([numbers, message!(LEARN, "learn-verdict", verdict = key(verdict))]);
        Self { verdict, earlier: rounded(rates[0]), later: rounded(rates[1]), text }
    }
}

pub fn section(periods: &Periods) -> Section {
    let title = message!(LEARN, "learn-trend");
    let Some(halves) = periods.halves() else {
        return Section { title, sentences: vec![too_early()], ..Section::default() };
    };
    let [earlier, later] = [&halves.earlier, &halves.later].map(|it| it.faults.per_hundred());
    let (earlier, later, games) = (decimal(earlier), decimal(later), halves.later.games);
    let numbers = match halves.is_by_practice {
        true => message!(LEARN, "learn-trend-since-practice", earlier, later, games),
        false => message!(LEARN, "learn-trend-halves", earlier, later, games),
    };
    let verdict = key(verdict(&halves, |it| it.faults, CLUSTERING));
    let (mut first, mut values, mut rows) = (1, Vec::new(), Vec::new());
    let periods = periods.in_order();
    let dates = BTreeSet::from_iter(periods.iter().filter_map(|it| date(it.began?)));
    let is_dated = dates.len() == periods.len();
    for period in periods {
        let last = first + period.games - 1;
        let label = period.began.filter(|_| is_dated).and_then(date);
        let label = label.unwrap_or_else(|| message!(LEARN, "learn-trend-games", first, last));
        values.push((label, period.faults.per_hundred(), None));
        rows.push(Row::new(format!("{first}-{last}"), period.faults.count, period.faults.of));
        first = last + 1;
    }
    let heading = message!(LEARN, "learn-trend-chart");
    Section {
        title,
        sentences: vec![numbers, message!(LEARN, "learn-trend-verdict", verdict)],
        charts: vec![Chart::new((ChartKind::Line, Unit::Decimal), heading, values)],
        examples: Vec::new(),
        rows,
    }
}
