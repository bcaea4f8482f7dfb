//! What to say of a threat, and of each answer to it.

use super::point::Point;
use crate::detect::Findings;
use crate::detect::defences::AnswerLine;
use crate::facts::Danger;

/// How much of an answer's line is shown where it loses nothing.
const QUIET_PLIES: usize = 4;

pub fn warning(danger: &Danger, findings: &Findings) -> Point {
    let (point, position) = (Point::new(danger.clone()), findings.played.start());
    match &findings.faced {
        Some(threat) => point.threatened(0, threat),
        None => point.marking(position.checkers() | position.board().king(position.turn())),
    }
}

pub fn answer(AnswerLine { line, fact, loss, .. }: &AnswerLine) -> Point {
    let plies = loss.as_ref().map_or(QUIET_PLIES, |loss| loss.plies);
    Point::new(fact.clone()).along(line, 0, plies).marking([line.first().to()])
}
