//! How the better move avoids what the fault gives up or allows.

use kibitzer_rules::{Position, Role};

use super::ideas::evidence;
use super::telling::{Idea, Telling};
use super::{LEAST_CP, subject, themes};
use crate::board::exchange;
use crate::detect::contrast::Contrast;
use crate::detect::faults::forcing::{answer, disarmed, guard, kept_guard, shield};
use crate::detect::reason::Evidence;
use crate::facts::{Cause, Fact, Merit, NotatedMove, Remedy, Topic, Weakness};
use crate::line::Step;

/// A piece that is still there after so many plies has been kept.
const KEPT_PLIES: usize = 4;

pub fn remedy(contrast: &Contrast, error: Option<&Idea>, replies: &Telling) -> Option<Evidence> {
    let better = subject(contrast, contrast.better, 0)?;
    let own = error.and_then(|error| match &error.evidence.fact {
        Fact::Oversight(it) => Some(evidence(kept_guard(better.step, it)?, &better)),
        Fact::Weakness(Weakness::KingInCentre { .. }) => development(contrast),
        _ if error.cause == Cause::Development => development(contrast),
        Fact::Weakness(it) => Some(evidence(restraint(it, contrast)?, &better)),
        _ => None,
    });
    own.or_else(|| {
        let mut blows =
            replies.main().into_iter().chain(&replies.ideas).filter(|it| it.size >= LEAST_CP);
        let fact =
            blows.find_map(|it| prevention(contrast, contrast.played.step(it.evidence.ply)?));
        Some(evidence(fact?, &better))
    })
    .or_else(|| {
        let reply = contrast
            .played
            .step(1)
            .filter(|_| replies.main().is_some_and(|it| it.evidence.ply == 1))?;
        answer(contrast, reply)
            .filter(|it| it.line.step(2).is_some_and(|it| it.takes_on(reply.to())))
            .or_else(|| {
                let is_forcing = themes::is_attack(&replies.main()?.evidence.fact);
                is_forcing.then(|| disarmed(contrast, reply))?
            })
    })
}

/// What the better move does for development or the centre.
pub fn development(contrast: &Contrast) -> Option<Evidence> {
    let better = subject(contrast, contrast.better, 0)?;
    let merit = better.merits().into_iter().find(|it| {
        matches!(it.topic(), Topic::Development | Topic::Centre)
            || matches!(it, Merit::Castles { .. })
    })?;
    Some(evidence(merit, &better))
}

/// The better move's point may be just that it does not make the error.
fn restraint(error: &Weakness, contrast: &Contrast) -> Option<Merit> {
    use Weakness::*;
    let (played, better) = (contrast.played.first(), contrast.better);
    match *error {
        ReleasesTension { piece, .. } => {
            let stands = [piece.square, played.mv.from()].iter().all(|&square| {
                better.positions[1].board().piece_at(square)
                    == played.before.board().piece_at(square)
            });
            stands.then_some(Merit::KeepsTension)
        }
        BadTrade { .. } | LostBishopPair | WeakColour { .. } => {
            let role = played.origin().role;
            let count = |ply: usize| {
                let position = better.positions.get(ply).unwrap_or(better.end());
                position.board().pieces(contrast.mover(), role).len()
            };
            (count(KEPT_PLIES) == count(0)).then_some(Merit::AvoidsTrade { role })
        }
        _ => None,
    }
}

/// How the better move stops one of the opponent's moves, where the board shows that.
fn prevention(contrast: &Contrast, blow: Step) -> Option<Fact> {
    let (step, played) = (contrast.better.first(), contrast.played.first());
    let is_played =
        contrast.better.moves.iter().skip(1).step_by(2).take(2).any(|&it| it == blow.mv);
    let is_safe = |position: &Position| {
        position.legal_moves().contains(&blow.mv) && exchange(position, blow.mv) >= 0
    };
    let is_there = played.after.board().piece_at(blow.mv.from())
        == blow.before.board().piece_at(blow.mv.from());
    if is_played || !is_there || blow.origin().role == Role::King || step.after.in_check() {
        return None;
    }
    if blow.victim() == Some(step.origin()) {
        let is_flight = step.origin().is_officer() && step.victim().is_none();
        return Some(Remedy::Rescues { piece: step.origin(), attacked: false }.into())
            .filter(|_| is_flight && exchange(step.before, step.mv) >= 0);
    }
    let is_stopped = blow.victim().is_some() || !is_safe(step.after);
    let kept_out = shield(step, blow.origin(), blow.to())
        .or_else(|| guard(step, played, blow.to()).filter(|_| is_stopped));
    kept_out.or_else(|| {
        let passed = step.before.after_pass().filter(is_safe)?;
        let is_quiet = !step.is_forcing() && blow.victim().is_none() && step.to() != blow.to();
        let r#move = NotatedMove::new(&passed, blow.mv);
        (is_quiet && is_stopped).then(|| Merit::Prevents { r#move }.into())
    })
}
