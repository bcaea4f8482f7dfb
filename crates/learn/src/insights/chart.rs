//! A chart's numbers, and the text that stands for it.

use kibitzer_locales::{LEARN, clauses, message};
use serde::Serialize;

use crate::words::{decimal, percent};

/// Numbers to draw. The caller draws them, and offers `text` to those who cannot see that.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Chart {
    /// How to draw it.
    pub kind: ChartKind,
    /// What its values are.
    pub title: String,
    /// All that it shows, in words.
    pub text: String,
    /// The legend for the player's values.
    pub own_label: String,
    /// That for the peers'.
    pub peers_label: String,
    /// The end of its scale, which begins at zero. It is above zero.
    pub max: f64,
    /// In the order in which they are drawn.
    pub points: Vec<ChartPoint>,
}

/// How a chart is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum ChartKind {
    /// A bar for each point.
    Bars,
    /// A line through the points, from the oldest.
    Line,
}

/// One value of a chart.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct ChartPoint {
    /// What it is the value of.
    pub label: String,
    /// The player's.
    pub value: f64,
    /// That as it is written.
    pub shown: String,
    /// That of players of the same rating and speed.
    #[cfg_attr(feature = "typescript", tsify(type = "number | null"))]
    pub peers: Option<f64>,
    /// That as it is written.
    #[cfg_attr(feature = "typescript", tsify(type = "string | null"))]
    pub peers_shown: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Unit {
    Decimal,
    Percent,
}

pub fn rounded(number: f64) -> f64 {
    (100.0 * number).round() / 100.0
}

impl Chart {
    /// `values` are each label, the player's value and the peers'.
    pub(super) fn new(
        (kind, unit): (ChartKind, Unit),
        title: String,
        values: impl IntoIterator<Item = (String, f64, Option<f64>)>,
    ) -> Self {
        let show = if unit == Unit::Percent { percent } else { decimal };
        let point = |(label, value, peers): (String, f64, Option<f64>)| ChartPoint {
            label,
            value: rounded(value),
            shown: show(value),
            peers: peers.map(rounded),
            peers_shown: peers.map(show),
        };
        let points = Vec::from_iter(values.into_iter().map(point));
        let highest = points.iter().map(|it| it.value.max(it.peers.unwrap_or(0.0)));
        let values = clauses(points.iter().map(ChartPoint::text));
        Self {
            kind,
            text: message!(LEARN, "learn-chart", title = &title, values),
            title,
            own_label: message!(LEARN, "learn-chart-own"),
            peers_label: message!(LEARN, "learn-chart-peers"),
            max: if unit == Unit::Percent { 100.0 } else { highest.fold(1.0, f64::max).ceil() },
            points,
        }
    }
}

impl ChartPoint {
    fn text(&self) -> String {
        let (label, value) = (&self.label, &self.shown);
        match &self.peers_shown {
            Some(peers) => message!(LEARN, "learn-chart-compared", label, value, peers),
            None => message!(LEARN, "learn-chart-value", label, value),
        }
    }
}
