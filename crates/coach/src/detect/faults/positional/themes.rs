//! The cause that each idea stands for, and the centipawns that it usually accounts for.

use kibitzer_rules::Role;

use crate::board::activity::is_on_rim;
use crate::board::{PlacedPiece, exchange, has_queen, is_ending};
use crate::detect::merits::Subject;
use crate::facts::{
    BreakAim, Cause, Detour, Fact, Flaw, Merit, Motif, Pressure, TradeGain, Weakness, Win,
};

/// Taking back is forced, so what comes with it counts only from this size.
pub const RECAPTURE_CP: i32 = 100;

/// From this place in a line on, a gain of time is not the first move's doing.
const LATE_PLY: usize = 4;

/// Of what the fault itself gives up.
pub fn of_weakness(weakness: &Weakness, subject: &Subject) -> Option<(Cause, i32)> {
    use Weakness::*;
    Some(match *weakness {
        LoosePiece { .. } | WeakBackRank { .. } => return None,
        ShutInBishop { .. } => (Cause::BadBishop, 95),
        BadBishop { .. } => (Cause::BadBishop, 100),
        OffsidePiece { .. } => (Cause::OffsidePiece, 115),
        PassivePiece { .. } => (Cause::PieceActivity, 70),
        LeavesFile { .. } => (Cause::PieceActivity, 120),
        LiftsPin { .. } => (Cause::ReleasedTension, 90),
        LiftsBlockade { .. } => (Cause::PassedPawn, 200),

        OverextendedPawn { .. } => (Cause::WeakPawn, 75),
        WeakPawns { flaw, .. } => (Cause::WeakPawn, of_flaw(flaw)),
        Hole { .. } => (Cause::WeakSquare, 120),
        ReleasesTension { .. } => (Cause::ReleasedTension, 95),
        GivesUpCentre { .. } => (Cause::LostCentre, 115),
        GivesPassedPawn { .. } => (Cause::PassedPawn, 140),

        WeakShelter { .. } => (Cause::WeakenedKing, 150),
        ExposesKing { .. } => (Cause::WeakenedKing, 170),
        LostCastling => (Cause::LostCastling, 170),
        KingInCentre { .. } => (Cause::LostCastling, 150),
        CastlesIntoDanger => (Cause::WeakenedKing, 160),
        DesertsKing { .. } => (Cause::WeakenedKing, 115),

        OpensCentre => (Cause::Development, 140),
        EarlyQueen { .. } => (Cause::Development, 95),
        NeglectsDevelopment { way: Detour::PawnGrab, .. } => (Cause::Development, 110),
        NeglectsDevelopment { undeveloped: 1, .. } => (Cause::Development, 55),
        NeglectsDevelopment { .. } => (Cause::Development, 80),
        Undevelops { .. } => (Cause::LostTime, 100),
        ChasesPiece { .. } => (Cause::LostTime, 90),
        IdleCheck { .. } => (Cause::LostTime, 85),

        BadTrade { gain: TradeGain::Defender, .. } => (Cause::WeakSquare, 170),
        BadTrade { gain: TradeGain::Lead, given, .. }
            if given.role != Role::Queen && !is_ending(subject.step.before) =>
        {
            (Cause::BadTrade, 85)
        }
        BadTrade { gain: TradeGain::Attacker | TradeGain::Lead | TradeGain::Ending, .. } => {
            (Cause::BadTrade, 160)
        }
        BadTrade { .. } => (Cause::BadTrade, 125),
        LostBishopPair => (Cause::BadTrade, 90),
        WeakColour { .. } => (Cause::WeakSquare, 120),
        HelpsRecapture { .. } | OpensFile { .. } => (Cause::BadTrade, 100),
    })
}

fn of_flaw(flaw: Flaw) -> i32 {
    match flaw {
        Flaw::Isolated { square } if is_on_rim(square) => 45,
        Flaw::Backward { .. } => 70,
        _ => 100,
    }
}

