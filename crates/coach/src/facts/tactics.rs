//! What a move wins.

use kibitzer_rules::{Color, Role};
use serde::{Deserialize, Serialize};

use super::Fact;

/// What the move wins by force. `by` is the motif or the merit with which it begins.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Win {
    /// `color` gains `points` of material.
    WinsMaterial {
        color: Color,
        points: i32,
        /// None where a pawn promotes on the way.
        pieces: Option<Pieces>,
        tally: Tally,
        by: Option<Box<Fact>>,
        /// Whether the capture or promotion in `by` is the whole gain.
        outright: bool,
    },
    /// `color` mates in so many `moves`, of which this is the first.
    ForcesMate { color: Color, moves: u8, by: Option<Box<Fact>> },
}

/// The pieces that change hands, the greatest first. A knight for a bishop is left out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Pieces {
    /// Whether a rook is won for a knight or bishop. Those two are then not listed.
    pub exchange: bool,
    pub won: Vec<Role>,
    pub given: Vec<Role>,
}

/// From where a gain is counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Tally {
    /// From the position in which the line starts.
    Won,
    /// The same, where it makes up for what has just been lost.
    Regained,
    /// From before the capture that the line answers.
    Net,
}

impl Win {
    /// The motif or the merit with which it begins.
    pub fn by(&self) -> Option<&Fact> {
        let (Self::WinsMaterial { by, .. } | Self::ForcesMate { by, .. }) = self;
        by.as_deref()
    }

    /// Whether the move itself is checkmate.
    pub fn is_checkmate(&self) -> bool {
        matches!(self, Self::ForcesMate { moves: 1, .. })
    }

    pub(crate) fn is_a_pawn(&self) -> bool {
        matches!(self, Self::WinsMaterial { points: ..=1, .. })
    }
}
