//! One sentence, with its fact, and what to draw and replay for it.

use kibitzer_rules::Square;
use serde::{Deserialize, Serialize};

use super::marks::{Arrow, Marks};
use super::moves::sentence;
use crate::facts::{Fact, Topic};
use crate::select::Point;

/// A sentence that the board or a line backs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Statement {
    /// What it is about.
    pub kind: Topic,
    /// Whether it answers "why not this move?".
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_objection: bool,
    /// What it says, as data.
    pub fact: Fact,
    /// The sentence.
    pub text: String,
    /// The squares that it speaks of.
    pub squares: Vec<Square>,
    /// Its moves and attacks, the main one first.
    pub arrows: Vec<Arrow>,
    /// The moves that back it, in SAN, from the position that was asked about.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub line: Vec<String>,
    /// Which of those it speaks of, from 0.
    pub ply: usize,
    /// What happens if a threat is ignored, from the same position, with `--` for the pass.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub threat_line: Vec<String>,
}

impl Statement {
    pub(crate) fn of(point: &Point) -> Self {
        let Marks { squares, arrows } = Marks::of(point);
        let (line, ply) =
            point.excerpt.as_ref().map_or((Vec::new(), 0), |it| (it.line.san(it.plies), it.ply));
        let threat_line = point.threat.as_ref().map_or(Vec::new(), |(plies, threat)| {
            [&line[..*plies], &["--".into()], &threat.line.san(threat.payoff.plies)].concat()
        });
        Self {
            kind: point.topic,
            is_objection: point.topic.is_objection(),
            fact: point.fact.clone(),
            text: sentence(point),
            squares,
            arrows,
            line,
            ply,
            threat_line,
        }
    }

    pub(crate) fn all(points: &[Point]) -> Vec<Self> {
        points.iter().map(Self::of).collect()
    }
}
