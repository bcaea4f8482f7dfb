//! Why the defence that a player would try first does not work.

use kibitzer_engine::Eval;
use kibitzer_rules::{Move, Position};

use super::initiative::threat_at;
use super::means::{is_pointed, means, taking};
use crate::board::{PlacedPiece, exchange, lead, mates_in_one};
use crate::detect::combination::Combination;
use crate::detect::contrast::Contrast;
use crate::detect::payoff::Payoff;
use crate::detect::pressure::mate_by_checks;
use crate::detect::reason::Evidence;
use crate::facts::{Fact, MotifKind, Pressure};
use crate::line::{Line, PAWN_CP, Step};

/// A defence that seems to keep this much more than the best one is one that a player asks about.
const LEAST_TEMPTING_POINTS: i32 = 2;
/// It fails by a win of material if that is at least this large.
const LEAST_TOLD_POINTS: i32 = 3;
const SHOWN_PLIES: usize = 3;

/// How the obvious answer to a move that is `told` is punished, where the line avoids that answer. If
/// the obvious answer to that in turn is mated, it is told too.
pub fn futile_defence(contrast: &Contrast, told: &Evidence) -> Vec<Evidence> {
    let (line, ply) = (&told.line, told.ply);
    // A motif says why nothing can be saved, but not why its own piece is safe.
    let is_asked = |tried: &Line| {
        !matches!(means(&told.fact), Fact::Motif(_))
            || tried.moves[ply + 1].to() == line.moves[ply].to()
    };
    let Some(tried) = obvious_answer(contrast, line, ply).filter(is_asked) else {
        return Vec::new();
    };
    let ply = ply + 2;
    if let Some(mate) = mate(&tried, ply) {
        return vec![mate];
    }
    let further = obvious_answer(contrast, &tried, ply).and_then(|it| mate(&it, ply + 2));
    punishment(contrast, &tried, ply)
        .map_or(Vec::new(), |it| [it].into_iter().chain(further).collect())
}

/// The line with the best of the answers that lose least on the face of it.
fn obvious_answer(contrast: &Contrast, line: &Line, ply: usize) -> Option<Line> {
    let (blow, answer) = (line.step(ply)?, line.step(ply + 1)?);
    let position = answer.before;
    // A check or a capture elsewhere only puts the question off.
    let is_defence = |&mv: &Move| {
        let step = Step { before: position, after: &position.after(mv), mv };
        position.in_check()
            || (step.takes_on(blow.to()) || !step.is_forcing()) && !mates_in_one(step.after)
    };
    let defences = position.legal_moves().into_iter().filter(is_defence);
    let values = Vec::from_iter(defences.map(|mv| (mv, face_value(position, mv))));
    let most = values.iter().map(|&(_, value)| value).max()?;
    if most < face_value(position, answer.mv) + LEAST_TEMPTING_POINTS {
        return None;
    }
    let obvious = Vec::from_iter(values.iter().filter(|it| it.1 + 1 >= most).map(|it| it.0));
    let history = contrast.history_after(&line.moves[..=ply])?;
    let rest = contrast.prober.careful_among(&history, &obvious)?;
    let fails = rest.score() <= line.eval.material_for(answer.color()) + PAWN_CP;
    // A small search may overlook a mate where it already wins.
    if let Some((mate, _)) = mate_by_checks(&rest.positions[1]) {
        return contrast.what_if(&[&line.moves[..=ply], &[rest.moves[0], mate]].concat());
    }
    let steps = Vec::from_iter(line.steps().take(ply + 1));
    fails.then(|| steps.iter().rev().fold(rest, |rest, it| rest.preceded_by(it.before, it.mv)))
}

/// What a move takes, less the most that one capture then wins.
fn face_value(position: &Position, mv: Move) -> i32 {
    let after = position.after(mv);
    let captures = after.legal_moves().into_iter().filter(|&it| after.captured(it).is_some());
    let loss = captures.map(|it| exchange(&after, it)).fold(0, i32::max);
    lead(&after, position.turn()) - lead(position, position.turn()) - loss
}

fn mate(tried: &Line, ply: usize) -> Option<Evidence> {
    let rest = tried.from(ply).filter(|it| matches!(it.eval, Eval::Mate { .. }))?;
    let payoff = Payoff::of(&rest, rest.start().turn(), None).filter(Payoff::is_mate)?;
    let plies = ply + payoff.plies;
    Some(Evidence::new(Combination::new(None, &rest, payoff).win(), tried, ply, plies))
}

fn punishment(contrast: &Contrast, tried: &Line, ply: usize) -> Option<Evidence> {
    let step = tried.step(ply)?;
    let told = |fact: Fact| Evidence::new(fact, tried, ply, ply + SHOWN_PLIES);
    let rest = tried.from(ply)?;
    let gain = Payoff::of(&rest, step.color(), None).filter(|it| it.points() >= LEAST_TOLD_POINTS);
    let motif = gain.and_then(|payoff| {
        let combination = Combination::new(None, &rest, payoff);
        let tactic =
            combination.first_tactic().filter(|it| it.motif.kind() != MotifKind::HangingPiece)?;
        Some(Evidence::new(tactic.motif.clone(), tried, ply, ply + combination.payoff.plies))
    });
    let second = tried.step(ply + 2).and_then(Step::victim).filter(|&it| {
        step.after.in_check()
            && it.worth() > 1
            && step.mover().targets(step.after).any(|at| at == it)
    });
    let motif = motif.or(second.map(|piece| {
        let targets = vec![PlacedPiece::king(step.after, piece.color), piece];
        told(Pressure::AttacksBoth { targets }.into())
    }));
    let threat = || threat_at(contrast, tried, ply).map(|(evidence, _)| evidence);
    let is_prize = step.victim().is_some() && exchange(step.before, step.mv) > 1;
    match motif {
        Some(motif) => Some(motif),
        None if is_prize => Some(told(taking(step))),
        None => (threat().filter(|it| is_pointed(&it.fact)))
            .or_else(|| step.victim().map(|_| told(taking(step)))),
    }
}
