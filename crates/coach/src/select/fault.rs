//! Choosing the one reason why a move is a fault.

use std::cmp::Reverse;

use tiny_sort::stable::sort_by_key;

use super::likeness::is_same_idea;
use super::point::{Frame, Point};
use crate::board::lead;
use crate::detect::move_facts::MoveFacts;
use crate::detect::reason::{Evidence, Rank, Reason, Stakes};
use crate::facts::{Appraisal, Cause, Fact, Merit, NotatedMove, Topic, Win};
use crate::line::Line;

const SHOWN_PLIES: usize = 6;
/// Two reasons together get so many sentences.
const MOST_POINTS: usize = 4;

/// What is wrong with a move, and the points that tell it.
pub struct Diagnosis {
    /// There is none for a move that is no fault.
    pub cause: Option<Cause>,
    /// The error, the punishment and the better move.
    pub points: Vec<Point>,
}

impl Diagnosis {
    pub fn of(facts: &MoveFacts, mut found: Vec<Reason>) -> Self {
        if !facts.judgement.is_fault() {
            let points = found.into_iter().flat_map(|reason| points(reason, facts));
            return Self { cause: None, points: points.collect() };
        }
        let stakes = Stakes::of(&facts.findings.played, facts.findings.best());
        sort_by_key(&mut found, |it| {
            let yields = it.is_general && it.rank < Rank::Positional;
            (!stakes.is_explained_by(it), it.rank, yields, Reverse(it.size))
        });
        match joined(found, facts, stakes) {
            Some(it) if stakes.is_explained_by(&it) => {
                Self { cause: Some(it.cause), points: points(it, facts) }
            }
            part => Self::unexplained(part.filter(|it| it.rank == Rank::Material), facts),
        }
    }

