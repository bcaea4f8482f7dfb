//! Faults in an ending: the idea that a move gets wrong, allows or misses.

use std::mem::discriminant;

use kibitzer_engine::ExactResult;
use kibitzer_rules::Role;

use super::forcing;
use crate::board::is_ending;
use crate::detect::contrast::Contrast;
use crate::detect::endings::{
    DECISIVE_WEIGHT, Scene, TELLING_WEIGHT, changed_result, converts, errors, ideas,
    is_pawn_ending, keeps_result, men, method, zugzwang,
};
use crate::detect::reason::{Evidence, Rank, Reason};
use crate::facts::{Cause, Endgame, Fact};
use crate::line::{Line, PAWN_CP};

const SHOWN_PLIES: usize = 8;
/// Against a bare king, which only has to give way, and against more.
const ZUGZWANG_WEIGHTS: [i32; 2] = [63, 79];
/// An error of more weight needs no reply to show it.
const PLAIN_ERROR_WEIGHT: i32 = 85;
/// What an idea's weight loses for each move by which it comes later.
const DELAY_WEIGHT: i32 = 14;
/// With more men, a rook's place alone seldom changes the result, and counts for this much at most.
const FEW_MEN: u32 = 6;
const PLACEMENT_CP: i32 = 2 * PAWN_CP;

/// An idea on one of the two lines.
struct Finding {
    cause: Cause,
    weight: i32,
    evidence: Evidence,
}

pub fn reasons(contrast: &Contrast) -> Vec<Reason> {
    let is_live = is_ending(contrast.played.first().after) && contrast.findings.ending().is_none();
    Vec::from_iter(is_live.then(|| reason(contrast)).flatten())
}

fn reason(contrast: &Contrast) -> Option<Reason> {
    let scene = |line| Scene::new(line, 0, contrast.prober);
    let (played, better) = (&scene(contrast.played)?, &scene(contrast.better)?);
    let is_exact = changed_result(contrast.findings, contrast.prober).is_some();
    let is_changed = match (better.result, played.result) {
        (Some(before), Some(after)) => after < before,
        (before, after) => before == Some(ExactResult::Win) || after == Some(ExactResult::Loss),
    };
    // Tables know no game: where only the game's result changes, a repetition has done it.
    if played.is_exact && better.is_exact && !is_changed {
        return None;
    }
    let least = if is_exact { 0 } else { TELLING_WEIGHT };
    let [error, allowed, missed] =
        [error(played, better), allowed(contrast, played), best_idea(better, played.line)]
            .map(|found| found.filter(|it| it.weight >= least));
    let lead = [&missed, &allowed, &error].into_iter().flatten().max_by_key(|it| it.weight);
    let (mut cause, weight) = lead.map_or((Cause::EndgameTechnique, 0), |it| (it.cause, it.weight));
    let kept = || keeps_result(better).filter(|_| is_exact).map(|it| found(it, better).evidence);
    if is_tactical(contrast, cause, weight) {
        let tactic = forcing::material(contrast);
        if tactic.is_some() || !is_exact {
            return tactic.filter(|_| is_exact).map(|it| changing_the_result(it, kept));
        }
    }

    let is_named = matches!(cause, Cause::Lucena | Cause::Philidor);
    let punishment = allowed.filter(|it| match &error {
        Some(error) => !is_implied(it, error),
        None => it.cause == cause || it.evidence.ply == 1 && (is_exact || it.weight >= weight),
    });
    let mut told = Vec::from_iter(error.into_iter().chain(punishment).map(|it| it.evidence));
    if told.is_empty() && is_named {
        let replies = forcing::reasons(contrast).into_iter().map(|it| it.error);
        told.extend(replies.filter(|it| it.ply == 1 && it.line.moves[0] == played.step.mv).take(1));
    }
    let is_queening_enough = told
        .first()
        .is_some_and(|it| matches!(it.fact, Fact::Endgame(Endgame::Underpromotes { .. })));
    told.extend(missed.filter(|_| !is_queening_enough).map(|it| it.evidence).or_else(kept));
    let mut told = told.into_iter();
    let error = told.next()?;
    if error.fact == Endgame::TooSlow.into()
        && method(played.step.before, played.us(), contrast.prober).is_some()
    {
        cause = Cause::BasicMate;
    }
    let is_placement = matches!(cause, Cause::CutOffKing | Cause::RookBehindPawn) && !is_exact;
    let (rank, size) = match is_changed && !(is_placement && men(contrast.position()) > FEW_MEN) {
        // The threats of mate in these two endings are part of their lesson.
        true if is_named && !contrast.loss.is_some_and(|it| it.payoff.is_mate()) => {
            (Rank::Mate, contrast.gap())
        }
        true => (Rank::Result, contrast.gap().saturating_add(1)),
        false => (Rank::Positional, (contrast.gap() * weight / 100).min(PLACEMENT_CP)),
    };
    let reason = Reason::new(cause, rank, size, error).punished_by(told);
    Some(if weight < TELLING_WEIGHT { reason.general() } else { reason })
}

