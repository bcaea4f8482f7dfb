//! The three steps of a hint: the idea, the piece, the move.

use super::point::{Frame, Point};
use crate::detect::hint::HintFacts;
use crate::detect::payoff::Prize;
use crate::facts::{Appraisal, Cause, Fact, MotifKind, Topic};

/// A win within this many plies is a better hint than the idea of an ending.
const TACTIC_PLIES: usize = 5;

/// What to look for. It names no square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Idea {
    Mate {
        moves: u8,
    },
    Motif(MotifKind),
    Material,
    Check,
    Threat,
    Quiet(Topic),
    /// The lesson of an ending, by the cause of the fault that would miss it.
    Ending(Cause),
}

pub fn steps(facts: &HintFacts, is_threatened: bool) -> (Idea, [Point; 2]) {
    let (best, step, plain) = (facts.line, facts.line.first(), facts.gist.clone());
    let is_tactic = matches!(plain, Some((Fact::Win(_), ..=TACTIC_PLIES)));
    let technique = facts.technique.clone().filter(|_| !is_tactic);
    let lesson = technique.as_ref().map(|it| Idea::Ending(it.lesson().0));
    let (fact, plies) = technique
        .map(|it| (it.into(), TACTIC_PLIES))
        .or(plain)
        .unwrap_or_else(|| (Appraisal::BestMove { r#move: step.into() }.into(), 1));
    let mv = Point::new(fact).framed(Frame::Hinted).along(best, 0, plies).marking([step.to()]);
    let piece = Point::new(Appraisal::PieceToMove { piece: step.origin() }).about(mv.topic);
    (
        lesson.unwrap_or_else(|| idea(facts, is_threatened, mv.topic)),
        [piece.marking([step.mv.from()]), mv],
    )
}

fn idea(facts: &HintFacts, is_threatened: bool, topic: Topic) -> Idea {
    match &facts.combination {
        Some(combination) => match (
            combination.payoff.prize.clone(),
            combination.tactics.iter().find(|it| !it.is_incidental),
        ) {
            (Prize::Mate(moves), _) => Idea::Mate { moves },
            (_, Some(tactic)) => Idea::Motif(tactic.motif.kind()),
            (_, None) => Idea::Material,
        },
        None if facts.line.start().in_check() => Idea::Check,
        None if is_threatened && topic != Topic::Trade => Idea::Threat,
        None => Idea::Quiet(topic),
    }
}
