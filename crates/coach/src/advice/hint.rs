//! A hint in three steps: the idea, the piece, the move.

use serde::Serialize;

use crate::detect::Findings;
use crate::detect::hint::HintFacts;
use crate::detect::prober::Prober;
use crate::learner::Tuition;
use crate::render::{self, Statement};
use crate::select;

/// The way to the best move, or to an easier one that is about as good. Each step gives more away.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Hint {
    /// What to look for. It names no square.
    pub idea: String,
    /// How many players find it. It names no square either.
    pub difficulty: Statement,
    /// The piece to move.
    pub piece: Statement,
    /// The move, and the main thing that it does.
    #[serde(rename = "move")]
    pub mv: Statement,
}

impl Hint {
    pub(super) fn new(findings: &Findings, tuition: &Tuition, prober: &Prober) -> Self {
        let facts = &HintFacts::of(findings.history, tuition.recommended(), prober);
        let (idea, [piece, mv]) = select::hint::steps(facts, findings.faced.is_some());
        Self {
            idea: render::idea(idea),
            difficulty: tuition.difficulty(),
            piece: Statement::of(&piece),
            mv: Statement::of(&mv),
        }
    }
}
