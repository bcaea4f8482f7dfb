//! What one side's first moves achieve in one line, and do not in the other.

use std::cmp::Reverse;
use std::mem::discriminant;

use kibitzer_rules::{Bitboard, Position};

use super::futures::Futures;
use super::{LEAST_CP, LEAST_PERCENT, RIVAL_PERCENT, SHOWN_PLIES, subject, themes};
use crate::board::{PlacedPiece, exchange, lead, pieces_on};
use crate::detect::contrast::{Contrast, Evidence};
use crate::detect::faults::forcing::{taking, threat_at};
use crate::detect::merits::Subject;
use crate::detect::pressure::{mate_threat, new_targets};
use crate::facts::{BreakAim, Cause, Fact, Merit, Motif, Pressure};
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
const MOST_POINTS: i32 = 3;
/// An idea of a later move than the main one's is told from this size on.
const LATER_CP: i32 = 80;
/// In percent: what a later move's idea counts for if it only improves a piece or gains room.
const LATE_IMPROVEMENT_PERCENT: i32 = 70;
/// In percent: what a concrete idea counts for at least, however the lines end.
const CONCRETE_PERCENT: i32 = 85;
/// What a threat gains, in percent, for each point by which its line ends better than the other.
const CASHED_PERCENT: i32 = 15;
/// A first move is named for an idea of this size, where a later move's is the point.
const OPENING_CP: i32 = 30;

/// A fact about one move, and the centipawns that it accounts for.
#[derive(Clone)]
pub struct Idea {
    pub cause: Cause,
    pub size: i32,
    pub evidence: Evidence,
}

/// The ideas of one line that are worth telling, in the order of their moves.
#[derive(Clone, Default)]
pub struct Telling {
    pub ideas: Vec<Idea>,
    pub cause: Option<Cause>,
    pub size: i32,
}

impl Telling {
    pub fn of(mut found: Vec<Idea>) -> Self {
        found.sort_by_key(|it| Reverse(it.size));
        let Some(main) = found.first().cloned() else { return Self::default() };
        let adds = |it: &&Idea| {
            let is_concrete = themes::is_concrete(&it.evidence.fact);
            let percent = if is_concrete { LEAST_PERCENT } else { RIVAL_PERCENT };
            let least = if it.evidence.ply > main.evidence.ply + 1 { LATER_CP } else { LEAST_CP };
            it.size >= least.max(main.size * percent / 100) && !repeats(it, &main)
        };
        let second = found.iter().skip(1).find(adds).cloned();
        let size = main.size + second.as_ref().map_or(0, |it| it.size / 2);
        let mut ideas = Vec::from_iter([main.clone()].into_iter().chain(second));
        if ideas.iter().all(|it| it.evidence.ply > 1) {
            let opens = |it: &Idea| it.evidence.ply <= 1 && it.size >= OPENING_CP;
            ideas.extend(found.into_iter().find(opens));
        }
        ideas.sort_by_key(|it| (it.evidence.ply, !is_capture(&it.evidence.fact)));
        let leading = ideas.iter().find(|it| 2 * it.size >= main.size).map(|it| it.cause);
        Self { ideas, cause: leading, size }
    }

    /// With the `error` that makes it possible. That names the cause, unless it is much the smaller.
    pub fn following(mut self, error: Option<Idea>) -> Self {
        let Some(error) = error else { return self };
        let least = LEAST_CP.max(error.size * LEAST_PERCENT / 100);
        self.ideas.retain(|it| !themes::is_told_by(&it.evidence.fact, &error.evidence.fact));
        if self.ideas.iter().all(|it| it.size < least) {
            self.ideas.clear();
        }
        let cause = if 2 * error.size >= self.size { Some(error.cause) } else { self.cause };
        let size = self.size.max(error.size) + self.size.min(error.size) / 2;
        self.ideas.insert(0, error);
        Self { cause, size, ..self }
    }

    /// Its `count` largest ideas. The first stays if there is room, as it leads to the others.
    pub fn briefly(mut self, count: usize) -> Self {
        while self.ideas.len() > count {
            let spare = self.ideas.iter().enumerate().skip(usize::from(count > 1));
            let (least, _) = spare.min_by_key(|(_, it)| it.size).expect("one is too many");
            self.ideas.remove(least);
        }
        self
    }

    /// As the lesser of the two sides it is told by one idea, and by a late one only if that is large.
    pub fn aside(self) -> Vec<Idea> {
        let is_telling =
            |it: &Idea| it.evidence.ply <= 1 || it.evidence.ply <= 3 && it.size >= LATER_CP;
        let mut ideas = self.ideas;
        ideas.retain(is_telling);
        let is_late = |it: &Idea| it.evidence.ply > 1;
        let count = 1 + usize::from(ideas.iter().max_by_key(|it| it.size).is_some_and(is_late));
        Self { ideas, ..self }.briefly(count).ideas
    }

    /// What its first move does, if that is worth a word.
    pub fn opening(self) -> Vec<Idea> {
        let own = self.ideas.into_iter().take(1);
        own.filter(|it| it.evidence.ply == 0 && it.size >= OPENING_CP).collect()
    }

    pub fn main(&self) -> Option<&Idea> {
        self.ideas.iter().min_by_key(|it| Reverse(it.size))
    }
}

