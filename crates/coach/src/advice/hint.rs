//! A hint in three steps: the idea, the piece, the move.

use serde::Serialize;

use crate::explain::{Findings, combination, gist};
use crate::payoff::Prize;
use crate::statement::{Statement, Topic};
use crate::tactics::MotifKind;

/// The way to the best move, each step giving more away.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Hint {
    /// What to look for. It names no square.
    pub idea: String,
    /// The piece to move.
    pub piece: Statement,
    /// The move, and the main thing that it does.
    #[serde(rename = "move")]
    pub mv: Statement,
}

impl Hint {
    pub(crate) fn of(findings: &Findings) -> Self {
        let (best, step) = (findings.best(), findings.best().first());
        let (phrase, plies) = gist(findings.history, best).unzip();
        let kind = phrase.as_ref().map_or(Topic::Evaluation, |phrase| phrase.kind);
        let text = match &phrase {
            Some(phrase) => format!("Play {}: it {}.", step.san(), phrase.clause),
            None => format!("Play {}.", step.san()),
        };
        let mv = Statement::new(kind, text).along(best, 0, plies.unwrap_or(1)).marking([step.to()]);
        let piece = Statement::new(kind, format!("Look at {}.", step.origin()));
        Self {
            idea: tactical_idea(findings).unwrap_or_else(|| quiet_idea(findings, kind).into()),
            piece: piece.marking([step.mv.from()]),
            mv: phrase.iter().fold(mv, Statement::showing),
        }
    }
}

fn tactical_idea(findings: &Findings) -> Option<String> {
    let combination = combination(findings.history, findings.best())?;
    if let Prize::Mate(moves) = combination.payoff.prize {
        return Some(format!("There is a mate in {moves}."));
    }
    let idea = match combination.tactics.first().map(|tactic| tactic.device.kind()) {
        Some(MotifKind::Fork) => "Look for a fork.",
        Some(MotifKind::Pin) => "Look for a pin to use.",
        Some(MotifKind::Skewer) => "Look for a skewer.",
        Some(MotifKind::DiscoveredAttack) => "Look for a discovered attack.",
        Some(MotifKind::HangingPiece) => "Something is undefended.",
        Some(MotifKind::TrappedPiece) => "An enemy piece is short of squares.",
        Some(MotifKind::Deflection) => "Draw a defender away.",
        Some(MotifKind::Promotion) => "A pawn can promote.",
        _ => "There is material to win.",
    };
    Some(idea.into())
}

fn quiet_idea(findings: &Findings, kind: Topic) -> &'static str {
    match kind {
        _ if findings.best().start().in_check() => "Find the best way out of check.",
        Topic::Trade => "Look at the captures and trades.",
        _ if findings.faced.is_some() => "See what your opponent threatens.",
        Topic::Draw => "Look for a draw.",
        Topic::Centre => "Think about the centre.",
        Topic::Development => "Think about development.",
        Topic::KingSafety => "Think about your king's safety.",
        Topic::Attack => "Turn towards the enemy king.",
        Topic::Tempo => "Find a move that needs an answer.",
        Topic::Outpost => "Find a square that no enemy pawn can attack.",
        Topic::PawnStructure => "Think about the pawns.",
        Topic::Defence => "Make your position more secure.",
        _ => "Improve your position quietly.",
    }
}
