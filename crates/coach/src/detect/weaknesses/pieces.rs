//! What a piece leaves behind, and how badly it stands.

use kibitzer_rules::{Bitboard, Move, Position, Role};

use super::remedy::guard;
use crate::board::activity::{NOTABLE, PASSIVE, activity, is_on_rim};
use crate::board::{PlacedPiece, army, exchange, is_ending, pawns, x_rays};
use crate::detect::merits::Subject;
use crate::facts::Weakness;
use crate::line::Step;

pub fn errors(subject: &Subject) -> Vec<Option<Weakness>> {
    let step = subject.step;
    match subject.is_taken() {
        true => Vec::new(),
        false => vec![file(step), pin(step), blockade(subject), post(subject)],
    }
}

/// Whether an enemy piece attacks it, or can safely come to attack it.
fn is_within_reach(after: &Position, piece: PlacedPiece) -> bool {
    let comes_at_it = |&mv: &Move| {
        let next = after.after(mv);
        piece.attackers(&next).contains(mv.landing()) && exchange(after, mv) >= 0
    };
    piece.attackers(after).any() || after.legal_moves().iter().any(comes_at_it)
}

pub fn loose(step: Step) -> Option<Weakness> {
    let Step { before, after, .. } = step;
    let candidates = army(after, step.color()).filter(|piece| {
        piece.square != step.to()
            && !matches!(piece.role, Role::King | Role::Queen)
            && PlacedPiece::at(before, piece.square) == Some(*piece)
            && piece.defenders(before).any()
            && piece.defenders(after).is_empty()
            && (piece.attackers(after).any() || !is_ending(after) && is_within_reach(after, *piece))
    });
    let piece = candidates.max_by_key(|piece| (piece.attackers(after).any(), piece.worth()))?;
    Some(Weakness::LoosePiece { piece, remedy: guard(step, piece) })
}

pub fn shuts_in(step: Step) -> Option<Weakness> {
    let mut bishops = army(step.after, step.color()).filter(|piece| piece.role == Role::Bishop);
    let is_shut_in = |bishop: &PlacedPiece| {
        let (was, is) = (bishop.scope(step.before), bishop.scope(step.after));
        let is_buried = step.mover().role == Role::Pawn && is <= 2 && was >= is + 3;
        bishop.square != step.to()
            && (is_buried || bishop.is_undeveloped(step.after) && was >= 4 && is <= 1)
    };
    bishops.find(is_shut_in).map(|bishop| Weakness::ShutInBishop { bishop })
}

fn file(step: Step) -> Option<Weakness> {
    let (after, file) = (step.after, step.mv.from().file());
    let rooks = |color| after.board().pieces(color, Role::Rook);
    (step.origin().role == Role::Rook
        && !step.is_forcing()
        && pawns::is_open(after, file)
        && !pawns::is_open(after, step.to().file())
        && (rooks(step.color()) & Bitboard::file(file)).is_empty()
        && (rooks(!step.color()) & Bitboard::file(file)).any())
    .then_some(Weakness::LeavesFile { file })
}

fn pin(step: Step) -> Option<Weakness> {
    let is = x_rays(step.after, step.color());
    let pin = x_rays(step.before, step.color()).into_iter().find(|ray| {
        let is_loose = ray.behind.defenders(step.before).is_empty();
        ray.by == step.origin()
            && ray.front.is_officer()
            && ray.behind.worth() > ray.front.worth()
            && (ray.behind.worth() > ray.by.worth() || is_loose)
            && !ray.front.reach(step.before).contains(ray.by.square)
            && is.iter().all(|it| it.front != ray.front)
    })?;
    (!step.is_forcing()).then_some(Weakness::LiftsPin { piece: pin.front })
}

/// The passed pawn that it stood in front of, or watched, goes on at once.
fn blockade(subject: &Subject) -> Option<Weakness> {
    let (step, reply) = (subject.step, subject.next(1)?);
    let (piece, stop) = (reply.origin(), pawns::front(reply.origin()));
    let holds = |it: PlacedPiece, position| ((it.reach(position) | it.square) & stop).any();
    (pawns::is_passed(step.before, piece)
        && reply.victim().is_none()
        && holds(step.origin(), step.before)
        && !holds(step.mover(), step.after))
    .then_some(Weakness::LiftsBlockade { role: step.mover().role, piece })
}

/// The piece does little on its new square, and less than it did. One that the
/// line sends on to a good post is only on its way.
fn post(subject: &Subject) -> Option<Weakness> {
    let (step, mover) = (subject.step, subject.step.mover());
    let (role, is) = (mover.role, activity(step.after, mover));
    let goes_on = subject.next(2).is_some_and(|next| {
        next.origin() == mover
            && next.to() != step.mv.from()
            && activity(next.after, next.mover()) > PASSIVE + NOTABLE
    });
    if !step.origin().is_officer() || step.is_forcing() || goes_on {
        None
    } else if role == Role::Knight && is_on_rim(mover.square) {
        (is < PASSIVE + NOTABLE / 2).then_some(Weakness::OffsidePiece { role })
    } else if is > PASSIVE
        || step.origin().is_undeveloped(step.before)
        || mover.rank() > 3 && !is_on_rim(mover.square)
        || is + NOTABLE / 2 > activity(step.before, step.origin())
    {
        None
    } else if is_on_rim(mover.square) && role != Role::Rook {
        Some(Weakness::OffsidePiece { role })
    } else {
        Some(Weakness::PassivePiece { role })
    }
}
