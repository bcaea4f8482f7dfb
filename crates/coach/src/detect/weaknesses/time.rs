//! Moves that lose time.

use kibitzer_rules::{File, Role};

use crate::board::activity::{NOTABLE, activity};
use crate::board::{CENTRE, is_ending, king, pawns, undeveloped};
use crate::detect::merits::Subject;
use crate::facts::{Detour, Weakness};
use crate::line::Step;

pub fn errors(subject: &Subject) -> Vec<Option<Weakness>> {
    vec![
        retreat(subject.step).or_else(|| detour(subject)),
        chase(subject),
        check(subject),
        opening(subject.step),
    ]
}

pub fn early_queen(step: Step) -> Option<Weakness> {
    let (at_home, queen) = (undeveloped(step.after, step.color()), step.mover());
    let sets_out = queen.role == Role::Queen && step.origin().rank() == 1 && queen.rank() >= 3;
    (sets_out && at_home >= 3 && step.victim().is_none())
        .then_some(Weakness::EarlyQueen { undeveloped: at_home })
}

fn opening(step: Step) -> Option<Weakness> {
    let (pawn, after, us) = (step.mover(), step.after, step.color());
    (pawn.role == Role::Pawn
        && pawns::contacts(after, pawn).any(|it| CENTRE.contains(it.square))
        && king::is_in_centre(after, us)
        && undeveloped(after, us) > undeveloped(after, !us).max(1))
    .then_some(Weakness::OpensCentre)
}

fn retreat(step: Step) -> Option<Weakness> {
    let (mover, us) = (step.mover(), step.color());
    let is_home = mover.is_undeveloped(step.after)
        || mover.role == Role::Queen
            && (mover.rank(), mover.square.file()) == (1, File::D)
            && undeveloped(step.after, us) >= 2
            && !step.after.is_chess960();
    (is_home && step.origin().rank() > 1 && !step.is_forcing())
        .then_some(Weakness::Undevelops { role: mover.role })
}

/// A move that nothing forced, and that brings no piece out nor opens the way for one.
fn detour(subject: &Subject) -> Option<Weakness> {
    let (step, us, origin) = (subject.step, subject.step.color(), subject.step.origin());
    let undeveloped = undeveloped(step.after, us);
    let is_late = undeveloped >= 2 || undeveloped == 1 && king::is_in_centre(step.after, us);
    let is_forced = step.before.in_check()
        || origin.is_en_prise(step.before)
        || subject.last_capture == Some(step.to());
    let makes_room = origin.rank() == 2
        && matches!(origin.square.file(), File::B | File::G)
        && step.mover().rank() == 3;
    let way = match (origin.role, step.victim()) {
        _ if !is_late || is_forced || origin.is_undeveloped(step.before) => return None,
        _ if subject.is_taken() || step.after.in_check() || early_queen(step).is_some() => {
            return None;
        }
        (_, Some(victim)) if victim.role == Role::Pawn && !CENTRE.contains(victim.square) => {
            Detour::PawnGrab
        }
        (_, Some(_)) | (Role::King, _) => return None,
        (Role::Pawn, _) if matches!(origin.square.file(), File::D | File::E) || makes_room => {
            return None;
        }
        (Role::Pawn, _) => Detour::WingPawn,
        (Role::Knight | Role::Bishop, _) => Detour::SamePiece,
        _ => Detour::HeavyPiece,
    };
    Some(Weakness::NeglectsDevelopment { way, role: origin.role, undeveloped })
}

fn chase(subject: &Subject) -> Option<Weakness> {
    let (step, reply) = (subject.step, subject.next(1)?);
    let piece = reply.origin();
    (piece.is_officer()
        && step.victim().is_none()
        && reply.victim().is_none()
        && step.new_reach().contains(piece.square)
        && piece.is_en_prise(step.after)
        && activity(reply.after, reply.mover()) >= activity(step.before, piece) + NOTABLE)
        .then(|| Weakness::ChasesPiece { piece, reply: reply.into() })
}

fn check(subject: &Subject) -> Option<Weakness> {
    let (step, reply, next) = (subject.step, subject.next(1)?, subject.next(2)?);
    let keeps_right =
        king::may_castle(step.after, reply.color()) == king::may_castle(reply.after, reply.color());
    (step.after.in_check()
        && !step.changes_material()
        && !reply.changes_material()
        && !next.is_forcing()
        && (keeps_right || is_ending(step.after)))
    .then(|| Weakness::IdleCheck { reply: reply.into() })
}
