//! What the coach adds to a solution that is known already, as an exercise's is.

use kibitzer_engine::{Eval, Limits};
use kibitzer_rules::{Game, Move, Position, Refusal};

use crate::detect::Findings;
use crate::detect::combination::combination;
use crate::detect::hint::HintFacts;
use crate::detect::prober::Prober;
use crate::line::Line;
use crate::render::{self, LineMotif, Statement};
use crate::{Coach, select};

impl Coach {
    /// The steps of a [`Hint`](crate::Hint) that leads to `mv`: the idea, the piece and the move.
    pub fn hint_towards(
        &mut self,
        game: &Game,
        mv: &str,
        limits: Limits,
    ) -> Result<(String, [Statement; 2]), Refusal> {
        let analyser = &mut self.analyser(limits);
        let Findings { history, played, faced, .. } = Findings::gather(analyser, game, Some(mv))?;
        let facts = &HintFacts::of(history, &played, &Prober::new(analyser.engine()));
        let (idea, steps) = select::hint::steps(facts, faced.is_some());
        Ok((render::idea(idea), steps.each_ref().map(Statement::of)))
    }
}

/// The motifs by which legal `moves` from the last position of `history` win for the side that
/// begins them. `eval` is the line's score. Nothing is searched.
pub fn motifs_of(history: &[Position], moves: &[Move], eval: Eval) -> Vec<LineMotif> {
    let Some(start) = history.last().filter(|_| !moves.is_empty()) else { return Vec::new() };
    LineMotif::all(combination(history, &Line::new(start, moves, eval, 1)).as_ref(), &[])
}
