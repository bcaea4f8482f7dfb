//! A move that a fact names.

use kibitzer_rules::{Move, Position};
use serde::{Deserialize, Serialize};

use crate::line::Step;

/// A move that can be stored and shown without its position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct NotatedMove {
    san: String,
    uci: String,
}

impl NotatedMove {
    pub(crate) fn new(position: &Position, mv: Move) -> Self {
        Self { san: position.san(mv), uci: position.uci(mv) }
    }

    /// The move in SAN.
    pub fn san(&self) -> &str {
        &self.san
    }

    /// The move from the same square to the same square in `position`, if that is legal.
    pub fn resolve(&self, position: &Position) -> Option<Move> {
        position.parse_move(&self.uci).ok()
    }

    pub(crate) fn is_promotion(&self) -> bool {
        self.san.contains('=')
    }

    /// Whether `step` makes it, in this position or a later one.
    pub(crate) fn is_made_by(&self, step: Step) -> bool {
        self.uci == step.before.uci(step.mv)
    }
}

impl From<Step<'_>> for NotatedMove {
    fn from(step: Step) -> Self {
        Self::new(step.before, step.mv)
    }
}
