//! The three steps of a hint: the idea, the piece, the move.

use super::gist::gist;
use super::point::{Frame, Point};
use crate::detect::Findings;
use crate::detect::combination::combination;
use crate::detect::payoff::Prize;
use crate::facts::{Appraisal, MotifKind, Topic};

/// What to look for. It names no square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Idea {
    Mate { moves: u8 },
    Motif(MotifKind),
    Material,
    Check,
    Threat,
    Quiet(Topic),
}

pub fn steps(findings: &Findings) -> (Idea, [Point; 2]) {
    let (best, step) = (findings.best(), findings.best().first());
    let (fact, plies) = gist(findings.history, best)
        .unwrap_or_else(|| (Appraisal::BestMove { r#move: step.into() }.into(), 1));
    let mv = Point::new(fact).framed(Frame::Hinted).along(best, 0, plies).marking([step.to()]);
    let piece = Point::new(Appraisal::PieceToMove { piece: step.origin() }).about(mv.topic);
    (idea(findings, mv.topic), [piece.marking([step.mv.from()]), mv])
}

fn idea(findings: &Findings, topic: Topic) -> Idea {
    match combination(findings.history, findings.best()) {
        Some(combination) => match (
            combination.payoff.prize.clone(),
            combination.tactics.iter().find(|it| !it.is_incidental),
        ) {
            (Prize::Mate(moves), _) => Idea::Mate { moves },
            (_, Some(tactic)) => Idea::Motif(tactic.motif.kind()),
            (_, None) => Idea::Material,
        },
        None if findings.best().start().in_check() => Idea::Check,
        None if findings.faced.is_some() && topic != Topic::Trade => Idea::Threat,
        None => Idea::Quiet(topic),
    }
}
