//! Whether a move is opening theory, and whether that theory is sound.

use kibitzer_engine::Eval;
use kibitzer_rules::{Openings, Position};

use crate::facts::Book;
use crate::judgement::{BLUNDER_POINTS, chances_lost};
use crate::line::Line;

/// A short search undervalues a gambit's play, so a book move may leave its side this far behind.
const SOUND_CP: i32 = 100;
/// Or this far, in a line that so many named ones continue.
const PLAYABLE_CP: i32 = 150;
const WELL_TRODDEN_LINES: usize = 3;

/// The opening of the last position of `game`, if that position is in the book.
pub fn book(game: &[Position]) -> Option<Book> {
    let openings = Openings::built_in();
    let entry = openings.entry(game.last()?)?;
    let opening = openings.of(game).or(entry.opening)?;
    Some(Book { eco: opening.eco.clone(), name: opening.name.clone() })
}

/// Whether the line's first move is in the book, and neither loses nor throws away a win.
pub fn is_sound_theory(played: &Line, best: Eval) -> bool {
    let step = played.first();
    Openings::built_in().entry(step.after).is_some_and(|entry| {
        let margin = if entry.lines >= WELL_TRODDEN_LINES { PLAYABLE_CP } else { SOUND_CP };
        entry.opening.is_some()
            && played.eval.centipawns_for(step.color()) >= -margin
            && chances_lost(best, played.eval, step.color()) < BLUNDER_POINTS
            && (best == played.eval || matches!(best, Eval::Centipawns(_)))
    })
}
