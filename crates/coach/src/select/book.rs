//! What to say of the book.

use super::point::Point;
use super::story::Story;
use crate::detect::book::book;
use crate::facts::{Appraisal, Fact, Theory};

/// Adds to the points of a sound move how it stands to the book. It tells whether that now leads.
pub fn tell_book(story: &Story, points: &mut Vec<Point>) -> bool {
    let (findings, history) = (story.findings, story.findings.history);
    let (earlier, now) = (book(history), findings.book());
    // A gambit's name says more than any merit, and the book is all that speaks for a move that
    // the search dislikes.
    let is_new_gambit = now.as_ref().is_some_and(|now| {
        now.name.ends_with("Gambit") && earlier.as_ref().is_none_or(|it| it.name != now.name)
    });
    let leads = is_new_gambit || findings.is_excused();
    let fact = match (earlier, now) {
        _ if story.judgement.is_fault() => return false,
        (_, Some(book)) => Theory::BookMove { book },
        (Some(book), None) => Theory::LeavesBook { book },
        (None, None) => return false,
    };
    if findings.is_excused() {
        points.retain(|it| !matches!(it.fact, Fact::Appraisal(Appraisal::Standing { .. })));
    }
    points.insert(if leads { 0 } else { points.len() }, story.point(fact, 1));
    leads
}