/// Whether an idea adds nothing to one that is `told`.
fn repeats(idea: &Idea, told: &Idea) -> bool {
    use Merit::*;
    let (this, that) = (&idea.evidence, &told.evidence);
    let is_run = |fact: &Fact| {
        matches!(
            fact,
            Fact::Merit(StartsAttack { .. }) | Fact::Pressure(Pressure::ChasesKing { .. })
        )
    };
    let is_on_king = |it: &Idea| matches!(it.cause, Cause::AllowedAttack | Cause::MissedAttack);
    match (&this.fact, &that.fact) {
        (Fact::Merit(a), Fact::Merit(b)) if a.includes(b) || b.includes(a) => true,
        (
            Fact::Merit(Challenges { aim: BreakAim::PassedPawn, .. }),
            Fact::Merit(MakesPassedPawn),
        ) => true,
        (Fact::Merit(Threatens { r#move, .. }), _)
            if that.line.step(that.ply).is_some_and(|it| r#move.is_made_by(it)) =>
        {
            true
        }
        (_, Fact::Merit(Threatens { r#move, .. }))
            if this.line.step(this.ply).is_some_and(|it| r#move.is_made_by(it)) =>
        {
            true
        }
        (Fact::Merit(Takes { .. }), Fact::Merit(Takes { .. })) => this.ply == that.ply,
        (Fact::Merit(Challenges { piece, .. }), Fact::Merit(Attacks { piece: same }))
        | (Fact::Merit(Attacks { piece }), Fact::Merit(Challenges { piece: same, .. })) => {
            piece == same
        }
        (Fact::Merit(a), Fact::Merit(b)) if discriminant(a) == discriminant(b) => true,
        (Fact::Pressure(a), Fact::Pressure(b)) if discriminant(a) == discriminant(b) => true,
        (a, b) if is_run(a) || is_run(b) => is_on_king(idea) && is_on_king(told),
        (a, b) if this.ply == that.ply => {
            themes::is_attack(a) && themes::is_attack(b) || is_capture(a) && is_capture(b)
        }
        _ => false,
    }
}

fn is_capture(fact: &Fact) -> bool {
    use Merit::*;
    matches!(
        fact,
        Fact::Merit(Takes { .. } | GoodTrade { .. } | Trades { .. })
            | Fact::Pressure(Pressure::TakesWithCheck { .. })
    )
}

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
                && opens_way(last.step, subject.step)
            {
                let fact =
                    Merit::Prepares { r#move: subject.step.into(), square: subject.step.to() };
                all.push(Idea {
                    size: next.size.min(OPENING_CP),
                    evidence: evidence(fact, last),
                    ..*next
                });
            }
            all.extend(found);
        }
        all
    }

    fn of_move(&self, subject: &Subject) -> Vec<(Cause, i32, Evidence)> {
        let (allowed, all) = (self.first == 1, subject.merits());
        let is_recapture = subject.last_capture == Some(subject.step.to());
        let merits = all.iter().filter(|&merit| {
            !all.iter().any(|it| it.includes(merit)) && self.is_needed(merit, subject)
        });
        let merits = merits.filter_map(|merit| {
            let (cause, size) = themes::of_merit(merit, subject, allowed)?;
            let is_aside = is_recapture && size < themes::RECAPTURE_CP;
            (!is_aside).then(|| (cause, size, evidence(merit.clone(), subject)))
        });
        let threat = threat_at(self.contrast, self.line, subject.ply).and_then(|(evidence, _)| {
            let (cause, size) = themes::of_threat(&evidence.fact, subject, allowed)?;
            Some((cause, size, evidence))
        });
        let cashed = 100 + CASHED_PERCENT * self.futures.points.clamp(0, MOST_POINTS);
        let found = merits.chain(threat).chain(self.discovered_check(subject)).map(
            |(cause, size, evidence)| {
                let percent = if themes::is_attack(&evidence.fact) { cashed } else { 100 };
                (cause, size * percent / 100, evidence)
            },
        );
        found.chain(self.capture(subject)).collect()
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
            Merit::Escapes { .. } => is_hunted(subject.step.mv.from()),
            Merit::Develops { .. } | Merit::Frees { .. } | Merit::Prepares { .. } => {
                subject.ply == 0
            }
            _ => true,
        }
    }

    fn discovered_check(&self, subject: &Subject) -> Option<(Cause, i32, Evidence)> {
        let step = subject.step;
        let uncovered = step.after.checkers() & !Bitboard::from(step.to());
        let attacker = pieces_on(step.after, uncovered).next().filter(|_| !step.is_castling())?;
        let target = PlacedPiece::king(step.after, !step.color());
        let fact = Motif::DiscoveredAttack { attacker, target }.into();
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
                FIRST_CAPTURE_CP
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

pub fn evidence(fact: impl Into<Fact>, subject: &Subject) -> Evidence {
    let fact = fact.into();
    let plies = if let Fact::Merit(merit) = &fact { merit.plies() } else { 2 };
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
        Fact::Pressure(Pressure::ThreatensMate { .. }) => mate_threat(other.step).is_some(),
        Fact::Merit(merit) if !themes::is_attack(fact) => merits.iter().any(|it| {
            let is_alike = discriminant(it) == discriminant(merit) && other.ply == subject.ply;
            it == merit && (is_alike || other.step.to() == step.to() || names_target(merit))
                || is_alike && is_general(merit)
        }),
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
