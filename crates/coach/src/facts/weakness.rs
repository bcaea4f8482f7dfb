//! What a move gives up.

use kibitzer_rules::{Color, File, Role, Square};
use serde::{Deserialize, Serialize};

use super::{Flaw, NotatedMove, PlacedPiece, Shade, TradeGain};

/// What the move gives up. A `role` is that of the piece that moves, and a `reply` is the next
/// move of the line. A `remedy` is a quiet move that would mend it, given another turn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Weakness {
    /// `piece` was defended and is no longer, within the enemy's reach.
    LoosePiece { piece: PlacedPiece, remedy: Option<NotatedMove> },
    /// The undeveloped `bishop` has lost its diagonal.
    ShutInBishop { bishop: PlacedPiece },
    /// `bishop` is left behind so many of its own `pawns`, on squares of its colour.
    BadBishop { bishop: PlacedPiece, pawns: u32 },
    /// The piece goes to the edge of the board, where it does little.
    OffsidePiece { role: Role },
    /// The piece goes to a square from which it does little.
    PassivePiece { role: Role },
    /// The rook leaves this open `file`.
    LeavesFile { file: File },
    /// `piece` is no longer pinned.
    LiftsPin { piece: PlacedPiece },
    /// The piece no longer stops or watches `piece`, a passed pawn.
    LiftsBlockade { role: Role, piece: PlacedPiece },

    /// The pawn on `square` is attacked, and no pawn can support it.
    OverextendedPawn { square: Square, remedy: Option<NotatedMove> },
    /// `color`, the mover, is left with a `flaw`, at once or after the reply takes back.
    WeakPawns { color: Color, flaw: Flaw },
    /// No pawn can guard `square` again, and the enemy's `piece` is near it.
    Hole { square: Square, piece: PlacedPiece },
    /// A pawn in contact with `piece` takes it, or `closes` the position by going past it.
    ReleasesTension { piece: PlacedPiece, closes: bool },
    /// A pawn captures away from the centre, where `color` is left with more pawns.
    GivesUpCentre { color: Color },
    /// A pawn strikes at the centre, where its own king still stands, and its side is behind in development.
    OpensCentre,
    /// `color` gets a passed pawn on `square`, at once or by the reply.
    GivesPassedPawn { color: Color, square: Square },

    /// A pawn in front of `king` has left it.
    WeakShelter { king: PlacedPiece },
    /// A pawn leaves a line on which `king` is soon checked.
    ExposesKing { king: PlacedPiece },
    /// No rook or queen guards the first rank, and `king` cannot step off it.
    WeakBackRank { king: PlacedPiece, remedy: Option<NotatedMove> },
    /// The mover can no longer castle.
    LostCastling,
    /// `king` stays in the centre, though it could castle.
    KingInCentre { king: PlacedPiece },
    /// The king castles to where it has too few pawns, or too many enemies.
    CastlesIntoDanger,
    /// The piece stops guarding the squares next to `king`, which comes under attack.
    DesertsKing { role: Role, king: PlacedPiece },

    /// The queen comes out while so many knights and bishops are `undeveloped`.
    EarlyQueen { undeveloped: u32 },
    /// The move is spent in this `way`, while so many knights and bishops are `undeveloped`.
    NeglectsDevelopment { way: Detour, role: Role, undeveloped: u32 },
    /// The piece goes back to where it began the game.
    Undevelops { role: Role },
    /// It attacks `piece`, which goes with `reply` to a better square.
    ChasesPiece { piece: PlacedPiece, reply: NotatedMove },
    /// It checks, `reply` answers that, and no check or capture follows.
    IdleCheck { reply: NotatedMove },

    /// `given` is traded for `taken`, and the trade has this `gain` for the opponent.
    BadTrade { given: PlacedPiece, taken: PlacedPiece, gain: TradeGain },
    /// One of two bishops is traded for a knight.
    LostBishopPair,
    /// The bishop is traded that guarded this `shade`, on which the mover has few pawns.
    WeakColour { shade: Shade },
    /// It captures, and `reply` takes back with a piece of this `role`, which is the better for it.
    HelpsRecapture { reply: NotatedMove, role: Role },
    /// It captures, and `reply` takes back with a pawn, which opens a `file` for a rook.
    OpensFile { reply: NotatedMove, file: File },
}

/// What a move does instead of developing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Detour {
    /// It moves a pawn outside the centre.
    WingPawn,
    /// It moves a piece that is out already.
    SamePiece,
    /// It goes after a pawn.
    PawnGrab,
    /// It moves the queen or a rook.
    HeavyPiece,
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
