//! How the better move avoids the blow that the played move runs into.

use kibitzer_engine::Eval;
use kibitzer_rules::{Position, Role, Square, attacks};

use super::gain::Gain;
use super::oversight::{occupant, posts, targets};
use crate::board::{PlacedPiece, exchange, gain_on, king};
use crate::detect::contrast::Contrast;
use crate::detect::merits::Subject;
use crate::detect::payoff::Payoff;
use crate::detect::pressure::mate_threat;
use crate::detect::reason::Evidence;
use crate::facts::{Fact, Merit, MotifKind, Oversight, Remedy};
use crate::line::{PAWN_CP, Step, last_capture};

const SHOWN_PLIES: usize = 4;

pub fn remedy(contrast: &Contrast, loss: &Gain, error: Option<&Evidence>) -> Option<Evidence> {
    let (better, step) = (contrast.better, contrast.better.first());
    let error = error.and_then(|it| match &it.fact {
        Fact::Oversight(error) => Some(error),
        _ => None,
    });
    let is_own_doing =
        matches!(error, Some(Oversight::HangsPiece { .. } | Oversight::TakesGuarded { .. }));
    let means = match is_own_doing {
        true => rescue(step, contrast.played.first().origin())
            .filter(|_| step.origin().is_en_prise(step.before)),
        false => defence(contrast, loss).or_else(|| {
            kept_guard(step, error?).filter(|_| !Subject::first(better, None).is_taken())
        }),
    };
    if loss.is_mate() {
        let is_mated = matches!(better.eval, Eval::Mate { winner, .. } if winner != step.color());
        let by = means.or_else(|| luft(step, loss)).map(Box::new);
        let fact = Remedy::StopsMate { threat: loss.blow().into(), by };
        return (!is_mated).then(|| Evidence::new(fact, better, 0, SHOWN_PLIES));
    }
    match means {
        Some(fact) => Some(Evidence::new(fact, better, 0, SHOWN_PLIES)),
        None if is_own_doing => None,
        None => answer(contrast, loss.blow())
            .or_else(|| {
                let piece = step.origin();
                let fact = rescue(step, piece)
                    .filter(|_| piece.worth() > 1 && piece.is_en_prise(step.before))?;
                Some(Evidence::new(fact, better, 0, SHOWN_PLIES))
            })
            .or_else(|| disarmed(contrast, loss.blow())),
    }
}

fn defence(contrast: &Contrast, loss: &Gain) -> Option<Fact> {
    let (step, played) = (contrast.better.first(), contrast.played.first());
    let is_soon = loss.key <= loss.first + 2 || loss.is_mate();
    let attackers =
        [loss.blow().origin(), if is_soon { loss.attacker() } else { loss.blow().origin() }];
    if let Some(piece) = step.victim().filter(|victim| attackers.contains(victim)) {
        return Some(match last_capture(contrast.history) {
            Some((_, square)) if square == piece.square => Merit::Recaptures { square }.into(),
            _ => Remedy::RemovesAttacker { piece }.into(),
        });
    }
    let tactics = loss.win.iter().flat_map(|win| &win.tactics).filter(|it| !it.is_incidental);
    let mut hunted = loss.victim().into_iter().chain(tactics.flat_map(|it| targets(&it.motif)));
    let rescued = hunted.find_map(|piece| match piece == played.mover() {
        true => rescue(step, played.origin()).filter(|_| step.origin().is_en_prise(step.before)),
        false => rescue(step, piece),
    });
    // A piece guards nothing if it is about to be taken, or has just left that square.
    let stays = !Subject::first(contrast.better, None).is_taken();
    let pins = |merit: &Merit| matches!(merit, Merit::Pins { piece, .. } if *piece == attackers[0]);
    let pin =
        || Subject::first(contrast.better, None).merits().into_iter().find(pins).map(Fact::from);
    rescued.or_else(pin).or_else(|| {
        posts(loss)
            .filter(|&square| stays && ![step.mv.from(), played.to()].contains(&square))
            .find_map(|square| {
                let invader =
                    if square == loss.key_step().to() { loss.attacker() } else { attackers[0] };
                shield(step, invader, square).or_else(|| guard(step, played, square))
            })
    })
}