/// Of what the opponent does after the fault, if it is `allowed`, or else of what the mover does
/// after the better move.
pub fn of_merit(merit: &Merit, subject: &Subject, allowed: bool) -> Option<(Cause, i32)> {
    use Merit::*;
    let either = |if_allowed, if_missed| if allowed { if_allowed } else { if_missed };
    let attack = either(Cause::AllowedAttack, Cause::MissedAttack);
    let pawn_break = either(Cause::AllowedPawnBreak, Cause::MissedPawnBreak);
    let trade = either(Cause::BadTrade, Cause::MissedTrade);
    Some(match *merit {
        StopsCastling { .. } if subject.is_taken() && subject.step.mover().role == Role::Queen => {
            (either(Cause::LostCastling, trade), 110)
        }
        StopsCastling { forced: false, .. } => (either(Cause::LostCastling, attack), 150),
        StopsCastling { .. } => (either(Cause::LostCastling, attack), 200),
        HoldsKing { .. } => (either(Cause::LostCastling, attack), 160),
        StartsAttack { .. } | HuntsKing { .. } => (attack, 190),
        OpensKing { .. } => (attack, 150),
        Besieges { .. } => (attack, 95),
        Storms { .. } => (attack, 90),

        Challenges { aim: BreakAim::Lines, .. } => (pawn_break, 95),
        Challenges { .. } => (pawn_break, 125),
        OccupiesCentre => (Cause::LostCentre, 70),
        GainsSpace { .. } => (Cause::LostCentre, 45),
        SpoilsPawns { flaw, .. } => (either(Cause::WeakPawn, trade), of_flaw(flaw) + 10),
        MakesPassedPawn => (Cause::PassedPawn, 140),
        PushesPassedPawn { steps: 3.. } if !is_ending(subject.step.after) => {
            (Cause::PassedPawn, 70)
        }
        PushesPassedPawn { steps } => (Cause::PassedPawn, (340 - 70 * steps as i32).max(90)),
        Blockades { .. } | BacksPassedPawn { .. } => (Cause::PassedPawn, 110),
        Restrains { .. } => (Cause::PassedPawn, 100),
        Approaches { .. } | Centralises => (Cause::KingActivity, 100),

        DrivesBack { .. } => (either(Cause::LostTime, Cause::Passivity), 110),
        PilesOn { .. } => (either(Cause::AllowedPin, Cause::MissedThreat), 210),
        Presses { .. } => (either(Cause::WeakPawn, Cause::Passivity), 55),
        GoodTrade { gain: TradeGain::Ending, .. } => (trade, 150),
        GoodTrade { gain: TradeGain::Lead, piece }
            if piece.role == Role::Queen || is_ending(subject.step.before) =>
        {
            (trade, 150)
        }
        GoodTrade { gain: TradeGain::Lead | TradeGain::Attacker, .. } => (trade, 75),
        GoodTrade { .. } => (trade, 100),

        Outpost { .. } => (either(Cause::WeakSquare, Cause::PieceActivity), 125),
        GoodKnight { .. } => (either(Cause::BadBishop, Cause::PieceActivity), 130),
        SeventhRank { .. } => (Cause::PieceActivity, 145),
        Invades { .. } => (Cause::PieceActivity, 120),
        Pins { piece, .. } if piece.role == Role::Queen => {
            (either(Cause::AllowedPin, Cause::MissedThreat), 240)
        }
        Pins { .. } => (either(Cause::AllowedPin, Cause::Passivity), 105),
        OpenFile { .. } | DoublesRooks { .. } => (Cause::PieceActivity, 85),
        Activates { .. } | Reroutes { .. } => (Cause::PieceActivity, 70),
        HalfOpenFile { .. } => (Cause::PieceActivity, 50),
        Prepares { .. } => (pawn_break, 60),

        // To tidy up at home is no way to punish a move.
        _ if allowed => return None,
        Castles { .. } => (Cause::LostCastling, 90),
        Develops { .. } => (Cause::Development, 60),
        Frees { .. } => (Cause::Development, 45),
        GuardsKing { .. } | Sidesteps { role: Role::King, .. } => (Cause::WeakenedKing, 70),
        Luft { .. } | Tucks => (Cause::WeakenedKing, 45),
        Defends { .. } | Escapes { .. } | Protects { .. } => (Cause::IgnoredThreat, 85),
        Unpins { .. } | Sidesteps { .. } => (Cause::PieceActivity, 50),
        Denies { .. } => (Cause::WeakSquare, 45),
        Recaptures { .. } => (Cause::MissedCapture, 170),
        Trades { .. } | OffersTrade { .. } => (trade, 40),
        _ => return None,
    })
}

