//! The main thing that a move does.

use kibitzer_rules::Position;

use super::combination::combination;
use super::merits::Subject;
use crate::facts::Fact;
use crate::line::{Line, last_capture};

/// A fact about a line's first move, and how many plies show it.
pub type Gist = (Fact, usize);

pub fn gist(history: &[Position], line: &Line) -> Option<Gist> {
    if let Some(combination) = combination(history, line) {
        return Some((combination.win().into(), combination.payoff.plies));
    }
    let subject = Subject::first(line, last_capture(history).map(|(_, square)| square));
    let merit = subject.merits().into_iter().next()?;
    let plies = merit.plies();
    Some((merit.into(), plies))
}
