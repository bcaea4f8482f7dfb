//! What a move costs, and what was better.

use super::likeness::is_same_idea;
use super::point::{Frame, Point};
use crate::board::lead;
use crate::detect::move_facts::MoveFacts;
use crate::detect::payoff::{Payoff, Prize};
use crate::facts::{Appraisal, Fact, Merit, Topic};

/// Material that is back after this many plies was only lent.
const REGAINING_PLIES: usize = 9;
/// After a trade, only a loss of this much is worth a word.
const GRAVE_POINTS: i32 = 5;
/// How much of a line is shown that wins nothing.
const QUIET_PLIES: usize = 6;

/// What the opponent gets after a move that is no fault: its price, or in a game that is decided
/// anyway, its refutation.
pub fn cost(facts: &MoveFacts) -> Option<Point> {
    let (played, loss) = (&facts.findings.played, facts.loss.as_ref()?);
    if !facts.is_refuted() {
        return price(facts, &loss.payoff);
    }
    let frame = if played.step(1)?.after.is_checkmate() && loss.first_tactic().is_none() {
        Frame::AllowedMate
    } else if facts.is_after_trade {
        Frame::AfterPlayed
    } else {
        Frame::Allowed
    };
    Some(Point::new(loss.win()).framed(frame).about(Topic::Refutation).along(
        played,
        1,
        facts.plies(),
    ))
}

fn price(facts: &MoveFacts, payoff: &Payoff) -> Option<Point> {
    let (played, step) = (&facts.findings.played, facts.findings.played.first());
    let Prize::Material(haul) = &payoff.prize else { return None };
    let last = &played.positions[played.moves.len().min(REGAINING_PLIES)];
    let base = if facts.is_after_trade { step.after } else { step.before };
    if facts.is_after_trade && haul.points() < GRAVE_POINTS
        || lead(last, step.color()) >= lead(base, step.color())
    {
        return None;
    }
    let (points, pieces) = (haul.points(), haul.pieces());
    let fact = (points > 1 || payoff.plies <= 2).then_some(Appraisal::Concedes {
        color: payoff.winner,
        points,
        pieces,
    })?;
    Some(facts.point(fact, payoff.plies).marking([played.moves[payoff.plies - 1].landing()]))
}

/// The move that the search prefers to one that is no fault.
pub fn better_move(facts: &MoveFacts) -> Option<Point> {
    let (better, own) = (facts.findings.better()?, &facts.gist);
    let step = better.first();
    let (fact, plies) = (facts.better_gist.clone())
        // The move that was played answers the check too.
        .filter(|(fact, _)| *fact != Merit::LeavesCheck.into())
        .filter(|(fact, _)| own.as_ref().is_none_or(|(own, _)| !is_same_idea(own, fact)))
        .unzip();
    let fact = fact.unwrap_or_else(|| Appraisal::BetterMove { r#move: step.into() }.into());
    let is_win = matches!(fact, Fact::Win(_));
    let shown = plies.filter(|&plies| plies > QUIET_PLIES || is_win).unwrap_or(QUIET_PLIES);
    let point = Point::new(fact).about(Topic::BetterMove).framed(Frame::Preferred);
    Some(point.along(better, 0, shown).marking([step.to()]))
}
