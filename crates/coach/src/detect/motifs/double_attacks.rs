//! One move, two threats.

use std::cmp::Reverse;

use kibitzer_rules::Role;
use tiny_sort::stable::sort_by_key;

use super::moment::{Moment, is_exposed};
use crate::board::{PlacedPiece, army, pieces_on};
use crate::facts::{Motif, NotatedMove};

pub fn fork(it: &Moment) -> Option<Motif> {
    let (by, after) = (it.step.mover(), it.step.after);
    if by.role == Role::King || !it.is_within(3) || is_exposed(after, by) {
        return None;
    }
    let is_target = |target: &PlacedPiece| {
        let can_strike_first =
            target.worth() <= by.worth() && target.reach(after).contains(by.square);
        target.role != Role::Pawn && it.is_prey(by, *target) && !can_strike_first
    };
    let mut targets = Vec::from_iter(by.targets(after).filter(is_target));
    sort_by_key(&mut targets, |target| Reverse(target.worth()));
    let is_cashed = || targets.iter().any(|&target| it.capture_of(target).is_some());
    // To save both pieces, the loser may give up something else.
    let is_bought_off = || it.later(2).is_some() && !by.is_en_prise(after);
    (targets.len() >= 2 && (is_cashed() || is_bought_off())).then_some(Motif::Fork { targets })
}

pub fn double_check(it: &Moment) -> Option<Motif> {
    let checkers = it.step.after.checkers();
    let pieces = || pieces_on(it.step.after, checkers).collect();
    (checkers.has_several() && it.is_within(3)).then(|| Motif::DoubleCheck { pieces: pieces() })
}

/// Two things are attacked that one move cannot save, and the line takes one of them.
pub fn second_target(it: &Moment) -> Option<Motif> {
    let (step, blow) = (it.step, it.later(2)?);
    if it.span.is_mate
        || !it.is_within(2)
        || step.mover().is_en_prise(step.after)
        || fork(it).is_some()
    {
        return None;
    }
    let taken = blow.victim().filter(|&victim| it.capture_of(victim).is_some())?;
    let is_at_stake = |piece: &PlacedPiece| {
        if piece.role == Role::King { step.after.in_check() } else { piece.is_en_prise(step.after) }
    };
    // A step out of check attacks nothing that was attacked already.
    let is_new = |piece: PlacedPiece| {
        let was_hit = step.before.in_check() && piece.attackers(step.before).any();
        piece.role == Role::King || !piece.is_en_prise(step.before) && !was_hit
    };
    if !is_at_stake(&taken) || it.later(1)?.to() == taken.square {
        return None;
    }
    if let Some(mate) = new_mate_threat(it).filter(|_| is_new(taken)) {
        return Some(Motif::MateAndTarget { mate, piece: taken });
    }
    // The one that the loser saves.
    let others = army(step.after, taken.color).filter(|piece| *piece != taken).filter(is_at_stake);
    let saved = others.max_by_key(|piece| piece.worth())?;
    // A check on the way to what could be taken anyway adds no target.
    if saved.role == Role::King && !is_new(taken) {
        return None;
    }
    let (piece, other) = if is_new(saved) { (saved, taken) } else { (taken, saved) };
    let double = is_new(other);
    (is_new(piece) && saved.worth() >= taken.worth()).then_some(Motif::SecondTarget {
        piece,
        other,
        double,
    })
}

fn new_mate_threat(it: &Moment) -> Option<NotatedMove> {
    let again = it.step.after.after_pass()?;
    let mate = again.legal_moves().into_iter().find(|&mv| again.after(mv).is_checkmate())?;
    // To take on the mating square is the same threat.
    (mate.to() != it.later(2)?.to()).then(|| NotatedMove::new(&again, mate))
}
