//! The tactical ideas that have a name.

use kibitzer_rules::{Color, Role, Square};
use serde::{Deserialize, Serialize};

use super::{NotatedMove, PlacedPiece};

/// A tactical motif, on the board after the move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Motif {
    /// The piece that moves attacks all of `targets`.
    Fork { targets: Vec<PlacedPiece> },
    /// The move attacks `piece`, and `other` is attacked too: by the same move, if it is `double`.
    SecondTarget { piece: PlacedPiece, other: PlacedPiece, double: bool },
    /// The move threatens the `mate`, and attacks `piece`.
    MateAndTarget { mate: NotatedMove, piece: PlacedPiece },
    /// `attacker` pins `front` to `behind`. The pin is `new` if the attacker has just moved.
    Pin { attacker: PlacedPiece, front: PlacedPiece, behind: PlacedPiece, new: bool },
    /// The piece that moves attacks `front`, and takes `behind` when that leaves.
    Skewer { front: PlacedPiece, behind: PlacedPiece },
    /// The move opens a line from `attacker` to `target`.
    DiscoveredAttack { attacker: PlacedPiece, target: PlacedPiece },
    /// Both `pieces` give check.
    DoubleCheck { pieces: Vec<PlacedPiece> },
    /// The move takes `piece`, which was undefended.
    HangingPiece { piece: PlacedPiece },
    /// `piece` is attacked, and has no safe move.
    TrappedPiece { piece: PlacedPiece },
    /// `square` was the last safe one for `piece`, which is then attacked and lost.
    LastRetreat { piece: PlacedPiece, square: Square },
    /// `piece` must answer the move, and so stops guarding `square`.
    Deflection { piece: PlacedPiece, square: Square },
    /// `piece` guards both `squares`. If it takes on the first, the second falls.
    Overloading { piece: PlacedPiece, squares: [Square; 2] },
    /// The move takes `piece`, which guarded `square`.
    RemovingDefender { piece: PlacedPiece, square: Square },
    /// The move, or the answer to it, blocks the line on which `piece` guards `square`.
    Interference { piece: PlacedPiece, square: Square },
    /// `piece` takes on `square`, where the next move attacks it.
    Attraction { piece: PlacedPiece, square: Square },
    /// The move comes before taking back on `square`, which was possible at once.
    Intermezzo { square: Square },
    /// `color` is to move, and would do better to pass.
    Zugzwang { color: Color },
    /// `king` is mated on its first rank, behind its own pieces.
    BackRankMate { king: PlacedPiece },
    /// `king` is mated by a knight, with its own pieces all around it.
    SmotheredMate { king: PlacedPiece },
    /// `king` is mated in another `pattern` that has a name.
    NamedMate { king: PlacedPiece, pattern: MatePattern },
    /// A pawn becomes a `role`.
    Promotion { role: Role },
    /// `king` is mated.
    Mate { king: PlacedPiece },
}

/// A way to mate that has a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum MatePattern {
    /// A rook or queen along the edge, while a knight guards the squares beside the king's own piece.
    Anastasia,
    /// A rook beside the cornered king, guarded by a knight that also takes the other square.
    Arabian,
    /// Two rooks side by side on the seventh rank.
    BlindSwine,
    /// Two bishops on diagonals that cross.
    Boden,
    /// A knight against a cornered king, while a rook or queen holds the next file or rank.
    Corner,
    /// The queen on the h- or a-file, guarded by a pawn on the sixth rank.
    Damiano,
    /// Two bishops on diagonals side by side.
    DoubleBishop,
    /// The queen diagonally beside a king whose two other squares are blocked.
    Dovetail,
    /// The queen two squares in front of a king between two of its own pieces.
    Epaulette,
    /// The queen along the diagonal to the unmoved king, in the first moves.
    Fools,
    /// A rook or queen down the edge at a cornered king, while a bishop takes the square beside it.
    Greco,
    /// A rook beside the king, guarded by a knight that a pawn guards.
    Hook,
    /// A rook beside the king, guarded by the queen from two squares along a diagonal.
    KillBox,
    /// One rook or queen along the edge, and another on the next line.
    Ladder,
    /// Three minor pieces in the first moves, after the queen was given up.
    Legal,
    /// The queen in front of the castled king, guarded by a pawn on the sixth rank.
    Lolli,
    /// A bishop on the long diagonal against a cornered king, while a rook holds the next file.
    Morphy,
    /// A rook beside the king on its first rank, guarded by a bishop.
    Opera,
    /// A rook down the g- or b-file, while a bishop takes the corner.
    Pillsbury,
    /// The queen on f7 or f2, guarded by a bishop, in the first moves.
    Scholars,
    /// The queen in front of a king whose two squares diagonally behind are blocked.
    SwallowsTail,
    /// A rook in front of a king on the edge, while a knight takes the squares on both its sides.
    Vukovic,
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
    SecondTarget,
    DoubleCheck,
    LastRetreat,
    Overloading,
    RemovingDefender,
    Interference,
    Attraction,
    Intermezzo,
    Zugzwang,
    SmotheredMate,
    NamedMate,
}

impl Motif {
    /// Which motif it is.
    pub fn kind(&self) -> MotifKind {
        match self {
            Self::Fork { .. } => MotifKind::Fork,
            Self::SecondTarget { .. } | Self::MateAndTarget { .. } => MotifKind::SecondTarget,
            Self::Pin { .. } => MotifKind::Pin,
            Self::Skewer { .. } => MotifKind::Skewer,
            Self::DiscoveredAttack { .. } => MotifKind::DiscoveredAttack,
            Self::DoubleCheck { .. } => MotifKind::DoubleCheck,
            Self::HangingPiece { .. } => MotifKind::HangingPiece,
            Self::TrappedPiece { .. } => MotifKind::TrappedPiece,
            Self::LastRetreat { .. } => MotifKind::LastRetreat,
            Self::Deflection { .. } => MotifKind::Deflection,
            Self::Overloading { .. } => MotifKind::Overloading,
            Self::RemovingDefender { .. } => MotifKind::RemovingDefender,
            Self::Interference { .. } => MotifKind::Interference,
            Self::Attraction { .. } => MotifKind::Attraction,
            Self::Intermezzo { .. } => MotifKind::Intermezzo,
            Self::Zugzwang { .. } => MotifKind::Zugzwang,
            Self::BackRankMate { .. } => MotifKind::BackRankMate,
            Self::SmotheredMate { .. } => MotifKind::SmotheredMate,
            Self::NamedMate { .. } => MotifKind::NamedMate,
            Self::Promotion { .. } => MotifKind::Promotion,
            Self::Mate { .. } => MotifKind::Mate,
        }
    }
}

impl MotifKind {
    /// Whether it is checkmate, with a name or without.
    pub fn is_mate(self) -> bool {
        matches!(self, Self::Mate | Self::BackRankMate | Self::SmotheredMate | Self::NamedMate)
    }
}
