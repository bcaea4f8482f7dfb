//! The ideas that are in one of the two lines and not in the other.

use std::mem::discriminant;

use kibitzer_rules::{Position, Role, Square};

use super::themes;
use crate::board::activity::{NOTABLE, PASSIVE, activity};
use crate::board::{exchange, king, x_rays};
use crate::detect::contrast::{Contrast, Evidence};
use crate::detect::merits::Subject;
use crate::detect::weaknesses::drawbacks;
use crate::facts::{Cause, Fact, Merit, Topic, Weakness};
use crate::line::{Line, Step, last_capture};

pub const SHOWN_PLIES: usize = 6;
/// A reply is no answer to the better move if it leaves that move this much better still.
const BLUNTED_CP: i32 = 30;
/// A later move of a line is told only for an idea of this weight.
const SEQUEL_WEIGHT: i32 = 68;
/// In percent: the weight of an idea that the other line has as well, but a move later.
const DELAYED_PERCENT: i32 = 70;

/// In percent: the weight of a weakness that the opponent's moves make no use of.
const UNUSED_PERCENT: i32 = 75;
/// Taking back is forced, so what comes with it counts only from this weight.
const RECAPTURE_WEIGHT: i32 = 66;
/// The weight of a move whose only point is the next one, as a part of that one's in percent.
const PREPARATION_PERCENT: i32 = 85;

/// An idea, with what follows from it.
#[derive(Clone)]
pub struct Finding {
    pub cause: Cause,
    pub weight: i32,
    /// There is at least one.
    pub evidence: Vec<Evidence>,
}

fn first<'a>(contrast: &Contrast, line: &'a Line) -> Subject<'a> {
    Subject::first(line, last_capture(contrast.history).map(|(_, square)| square))
}

fn evidence(fact: impl Into<Fact>, subject: &Subject) -> Evidence {
    let fact = fact.into();
    let plies = if let Fact::Merit(merit) = &fact { merit.plies() } else { 0 };
    Evidence::new(fact, subject.line, subject.ply, SHOWN_PLIES.max(subject.ply + plies))
}

/// What the move gives up, and the better one does not.
pub fn errors(contrast: &Contrast) -> Vec<Finding> {
    let (played, better) = (first(contrast, contrast.played), first(contrast, contrast.better));
    let shared = drawbacks(&better);
    let is_difference = |weakness: &Weakness| match weakness {
        _ if shared.iter().any(|it| discriminant(it) == discriminant(weakness)) => false,
        Weakness::KingInCentre { .. } => better.step.is_castling(),
        Weakness::NeglectsDevelopment { .. } | Weakness::EarlyQueen { .. } => {
            development(contrast).is_some()
        }
        Weakness::CedesSquare { square } => {
            better.step.after.attackers(*square, contrast.mover()).len()
                > played.step.after.attackers(*square, contrast.mover()).len()
        }
        _ => true,
    };
    let own = drawbacks(&played).into_iter().chain(worse_square(&played, &better));
    let findings = own.filter(is_difference).filter_map(|weakness| {
        let (cause, weight) = themes::of_weakness(&weakness)?;
        let percent = if is_exploited(&weakness, &played) { 100 } else { UNUSED_PERCENT };
        Some(Finding {
            cause,
            weight: weight * percent / 100,
            evidence: vec![evidence(weakness, &played)],
        })
    });
    findings.collect()
}

/// Both moves are with one piece, and the fault puts it where it does much less.
fn worse_square(played: &Subject, better: &Subject) -> Option<Weakness> {
    let [is, could] = [played, better].map(|it| activity(it.step.after, it.step.mover()));
    (played.step.origin() == better.step.origin()
        && played.step.origin().is_officer()
        && !played.step.is_forcing()
        && !played.is_taken()
        && !better.is_taken()
        && is <= PASSIVE
        && is + NOTABLE <= could)
        .then_some(Weakness::PassivePiece { role: played.step.mover().role })
}

