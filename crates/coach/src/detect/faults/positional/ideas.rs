//! What one side's first moves achieve in one line, and do not in the other.

use std::mem::discriminant;

use kibitzer_rules::{Bitboard, Position};

use super::futures::Futures;
use super::telling::{Idea, OPENING_CP};
use super::{SHOWN_PLIES, subject, themes};
use crate::board::{PlacedPiece, XRay, exchange, lead, pieces_on, x_rays};
use crate::detect::contrast::Contrast;
use crate::detect::faults::forcing::{rescue, taking, threat_at};
use crate::detect::merits::Subject;
use crate::detect::motifs::is_trapped;
use crate::detect::pressure::{mate_threat, new_targets, plain_skewer, stays};
use crate::detect::reason::Evidence;
use crate::facts::{Cause, Fact, Merit, Motif, Pressure, Remedy, Topic};
use crate::line::{Line, PAWN_CP, Step};

/// So many of a side's moves are read, and so many of the other line's compared with them.
const READ_MOVES: usize = 3;
const COMPARED_MOVES: usize = 4;
/// In percent: what is left of an idea for each earlier move that was forced on its side, for each
/// that leads up to it, and for any other.
const AFTER_FORCED_PERCENT: i32 = 90;
const AFTER_PREPARATION_PERCENT: i32 = 82;
const AFTER_OTHER_PERCENT: i32 = 60;
/// In percent: what is left of an idea that the other line has as well, but later; or no later.
const DELAYED_PERCENT: i32 = 60;
const SHARED_PERCENT: i32 = 25;
/// What a capture counts for, if the line does not end with more material than the other.
const LENT_CP: i32 = 80;
/// The same, if it is the first move and can be seen to win something.
const FIRST_CAPTURE_CP: i32 = 120;
/// A move is said to prepare the next one only for an idea of this size.
const PREPARED_CP: i32 = 85;
const ESCAPE_WITH_CHECK_CP: i32 = 150;
const MOST_POINTS: i32 = 3;
/// In percent: what a later move's idea counts for if it only improves a piece or gains room.
const LATE_IMPROVEMENT_PERCENT: i32 = 70;
/// In percent: what a concrete idea counts for at least, however the lines end.
const CONCRETE_PERCENT: i32 = 85;
/// What a threat gains, in percent, for each point by which its line ends better than the other.
const CASHED_PERCENT: i32 = 15;

/// The opponent's, after the move.
pub fn allowed(contrast: &Contrast, futures: &Futures) -> Vec<Idea> {
    Reading { contrast, futures, line: contrast.played, other: contrast.better, first: 1 }.ideas()
}

/// The mover's, after the better move.
pub fn missed(contrast: &Contrast, futures: &Futures) -> Vec<Idea> {
    Reading { contrast, futures, line: contrast.better, other: contrast.played, first: 0 }.ideas()
}

struct Reading<'a, 'engine> {
    contrast: &'a Contrast<'a, 'engine>,
    futures: &'a Futures,
    line: &'a Line,
    other: &'a Line,
    /// The place in both lines of the side's first move.
    first: usize,
}

