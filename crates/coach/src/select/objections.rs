//! What a move costs, and what was better.

use super::gist::{gist, is_same_idea};
use super::point::{Frame, Point};
use super::story::Story;
use crate::board::lead;
use crate::detect::merits::Subject;
use crate::detect::payoff::{Payoff, Prize};
use crate::facts::{Appraisal, Topic};

/// Material that is back after this many plies was only lent.
const REGAINING_PLIES: usize = 9;
/// How much of a line is shown that wins nothing.
const QUIET_PLIES: usize = 6;

/// What the opponent gets: the refutation of a fault, or the price of a sound move.
pub fn cost(story: &Story) -> Option<Point> {
    let played = &story.findings.played;
    let reply = played.step(1)?;
    let (point, plies) = match &story.loss {
        Some(loss) if !story.is_refuted() => return price(story, &loss.payoff),
        Some(loss) => {
            let frame = if reply.after.is_checkmate() && loss.first_tactic().is_none() {
                Frame::AllowedMate
            } else if story.is_after_trade {
                Frame::AllowedAfterTrade
            } else {
                Frame::Allowed
            };
            (Point::new(loss.win()).framed(frame), story.plies())
        }
        None if story.is_refuted() => {
            let merit = Subject::later(played, 1)?.merits().into_iter().next()?;
            let plies = QUIET_PLIES.max(1 + merit.plies());
            (Point::new(merit).framed(Frame::MetBy), plies)
        }
        None => return None,
    };
    Some(point.about(Topic::Refutation).along(played, 1, plies))
}

fn price(story: &Story, payoff: &Payoff) -> Option<Point> {
    let (played, step) = (&story.findings.played, story.findings.played.first());
    let Prize::Material(haul) = &payoff.prize else { return None };
    let last = &played.positions[played.moves.len().min(REGAINING_PLIES)];
    if story.is_after_trade || lead(last, step.color()) >= lead(step.before, step.color()) {
        return None;
    }
    let (points, pieces) = (haul.points(), haul.pieces());
    let fact = (points > 1 || payoff.plies <= 2).then_some(Appraisal::Concedes {
        color: payoff.winner,
        points,
        pieces,
    })?;
    Some(story.point(fact, payoff.plies).marking([played.moves[payoff.plies - 1].landing()]))
}

pub fn better_move(story: &Story) -> Option<Point> {
    let (history, better) = (story.findings.history, story.findings.better()?);
    let (step, played) = (better.first(), &story.findings.played);
    let (is_fault, wins) = (story.judgement.is_fault(), story.better_wins());
    let gained = story.gain.as_ref().map_or(0, |gain| gain.payoff.points());
    let is_missed = is_fault && wins.as_ref().is_some_and(|gain| gain.payoff.points() > gained);
    let own = gist(history, played).map(|(fact, _)| fact);
    let (fact, plies) = gist(history, better)
        .filter(|(fact, _)| own.as_ref().is_none_or(|own| !is_same_idea(own, fact)))
        .unzip();
    let frame = match fact {
        Some(_) if step.after.is_checkmate() => Frame::MissedMate { played: played.first().into() },
        Some(_) if is_missed => Frame::Missed { played: played.first().into() },
        _ if is_fault => Frame::Better,
        _ => Frame::Preferred,
    };
    let fact = fact.unwrap_or_else(|| Appraisal::BetterMove { r#move: step.into() }.into());
    let shown = plies.filter(|&plies| plies > QUIET_PLIES || wins.is_some()).unwrap_or(QUIET_PLIES);
    let point = Point::new(fact).about(Topic::BetterMove).framed(frame);
    Some(point.along(better, 0, shown).marking([step.to()]))
}