/// Whether the opponent's next moves make use of it, if it is of a kind that needs that.
fn is_exploited(weakness: &Weakness, played: &Subject) -> bool {
    let mut replies = [1, 3, 5].into_iter().filter_map(|plies| played.next(plies));
    let (us, to) = (played.step.color(), played.step.to());
    match *weakness {
        Weakness::WeakShelter { .. } | Weakness::CastlesIntoDanger => replies.any(|reply| {
            let pins = x_rays(reply.after, !us)
                .into_iter()
                .any(|it| it.by == reply.mover() && it.behind.role == Role::King);
            reply.after.in_check()
                || king::assailants(reply.after, us).contains(reply.to())
                || pins
                || reply.takes_on(to)
        }),
        Weakness::OverextendedPawn { .. } => {
            replies.any(|it| it.takes_on(to) || it.new_reach().contains(to))
        }
        Weakness::CedesSquare { .. } => {
            Subject::later(played.line, 1).is_some_and(|it| idea(&it, true, |_| true).is_some())
        }
        _ => true,
    }
}

/// The merits of a move with their causes, the weightiest first.
fn weighed(subject: &Subject, allowed: bool) -> Vec<(Cause, i32, Merit)> {
    let (step, all) = (subject.step, subject.merits());
    let is_recapture = subject.last_capture == Some(step.to());
    // A capture that wins something is about that, and not about the square that it lands on.
    let is_gain = step.victim().is_some() && !is_recapture && exchange(step.before, step.mv) > 0;
    let telling = all.iter().filter(|&merit| !all.iter().any(|it| it.includes(merit)));
    let mut found = Vec::from_iter(telling.filter_map(|merit| {
        let (cause, weight) = themes::of_merit(merit, allowed)?;
        let is_aside = is_gain && !matches!(merit.topic(), Topic::Attack | Topic::Trade)
            || allowed && is_recapture && weight < RECAPTURE_WEIGHT;
        (!is_aside).then(|| (cause, weight, merit.clone()))
    }));
    found.sort_by_key(|(_, weight, _)| -weight);
    found
}

