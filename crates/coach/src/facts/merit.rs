//! The principles that a move serves, and how much each explains.

use kibitzer_rules::{CastlingSide, Color, File, Reason, Role, Square};
use serde::{Deserialize, Serialize};

use super::{Flaw, NotatedMove, PlacedPiece, Topic, Win};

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
    /// It captures `taken`, and the reply captures `given`. The mover may be `ahead` in material.
    Trades { given: Role, taken: Role, ahead: bool },
    /// It captures `piece`.
    Takes { piece: PlacedPiece },
    /// It faces `piece` with its like.
    OffersTrade { piece: PlacedPiece },
    /// It brings about the trade of `piece`, which is worth making for this `gain`.
    GoodTrade { piece: PlacedPiece, gain: TradeGain },
    /// It keeps the piece of this `role` that a fault trades.
    AvoidsTrade { role: Role },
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
    /// The king or queen steps off the line of `piece`.
    Sidesteps { role: Role, piece: PlacedPiece },
    /// It defends `piece`, which was loose and is about to be attacked.
    Protects { piece: PlacedPiece },
    /// It attacks the square in front of `piece`, a passed pawn.
    Restrains { piece: PlacedPiece },
    /// The opponent's `move` is now impossible, or can be met by a capture that gains material.
    Prevents { r#move: NotatedMove },
    /// The king of a side that has castled long leaves the c-file for the corner.
    Tucks,

    /// It attacks `piece`, which has to go back to a worse `square`.
    DrivesBack { piece: PlacedPiece, square: Square },
    /// It pins `piece` to the one `behind` it, without winning it.
    Pins { piece: PlacedPiece, behind: PlacedPiece },
    /// It attacks `piece` once more, which is pinned.
    PilesOn { piece: PlacedPiece },
    /// It checks `king`, which moves and so can no longer castle. That is `forced` if any other
    /// answer loses material at once.
    StopsCastling { king: PlacedPiece, forced: bool },
    /// It attacks `square`, so that `king` cannot castle across it.
    HoldsKing { king: PlacedPiece, square: Square },
    /// It checks `king`, which has to step forward.
    HuntsKing { king: PlacedPiece },
    /// It takes a pawn that covers `king`, or makes one take back.
    OpensKing { king: PlacedPiece },
    /// These later `moves` of the line check the enemy king, or bring pieces and pawns against it.
    StartsAttack { moves: Vec<NotatedMove> },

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
    /// The piece comes to bear on `king`, and is not alone in that.
    Besieges { role: Role, king: PlacedPiece },
    /// The piece comes back to guard `king`, which is under attack.
    GuardsKing { role: Role, king: PlacedPiece },
    /// The piece enters the enemy's last three ranks, and attacks something there.
    Invades { role: Role },
    /// It lands where a pawn guards it and no enemy pawn can attack it.
    Outpost { role: Role },
    /// The knight takes a post from which neither a pawn nor the bad `bishop` can drive it.
    GoodKnight { bishop: PlacedPiece },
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
    /// The piece becomes active. It was `idle` before, or only less active.
    Activates { role: Role, idle: bool },
    /// The king nears the centre.
    Centralises,
    /// The king nears `piece`, a passed pawn.
    Approaches { piece: PlacedPiece },
    /// It covers `square` for `move`, the next of its side, or makes that move possible or safe.
    Prepares { r#move: NotatedMove, square: Square },
    /// The piece goes on to `square`, a strong post, with its next move or two.
    Reroutes { role: Role, square: Square },

    /// A pawn comes to the centre.
    OccupiesCentre,
    /// A pawn comes into contact with `piece`, an enemy pawn, with this `aim`.
    Challenges { piece: PlacedPiece, aim: BreakAim },
    /// It leaves two pawns in contact, which a fault parts.
    KeepsTension,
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

/// What a pawn break is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum BreakAim {
    /// To open lines to a king that has castled.
    CastledKing,
    /// To open the centre while the enemy's king is there.
    CentralKing,
    /// To leave a weak pawn in the enemy's queenside majority.
    Minority,
    /// To remove a pawn that supports a blocked one.
    Chain,
    /// To contest the centre.
    Centre,
    /// To make a passed pawn, as the line shows.
    PassedPawn,
    /// To get rid of a pawn that has crossed the middle of the board.
    Cramp,
    /// To open lines for the pieces.
    Lines,
}

/// Why a trade is worth making.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum TradeGain {
    /// The enemy's piece attacks the king.
    Attacker,
    /// It is the bishop that stands in for a pawn in front of the enemy's king.
    Defender,
    /// It is much the more active of the two.
    ActivePiece,
    /// The mover is left with the only pair of bishops.
    BishopPair,
    /// The mover is ahead in material.
    Lead,
    /// Queens or rooks go, and the mover stands better in the ending that is left.
    Ending,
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
            Self::StopsCastling { forced: false, .. } => 20,
            Self::StopsCastling { .. } | Self::OpensKing { .. } => 66,
            Self::StartsAttack { .. } | Self::HuntsKing { .. } | Self::GoodTrade { .. } => 64,
            Self::PilesOn { .. } | Self::GoodKnight { .. } => 63,
            Self::MakesPassedPawn | Self::PushesPassedPawn { .. } => 62,
            Self::Challenges { aim, .. } if *aim != BreakAim::Lines => 61,
            Self::Develops { .. } | Self::OccupiesCentre => 60,
            Self::Challenges { .. } | Self::Outpost { .. } | Self::SpoilsPawns { .. } => 58,
            Self::DrivesBack { .. } | Self::HoldsKing { .. } => 57,
            Self::Attacks { .. } => 56,
            Self::DoublesRooks { .. } | Self::SeventhRank { .. } | Self::OffersTrade { .. } => 52,
            Self::Pins { .. } | Self::Besieges { .. } | Self::Invades { .. } => 51,
            Self::OpenFile { .. }
            | Self::Checks
            | Self::Blockades { .. }
            | Self::BacksPassedPawn { .. } => 50,
            Self::Defends { .. } | Self::Prevents { .. } | Self::GuardsKing { .. } => 48,
            Self::Centralises | Self::Approaches { .. } | Self::Storms { .. } => 45,
            Self::PreparesCastling { .. } | Self::Frees { .. } | Self::HalfOpenFile { .. } => 42,
            Self::Prepares { .. } | Self::Reroutes { .. } => 38,
            Self::Presses { .. } | Self::Luft { .. } => 35,
            Self::Unpins { .. } | Self::Restrains { .. } | Self::Sidesteps { .. } => 34,
            Self::Activates { .. } => 32,
            Self::Controls { .. } | Self::Denies { .. } => 30,
            Self::ConnectsRooks { .. } | Self::GainsSpace { .. } => 25,
            Self::AvoidsTrade { .. } | Self::KeepsTension => 25,
            Self::Protects { .. } | Self::Tucks => 20,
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
            Self::StartsAttack { .. } => 7,
            Self::Challenges { aim: BreakAim::PassedPawn, .. } => 6,
            Self::Reroutes { .. } => 5,
            Self::Prepares { .. } | Self::GoodTrade { .. } => 3,
            Self::Trades { .. } | Self::SpoilsPawns { .. } | Self::OpensKing { .. } => 2,
            Self::DrivesBack { .. } | Self::StopsCastling { .. } | Self::HuntsKing { .. } => 2,
            _ => 1,
        }
    }

    /// Whether it comes with a further claim of its own, such as what a threat would win.
    pub(crate) fn has_aside(&self) -> bool {
        match self {
            Self::Threatens { win, .. } => !win.is_checkmate(),
            Self::Outpost { .. } | Self::PushesPassedPawn { .. } | Self::GoodTrade { .. } => true,
            Self::GoodKnight { .. } => true,
            Self::StartsAttack { .. } | Self::StopsCastling { .. } | Self::HoldsKing { .. } => true,
            Self::Challenges { aim, .. } => !matches!(aim, BreakAim::Centre | BreakAim::Cramp),
            _ => false,
        }
    }

    /// Whether it says all that `other` does, so that the two are not told together.
    pub(crate) fn includes(&self, other: &Self) -> bool {
        use Merit::*;
        match (self, other) {
            (
                DrivesBack { piece, .. } | Pins { piece, .. } | PilesOn { piece },
                Attacks { piece: same },
            ) => piece == same,
            (GoodTrade { .. }, Trades { .. } | OffersTrade { .. }) => true,
            (StartsAttack { .. }, Besieges { .. } | Storms { .. }) => true,
            (StopsCastling { forced: true, .. } | HuntsKing { .. }, Checks) => true,
            (Challenges { .. }, OccupiesCentre | Storms { .. } | GainsSpace { .. }) => true,
            (OpensKing { .. }, SpoilsPawns { .. }) | (SeventhRank { .. }, Invades { .. }) => true,
            (OccupiesCentre, GainsSpace { .. }) => true,
            (_, Activates { .. }) => self.is_positional() && self.weight() > other.weight(),
            _ => false,
        }
    }

    pub(crate) fn topic(&self) -> Topic {
        use Merit::*;
        match self {
            Draws { .. } | PerpetualCheck { .. } => Topic::Draw,
            Threatens { .. } => Topic::Threat,
            Recaptures { .. } | Trades { .. } | Takes { .. } | OffersTrade { .. } => Topic::Trade,
            GoodTrade { .. } | AvoidsTrade { .. } => Topic::Trade,
            Prevents { .. } | GuardsKing { .. } => Topic::Defence,
            Parries { .. } | BlocksCheck { .. } | LeavesCheck | Escapes { .. } => Topic::Defence,
            Defends { .. } | Unpins { .. } | Sidesteps { .. } | Protects { .. } => Topic::Defence,
            Restrains { .. } | Blockades { .. } | Denies { .. } => Topic::Defence,
            Checks | Attacks { .. } | DrivesBack { .. } | PilesOn { .. } => Topic::Tempo,
            Tucks | Castles { .. } | PreparesCastling { .. } | Luft { .. } => Topic::KingSafety,
            Develops { .. } | Frees { .. } | ConnectsRooks { .. } => Topic::Development,
            Controls { .. } | OccupiesCentre => Topic::Centre,
            Challenges { aim: BreakAim::Centre | BreakAim::CentralKing, .. } => Topic::Centre,
            Challenges { aim: BreakAim::CastledKing, .. } => Topic::Attack,
            Challenges { .. } | MakesPassedPawn | PushesPassedPawn { .. } => Topic::PawnStructure,
            SpoilsPawns { .. } | GainsSpace { .. } | KeepsTension => Topic::PawnStructure,
            Besieges { .. } | Storms { .. } | StartsAttack { .. } | OpensKing { .. } => {
                Topic::Attack
            }
            StopsCastling { .. } | HoldsKing { .. } | HuntsKing { .. } => Topic::Attack,
            Outpost { .. } | GoodKnight { .. } => Topic::Outpost,
            Prepares { .. } | Reroutes { .. } => Topic::Plan,
            Presses { .. } | Pins { .. } | Activates { .. } | Invades { .. } => Topic::Activity,
            OpenFile { .. } | HalfOpenFile { .. } | DoublesRooks { .. } => Topic::Activity,
            SeventhRank { .. } | BacksPassedPawn { .. } => Topic::Activity,
            Centralises | Approaches { .. } => Topic::Activity,
        }
    }
}
