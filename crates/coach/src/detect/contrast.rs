//! A fault's future beside the better move's.

use kibitzer_rules::{Color, Move, Position};

use super::Findings;
use super::combination::Combination;
use super::move_facts::MoveFacts;
use super::prober::Prober;
use super::reason::Stakes;
use crate::line::Line;

/// What a detector of faults is given.
pub struct Contrast<'a, 'engine> {
    pub findings: &'a Findings<'a>,
    /// The game up to the position before the move.
    pub history: &'a [Position],
    /// Both lines start from that position, and have at least their first move.
    pub played: &'a Line,
    pub better: &'a Line,
    /// What the opponent wins by force after the move.
    pub loss: Option<&'a Combination>,
    /// What the better move wins by force.
    pub missed: Option<&'a Combination>,
    pub prober: &'a Prober<'engine>,
}

impl<'a, 'engine> Contrast<'a, 'engine> {
    /// There is none for the best move.
    pub fn new(facts: &'a MoveFacts, prober: &'a Prober<'engine>) -> Option<Self> {
        let findings = facts.findings;
        Some(Self {
            findings,
            history: findings.history,
            played: &findings.played,
            better: findings.better()?,
            loss: facts.loss.as_ref(),
            missed: facts.missed.as_ref(),
            prober,
        })
    }

    pub fn stakes(&self) -> Stakes {
        Stakes::of(self.played, self.better)
    }

    pub fn position(&self) -> &Position {
        self.played.start()
    }

    pub fn mover(&self) -> Color {
        self.position().turn()
    }

    /// How much worse the move is than the better one, in centipawns.
    pub fn gap(&self) -> i32 {
        self.better.score() - self.played.score()
    }

    /// The game, and then `moves`, if they are legal.
    pub fn history_after(&self, moves: &[Move]) -> Option<Vec<Position>> {
        let mut history = self.history.to_vec();
        for mv in moves {
            let last = history.last().filter(|last| last.legal_moves().contains(mv))?;
            history.push(last.after(*mv));
        }
        Some(history)
    }

    /// What comes of playing `moves` from the position, by a small search. The line begins with
    /// them, so its score is the mover's. There is none if one of them is illegal.
    pub fn what_if(&self, moves: &[Move]) -> Option<Line> {
        let (last, earlier) = moves.split_last()?;
        let history = self.history_after(earlier)?;
        let line = self.prober.best_among(&history, &[*last])?;
        let steps = history[self.history.len() - 1..].iter().zip(earlier).rev();
        Some(steps.fold(line, |line, (before, &mv)| line.preceded_by(before, mv)))
    }
}
