//! Sacrifices, ways to save a draw, and traps. Each is a sentence of its own.

use kibitzer_rules::{Role, Square};
use serde::{Deserialize, Serialize};

use super::{NotatedMove, PlacedPiece, Topic};

/// A tactical idea that is not a way to win material. With a `lapse`, it is one that the move of
/// the game allows or misses.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Theme {
    /// The move makes an `offer` for a `purpose`. It is `accepted` if the best play takes it.
    Sacrifice { offer: Offer, accepted: bool, purpose: Purpose },
    /// The move makes an `offer` to get at the king, and gets too little for it.
    UnsoundSacrifice { offer: Offer },
    /// A bishop takes the rook's pawn with check, for the `knight`'s check and the `queen`'s move.
    GreekGift { knight: NotatedMove, queen: NotatedMove, lapse: Option<Lapse> },
    /// The `role` that moves is the only piece of its side that can. If it is `offered`, taking it
    /// is stalemate at once.
    StalemateTrick { role: Role, offered: bool, lapse: Option<Lapse> },
    /// The line ends in a draw, in this `way`.
    ForcedDraw { way: DrawWay, lapse: Option<Lapse> },
    /// The move brings back a position of the game.
    Repeats,
    /// The move takes `square`, which was the last safe one, from its own `piece`.
    ClosesRetreat { piece: PlacedPiece, square: Square },
    /// The move puts `piece` where the opponent traps it.
    EntersTrap { piece: PlacedPiece },
}

/// What a sacrifice gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Offer {
    pub role: Role,
    /// Whether it is a rook for a knight or bishop.
    pub exchange: bool,
}

/// What a sacrifice is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Purpose {
    Mate,
    /// More comes back by force.
    Material,
    Promotion,
    PerpetualCheck,
    Stalemate,
    /// `king` loses a pawn of its shelter, or is drawn out.
    OpenKing {
        king: PlacedPiece,
    },
    /// The piece stands in front of a `pawn` that is passed or far advanced.
    Blockade {
        pawn: PlacedPiece,
    },
    /// The pawn on `square` becomes passed.
    PassedPawn {
        square: Square,
    },
    /// Taking leaves the opponent with doubled or isolated pawns.
    WeakPawns,
    Development,
    Attack,
    /// None of those, but the search values the play.
    Activity,
}

/// How a line ends in a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum DrawWay {
    PerpetualCheck,
    Repetition,
    Stalemate,
}

/// The fault that was `played`, which `allows` an idea, or else misses it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Lapse {
    pub played: NotatedMove,
    pub allows: bool,
}

impl Theme {
    pub(crate) fn topic(&self) -> Topic {
        match self {
            Self::Sacrifice { .. } | Self::UnsoundSacrifice { .. } | Self::GreekGift { .. } => {
                Topic::Sacrifice
            }
            Self::StalemateTrick { .. } | Self::ForcedDraw { .. } | Self::Repeats => Topic::Draw,
            Self::ClosesRetreat { .. } | Self::EntersTrap { .. } => Topic::Tactic,
        }
    }
}