/// The weightiest idea of a move that `counts`, with another that is nearly as telling: its own
/// second, or that of its side's next move if it leads there.
fn idea(subject: &Subject, allowed: bool, counts: impl Fn(&Merit) -> bool) -> Option<Finding> {
    let mut own = weighed(subject, allowed).into_iter().filter(|(.., merit)| counts(merit));
    let (first, second) = (own.next(), own.next());
    let sequel = Subject::later(subject.line, subject.ply + 2).and_then(|next| {
        let (cause, weight, merit) =
            weighed(&next, allowed).into_iter().find(|(.., it)| counts(it))?;
        let is_told =
            matches!(first, Some((.., Merit::StartsAttack { .. } | Merit::GoodTrade { .. })));
        (weight >= SEQUEL_WEIGHT && !is_told && enables(subject.step, next.step))
            .then(|| (cause, weight * PREPARATION_PERCENT / 100, evidence(merit, &next), next.step))
    });
    let preparation = sequel.as_ref().map(|&(cause, weight, _, next)| {
        (cause, weight, Merit::Prepares { r#move: next.into(), square: next.to() })
    });
    let (cause, weight, merit) = match (first, preparation) {
        (Some(first), Some((cause, weight, _)))
            if first.1 >= weight * PREPARATION_PERCENT / 100 =>
        {
            if first.1 >= weight {
                first
            } else {
                (cause, weight, first.2)
            }
        }
        (first, preparation) => preparation.or(first)?,
    };
    let second = second.filter(|it| it.1 >= SEQUEL_WEIGHT).map(|it| evidence(it.2, subject));
    let more = second.or(sequel.map(|it| it.2).filter(|it| it.fact != merit.clone().into()));
    Some(Finding {
        cause,
        weight,
        evidence: [evidence(merit, subject)].into_iter().chain(more).collect(),
    })
}

/// Whether `next` goes on with the same piece to a new square, or was impossible or unsafe before.
fn enables(step: Step, next: Step) -> bool {
    if next.mv.from() == step.to() {
        return next.to() != step.mv.from()
            && !step.origin().reach(step.before).contains(next.to());
    }
    let is_safe = |position: &Position| {
        position.legal_moves().contains(&next.mv) && exchange(position, next.mv) >= 0
    };
    next.victim().is_none()
        && !is_safe(step.before)
        && step.after.after_pass().is_some_and(|it| is_safe(&it))
}

/// Whether two merits are one idea, whichever moves carry it out.
fn is_same(a: &Merit, b: &Merit) -> bool {
    use Merit::*;
    match (a, b) {
        (Develops { .. } | StartsAttack { .. } | Besieges { .. } | Controls { .. }, _)
        | (Castles { .. } | Frees { .. } | Activates { .. } | Escapes { .. }, _) => {
            discriminant(a) == discriminant(b)
        }
        _ => a == b,
    }
}

/// What the better move does, and the fault does not.
pub fn missed(contrast: &Contrast) -> Option<Finding> {
    let (own, better) =
        (first(contrast, contrast.played).merits(), first(contrast, contrast.better));
    let mut finding = idea(&better, false, |merit| {
        // To look after a piece is a point only if the fault's line goes for that piece.
        let is_needed = match *merit {
            Merit::Defends { piece } | Merit::Protects { piece } => {
                is_hunted(contrast.played, piece.square)
            }
            Merit::Escapes { .. } => is_hunted(contrast.played, better.step.mv.from()),
            _ => true,
        };
        is_needed && !own.iter().any(|it| is_same(it, merit))
    })?;
    if contrast.played.moves.get(2) == Some(&better.step.mv) {
        finding.weight = finding.weight * DELAYED_PERCENT / 100;
    }
    Some(finding)
}

fn is_hunted(played: &Line, square: Square) -> bool {
    played.steps().take(SHOWN_PLIES).skip(1).step_by(2).any(|reply| reply.takes_on(square))
}

/// What the better move does for development or the centre.
pub fn development(contrast: &Contrast) -> Option<Evidence> {
    let better = first(contrast, contrast.better);
    let mut merits = better.merits().into_iter();
    let merit = merits.find(|it| {
        matches!(it.topic(), Topic::Development | Topic::Centre)
            || matches!(it, Merit::Castles { .. })
    })?;
    Some(evidence(merit, &better))
}

/// What the reply does, which it could not do as well after the better move.
pub fn allowed(contrast: &Contrast) -> Option<Finding> {
    let reply = Subject::later(contrast.played, 1)?;
    idea(&reply, true, |_| true)?;
    let tried = contrast.what_if(&[contrast.better.moves[0], reply.step.mv]);
    let is_expected = contrast.better.moves.get(1) == Some(&reply.step.mv);
    let works = tried.filter(|it| is_expected || it.score() < contrast.better.score() + BLUNTED_CP);
    let line = if is_expected { Some(contrast.better) } else { works.as_ref() };
    let anyway = line.and_then(|it| Subject::later(it, 1)).map_or(Vec::new(), |it| it.merits());
    idea(&reply, true, |merit| !anyway.iter().any(|it| is_same(it, merit)))
}

/// The better move, if it rules the reply out for a reason that the board shows.
pub fn prevention(contrast: &Contrast) -> Option<Evidence> {
    let (reply, better) = (contrast.played.step(1)?, first(contrast, contrast.better));
    let after = better.step.after;
    let is_there =
        after.board().piece_at(reply.mv.from()) == reply.before.board().piece_at(reply.mv.from());
    let is_quiet = !better.step.is_forcing() && reply.victim().is_none() && is_there;
    let was_possible = contrast.position().after_pass().is_some_and(|passed| {
        passed.legal_moves().contains(&reply.mv) && exchange(&passed, reply.mv) >= 0
    });
    let is_stopped = !after.legal_moves().contains(&reply.mv) || exchange(after, reply.mv) < 0;
    let is_played = contrast.better.moves.get(1) == Some(&reply.mv);
    (is_quiet && was_possible && is_stopped && !is_played)
        .then(|| evidence(Merit::Prevents { r#move: reply.into() }, &better))
}
