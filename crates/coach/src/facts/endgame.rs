//! What a teacher knows of endings.

use kibitzer_engine::ExactResult;
use kibitzer_rules::{Color, File, Role, Square};
use serde::{Deserialize, Serialize};

use super::{NotatedMove, PlacedPiece};

/// The mover's result with best play, before a move and after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Results {
    pub before: ExactResult,
    pub after: ExactResult,
}

/// What a move does in an ending. Pieces are named where they stand after it. A `king` is the
/// opponent's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Endgame {
    /// By the tables, the mover's result is worse than it was.
    ChangesResult { before: ExactResult, after: ExactResult },
    /// By the tables, it keeps the `result`. It may be the `only` move that does.
    KeepsResult { result: ExactResult, only: bool },
    /// The win is still there, but no longer within the fifty-move rule.
    TooSlow,
    /// It trades the last pieces, for a pawn ending with this `result`.
    TradesDown { result: ExactResult },
    /// It wins, and in the tables' line `piece` is taken, or else it `promotes`.
    Converts { piece: PlacedPiece, promotes: bool },

    /// `king` is outside the square of `pawn`, which queens before any `rival`.
    Outruns { pawn: PlacedPiece, king: PlacedPiece, rival: Option<PlacedPiece> },
    /// `pawn` runs, and queens in time to draw against the `rival`.
    KeepsPace { pawn: PlacedPiece, rival: PlacedPiece },
    /// A pawn queens, and cannot be taken at once.
    Queens,
    /// A pawn becomes a `role`, where a queen would have done better.
    Underpromotes { role: Role },
    /// The king comes into the square of the opponent's `pawn`.
    EntersSquare { pawn: PlacedPiece },
    /// The king is left outside the square of the opponent's `pawn`.
    OutsideSquare { pawn: PlacedPiece },
    /// The king cannot catch `pawn` by itself, and draws by also nearing its `own`.
    TwoAims { pawn: PlacedPiece, own: PlacedPiece },
    /// The king takes one of `pawns` by force.
    CatchesPawn { pawns: Vec<PlacedPiece> },
    /// It offers a pawn, so that `pawn` gets through.
    Breakthrough { pawn: PlacedPiece },

    /// The kings are in opposition, and the opponent would rather pass. A pawn's move is a `tempo`.
    TakesOpposition { king: PlacedPiece, kind: Opposition, tempo: bool },
    /// The only answer to `threat` is `move`, which takes the opposition.
    AwaitsOpposition { threat: NotatedMove, r#move: NotatedMove },
    /// The mover loses, and would not if it could pass. If it is `mutual`, it would then win.
    InZugzwang { color: Color, mutual: bool },
    /// The king stands on `square`, a key square of `pawn`.
    ReachesKeySquare { pawn: PlacedPiece, square: Square },
    /// The king gets to one of the key `squares` of `pawn` by force.
    HeadsForKeySquares { pawn: PlacedPiece, squares: Vec<Square> },
    /// The king stays ahead of its `pawn`.
    LeadsPawn { pawn: PlacedPiece },
    /// The opponent's king never gets to the key `squares` of its `pawn`.
    GuardsKeySquares { pawn: PlacedPiece, squares: Vec<Square> },
    /// `pawn` advances, and the king cannot get to its new key `squares`.
    PushesEarly { pawn: PlacedPiece, squares: Vec<Square> },
    /// `king` can no longer step towards `square`, where a pawn queens.
    ShutsOut { king: PlacedPiece, square: Square },

    /// The king holds the `corner` against a rook's pawn, with or without a wrong `bishop`. It may
    /// be `there` already.
    HoldsCorner { corner: Square, bishop: bool, there: bool },
    /// It trades down to bishops of opposite colours, which draw although `color` has more pawns.
    OppositeBishops { color: Color },
    /// A pawn guards `rook`, and the king that pawn, so that a queen cannot win.
    Fortress { rook: PlacedPiece },
    /// `color` has rook's pawns, and a bishop that misses their `corner`. That may be `new`.
    WrongBishop { color: Color, corner: Square, new: bool },
    /// A rook's or bishop's `pawn` on the seventh rank draws against the queen.
    SeventhRankDraw { pawn: PlacedPiece },
    /// The piece covers `square`, in the way of the opponent's `pawn`.
    StopsPawn { pawn: PlacedPiece, square: Square },
    /// The king comes nearer to where the opponent's `pawn` queens.
    KingReturns { pawn: PlacedPiece },
    /// `pawn` draws against a rook, with its own king near and `king` far.
    SupportsPawn { pawn: PlacedPiece, king: PlacedPiece },
    /// It parts `knight` from its king, against a rook.
    PartsKnight { knight: PlacedPiece },
    /// The side with the rook keeps `knight` from its king, and wins.
    HuntsKnight { knight: PlacedPiece },

    /// The rook holds a `barrier` between `king` and the way of `pawn`.
    CutsOff { king: PlacedPiece, barrier: Barrier, pawn: PlacedPiece },
    /// The rook gives up such a `barrier`.
    LetsKingBack { king: PlacedPiece, barrier: Barrier },
    /// The rook goes behind a passed `pawn` of either side.
    RookBehindPawn { pawn: PlacedPiece },
    /// A `stage` of the win with a rook and a pawn on the seventh rank.
    Lucena { stage: LucenaStage },
    /// A `stage` of the defence against rook and pawn.
    Philidor { stage: PhilidorStage },

    /// The bare king is confined to fewer `squares`.
    ShrinksBox { squares: u32 },
    /// How an `ending` is played. Bishop and knight mate in these `corners`.
    Method { ending: BasicEnding, corners: Vec<Square> },
}

/// How two kings face each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Opposition {
    Direct,
    Diagonal,
    Distant,
}

/// A line that a king cannot cross. Ranks count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Barrier {
    File(File),
    Rank(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum LucenaStage {
    /// The king stands in front of its pawn, and the other king is cut off.
    Reached,
    /// A check drives that king a file further away.
    Check,
    /// The rook goes to the fourth rank.
    Bridge,
    /// The rook blocks the last check.
    Shield,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum PhilidorStage {
    /// The rook keeps the king off the defender's third rank.
    ThirdRank,
    /// The pawn has come to that rank, and the rook goes to check from behind.
    FromBehind,
}

/// An ending without pawns that has a method.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum BasicEnding {
    Queen,
    Rook,
    /// Two rooks or queens.
    Ladder,
    TwoBishops,
    BishopAndKnight,
    TwoKnights,
    QueenAgainstRook,
}
