//! Why a piece that is offered is not taken. The best defence often declines it, and the motif
//! then shows only in the line that a player would try first.

use kibitzer_rules::Position;

use super::{Span, Tactic, tactics};
use crate::board::exchange;
use crate::detect::payoff::Payoff;
use crate::detect::prober::Prober;
use crate::facts::{MotifKind, NotatedMove};
use crate::line::Line;

/// The move after the capture must be the one that punishes it.
const LATEST_PLY: usize = 2;

/// The motifs that punish taking the piece that moves first in `played`, and their line.
pub fn if_taken(
    history: &[Position],
    played: &Line,
    prober: &Prober,
) -> Option<(Vec<Tactic>, Line)> {
    let (step, reply) = (played.first(), played.step(1)?);
    let mut captures = step.after.legal_moves();
    captures.retain(|mv| mv.to() == step.to() && exchange(step.after, *mv) >= 0);
    if reply.takes_on(step.to()) || captures.is_empty() {
        return None;
    }
    let taken = prober.best_among(&[history, &[*step.after]].concat(), &captures)?;
    let line = taken.preceded_by(step.before, step.mv);
    let span = Span::of(&Payoff::of(&line, step.color(), None)?);
    let mut found = tactics(history.iter().nth_back(1), &line, span);
    found.retain(|it| it.ply <= LATEST_PLY && is_a_punishment(it));
    for tactic in &mut found {
        tactic.plies = span.searched_plies().max(tactic.plies);
        tactic.side_line = line.steps().take(tactic.plies).map(NotatedMove::from).collect();
    }
    (!found.is_empty()).then_some((found, line))
}

/// A mate is told as the sacrifice's purpose.
fn is_a_punishment(tactic: &Tactic) -> bool {
    use MotifKind::*;
    match tactic.motif.kind() {
        Attraction | Deflection | Overloading | Interference | RemovingDefender => tactic.ply == 0,
        Fork | Pin | Skewer | DiscoveredAttack | DoubleCheck | TrappedPiece => {
            !tactic.is_incidental
        }
        _ => false,
    }
}