impl<'a> Reading<'a, '_> {
    fn moves(&self, line: &'a Line, count: usize) -> Vec<Subject<'a>> {
        let plies = (self.first..).step_by(2).take(count);
        plies.filter_map(|ply| subject(self.contrast, line, ply)).collect()
    }

    fn ideas(&self) -> Vec<Idea> {
        let others = self.moves(self.other, COMPARED_MOVES);
        let others = Vec::from_iter(others.into_iter().map(|it| (it, it.merits())));
        let (mut all, mut percent) = (Vec::<Idea>::new(), 100);
        let moves = self.moves(self.line, READ_MOVES);
        for (index, subject) in moves.iter().enumerate() {
            let last = index.checked_sub(1).map(|last| &moves[last]);
            percent = percent * last.map_or(100, |last| carried(last, subject.step)) / 100;
            if percent < AFTER_OTHER_PERCENT {
                break;
            }
            let found = self.of_move(subject).into_iter().map(|(cause, size, evidence)| {
                let novelty = novelty(&evidence.fact, subject, &others);
                let is_concrete = themes::is_concrete(&evidence.fact);
                let is_late = index > 0 && !is_concrete;
                let percents =
                    [percent, novelty, if is_late { LATE_IMPROVEMENT_PERCENT } else { 100 }];
                let weighed = self.futures.weigh(cause, size);
                let size =
                    if is_concrete { weighed.max(size * CONCRETE_PERCENT / 100) } else { weighed };
                let size = percents.iter().fold(size, |it, by| it * by / 100);
                Idea { cause, size, evidence }
            });
            let found = Vec::from_iter(found);
            if let (1, Some(last), Some(next)) =
                (index, last, found.iter().max_by_key(|it| it.size))
                && next.size >= PREPARED_CP
                && opens_way(last.step, subject.step)
            {
                let fact =
                    Merit::Prepares { r#move: subject.step.into(), square: subject.step.to() };
                all.push(Idea { size: OPENING_CP, evidence: evidence(fact, last), ..*next });
            }
            all.extend(found);
        }
        all
    }

    fn of_move(&self, subject: &Subject) -> Vec<(Cause, i32, Evidence)> {
        let capture = self.capture(subject);
        let (step, allowed, all) = (subject.step, self.first == 1, subject.merits());
        // A move that takes a piece is about that, and one that checks is not about its post.
        if capture.is_some() && step.victim().is_some_and(PlacedPiece::is_officer) {
            return Vec::from_iter(capture);
        }
        let is_recapture = subject.last_capture == Some(subject.step.to());
        let merits = all.iter().filter(|&merit| {
            !all.iter().any(|it| it.includes(merit)) && self.is_needed(merit, subject)
        });
        let merits = merits.filter_map(|merit| {
            let (cause, size) = themes::of_merit(merit, subject, allowed)?;
            let is_aside = is_recapture && size < themes::RECAPTURE_CP
                || step.after.in_check()
                    && merit.topic() == Topic::Activity
                    && size < themes::RECAPTURE_CP;
            (!is_aside).then(|| (cause, size, evidence(merit.clone(), subject)))
        });
        let threat = threat_at(self.contrast, self.line, subject.ply).and_then(|(evidence, _)| {
            let (cause, size) = themes::of_threat(&evidence.fact, subject, allowed)?;
            Some((cause, size, evidence))
        });
        let tactic = self.line_tactic(subject);
        let threat =
            threat.filter(|it| tactic.as_ref().is_none_or(|named| named.2.fact != it.2.fact));
        let cashed = 100 + CASHED_PERCENT * self.futures.points.clamp(0, MOST_POINTS);
        let found = merits.chain(threat).chain(tactic).map(|(cause, size, evidence)| {
            let percent = if themes::is_attack(&evidence.fact) { cashed } else { 100 };
            (cause, size * percent / 100, evidence)
        });
        found.chain(capture).chain(self.escape_with_check(subject)).collect()
    }

    /// Both moves save the same piece, and only the better one gains a move by it.
    fn escape_with_check(&self, subject: &Subject) -> Option<(Cause, i32, Evidence)> {
        let (step, played) = (subject.step, self.contrast.played.first());
        let fact = rescue(step, played.origin()).filter(|it| {
            matches!(it, Fact::Remedy(Remedy::EscapesWithCheck { .. })) && !played.is_forcing()
        })?;
        (subject.ply == 0).then(|| (Cause::LostTime, ESCAPE_WITH_CHECK_CP, evidence(fact, subject)))
    }

    /// To look after a piece is a point only if the fault's line goes for that piece, and to tidy
    /// up later is none.
    fn is_needed(&self, merit: &Merit, subject: &Subject) -> bool {
        let is_hunted = |square| {
            let mut replies = self.other.steps().take(SHOWN_PLIES).skip(1).step_by(2);
            subject.ply == 0 && replies.any(|reply| reply.takes_on(square))
        };
        match *merit {
            Merit::Defends { piece } | Merit::Protects { piece } => is_hunted(piece.square),
            Merit::Recaptures { square } => {
                subject.ply == 0 && !self.other.first().takes_on(square)
            }
            Merit::SpoilsPawns { .. } => exchange(subject.step.before, subject.step.mv) >= 0,
            Merit::Escapes { .. } => is_hunted(subject.step.mv.from()),
            Merit::Develops { .. } | Merit::Frees { .. } | Merit::Prepares { .. } => {
                subject.ply == 0
            }
            _ => true,
        }
    }

    fn line_tactic(&self, subject: &Subject) -> Option<(Cause, i32, Evidence)> {
        let fact = trap(subject)
            .or_else(|| skewer(subject))
            .or_else(|| plain_skewer(subject.line, subject.ply))
            .or_else(|| discovered_check(subject.step))?
            .into();
        let (cause, size) = themes::of_threat(&fact, subject, self.first == 1)?;
        Some((cause, size, evidence(fact, subject)))
    }

    /// It gains something once the captures on its square are over.
    fn capture(&self, subject: &Subject) -> Option<(Cause, i32, Evidence)> {
        let (step, line) = (subject.step, self.line);
        step.victim().filter(|_| subject.last_capture != Some(step.to()))?;
        let series = line.steps().skip(subject.ply).take_while(|it| it.to() == step.to());
        let points = lead(series.last()?.after, step.color()) - lead(step.before, step.color());
        let kept = self.futures.points.clamp(0, points.clamp(0, MOST_POINTS));
        let size = match kept {
            0 if subject.ply == self.first && exchange(step.before, step.mv) > 0 => {
                FIRST_CAPTURE_CP.max(LENT_CP * points.min(MOST_POINTS))
            }
            0 => LENT_CP / 2,
            _ => LENT_CP + PAWN_CP * kept * 3 / 4,
        };
        let cause = match self.first {
            0 if subject.ply == 0 => Cause::MissedCapture,
            0 => Cause::MissedThreat,
            _ => Cause::AllowedThreat,
        };
        (points > 0).then(|| (cause, size, evidence(taking(step), subject)))
    }
}

fn discovered_check(step: Step) -> Option<Motif> {
    let uncovered = step.after.checkers() & !Bitboard::from(step.to());
    let attacker = pieces_on(step.after, uncovered).next().filter(|_| !step.is_castling())?;
    Some(Motif::DiscoveredAttack { attacker, target: PlacedPiece::king(step.after, !step.color()) })
}

/// Even if the loser gets something else for it.
fn trap(subject: &Subject) -> Option<Motif> {
    let is_caught =
        |piece: &PlacedPiece| piece.is_officer() && is_trapped(subject.step.after, *piece);
    let is_lost = |piece: &PlacedPiece| {
        subject.line.steps().skip(subject.ply).any(|it| it.victim() == Some(*piece))
    };
    let piece = new_targets(subject.step).into_iter().filter(is_caught).find(is_lost)?;
    (stays(subject.line, subject.ply) && !subject.step.after.in_check())
        .then_some(Motif::TrappedPiece { piece })
}

/// The piece in front moves away, and the one behind it is taken.
fn skewer(subject: &Subject) -> Option<Motif> {
    let step = subject.step;
    let is_cashed = |ray: &XRay| {
        subject.next(1).zip(subject.next(2)).is_some_and(|(flight, capture)| {
            flight.origin() == ray.front
                && capture.origin() == ray.by
                && capture.victim() == Some(ray.behind)
                && exchange(capture.before, capture.mv) >= 0
        })
    };
    let XRay { front, behind, .. } = x_rays(step.after, step.color()).into_iter().find(|ray| {
        ray.by == step.mover()
            && ray.behind.is_officer()
            && ray.front.worth() > ray.behind.worth()
            && is_cashed(ray)
    })?;
    Some(Motif::Skewer { front, behind })
}

pub fn evidence(fact: impl Into<Fact>, subject: &Subject) -> Evidence {
    let fact = fact.into();
    let plies = if let Fact::Merit(merit) = &fact { merit.plies() } else { 3 };
    Evidence::new(fact, subject.line, subject.ply, SHOWN_PLIES.max(subject.ply + plies))
}

/// How far `next` still follows from the line's beginning, if the side's `last` move did.
fn carried(last: &Subject, next: Step) -> i32 {
    let step = last.step;
    if step.before.in_check() || last.last_capture == Some(step.to()) || step.is_forcing() {
        AFTER_FORCED_PERCENT
    } else if opens_way(step, next)
        || next.mv.from() == step.to()
        || step.new_reach().contains(next.to())
        || !new_targets(step).is_empty()
    {
        AFTER_PREPARATION_PERCENT
    } else {
        AFTER_OTHER_PERCENT
    }
}

/// Whether `next` is possible and safe after `step`, and was not before.
fn opens_way(step: Step, next: Step) -> bool {
    let is_safe = |position: &Position| {
        position.legal_moves().contains(&next.mv) && exchange(position, next.mv) >= 0
    };
    next.victim().is_none()
        && !step.is_forcing()
        && !is_safe(step.before)
        && (next.mv.from() != step.to() || !step.origin().reach(step.before).contains(next.to()))
        && step.after.after_pass().is_some_and(|it| is_safe(&it))
}

/// In percent: how far a fact sets its line apart from the one whose moves are `others`.
fn novelty(fact: &Fact, subject: &Subject, others: &[(Subject, Vec<Merit>)]) -> i32 {
    let step = subject.step;
    let shares = |(other, merits): &&(Subject, Vec<Merit>)| match fact {
        Fact::Merit(Merit::Takes { piece })
        | Fact::Pressure(Pressure::TakesWithCheck { piece }) => {
            other.step.victim() == Some(*piece) && other.is_taken() == subject.is_taken()
        }
        Fact::Pressure(threat @ Pressure::ThreatensMate { .. }) => {
            mate_threat(other.step).as_ref() == Some(threat)
        }
        Fact::Merit(merit) if !themes::is_attack(fact) => merits.iter().any(|it| {
            let is_alike = discriminant(it) == discriminant(merit) && other.ply == subject.ply;
            it == merit && (is_alike || other.step.to() == step.to() || names_target(merit))
                || is_alike && is_general(merit)
        }),
        Fact::Pressure(Pressure::AttacksBoth { .. }) => {
            new_targets(other.step) == new_targets(step)
        }
        _ => other.step.to() == step.to() && new_targets(other.step) == new_targets(step),
    };
    match others.iter().find(shares) {
        Some((other, _)) if other.ply > subject.ply => DELAYED_PERCENT,
        Some(_) => SHARED_PERCENT,
        None => 100,
    }
}

/// Whether it is one idea, whichever piece carries it out.
fn is_general(merit: &Merit) -> bool {
    use Merit::*;
    matches!(
        merit,
        Develops { .. }
            | StartsAttack { .. }
            | Besieges { .. }
            | Controls { .. }
            | Castles { .. }
            | Frees { .. }
            | Activates { .. }
            | Escapes { .. }
    )
}

fn names_target(merit: &Merit) -> bool {
    use Merit::*;
    matches!(
        merit,
        Pins { .. }
            | GoodTrade { .. }
            | SpoilsPawns { .. }
            | StopsCastling { .. }
            | OpensKing { .. }
            | SeventhRank { .. }
            | OpenFile { .. }
    )
}
