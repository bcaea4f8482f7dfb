//! What a move gives up.

use kibitzer_rules::{Color, Square};
use serde::{Deserialize, Serialize};

use super::{Flaw, NotatedMove, PlacedPiece};

/// What the move gives up. A `remedy` is a quiet move that would mend it, given another turn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Weakness {
    /// `piece` was defended and is no longer, within the enemy's reach.
    LoosePiece { piece: PlacedPiece, remedy: Option<NotatedMove> },
    /// The pawn on `square` is attacked, and no pawn can support it.
    OverextendedPawn { square: Square, remedy: Option<NotatedMove> },
    /// `color`, the mover, is left with a `flaw`.
    WeakPawns { color: Color, flaw: Flaw },
    /// A pawn in front of `king` has left it.
    WeakShelter { king: PlacedPiece },
    /// No rook or queen guards the first rank, and `king` cannot step off it.
    WeakBackRank { king: PlacedPiece, remedy: Option<NotatedMove> },
    /// No pawn can guard `square` again, and the enemy's `knight` is near it.
    Hole { square: Square, knight: PlacedPiece },
    /// The mover can no longer castle.
    LostCastling,
    /// The undeveloped `bishop` has lost its diagonal.
    ShutInBishop { bishop: PlacedPiece },
    /// The queen comes out while so many knights and bishops are `undeveloped`.
    EarlyQueen { undeveloped: u32 },
    /// One of two bishops is traded for a knight.
    LostBishopPair,
}

impl Weakness {
    /// The move that would mend it, if there is one.
    pub fn remedy(&self) -> Option<&NotatedMove> {
        match self {
            Self::LoosePiece { remedy, .. }
            | Self::OverextendedPawn { remedy, .. }
            | Self::WeakBackRank { remedy, .. } => remedy.as_ref(),
            _ => None,
        }
    }
}
