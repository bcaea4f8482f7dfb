//! What to say of the book.

use super::point::{Frame, Point};
use crate::detect::move_facts::MoveFacts;
use crate::detect::sacrifice::Sacrifice;
use crate::facts::{Appraisal, Fact, Theory, Topic};

/// Adds to the points of a sound move how it stands to the book. It tells whether that now leads.
pub fn tell_book(facts: &MoveFacts, gambit: Option<Sacrifice>, points: &mut Vec<Point>) -> bool {
    let findings = facts.findings;
    let (earlier, now) = (facts.earlier_book.clone(), findings.book());
    let is_new_gambit = now.as_ref().is_some_and(|now| {
        let is_gambit = now.name.ends_with("Gambit") || now.name.ends_with("Countergambit");
        is_gambit && earlier.as_ref().is_none_or(|it| it.name != now.name)
    });
    // A gambit's name says more than any merit, and the book is all that speaks for a move that
    // the search dislikes.
    let leads = is_new_gambit || findings.is_excused();
    let fact = match (earlier, now) {
        (_, Some(book)) => Theory::BookMove { book },
        (Some(book), None) => Theory::LeavesBook { book },
        (None, None) => return false,
    };
    if findings.is_excused() {
        points.retain(|it| !matches!(it.fact, Fact::Appraisal(Appraisal::Standing { .. })));
    }
    let is_told = facts.gain.is_some() || points.iter().any(|it| it.topic == Topic::Sacrifice);
    if let Some(it) = gambit.filter(|_| is_new_gambit && !is_told) {
        // What a gambit leaves to be taken is no weakness.
        points.retain(|it| it.topic != Topic::Weakness);
        points.insert(0, Point::new(it.theme).along(&it.line, 0, it.plies));
    }
    let is_merit = |it: &&mut Point| it.frame == Frame::Plain && matches!(it.fact, Fact::Merit(_));
    if let Some(next) = points.iter_mut().take(2).find(is_merit).filter(|_| leads) {
        next.frame = Frame::Continued;
    }
    points.insert(if leads { 0 } else { points.len() }, facts.point(fact, 1));
    leads
}