/// A tactic is reason enough for a changed result, however little it wins.
fn changing_the_result(tactic: Reason, kept: impl Fn() -> Option<Evidence>) -> Reason {
    let first = tactic.error.line.moves[0];
    let has_remedy = tactic.punishment.iter().any(|it| it.line.moves[0] != first);
    let remedy = tactic
        .remedy
        .clone()
        .or_else(|| kept().filter(|it| !has_remedy && it.line.moves[0] != first));
    Reason { rank: tactic.rank.min(Rank::Result), remedy, ..tactic }
}

/// Whether the error's own sentence says enough of what follows.
fn is_implied(reply: &Finding, error: &Finding) -> bool {
    let is_sequel = error.cause == Cause::WrongEnding && reply.weight >= TELLING_WEIGHT;
    !is_sequel && error.weight > PLAIN_ERROR_WEIGHT
        || reply.cause == error.cause && reply.evidence.ply > 1
}

/// Whether a capture says more than an idea of this `weight`.
fn is_tactical(contrast: &Contrast, cause: Cause, weight: i32) -> bool {
    let moves = match weight {
        DECISIVE_WEIGHT.. if matches!(cause, Cause::Lucena | Cause::Philidor) => 1,
        DECISIVE_WEIGHT.. => 0,
        TELLING_WEIGHT.. => 2,
        _ => 4,
    };
    let is_pawns = is_pawn_ending(contrast.position());
    let takes = |line: &Line, first: usize| {
        line.steps().skip(first).step_by(2).take(moves).enumerate().any(|(nth, step)| {
            step.victim().is_some_and(|it| nth == 0 || it.role != Role::Pawn && !is_pawns)
        })
    };
    contrast.loss.is_some() && takes(contrast.played, 1)
        || contrast.missed.is_some() && takes(contrast.better, 0)
}

fn found(fact: Endgame, scene: &Scene) -> Finding {
    let (cause, weight) = fact.lesson();
    let evidence = Evidence::new(fact, scene.line, scene.ply, scene.ply + SHOWN_PLIES);
    Finding { cause, weight: weight - DELAY_WEIGHT * (scene.ply / 2) as i32, evidence }
}

/// The first of `facts` that has no like among `others`.
fn unlike(facts: Vec<Endgame>, others: &[Endgame]) -> Option<Endgame> {
    facts.into_iter().find(|it| others.iter().all(|other| discriminant(it) != discriminant(other)))
}

fn error(played: &Scene, better: &Scene) -> Option<Finding> {
    let mut made = errors(played);
    // Where the better move races or checks, the king was never going to catch the pawn.
    made.retain(|it| !matches!(it, Endgame::OutsideSquare { .. }) || better.moves(Role::King));
    Some(found(unlike(made, &errors(better))?, played))
}

/// What the scene's move does, unless the move of the `other` line at that place does it too.
fn idea(scene: &Scene, other: &Line) -> Option<Finding> {
    let rival = Scene::new(other, scene.ply, scene.prober)
        .filter(|it| it.result >= scene.result || !it.is_exact);
    let idea =
        unlike(ideas(scene), &rival.as_ref().map_or(Vec::new(), ideas)).map(|it| found(it, scene));
    let has_men = scene.step.after.board().by_color(!scene.us()).has_several();
    let weight = ZUGZWANG_WEIGHTS[usize::from(has_men)] - DELAY_WEIGHT * (scene.ply / 2) as i32;
    if idea.as_ref().is_some_and(|it| it.weight >= weight) {
        return idea;
    }
    let squeeze = zugzwang(scene).map(|motif| Finding {
        cause: Cause::Zugzwang,
        weight,
        evidence: Evidence::new(motif, scene.line, scene.ply, scene.ply + SHOWN_PLIES),
    });
    squeeze.or(idea)
}

/// The best idea of the scene's side in its line, from that move on.
fn best_idea(first: &Scene, other: &Line) -> Option<Finding> {
    let later =
        Scene::new(first.line, first.ply + 2, first.prober).filter(|it| it.result == first.result);
    // In a drawn table any move is as good as another, so its line shows no plan.
    let later = later
        .filter(|it| !it.is_exact || it.wins())
        .and_then(|it| idea(&it, other))
        .filter(|it| it.weight >= TELLING_WEIGHT);
    let end = converts(first).map(|(fact, plies)| {
        let finding = found(fact, first);
        Finding { evidence: Evidence { plies, ..finding.evidence }, ..finding }
    });
    [end, later, idea(first, other)].into_iter().flatten().max_by_key(|it| it.weight)
}

/// Where tables have several replies that are as good, the one that teaches most.
fn allowed(contrast: &Contrast, played: &Scene) -> Option<Finding> {
    let reply = Scene::new(played.line, 1, played.prober)?;
    let own = best_idea(&reply, contrast.better);
    let others = played.step.after.legal_moves().into_iter().filter(|_| played.is_exact);
    let others = others.filter(|&mv| mv != reply.step.mv).filter_map(|mv| {
        let line = Line::new(contrast.position(), &[played.step.mv, mv], played.line.eval, 0);
        let scene = Scene::new(&line, 1, played.prober).filter(|it| it.result == reply.result)?;
        idea(&scene, contrast.better)
    });
    match others.max_by_key(|it| it.weight) {
        Some(mut other) if own.as_ref().is_none_or(|it| it.weight < other.weight) => {
            other.evidence.line = contrast.what_if(&other.evidence.line.moves)?;
            Some(other)
        }
        _ => own,
    }
}
