//! The sentences of a game's story.

use serde::{Deserialize, Serialize};

use super::narrative::Part;
use crate::explain::Explanation;
use crate::facts::{Endgame, Fact, Topic};
use crate::render;

/// A sentence of a game's story.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Passage {
    /// What it is about. One of the kind `better_move` names a move that was not played.
    pub kind: Topic,
    /// What it says, as data.
    pub fact: Fact,
    /// The sentence.
    pub text: String,
    /// The move that it speaks of, as a place in the review's `moves`.
    #[cfg_attr(feature = "typescript", tsify(type = "number | null"))]
    pub place: Option<usize>,
}

impl Passage {
    pub(super) fn new(part: Part, moves: &[Explanation]) -> Self {
        match part {
            Part::Told(fact, place) => {
                let (text, fact) = (render::narrative(&fact), Fact::from(fact));
                Self { kind: fact.topic(), fact, text, place }
            }
            Part::FirstReason(place) => {
                // The turn has told the result already.
                let reasons = &moves[place].reasons;
                let is_result =
                    matches!(reasons[0].fact, Fact::Endgame(Endgame::ChangesResult { .. }));
                let it = reasons[usize::from(is_result)].clone();
                Self { kind: it.kind, fact: it.fact, text: it.text, place: Some(place) }
            }
        }
    }
}
