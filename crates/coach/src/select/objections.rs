//! What a move costs, and what was better.

use super::gist::{gist, is_same_idea};
use super::point::{Frame, Point};
use super::story::Story;
use crate::board::lead;
use crate::detect::payoff::{Payoff, Prize};
use crate::facts::{Appraisal, Fact, Topic};

/// Material that is back after this many plies was only lent.
const REGAINING_PLIES: usize = 9;
/// After a trade, only a loss of this much is worth a word.
const GRAVE_POINTS: i32 = 5;
/// How much of a line is shown that wins nothing.
const QUIET_PLIES: usize = 6;

/// What the opponent gets after a move that is no fault: its price, or in a game that is decided
/// anyway, its refutation.
pub fn cost(story: &Story) -> Option<Point> {
    let (played, loss) = (&story.findings.played, story.loss.as_ref()?);
    if !story.is_refuted() {
        return price(story, &loss.payoff);
    }
    let frame = if played.step(1)?.after.is_checkmate() && loss.first_tactic().is_none() {
        Frame::AllowedMate
    } else if story.is_after_trade {
        Frame::AfterPlayed
    } else {
        Frame::Allowed
    };
    Some(Point::new(loss.win()).framed(frame).about(Topic::Refutation).along(
        played,
        1,
        story.plies(),
    ))
}

fn price(story: &Story, payoff: &Payoff) -> Option<Point> {
    let (played, step) = (&story.findings.played, story.findings.played.first());
    let Prize::Material(haul) = &payoff.prize else { return None };
    let last = &played.positions[played.moves.len().min(REGAINING_PLIES)];
    let base = if story.is_after_trade { step.after } else { step.before };
    if story.is_after_trade && haul.points() < GRAVE_POINTS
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
    Some(story.point(fact, payoff.plies).marking([played.moves[payoff.plies - 1].landing()]))
}

/// The move that the search prefers to one that is no fault.
pub fn better_move(story: &Story) -> Option<Point> {
    let (history, better) = (story.findings.history, story.findings.better()?);
    let (step, own) = (better.first(), gist(history, &story.findings.played));
    let (fact, plies) = gist(history, better)
        .filter(|(fact, _)| own.as_ref().is_none_or(|(own, _)| !is_same_idea(own, fact)))
        .unzip();
    let fact = fact.unwrap_or_else(|| Appraisal::BetterMove { r#move: step.into() }.into());
    let is_win = matches!(fact, Fact::Win(_));
    let shown = plies.filter(|&plies| plies > QUIET_PLIES || is_win).unwrap_or(QUIET_PLIES);
    let point = Point::new(fact).about(Topic::BetterMove).framed(Frame::Preferred);
    Some(point.along(better, 0, shown).marking([step.to()]))
}
