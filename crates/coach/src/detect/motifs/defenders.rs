//! The ways to get rid of a guard, and to bring a piece to where it can be hit.

use kibitzer_rules::{Role, attacks};

use super::moment::{Moment, is_loose};
use crate::board::{PlacedPiece, army, home_rank};
use crate::facts::Motif;
use crate::line::Step;

/// Whatever a cheaper piece takes was there for the taking anyway.
fn needs_guard_gone(blow: Step) -> bool {
    blow.victim().is_none_or(|victim| victim.worth() <= blow.origin().worth())
}

/// The piece that answers the move, and the next blow, on a square that this piece has let go.
fn deserter<'a>(it: &'a Moment) -> Option<(PlacedPiece, Step<'a>)> {
    let (reply, blow) = (it.later(1)?, it.later(2)?);
    let (guard, post) = (reply.origin(), blow.to());
    let was_guarding = guard.reach(it.step.after).contains(post)
        && !reply.mover().reach(reply.after).contains(post)
        && ![reply.to(), it.step.to()].contains(&post);
    (was_guarding && needs_guard_gone(blow) && it.is_within(3)).then_some((guard, blow))
}

/// A guard has to take the piece, or to answer its check, and so leaves its post.
pub fn deflection(it: &Moment) -> Option<Motif> {
    let ((piece, blow), step) = (deserter(it)?, it.step);
    let is_compelled = it.later(1)?.takes_on(step.to()) || step.after.in_check();
    let is_trade = step.victim().is_some_and(|victim| victim.worth() >= step.origin().worth());
    (is_compelled && !is_trade && blow.changes_material())
        .then_some(Motif::Deflection { piece, square: blow.to() })
}

/// One piece guards two things, and taking back on one gives up the other.
pub fn overloading(it: &Moment) -> Option<Motif> {
    let (step, reply) = (it.step, it.line.step(it.ply + 1)?);
    step.victim()?;
    let (piece, post) = if reply.takes_on(step.to()) {
        let (piece, blow) = deserter(it)?;
        (blow.changes_material() || it.span.is_mate).then_some((piece, blow.to()))?
    } else {
        // The line may not take back at all, because that would be mate.
        let mut captures = step.after.legal_moves().into_iter().filter(|mv| mv.to() == step.to());
        let (capture, None) = (captures.next()?, captures.next()) else { return None };
        let left = step.after.after(capture);
        let mate = left.legal_moves().into_iter().find(|&mv| left.after(mv).is_checkmate())?;
        (PlacedPiece::at(step.after, capture.from())?, mate.to())
    };
    let had_both = [step.to(), post].map(|square| piece.reach(step.before).contains(square));
    (had_both == [true; 2] && post != step.to() && piece.role != Role::King)
        .then_some(Motif::Overloading { piece, squares: [step.to(), post] })
}

/// The guard is taken, and then another piece takes or mates on its post.
pub fn removal(it: &Moment) -> Option<Motif> {
    let (step, reply, blow) = (it.step, it.later(1)?, it.later(2)?);
    let (guard, post) = (step.victim()?, blow.to());
    let was_guarding = guard.reach(step.before).contains(post)
        && ![reply.to(), step.to()].contains(&post)
        && blow.mv.from() != step.to();
    let is_used = blow.after.is_checkmate()
        || blow.victim().is_some_and(|ward| is_loose(blow.before, ward)) && needs_guard_gone(blow);
    // A capture with check is mostly about the check, unless the guard is all that it is after.
    // On the first rank it is the start of a back-rank combination.
    let is_the_point = !step.after.in_check()
        || it.is_within(1)
            && guard.role != Role::Pawn
            && reply.takes_on(step.to())
            && step.before.legal_moves().contains(&blow.mv)
            && !home_rank(guard.color).contains(guard.square)
            && (blow.after.is_checkmate() || blow.victim().is_some_and(|it| it.role != Role::Pawn));
    (was_guarding && is_used && is_the_point && it.is_within(2))
        .then_some(Motif::RemovingDefender { piece: guard, square: post })
}

/// The piece that moves, or the one that must answer it, stands between a guard and its post.
pub fn interference(it: &Moment) -> Option<Motif> {
    let (step, reply, blow) = (it.step, it.later(1)?, it.later(2)?);
    let post = blow.to();
    let takes_ward = blow.victim().is_some_and(|ward| is_loose(blow.before, ward));
    let is_forced = step.after.in_check() || reply.takes_on(step.to());
    let is_cut_off = |guard: &PlacedPiece| {
        let way = attacks::between(guard.square, post);
        let by_move = way.contains(step.to()) && blow.mv.from() != step.to();
        guard.reach(step.before).contains(post)
            && PlacedPiece::at(blow.before, guard.square) == Some(*guard)
            && (by_move && (takes_ward || blow.mv.promotion().is_some())
                || is_forced && takes_ward && way.contains(reply.to()))
    };
    let piece = army(step.after, !step.color()).find(is_cut_off)?;
    (reply.to() != post && it.is_within(3)).then_some(Motif::Interference { piece, square: post })
}

/// The king or a heavy piece takes the bait, and is attacked where it has landed.
pub fn attraction(it: &Moment) -> Option<Motif> {
    let (reply, blow, square) = (it.later(1)?, it.later(2)?, it.step.to());
    let is_hit = blow.mover().reach(blow.after).contains(square);
    let is_used = match reply.mover().role {
        Role::King => true,
        Role::Queen | Role::Rook => it.later(4).is_some_and(|capture| capture.takes_on(square)),
        _ => false,
    };
    (reply.takes_on(square) && is_hit && is_used && it.is_within(3))
        .then_some(Motif::Attraction { piece: reply.origin(), square })
}
