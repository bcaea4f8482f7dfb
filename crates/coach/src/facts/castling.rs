//! The right to castle, its conditions, and its effect.

use kibitzer_rules::{CastlingSide, Color, Square};
use serde::{Deserialize, Serialize};

use super::{NotatedMove, PlacedPiece};

/// A fact about one side's castling with one rook.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum CastlingFact {
    /// The game's moves show that the `king` and `rook` on these squares have never moved.
    NeverMoved { king: Square, rook: Square },
    /// The FEN gives the right, and neither piece has moved since.
    RightGiven { king: Square, rook: Square },
    /// The FEN says that the right is lost.
    RightDenied { king: Square, rook: Square },
    /// The FEN has no castling field.
    RightUnknown { king: Square, rook: Square },
    /// The FEN's placement has a `lack` that rules the right out.
    RightImpossible { lack: Lack },
    /// The FEN claims the right in spite of that `lack`.
    RightMisclaimed { lack: Lack },
    /// The FEN claims a right on this `side`, but for no rook that can castle.
    RightWithoutRook { side: CastlingSide },
    /// The right ended with `color`'s `move`, whose `number` is as in a score sheet.
    RightLost {
        cause: RightLoss,
        color: Color,
        number: u32,
        r#move: NotatedMove,
        /// The home of the king or rook that left it, or was taken on it.
        square: Square,
        /// Whether that piece has come back.
        returned: bool,
    },

    /// The game is over.
    GameOver,
    /// `color` is to move.
    Turn { color: Color },
    /// The `pieces` that check the king, if any do.
    KingCheckers { pieces: Vec<PlacedPiece> },
    /// The king is not at home, so its way is not examined.
    KingAway,
    /// There is no rook, so its way is not examined.
    RookMissing,
    /// The `squares` that the king and rook need are free.
    WayClear { squares: Vec<Square> },
    /// `pieces` stand on squares that the king and rook need.
    WayBlocked { pieces: Vec<PlacedPiece> },
    /// No enemy piece attacks the `squares` that the king crosses, or on which it `lands`.
    WalkSafe { squares: Vec<Square>, lands: bool },
    /// The king would cross an attacked square, or it `lands` on one.
    WalkAttacked { attacks: Vec<Attack>, lands: bool },

    /// Castling's effect on the pawns for `shelter`, the `lines` against the king, and the
    /// `scope` of the rook.
    CastlingEffect { shelter: Change, lines: Change, scope: Change },
    /// The gist of a report. There is a `verdict` where castling may be legal.
    CastlingSummary {
        color: Color,
        side: CastlingSide,
        state: CastlingState,
        verdict: Option<Verdict>,
    },
}

/// What a FEN's placement lacks for a right to castle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Lack {
    KingOnSquare { square: Square },
    KingOnFirstRank,
    RookOnSide { side: CastlingSide },
    RookOnSquare { color: Color, square: Square },
}

/// How a move ends a right to castle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum RightLoss {
    Castled,
    RookCaptured,
    KingMoved,
    RookMoved,
}

/// A `square`, and the `pieces` that attack it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Attack {
    pub square: Square,
    pub pieces: Vec<PlacedPiece>,
}

/// A count before and after castling.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Change {
    pub before: u32,
    pub after: u32,
}

/// What can be said first of one way of castling.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum CastlingState {
    /// It was played earlier in the game.
    Done,
    /// It was played earlier, and is attempted again.
    Repeated,
    /// It is attempted, and legal.
    Played,
    /// The king and rook walked to their castled squares.
    ByHand,
    /// The right is lost.
    Lost,
    /// Another condition fails.
    Barred,
    /// It is legal if the right is retained, which is unknown.
    Undetermined,
    /// It is legal.
    Legal,
}

/// How castling compares with the other moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// It is as good as any, and leaves the king hardly less safe.
    Favourable,
    /// It is playable.
    Neutral,
    /// It is an inaccuracy or worse, or it castles into an attack.
    Unfavourable,
    /// The search was too shallow to say.
    Unresolved,
}
