//! What a hint can say of a move.

use kibitzer_rules::Position;

use super::combination::{Combination, combination};
use super::endings::hinted;
use super::gist::{Gist, gist};
use super::prober::Prober;
use crate::facts::Endgame;
use crate::line::Line;

pub struct HintFacts<'a> {
    pub line: &'a Line,
    pub gist: Option<Gist>,
    pub combination: Option<Combination>,
    pub technique: Option<Endgame>,
}

impl<'a> HintFacts<'a> {
    pub fn of(history: &[Position], line: &'a Line, prober: &Prober) -> Self {
        let (gist, combination) = (gist(history, line), combination(history, line));
        Self { line, gist, combination, technique: hinted(line, prober) }
    }
}
