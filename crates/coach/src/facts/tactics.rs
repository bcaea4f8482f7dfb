//! What a move wins, and the motif by which it does.

use kibitzer_rules::{Color, Role, Square};
use serde::{Deserialize, Serialize};

use super::{Fact, PlacedPiece};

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
    /// The same, and it only makes the material level again.
    Regained,
    /// From before the capture that the line answers.
    Net,
}

/// A tactical motif, on the board after the move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Motif {
    /// The piece that moves attacks all of `targets`.
    Fork { targets: Vec<PlacedPiece> },
    /// `attacker` pins `front` to `behind`. The pin is `new` if the attacker has just moved.
    Pin { attacker: PlacedPiece, front: PlacedPiece, behind: PlacedPiece, new: bool },
    /// The piece that moves attacks `front`, and takes `behind` when that leaves.
    Skewer { front: PlacedPiece, behind: PlacedPiece },
    /// The move opens a line from `attacker` to `target`.
    DiscoveredAttack { attacker: PlacedPiece, target: PlacedPiece },
    /// The move takes `piece`, which was undefended.
    HangingPiece { piece: PlacedPiece },
    /// `piece` is attacked, and has no safe move.
    TrappedPiece { piece: PlacedPiece },
    /// `piece` must answer the move, and so stops guarding `square`.
    Deflection { piece: PlacedPiece, square: Square },
    /// `king` is mated on its first rank, behind its own pieces.
    BackRankMate { king: PlacedPiece },
    /// A pawn becomes a `role`.
    Promotion { role: Role },
    /// `king` is mated.
    Mate { king: PlacedPiece },
}

/// A [`Motif`] without its pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum MotifKind {
    Fork,
    Pin,
    Skewer,
    DiscoveredAttack,
    HangingPiece,
    TrappedPiece,
    Deflection,
    BackRankMate,
    Promotion,
    Mate,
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

impl Motif {
    /// Which motif it is.
    pub fn kind(&self) -> MotifKind {
        match self {
            Self::Fork { .. } => MotifKind::Fork,
            Self::Pin { .. } => MotifKind::Pin,
            Self::Skewer { .. } => MotifKind::Skewer,
            Self::DiscoveredAttack { .. } => MotifKind::DiscoveredAttack,
            Self::HangingPiece { .. } => MotifKind::HangingPiece,
            Self::TrappedPiece { .. } => MotifKind::TrappedPiece,
            Self::Deflection { .. } => MotifKind::Deflection,
            Self::BackRankMate { .. } => MotifKind::BackRankMate,
            Self::Promotion { .. } => MotifKind::Promotion,
            Self::Mate { .. } => MotifKind::Mate,
        }
    }
}