/// The same, of a threat that the move makes.
pub fn of_threat(fact: &Fact, subject: &Subject, allowed: bool) -> Option<(Cause, i32)> {
    let either = |if_allowed, if_missed| if allowed { if_allowed } else { if_missed };
    let attack = either(Cause::AllowedAttack, Cause::MissedAttack);
    let threat = either(Cause::AllowedThreat, Cause::MissedThreat);
    let step = subject.step;
    Some(match fact {
        Fact::Pressure(Pressure::ThreatensMate { moves: 1, .. }) if subject.ply <= 1 => {
            (either(Cause::MateThreat, attack), 380)
        }
        Fact::Pressure(Pressure::ThreatensMate { .. }) => (either(Cause::MateThreat, attack), 220),
        Fact::Pressure(Pressure::ChasesKing { .. }) => {
            let end = subject.next(3).map_or(step.after, |it| it.after);
            if has_queen(step.before, step.color()) && !has_queen(end, step.color()) {
                return None;
            }
            let is_dangerous = has_queen(end, step.color());
            (attack, if is_dangerous { 210 } else { 110 })
        }
        Fact::Pressure(Pressure::AttacksBoth { targets }) => {
            let fork = either(Cause::AllowedFork, Cause::MissedTactic);
            let mut later = [2, 4].into_iter().filter_map(|plies| subject.next(plies));
            let pays = later.any(|it| it.victim().is_some_and(|it| targets.contains(&it)));
            match (targets.iter().filter(|it| it.role == Role::Pawn).count(), pays) {
                (0, true) => (fork, 240),
                // Nothing comes of a check that is simply answered.
                (_, false) if step.after.in_check() && !allowed => (threat, 55),
                (0, false) | (1, true) => (fork, 175),
                (1, false) if targets[0].role != Role::King => (fork, 140),
                (_, true) => (threat, 140),
                _ => (threat, 95),
            }
        }
        Fact::Motif(Motif::TrappedPiece { .. }) => {
            (either(Cause::TrappedPiece, Cause::MissedTactic), 260)
        }
        Fact::Motif(Motif::Skewer { .. }) => (either(Cause::AllowedPin, Cause::MissedTactic), 220),
        Fact::Motif(_) => (either(Cause::AllowedDiscovery, Cause::MissedTactic), 130),
        Fact::Merit(Merit::Threatens { .. })
            if subject.ply > 1
                && (step.is_castling() || subject.last_capture == Some(step.to())) =>
        {
            return None;
        }
        Fact::Merit(Merit::Threatens { win: Win::ForcesMate { .. }, .. }) if subject.ply > 1 => {
            return None;
        }
        Fact::Merit(Merit::Threatens { win, .. }) => {
            (threat, if win.is_a_pawn() { 80 } else { 150 })
        }
        Fact::Merit(Merit::Attacks { piece }) => match piece.role {
            Role::Pawn => (threat, 75),
            _ if subject.next(2).is_some_and(|it| it.victim() == Some(*piece))
                && piece.worth() > step.mover().worth() =>
            {
                (threat, 180)
            }
            _ if subject.ply >= LATE_PLY => return None,
            _ if subject.next(1).is_some_and(|it| {
                it.origin() == *piece && it.changes_material() && exchange(it.before, it.mv) > 0
            }) =>
            {
                return None;
            }
            _ if subject.next(1).is_some_and(|it| it.origin() != *piece) => (threat, 55),
            Role::Queen => (either(Cause::LostTime, Cause::Passivity), 95),
            _ => (either(Cause::LostTime, Cause::Passivity), 80),
        },
        _ => return None,
    })
}

/// Whether it names what the move attacks.
pub fn is_attack(fact: &Fact) -> bool {
    use Merit::*;
    matches!(
        fact,
        Fact::Motif(_)
            | Fact::Pressure(Pressure::AttacksBoth { .. } | Pressure::ChasesKing { .. })
            | Fact::Merit(
                Attacks { .. }
                    | Threatens { .. }
                    | DrivesBack { .. }
                    | PilesOn { .. }
                    | Presses { .. }
            )
    )
}

/// Whether it forces the play or changes the position for good, and does not just improve it.
pub fn is_concrete(fact: &Fact) -> bool {
    use Merit::*;
    is_attack(fact)
        || matches!(
            fact,
            Fact::Pressure(_)
                | Fact::Merit(
                    Takes { .. }
                        | GoodTrade { gain: TradeGain::Lead | TradeGain::Ending, .. }
                        | Pins { piece: PlacedPiece { role: Role::Queen, .. }, .. }
                        | StopsCastling { .. }
                        | HuntsKing { .. }
                        | OpensKing { .. }
                        | StartsAttack { .. }
                        | SpoilsPawns { .. }
                        | SeventhRank { .. }
                        | MakesPassedPawn
                        | PushesPassedPawn { .. }
                )
        )
}

/// Whether the sentence of an `error` already says what the `reply` does.
pub fn is_told_by(reply: &Fact, error: &Fact) -> bool {
    use Weakness::*;
    let (Fact::Merit(reply), Fact::Weakness(error)) = (reply, error) else { return false };
    match error {
        BadTrade { .. } | LostBishopPair => matches!(reply, Merit::GoodTrade { .. }),
        HelpsRecapture { .. } | ChasesPiece { .. } => matches!(reply, Merit::Activates { .. }),
        GivesPassedPawn { .. } => *reply == Merit::MakesPassedPawn,
        _ => false,
    }
}
