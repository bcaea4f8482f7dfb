//! The lasting plans that a pawn structure calls for.

use kibitzer_rules::{File, Square};
use serde::{Deserialize, Serialize};

use super::{PlacedPiece, Wing};

/// What the side to move should play for, for as long as the structure stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Strategy {
    /// The kings have gone to opposite wings, so the pawns can march on the enemy's `king`.
    PawnStorm { king: PlacedPiece },
    /// The b-pawn goes to `lever`, against the pawn on `target` in the enemy's majority.
    MinorityAttack { lever: Square, target: Square },
    /// The enemy has that attack. The answer is on the kingside, from `post`.
    MeetMinority { post: Square },
    /// The isolated d-pawn on `square` gives room and the `post`, and is weak in an ending.
    OwnIsolani { square: Square, post: Square },
    /// The enemy's isolated d-pawn on `square` can be blockaded on `post`, and then attacked.
    AgainstIsolani { square: Square, post: Square },
    /// Two pairs of pawns are locked. A pawn on `lever` would attack the enemy's `base`.
    Chain { base: Square, lever: Square },
    /// The enemy's `king` is in the centre, and can no longer castle.
    CentralKing { king: PlacedPiece },
    /// There is a passed pawn on `square` to push.
    PassedPawn { square: Square },
    /// The enemy's passed pawn on `square` should be stopped on `post`.
    Blockade { square: Square, post: Square },
    /// More pawns on this `wing` can make a passed pawn.
    Majority { wing: Wing },
    /// The enemy's pawn on `square` is isolated or backward, on a half-open file.
    WeakPawn { square: Square },
    /// This is the only open `file`.
    OpenFile { file: File },
    /// A lead of so many `points` grows with each trade of pieces.
    Simplify { points: i32 },
    /// Knights or bishops are still at home, and the king may have yet to `castle`.
    Develop { castle: bool },
    /// A pawn on `lever` would attack the enemy's central or blocked pawn on `target`.
    Break { lever: Square, target: Square },
    /// A pawn guards `post`, which no enemy pawn can attack, and a knight is near.
    Outpost { post: Square },
    /// The queens are off, and the king is still at the back.
    KingWalk,
    /// `piece` is the worst placed.
    Improve { piece: PlacedPiece },
}

impl Strategy {
    /// Whether it is the same plan, though a pawn has advanced or a king has stepped aside.
    pub(crate) fn continues(self, earlier: Self) -> bool {
        use Strategy::*;
        match (self, earlier) {
            (PawnStorm { .. }, PawnStorm { .. })
            | (CentralKing { .. }, CentralKing { .. })
            | (Develop { .. }, Develop { .. })
            | (Simplify { .. }, Simplify { .. }) => true,
            (PassedPawn { square }, PassedPawn { square: was })
            | (Blockade { square, .. }, Blockade { square: was, .. }) => {
                square.file() == was.file()
            }
            _ => self == earlier,
        }
    }

    /// The squares that show it.
    pub(crate) fn squares(self) -> Vec<Square> {
        use Strategy::*;
        match self {
            PawnStorm { king: piece } | CentralKing { king: piece } | Improve { piece } => {
                vec![piece.square]
            }
            MinorityAttack { lever, target: pawn }
            | Chain { base: pawn, lever }
            | Break { lever, target: pawn } => {
                vec![pawn, lever]
            }
            OwnIsolani { square, post }
            | AgainstIsolani { square, post }
            | Blockade { square, post } => {
                vec![square, post]
            }
            MeetMinority { post: square }
            | Outpost { post: square }
            | PassedPawn { square }
            | WeakPawn { square } => {
                vec![square]
            }
            Majority { .. } | OpenFile { .. } | Simplify { .. } | Develop { .. } | KingWalk => {
                Vec::new()
            }
        }
    }
}
