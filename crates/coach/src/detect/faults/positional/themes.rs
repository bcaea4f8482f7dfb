//! The cause that each idea stands for, and its weight: how often, out of 100, it is the reason
//! where it is a difference between a fault and the better move.

use kibitzer_rules::Role;

use crate::facts::{BreakAim, Cause, Detour, Flaw, Merit, TradeGain, Weakness};

/// Of what the fault itself gives up.
pub fn of_weakness(weakness: &Weakness) -> Option<(Cause, i32)> {
    use Weakness::*;
    Some(match *weakness {
        LoosePiece { .. } | WeakBackRank { .. } => return None,
        CedesSquare { .. } => (Cause::WeakSquare, 76),
        ShutInBishop { .. } => (Cause::BadBishop, 55),
        BadBishop { .. } => (Cause::BadBishop, 65),
        OffsidePiece { .. } => (Cause::OffsidePiece, 75),
        PassivePiece { .. } => (Cause::PieceActivity, 62),
        LeavesFile { .. } => (Cause::PieceActivity, 70),
        LiftsPin { .. } => (Cause::ReleasedTension, 60),
        LiftsBlockade { .. } => (Cause::PassedPawn, 90),

        OverextendedPawn { .. } => (Cause::WeakPawn, 55),
        WeakPawns { flaw: Flaw::Backward { .. }, .. } => (Cause::WeakPawn, 50),
        WeakPawns { .. } => (Cause::WeakPawn, 65),
        Hole { .. } => (Cause::WeakSquare, 68),
        ReleasesTension { .. } => (Cause::ReleasedTension, 66),
        GivesUpCentre { .. } => (Cause::LostCentre, 72),
        GivesPassedPawn { .. } => (Cause::PassedPawn, 78),

        WeakShelter { .. } => (Cause::WeakenedKing, 76),
        LostCastling => (Cause::LostCastling, 85),
        KingInCentre { .. } => (Cause::LostCastling, 85),
        CastlesIntoDanger => (Cause::WeakenedKing, 80),
        DesertsKing { .. } => (Cause::WeakenedKing, 76),

        EarlyQueen { .. } => (Cause::Development, 70),
        NeglectsDevelopment { way: Detour::PawnGrab, .. } => (Cause::Development, 72),
        NeglectsDevelopment { .. } => (Cause::Development, 60),
        Undevelops { .. } => (Cause::LostTime, 72),
        ChasesPiece { .. } => (Cause::LostTime, 64),
        IdleCheck { .. } => (Cause::LostTime, 60),

        BadTrade { gain: TradeGain::Defender, .. } => (Cause::WeakSquare, 85),
        BadTrade { .. } => (Cause::BadTrade, 78),
        LostBishopPair => (Cause::BadTrade, 68),
        WeakColour { .. } => (Cause::WeakSquare, 72),
        HelpsRecapture { .. } => (Cause::BadTrade, 70),
        OpensFile { .. } => (Cause::BadTrade, 70),
    })
}

/// Of what the reply to the fault does, if it is `allowed`, or else of what the better move does.
pub fn of_merit(merit: &Merit, allowed: bool) -> Option<(Cause, i32)> {
    use Merit::*;
    let either = |if_allowed, if_missed| if allowed { if_allowed } else { if_missed };
    let attack = either(Cause::AllowedAttack, Cause::MissedAttack);
    let pawn_break = either(Cause::AllowedPawnBreak, Cause::MissedPawnBreak);
    let trade = either(Cause::BadTrade, Cause::MissedTrade);
    Some(match *merit {
        StopsCastling { .. } => (either(Cause::LostCastling, attack), 90),
        HoldsKing { .. } => (either(Cause::LostCastling, attack), 80),
        StartsAttack { .. } | OpensKing { .. } => (attack, 85),
        HuntsKing { .. } => (attack, 80),
        Besieges { .. } => (attack, 68),
        Storms { .. } => (attack, 60),

        Challenges { aim: BreakAim::Lines, .. } => (pawn_break, 70),
        Challenges { .. } => (pawn_break, 80),
        OccupiesCentre => (Cause::LostCentre, 64),
        GainsSpace { .. } => (Cause::LostCentre, 42),
        SpoilsPawns { .. } => (either(Cause::WeakPawn, trade), 72),
        MakesPassedPawn | PushesPassedPawn { .. } => (Cause::PassedPawn, 82),
        Blockades { .. } | BacksPassedPawn { .. } => (Cause::PassedPawn, 68),
        Approaches { .. } => (Cause::KingActivity, 62),
        Centralises => (Cause::KingActivity, 64),
        Restrains { .. } => (Cause::PassedPawn, 60),

        DrivesBack { .. } => (either(Cause::LostTime, Cause::Passivity), 78),
        Attacks { piece } if piece.role == Role::Pawn => {
            (either(Cause::WeakPawn, Cause::Passivity), 54)
        }
        Attacks { piece } => {
            let weight = if piece.role == Role::Queen { 68 } else { 60 };
            (either(Cause::LostTime, Cause::Passivity), weight)
        }
        Presses { .. } => (either(Cause::WeakPawn, Cause::Passivity), 48),
        Checks => (attack, 40),
        GoodTrade { gain: TradeGain::Lead, .. } => (trade, 60),
        GoodTrade { .. } => (trade, 72),

        Outpost { .. } => (either(Cause::WeakSquare, Cause::PieceActivity), 76),
        SeventhRank { .. } | Invades { .. } => (Cause::PieceActivity, 76),
        Pins { .. } => (either(Cause::AllowedPin, Cause::Passivity), 72),
        OpenFile { .. } | DoublesRooks { .. } => (Cause::PieceActivity, 60),
        Activates { .. } => (Cause::PieceActivity, 56),
        Reroutes { .. } => (Cause::PieceActivity, 54),
        HalfOpenFile { .. } => (Cause::PieceActivity, 44),
        Prepares { .. } => (pawn_break, 56),

        // To tidy up at home is no way to punish a move.
        _ if allowed => return None,
        Castles { .. } => (Cause::LostCastling, 66),
        Develops { .. } => (Cause::Development, 52),
        Frees { .. } | PreparesCastling { .. } => (Cause::Development, 40),
        GuardsKing { .. } | Sidesteps { role: Role::King, .. } => (Cause::WeakenedKing, 58),
        Luft { .. } | Tucks => (Cause::WeakenedKing, 40),
        Defends { .. } | Escapes { .. } | Protects { .. } => (Cause::IgnoredThreat, 62),
        Unpins { .. } | Sidesteps { .. } => (Cause::PieceActivity, 42),
        Denies { .. } => (Cause::WeakSquare, 42),
        Controls { .. } => (Cause::LostCentre, 30),
        Takes { .. } | Recaptures { .. } => (Cause::MissedCapture, 44),
        Trades { .. } | OffersTrade { .. } => (trade, 42),
        _ => return None,
    })
}