    /// Material that changes hands is told even if it is only a `part` of the reason.
    fn unexplained(part: Option<Reason>, facts: &MoveFacts) -> Self {
        let played = &facts.findings.played;
        let line = played.steps().take(SHOWN_PLIES).skip(1).map(NotatedMove::from).collect();
        let fact =
            Appraisal::Unexplained { r#move: played.first().into(), line, partly: part.is_some() };
        let admission = Point::new(fact).along(played, 0, SHOWN_PLIES);
        let points = match part {
            Some(part) => points(part, facts).into_iter().chain([admission]).collect(),
            None => vec![admission, point(named(facts), Frame::Better, Topic::BetterMove)],
        };
        Self { cause: Some(Cause::Unexplained), points }
    }

    /// The error is told together with its punishment.
    pub fn summarised(&self) -> usize {
        let is_punishment = |point: &Point| point.frame == Frame::Then;
        let is_bare = matches!(
            self.points[0].fact,
            Fact::Appraisal(Appraisal::BetterMove { .. }) | Fact::Merit(Merit::Prepares { .. })
        );
        1 + usize::from(self.points.get(1).is_some_and(|it| is_bare || is_punishment(it)))
    }
}

/// The first of the reasons. Material that is too little to be the whole of it is told together
/// with the best positional reason, whichever of the two comes first.
fn joined(mut found: Vec<Reason>, facts: &MoveFacts, stakes: Stakes) -> Option<Reason> {
    let place = |rank: Rank| found.iter().position(|it| it.rank == rank);
    let places = place(Rank::Material).zip(place(Rank::Positional));
    let Some((material, other)) = places.filter(|(a, b)| *a == 0 || *b == 0) else {
        return found.into_iter().next();
    };
    let (other, mut reason) = (found[other].clone(), found.swap_remove(material));
    let is_enough = stakes.is_wholly_explained_by(&reason);
    if is_enough || !reason.is_general || !stakes.is_explained_by(&other) {
        return Some(if material == 0 { reason } else { other });
    }
    let is_named = matches!(reason.error.fact, Fact::Oversight(_))
        || matches!(&reason.error.fact, Fact::Win(win) if matches!(win.by(), Some(Fact::Motif(_))));
    let is_outweighed = other.size > 2 * reason.size && !is_named;
    reason.size += other.size;
    let subject = |it: &Evidence| it.line.moves[..=it.ply].to_vec();
    let told = Vec::from_iter([&reason.error].into_iter().chain(&reason.punishment).cloned());
    // One move may have two errors, but it makes only one threat that is worth telling.
    let is_news = |new: &Evidence| {
        let is_error = subject(new) == facts.findings.played.moves[..1];
        told.iter().all(|it| it.fact != new.fact && (is_error || subject(it) != subject(new)))
    };
    if is_outweighed && is_news(&other.error) {
        reason.cause = other.cause;
    }
    let more = [other.error].into_iter().chain(other.punishment).filter(is_news);
    for evidence in more.take(MOST_POINTS.saturating_sub(told.len() + 1).max(1)) {
        let is_other_move = evidence.line.moves[0] != reason.error.line.moves[0];
        match evidence.line.moves[0] != facts.findings.played.moves[0] && is_other_move {
            true if evidence.ply == 0 => reason.remedy = Some(evidence),
            true => {}
            false => reason.punishment.push(evidence),
        }
    }
    let first = reason.error.line.moves[0];
    sort_by_key(&mut reason.punishment, |it| it.line.moves[0] != first);
    Some(reason)
}

/// The better move, with what it does if that is plain to see.
fn named(facts: &MoveFacts) -> Evidence {
    use Merit::*;
    let (better, own) = (facts.findings.best(), &facts.gist);
    let is_plain = |(fact, _): &(Fact, usize)| match fact {
        _ if own.as_ref().is_some_and(|(own, _)| is_same_idea(own, fact)) => false,
        Fact::Win(_) => better.first().is_forcing(),
        Fact::Merit(Develops { .. } | Castles { .. }) => facts.loss.is_none(),
        Fact::Merit(Recaptures { .. } | Takes { .. } | Trades { .. } | Escapes { .. }) => true,
        _ => false,
    };
    match facts.better_gist.clone().filter(is_plain) {
        Some((fact @ Fact::Win(_), plies)) => Evidence::new(fact, better, 0, plies),
        Some((fact, _)) => Evidence::new(fact, better, 0, SHOWN_PLIES),
        None => bare(better),
    }
}

fn bare(better: &Line) -> Evidence {
    Evidence::new(Appraisal::BetterMove { r#move: better.first().into() }, better, 0, SHOWN_PLIES)
}

fn points(reason: Reason, facts: &MoveFacts) -> Vec<Point> {
    let played = facts.findings.played.first();
    let is_better = |it: &Evidence| it.line.moves[0] != played.mv;
    let mut all = Vec::from_iter([reason.error].into_iter().chain(reason.punishment));
    all.extend(reason.remedy);
    match all.iter().position(is_better) {
        Some(first) if all[first].ply > 0 => all.insert(first, bare(facts.findings.best())),
        Some(_) => {}
        None => all.push(named(facts)),
    }
    let places = Vec::from_iter(all.iter().map(|it| (is_better(it), it.ply)));
    // Such a line leaves the one before it at the answer to the move that was just told.
    let is_try = |(last, it): (&Evidence, &Evidence)| {
        let answer = last.ply + 1;
        it.ply == answer + 1
            && it.line.moves[..answer] == last.line.moves[..answer]
            && last.line.moves.get(answer).is_some_and(|mv| *mv != it.line.moves[answer])
    };
    let tries = Vec::from_iter([false].into_iter().chain(all.iter().zip(&all[1..]).map(is_try)));
    let paths = Vec::from_iter(all.iter().map(|it| it.line.moves[..=it.ply].to_vec()));
    let told = all.into_iter().enumerate().map(|(index, evidence)| {
        let (place, last) = (places[index], index.checked_sub(1).map(|last| places[last]));
        let is_bare_mate =
            matches!(&evidence.fact, Fact::Win(win) if win.is_checkmate() && win.by().is_none());
        let frame = match (place, last) {
            _ if last.is_some() && paths[index - 1] == paths[index] => Frame::Also,
            _ if tries[index] => Frame::If,
            ((true, 0), None) if is_bare_mate => Frame::MissedMate { played: played.into() },
            ((true, 0), None) if !matches!(evidence.fact, Fact::Appraisal(_)) => {
                Frame::Missed { played: played.into() }
            }
            ((true, 0), _) => Frame::Better,
            ((false, 0), _) => Frame::Plain,
            ((false, 1), Some((false, 0))) => Frame::Then,
            ((false, 1), _) if is_bare_mate => Frame::AllowedMate,
            ((false, 1), _) if !is_counted_from_the_reply(&evidence) => Frame::Allowed,
            ((false, _), None | Some((true, _))) => Frame::AfterPlayed,
            _ => Frame::Later,
        };
        point(evidence, frame, if place.0 { Topic::BetterMove } else { Topic::Refutation })
    });
    told.collect()
}

/// Whether a win leaves out what the move itself took.
fn is_counted_from_the_reply(Evidence { fact, line, plies, .. }: &Evidence) -> bool {
    let Fact::Win(Win::WinsMaterial { color, points, .. }) = fact else { return false };
    let end = &line.positions[line.moves.len().min(*plies)];
    lead(end, *color) - lead(line.start(), *color) != *points
}

fn point(evidence: Evidence, frame: Frame, topic: Topic) -> Point {
    let Evidence { fact, line, ply, plies, squares, threat } = evidence;
    let point = Point::new(fact).about(topic).framed(frame).along(&line, ply, plies);
    threat.iter().fold(point, |it, (plies, threat)| it.threatened(*plies, threat)).marking(squares)
}
