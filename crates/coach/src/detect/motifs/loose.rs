//! Pieces that are there for the taking: now, a move later, or when they run out of squares.

use kibitzer_rules::{Position, Role, Square};

use super::moment::{Moment, is_exposed};
use crate::board::{PlacedPiece, exchange, lead, officers, pieces_on, with_turn, x_rays};
use crate::facts::Motif;

pub fn hanging_piece(it: &Moment) -> Option<Motif> {
    let (step, winner) = (it.step, it.step.color());
    let victim = step.victim().filter(|victim| it.is_within(1) && victim.role != Role::Pawn)?;
    let is_undefended =
        victim.defenders(step.before).is_empty() && step.mover().attackers(step.after).is_empty();
    let is_taken_back = it
        .last_capture()
        .is_some_and(|(lost, taker)| taker == victim && lost.worth() >= victim.worth());
    let is_kept = (it.line.step(it.ply + 2))
        .is_none_or(|next| lead(next.after, winner) >= lead(step.after, winner));
    (is_undefended && !is_taken_back && is_kept).then_some(Motif::HangingPiece { piece: victim })
}

/// The squares to which a piece can go without loss. They are unknown while the enemy is in check.
fn retreats(position: &Position, piece: PlacedPiece) -> Option<Vec<Square>> {
    let position = with_turn(position, piece.color)?;
    let moves = position.legal_moves().into_iter().filter(|mv| mv.from() == piece.square);
    Some(moves.filter(|&mv| exchange(&position, mv) >= 0).map(|mv| mv.to()).collect())
}

pub fn trapped_piece(it: &Moment) -> Option<Motif> {
    let (after, reply, blow) = (it.step.after, it.later(1)?, it.later(2)?);
    if after.in_check() || !it.is_within(2) {
        return None;
    }
    // To free it, the loser may give up something else. What the move itself takes is not that.
    let is_bought_off = it.is_within(1) && !it.span.is_mate && it.ply + 2 < it.span.plies;
    let is_taken = |piece: PlacedPiece| {
        blow.takes_on(if reply.origin() == piece { reply.to() } else { piece.square })
    };
    let pieces = pieces_on(after, officers(after, after.turn()));
    let trapped =
        pieces.filter(|&piece| (is_bought_off || is_taken(piece)) && is_trapped(after, piece));
    trapped.max_by_key(|piece| piece.worth()).map(|piece| Motif::TrappedPiece { piece })
}

/// It is attacked wherever it goes. A piece that is pinned to its king is that, and not trapped.
pub fn is_trapped(position: &Position, piece: PlacedPiece) -> bool {
    let is_pinned = || {
        let mut rays = x_rays(position, !piece.color).into_iter();
        rays.any(|ray| ray.front == piece && ray.behind.role == Role::King)
    };
    let flights = || position.legal_moves().into_iter().filter(|mv| mv.from() == piece.square);
    is_exposed(position, piece)
        && piece.is_en_prise(position)
        && flights().all(|mv| {
            exchange(position, mv) < 0
                && is_exposed(&position.after(mv), PlacedPiece { square: mv.to(), ..piece })
        })
        && !is_pinned()
}

/// The move shuts the door, and the winner's next one traps the piece.
pub fn last_retreat(it: &Moment) -> Option<Motif> {
    let next = Moment { ply: it.ply + 2, step: it.later(2)?, earlier: Some(it.step.after), ..*it };
    let Motif::TrappedPiece { piece } = trapped_piece(&next)? else { return None };
    let square = closed_retreat(it.step.before, it.step.after, piece)?;
    Some(Motif::LastRetreat { piece, square })
}

/// The one safe square that a piece had `before`, if it has none `after`.
pub fn closed_retreat(before: &Position, after: &Position, piece: PlacedPiece) -> Option<Square> {
    let stands = |position| PlacedPiece::at(position, piece.square) == Some(piece);
    let [square] = retreats(before, piece)?[..] else { return None };
    let is_shut = stands(before) && stands(after) && !after.in_check();
    (is_shut && retreats(after, piece)?.is_empty()).then_some(square)
}

/// Taking back can wait for a move that must be answered.
pub fn intermezzo(it: &Moment) -> Option<Motif> {
    let ((_, taker), step) = (it.last_capture().filter(|_| it.is_within(1))?, it.step);
    let (reply, next) = (it.line.step(it.ply + 1)?, it.line.step(it.ply + 2)?);
    // A piece that blocks the check may be taken first, with another.
    let takes_blocker = step.after.in_check()
        && next.after.in_check()
        && next.mv.from() == step.to()
        && next.takes_on(reply.to())
        && reply.mover().worth() > step.mover().worth();
    let blow = if takes_blocker { it.line.step(it.ply + 4)? } else { next };
    let square = taker.square;
    // If the answer gives up a guard of that square, the capture was prepared and not put off.
    let could_take = step.before.legal_moves().contains(&blow.mv)
        && (takes_blocker || !reply.origin().reach(step.after).contains(square));
    (could_take && ![step.to(), reply.to()].contains(&square) && blow.victim() == Some(taker))
        .then_some(Motif::Intermezzo { square })
}
