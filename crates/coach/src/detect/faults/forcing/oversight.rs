//! What the move did, or left undone, that lets the opponent's blow land.

use kibitzer_rules::{Role, Square, attacks};

use super::gain::Gain;
use crate::board::{PlacedPiece, exchange, pieces_on};
use crate::detect::Threat;
use crate::detect::contrast::Contrast;
use crate::detect::payoff::Payoff;
use crate::detect::reason::Evidence;
use crate::facts::{Cause, Cover, Fact, Motif, MotifKind, Oversight};
use crate::line::Step;

pub fn oversight(contrast: &Contrast, loss: &Gain) -> Option<Evidence> {
    let step = contrast.played.first();
    let told = |fact: Oversight| Evidence::new(fact, contrast.played, 0, 1);
    if let Some(fact) = left_en_prise(step, loss).or_else(|| left_attacked(step, loss)) {
        return Some(told(fact));
    }
    if let Some(threat) = standing_threat(contrast, loss) {
        let fact = Oversight::IgnoresThreat { r#move: threat.line.first().into() };
        return Some(told(fact).threatened(0, threat));
    }
    let on_a_post = posts(loss).find_map(|square| {
        unguarded(step, loss, square)
            .or_else(|| opened(step, loss, square))
            .or_else(|| blocked(step, square))
    });
    let walked = walked_into(step, loss).map(|it| Evidence::new(it, contrast.played, 0, 2));
    match loss.key == loss.first {
        true => on_a_post.map(told).or(walked),
        false => walked.or(on_a_post.map(told)),
    }
}

pub fn cause(error: Option<&Evidence>, loss: &Gain) -> Cause {
    use {MotifKind::*, Oversight::*};
    let by_error = error.and_then(|error| match &error.fact {
        Fact::Oversight(HangsPiece { .. }) => Some(Cause::HangingPiece),
        Fact::Oversight(TakesGuarded { .. }) => Some(Cause::BadCapture),
        Fact::Oversight(LeavesAttacked { .. } | IgnoresThreat { .. }) => Some(Cause::IgnoredThreat),
        Fact::Oversight(Unguards { piece: Some(_), .. } | BlocksGuard { piece: Some(_), .. }) => {
            Some(Cause::MovedDefender)
        }
        Fact::Oversight(OpensLine { piece: Some(_), .. }) => Some(Cause::AllowedPin),
        _ => None,
    });
    let tactics = loss.win.iter().flat_map(|win| &win.tactics).filter(|it| !it.is_incidental);
    let by_motif = tactics.into_iter().find_map(|tactic| match tactic.motif.kind() {
        Fork | SecondTarget => Some(Cause::AllowedFork),
        Pin | Skewer => Some(Cause::AllowedPin),
        DiscoveredAttack | DoubleCheck => Some(Cause::AllowedDiscovery),
        TrappedPiece | LastRetreat => Some(Cause::TrappedPiece),
        Promotion => Some(Cause::PassedPawn),
        _ => None,
    });
    by_error.or(by_motif).unwrap_or(Cause::AllowedTactic)
}

/// The squares that the opponent needs: that of the key move, and that of the first.
pub fn posts(loss: &Gain) -> impl Iterator<Item = Square> + use<> {
    let (key, first) = (loss.key_step().to(), loss.blow().to());
    // A piece that has fled there was not lost for want of a guard on that square.
    let is_stationary = loss.victim().is_none_or(|victim| victim.square == key);
    let is_soon = loss.key <= loss.first + 4;
    let key = (is_stationary && is_soon).then_some(key);
    // No guard stops a trade of pawns.
    let is_pawn_trade = loss.key > loss.first
        && loss.blow().origin().role == Role::Pawn
        && loss.blow().victim().is_some_and(|it| it.role == Role::Pawn);
    key.into_iter().chain((key != Some(first) && !is_pawn_trade).then_some(first))
}

/// The piece that moves is taken where it lands.
fn left_en_prise(step: Step, loss: &Gain) -> Option<Oversight> {
    let piece = step.mover();
    let is_taken = loss.blow().takes_on(piece.square) && loss.key_step().to() == piece.square;
    let is_mated_by_it = loss.is_mate() && loss.blow().takes_on(piece.square);
    if !(is_taken || is_mated_by_it) || loss.is_mate() && piece.role == Role::Pawn {
        return None;
    }
    let (attacker, defenders) = (loss.blow().origin(), piece.defenders(step.after).len());
    let cover = match defenders {
        0 => Cover::Undefended,
        _ if attacker.worth() < piece.worth() => Cover::Defended,
        _ if piece.attackers(step.after).len() > defenders => Cover::Outnumbered,
        _ => Cover::Defended,
    };
    let is_trade = cover == Cover::Defended
        && piece.is_officer()
        && attacker.worth() >= piece.worth()
        && loss.win.as_ref().is_some_and(|it| it.payoff.points() == 1);
    // However many the attackers, what only a sacrifice can take does not hang.
    let is_sacrifice = exchange(step.after, loss.blow().mv) < 0;
    match step.victim() {
        Some(taken) if taken.worth() < piece.worth() => {
            Some(Oversight::TakesGuarded { piece: taken, guard: attacker })
        }
        Some(_) => None,
        None if is_trade || is_sacrifice => None,
        None => Some(Oversight::HangsPiece { piece, attacker, cover }),
    }
}

fn left_attacked(step: Step, loss: &Gain) -> Option<Oversight> {
    let (piece, attacker) = (loss.victim()?, loss.attacker());
    let stood_there =
        |piece: PlacedPiece| PlacedPiece::at(step.before, piece.square) == Some(piece);
    let is_direct = |position| piece.attackers(position).contains(attacker.square);
    (stood_there(piece)
        && loss.key_step().to() == piece.square
        && loss.key <= loss.first + if loss.win.is_some() { 2 } else { 0 }
        && is_direct(step.before)
        && is_direct(step.after)
        && piece.is_en_prise(step.before))
    .then_some(Oversight::LeavesAttacked { piece, attacker })
}

/// The same blow would have won about as much, had the mover passed.
fn standing_threat(contrast: &Contrast, loss: &Gain) -> Option<Threat> {
    let (blow, payoff) = (loss.blow(), &loss.win.as_ref()?.payoff);
    let is_same = |threat: &Threat| {
        let as_much = |other: &Payoff| match payoff.is_mate() {
            true => other.is_mate(),
            false => other.points() + 1 >= payoff.points(),
        };
        // If only the fault gave the blow a target, it was another threat.
        let is_aimed_alike = loss.victim() != Some(contrast.played.first().mover())
            || threat.line.first().after.in_check() == blow.after.in_check();
        let is_mate_stopped =
            threat.line.first().after.is_checkmate() && !blow.after.is_checkmate();
        threat.line.moves[0] == blow.mv
            && is_aimed_alike
            && !is_mate_stopped
            && as_much(&threat.payoff)
    };
    let known = contrast.findings.faced.clone().filter(is_same);
    known.or_else(|| {
        let passed = contrast.position().after_pass()?;
        Threat::of(contrast.prober.best_among(&[passed], &[blow.mv])?).filter(is_same)
    })
}

/// The mover's own piece on a square, if it stood there before the move too.
pub fn occupant(step: Step, square: Square) -> Option<PlacedPiece> {
    let piece = PlacedPiece::at(step.after, square).filter(|it| it.color == step.color());
    piece.filter(|&piece| PlacedPiece::at(step.before, square) == Some(piece))
}

fn unguarded(step: Step, loss: &Gain, square: Square) -> Option<Oversight> {
    let guard = step.origin();
    let is_left = guard.reach(step.before).contains(square)
        && !step.mover().reach(step.after).contains(square)
        && step.to() != square;
    let invader = if square == loss.key_step().to() { loss.key_step() } else { loss.blow() };
    // A guard stops only what it could take at a profit.
    let worth_taken = invader.victim().map_or(0, PlacedPiece::worth);
    let is_backed = invader.mover().defenders(invader.after).any();
    let would_deter = match is_backed {
        true => {
            guard.role != Role::King
                && (worth_taken > 0 || guard.worth() <= invader.origin().worth())
        }
        false => true,
    } && invader.origin().worth() >= worth_taken;
    let is_free = exchange(invader.before, invader.mv) >= 0 || loss.is_mate();
    (is_left && would_deter && is_free).then(|| Oversight::Unguards {
        guard,
        square,
        piece: occupant(step, square),
        last: step.after.attackers(square, step.color()).is_empty(),
    })
}

fn blocked(step: Step, square: Square) -> Option<Oversight> {
    let [before, after] = [step.before, step.after].map(|it| it.attackers(square, step.color()));
    let mut cut_off = pieces_on(step.after, before & !after).filter(|it| it.color == step.color());
    let guard = cut_off.find(|it| attacks::between(it.square, square).contains(step.to()))?;
    (after.len() < before.len()).then(|| Oversight::BlocksGuard {
        guard,
        square,
        piece: occupant(step, square),
    })
}

fn opened(step: Step, loss: &Gain, square: Square) -> Option<Oversight> {
    let is_key = square == loss.key_step().to();
    let attacker = if is_key { loss.attacker() } else { loss.blow().origin() };
    (attacker.is_slider()
        && attacks::between(attacker.square, square).contains(step.mv.from())
        && attacker.reach(step.after).contains(square))
    .then(|| Oversight::OpensLine { attacker, square, piece: occupant(step, square) })
}

fn walked_into(step: Step, loss: &Gain) -> Option<Oversight> {
    let (piece, tactic) = (step.mover(), loss.win.as_ref()?.first_tactic()?);
    let is_aimed_at = !matches!(tactic.motif, Motif::SecondTarget { double: false, .. });
    (is_aimed_at && targets(&tactic.motif).contains(&piece))
        .then(|| Oversight::WalksInto { piece, motif: tactic.motif.kind() })
}

/// The pieces that a motif aims at.
pub fn targets(motif: &Motif) -> Vec<PlacedPiece> {
    match *motif {
        Motif::Fork { ref targets } => targets.clone(),
        Motif::Pin { front, behind, .. } | Motif::Skewer { front, behind } => vec![front, behind],
        Motif::SecondTarget { piece, other, .. } => vec![piece, other],
        Motif::DiscoveredAttack { target: piece, .. } | Motif::MateAndTarget { piece, .. } => {
            vec![piece]
        }
        _ => Vec::new(),
    }
}
