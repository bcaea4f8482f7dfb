//! The headings under which facts are told.

use serde::{Deserialize, Serialize};

/// What a statement is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Topic {
    Tactic,
    Threat,
    Defence,
    Trade,
    Sacrifice,
    Draw,
    Centre,
    Development,
    KingSafety,
    Attack,
    Tempo,
    Activity,
    Outpost,
    PawnStructure,
    Material,
    /// The technique of an ending.
    Ending,
    Plan,
    /// The book.
    Opening,
    /// A whole game.
    Story,
    /// What the move weakens, and how to look after it.
    Weakness,
    /// The opponent's best answer to a fault.
    Refutation,
    BetterMove,
    /// What the search makes of it.
    Evaluation,
    /// What people play.
    Habit,
}

impl Topic {
    /// Whether it answers "why not this move?".
    pub fn is_objection(self) -> bool {
        matches!(self, Self::Refutation | Self::BetterMove)
    }
}
