//! The principles that a move serves, and how much each explains.

use kibitzer_rules::{CastlingSide, Color, File, Reason, Role, Square};
use serde::{Deserialize, Serialize};

use super::{Flaw, NotatedMove, PlacedPiece, Topic, Win};
use crate::board::CENTRE;

/// The weights of a threat to win a pawn, and of one to win more. To parry it weighs one more.
const PAWN_THREAT_WEIGHT: i32 = 57;
const THREAT_WEIGHT: i32 = 78;

/// Something that the move does for its side. A `role` is that of the piece that moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Merit {
    /// It ends the game in a draw, for this `reason`.
    Draws { reason: Reason },
    /// Its checks repeat a position after so many `plies`.
    PerpetualCheck { plies: usize },
    /// With another turn, `move` would `win` this.
    Threatens { r#move: NotatedMove, win: Win },
    /// It takes the sting out of the opponent's `move`, which would `win` this.
    Parries { r#move: NotatedMove, win: Win },
    /// It takes back on `square`.
    Recaptures { square: Square },
    /// It is taken back, so that `given` goes for `taken`. The mover may be `ahead` in material.
    Trades { given: Role, taken: Role, ahead: bool },
    /// It captures `piece`.
    Takes { piece: PlacedPiece },
    /// It faces `piece` with its like.
    OffersTrade { piece: PlacedPiece },
    /// It stands in the way of the check from `piece`.
    BlocksCheck { piece: PlacedPiece },
    /// The king steps out of check.
    LeavesCheck,
    /// It gives check.
    Checks,
    /// `attacker` would have won the piece that moves.
    Escapes { role: Role, attacker: PlacedPiece },
    /// It defends `piece`, which is attacked.
    Defends { piece: PlacedPiece },
    /// It attacks `piece`, which could then be won.
    Attacks { piece: PlacedPiece },
    /// It attacks `piece`, a pawn that has no defender to spare.
    Presses { piece: PlacedPiece },
    /// `piece` is no longer pinned.
    Unpins { piece: PlacedPiece },
    /// It leaves the reach of `piece`.
    Sidesteps { piece: PlacedPiece },
    /// It defends `piece`, which was loose.
    Protects { piece: PlacedPiece },
    /// It attacks `piece`, which no pawn guards.
    Eyes { piece: PlacedPiece },
    /// It attacks the square in front of `piece`, a passed pawn.
    Restrains { piece: PlacedPiece },
    /// The king moves towards the corner.
    Tucks,

    /// It castles, behind the pawns on `shelter`.
    Castles { shelter: Vec<Square> },
    /// It clears the last square for castling on this `side`.
    PreparesCastling { side: CastlingSide },
    /// A knight or bishop leaves home.
    Develops { role: Role },
    /// It opens a diagonal for `pieces`.
    Frees { pieces: Vec<PlacedPiece> },
    /// The `rooks` now defend each other.
    ConnectsRooks { rooks: Vec<Square> },
    /// It attacks these central `squares`.
    Controls { squares: Vec<Square> },
    /// It attacks these `squares` next to the enemy king, and is not alone in that.
    Besieges { squares: Vec<Square> },
    /// It lands where a pawn guards it and no enemy pawn can attack it.
    Outpost { role: Role },
    /// It stands in front of `piece`, a passed pawn.
    Blockades { piece: PlacedPiece },
    /// A rook comes to a `file` without pawns.
    OpenFile { file: File },
    /// A rook comes to a `file` with only the enemy's pawns.
    HalfOpenFile { file: File },
    /// A rook joins the other on this `file`.
    DoublesRooks { file: File },
    /// A rook comes to the seventh rank, as `color` counts.
    SeventhRank { color: Color },
    /// A rook comes behind `piece`, a passed pawn.
    BacksPassedPawn { piece: PlacedPiece },
    /// The piece reached so many squares `before`, and reaches more `after`.
    Mobilises { role: Role, before: u32, after: u32 },
    /// The king nears the centre.
    Centralises,
    /// The king nears `piece`, a passed pawn.
    Approaches { piece: PlacedPiece },
    /// The king faces the other `king` across one square.
    Opposition { king: PlacedPiece },
    /// It covers `square`, so that a pawn can go there with `move`.
    Prepares { r#move: NotatedMove, square: Square },
    /// The piece goes on to `square` with its next move.
    Reroutes { role: Role, square: Square },

    /// A pawn comes to the centre.
    OccupiesCentre,
    /// A pawn comes into contact with `piece`, an enemy pawn.
    Challenges { piece: PlacedPiece },
    /// The pawn becomes passed.
    MakesPassedPawn,
    /// A passed pawn advances, and has so many `steps` left.
    PushesPassedPawn { steps: u32 },
    /// The recapture leaves `color` with a `flaw`, in the pawns on `squares`.
    SpoilsPawns { color: Color, flaw: Flaw, squares: Vec<Square> },
    /// The king can now leave its first rank by `square`.
    Luft { square: Square },
    /// A pawn takes `square` from `piece`.
    Denies { piece: PlacedPiece, square: Square },
    /// A pawn marches on `king`.
    Storms { king: PlacedPiece },
    /// A pawn gains space on this `wing`.
    GainsSpace { wing: Wing },
}

/// A third of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Wing {
    Queenside,
    Centre,
    Kingside,
}

impl Merit {
    /// How much of a move it explains, out of 100.
    pub(crate) fn weight(&self) -> i32 {
        let urgency = |win: &Win| if win.is_a_pawn() { PAWN_THREAT_WEIGHT } else { THREAT_WEIGHT };
        match self {
            Self::Draws { .. } | Self::PerpetualCheck { .. } => 100,
            Self::Recaptures { .. } | Self::Trades { .. } | Self::Takes { .. } => 80,
            Self::Threatens { win, .. } => urgency(win),
            Self::Parries { win, .. } => urgency(win) + 1,
            Self::BlocksCheck { .. } | Self::LeavesCheck => 75,
            Self::Castles { .. } => 72,
            Self::Escapes { .. } => 70,
            Self::MakesPassedPawn | Self::PushesPassedPawn { .. } => 62,
            Self::Develops { .. } | Self::OccupiesCentre => 60,
            Self::Challenges { .. } | Self::Outpost { .. } | Self::SpoilsPawns { .. } => 58,
            Self::Attacks { .. } | Self::Opposition { .. } => 56,
            Self::DoublesRooks { .. } | Self::SeventhRank { .. } | Self::OffersTrade { .. } => 52,
            Self::OpenFile { .. }
            | Self::Checks
            | Self::Blockades { .. }
            | Self::BacksPassedPawn { .. } => 50,
            Self::Defends { .. } => 48,
            Self::Unpins { .. } | Self::Restrains { .. } => 34,
            Self::Centralises | Self::Approaches { .. } | Self::Storms { .. } => 45,
            Self::PreparesCastling { .. } | Self::Frees { .. } | Self::HalfOpenFile { .. } => 42,
            Self::Besieges { .. } | Self::Prepares { .. } => 38,
            Self::Presses { .. } | Self::Luft { .. } => 35,
            Self::Controls { .. } | Self::Denies { .. } => 30,
            Self::ConnectsRooks { .. } | Self::Mobilises { .. } | Self::GainsSpace { .. } => 25,
            Self::Protects { .. } | Self::Sidesteps { .. } | Self::Tucks => 20,
            Self::Reroutes { .. } => 15,
            Self::Eyes { .. } => 10,
        }
    }

    /// Whether it praises the position after the move, and does not just tell what happens.
    pub(crate) fn is_positional(&self) -> bool {
        !matches!(
            self,
            Self::Draws { .. }
                | Self::PerpetualCheck { .. }
                | Self::Threatens { .. }
                | Self::Parries { .. }
                | Self::Recaptures { .. }
                | Self::Trades { .. }
                | Self::Takes { .. }
                | Self::OffersTrade { .. }
                | Self::BlocksCheck { .. }
                | Self::LeavesCheck
                | Self::Checks
                | Self::Escapes { .. }
                | Self::Defends { .. }
                | Self::Attacks { .. }
                | Self::Unpins { .. }
                | Self::Sidesteps { .. }
                | Self::Protects { .. }
        )
    }

    /// How many plies of the line, from its move on, show it.
    pub(crate) fn plies(&self) -> usize {
        match self {
            Self::PerpetualCheck { plies } => *plies,
            Self::Prepares { .. } | Self::Reroutes { .. } => 3,
            Self::Trades { .. } | Self::SpoilsPawns { .. } => 2,
            _ => 1,
        }
    }

    /// Whether it comes with a further claim of its own, such as what a threat would win.
    pub(crate) fn has_aside(&self) -> bool {
        match self {
            Self::Threatens { win, .. } => !win.is_checkmate(),
            Self::Outpost { .. } | Self::Besieges { .. } | Self::PushesPassedPawn { .. } => true,
            _ => false,
        }
    }

    pub(crate) fn topic(&self) -> Topic {
        use Merit::*;
        match self {
            Draws { .. } | PerpetualCheck { .. } => Topic::Draw,
            Threatens { .. } => Topic::Threat,
            Recaptures { .. } | Trades { .. } | Takes { .. } | OffersTrade { .. } => Topic::Trade,
            Parries { .. } | BlocksCheck { .. } | LeavesCheck | Escapes { .. } => Topic::Defence,
            Defends { .. } | Unpins { .. } | Sidesteps { .. } | Protects { .. } => Topic::Defence,
            Restrains { .. } | Blockades { .. } | Denies { .. } => Topic::Defence,
            Checks | Attacks { .. } => Topic::Tempo,
            Tucks | Castles { .. } | PreparesCastling { .. } | Luft { .. } => Topic::KingSafety,
            Develops { .. } | Frees { .. } | ConnectsRooks { .. } => Topic::Development,
            Controls { .. } | OccupiesCentre => Topic::Centre,
            Challenges { piece } if CENTRE.contains(piece.square) => Topic::Centre,
            Challenges { .. } | MakesPassedPawn | PushesPassedPawn { .. } => Topic::PawnStructure,
            SpoilsPawns { .. } | GainsSpace { .. } => Topic::PawnStructure,
            Besieges { .. } | Storms { .. } => Topic::Attack,
            Outpost { .. } => Topic::Outpost,
            Prepares { .. } | Reroutes { .. } => Topic::Plan,
            Presses { .. } | Eyes { .. } | Mobilises { .. } => Topic::Activity,
            OpenFile { .. } | HalfOpenFile { .. } | DoublesRooks { .. } => Topic::Activity,
            SeventhRank { .. } | BacksPassedPawn { .. } => Topic::Activity,
            Centralises | Approaches { .. } | Opposition { .. } => Topic::Activity,
        }
    }
}