pub fn rescue(step: Step, piece: PlacedPiece) -> Option<Fact> {
    if step.origin() != piece || piece.role == Role::King || exchange(step.before, step.mv) < 0 {
        return None;
    }
    let fact = match step.victim() {
        Some(taken) if taken.worth() == piece.worth() && gain_on(step.after, step.to()) > 0 => {
            Remedy::TradesOff { piece, taken }
        }
        None if step.after.in_check() && piece.is_en_prise(step.before) => {
            Remedy::EscapesWithCheck { piece }
        }
        _ => Remedy::Rescues { piece, attacked: piece.is_en_prise(step.before) },
    };
    Some(fact.into())
}

pub fn shield(step: Step, attacker: PlacedPiece, square: Square) -> Option<Fact> {
    let is_between = attacks::between(attacker.square, square).contains(step.to());
    (is_between && attacker.is_slider() && attacker.reach(step.before).contains(square))
        .then(|| Remedy::Shields { attacker, square }.into())
}

/// Only where the played move leaves the square with fewer guards.
pub fn guard(step: Step, played: Step, square: Square) -> Option<Fact> {
    let guards = |position: &Position| position.attackers(square, step.color());
    let piece = occupant(step, square);
    let is_added = (guards(step.after) & !guards(step.before)).any()
        && guards(step.after).len() > guards(played.after).len()
        && PlacedPiece::at(step.after, square) == piece;
    let holds = piece.is_none_or(|it| it.role != Role::King && !it.is_en_prise(step.after));
    (is_added && holds).then(|| Remedy::Guards { square, piece }.into())
}

pub fn kept_guard(step: Step, error: &Oversight) -> Option<Fact> {
    let (Oversight::Unguards { guard, square, piece, .. }
    | Oversight::BlocksGuard { guard, square, piece }) = *error
    else {
        return None;
    };
    let guard = if step.origin() == guard { step.mover() } else { guard };
    (guard.reach(step.after).contains(square) && occupant(step, square) == piece)
        .then(|| Remedy::KeepsGuard { guard, square, piece }.into())
}

fn luft(step: Step, loss: &Gain) -> Option<Fact> {
    let is_back_rank = loss
        .win
        .iter()
        .flat_map(|win| &win.tactics)
        .any(|it| it.motif.kind() == MotifKind::BackRankMate);
    let was_boxed_in = king::air(step.before, step.color()).is_empty();
    let square = king::air(step.after, step.color()).first().filter(|_| was_boxed_in)?;
    (is_back_rank && step.mover().role == Role::Pawn).then(|| Merit::Luft { square }.into())
}

/// The blow is tried after the better move, to see what meets it there.
pub fn answer(contrast: &Contrast, blow: Step) -> Option<Evidence> {
    let tried = contrast.what_if(&[contrast.better.moves[0], blow.mv])?;
    let (threat, answer) = (tried.step(1)?, tried.step(2)?);
    let is_new = contrast.played.moves.get(2) != Some(&answer.mv);
    let fails = tried.score() >= contrast.played.score() + contrast.gap() / 2
        && Payoff::of(&tried, blow.color(), None).is_none();
    let is_made_possible = !contrast.played.positions[2].legal_moves().contains(&answer.mv);
    // The same move may be pointless there, and then any move would answer it.
    let is_same_blow = threat.victim() == blow.victim();
    let is_direct = answer.takes_on(threat.to())
        || is_made_possible && threat.after.in_check() && answer.origin() == tried.first().mover()
        || is_made_possible && mate_threat(threat).is_some()
        || is_made_possible && threat.mover().role == Role::Pawn && threat.mover().rank() > 5;
    (is_new && fails && is_same_blow && is_direct).then(|| {
        let fact = Remedy::Answers { threat: threat.into(), r#move: answer.into() };
        Evidence::new(fact, &tried, 0, SHOWN_PLIES)
    })
}

/// The same blow is tried after the better move, and gains nothing there.
pub fn disarmed(contrast: &Contrast, blow: Step) -> Option<Evidence> {
    let tried = contrast.what_if(&[contrast.better.moves[0], blow.mv])?;
    let threat = tried.step(1).filter(|it| it.victim() == blow.victim())?;
    let fails = tried.score() >= contrast.played.score() + 2 * contrast.gap() / 3
        && tried.score() >= contrast.better.score() - PAWN_CP / 2
        && Payoff::of(&tried, blow.color(), None).is_none();
    let fact = Remedy::Disarms { threat: threat.into() };
    (fails && !tried.first().is_forcing()).then(|| Evidence::new(fact, &tried, 0, SHOWN_PLIES))
}
