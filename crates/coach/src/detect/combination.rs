//! What a line wins for one side, and how.

use kibitzer_rules::{Outcome, Position};

use super::merits::Subject;
use super::motifs::Moment;
use super::payoff::{Payoff, Prize};
use crate::board::PlacedPiece;
use crate::facts::{Fact, Merit, Motif, Win};
use crate::line::{Line, last_capture};

/// A motif, and the move of a line that uses it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tactic {
    pub motif: Motif,
    pub ply: usize,
    /// Where it has landed.
    pub mover: PlacedPiece,
}

#[derive(Clone, Debug)]
pub struct Combination {
    pub payoff: Payoff,
    /// In the order of the line. Each kind stands once.
    pub tactics: Vec<Tactic>,
    /// The place in the line of the winner's first move.
    first_ply: usize,
    /// What that move does, for where it uses no motif.
    lead_in: Option<Merit>,
}

/// What a line wins for the side that begins it. A capture that it merely answers is no win.
pub fn combination(history: &[Position], line: &Line) -> Option<Combination> {
    let winner = line.start().turn();
    if Outcome::on_the_board(&line.positions[..2]).is_some_and(|it| it.result.winner().is_none()) {
        return None;
    }
    let takes_back = |&(_, square): &(_, _)| {
        line.steps().take(3).any(|step| step.color() == winner && step.takes_on(square))
    };
    let earlier = last_capture(history).filter(takes_back).map(|(earlier, _)| earlier);
    Some(Combination::new(line, Payoff::of(line, winner, earlier)?))
}

impl Combination {
    pub fn new(line: &Line, payoff: Payoff) -> Self {
        let winner = payoff.winner;
        let mut tactics = Vec::<Tactic>::new();
        let steps = line.steps().enumerate().take(payoff.plies);
        for (ply, step) in steps.filter(|(_, step)| step.color() == winner) {
            for motif in (Moment { line, ply, step, payoff: &payoff }).motifs() {
                if tactics.iter().all(|known| known.motif.kind() != motif.kind()) {
                    tactics.push(Tactic { motif, ply, mover: step.mover() });
                }
            }
        }
        let first_ply = usize::from(line.start().turn() != winner);
        let first =
            if first_ply == 0 { Some(Subject::first(line, None)) } else { Subject::later(line, 1) };
        let lead_in = first.filter(|_| !payoff.is_mate()).and_then(|subject| {
            let merit = subject.merits().into_iter().take(2).find(Merit::can_begin_a_win)?;
            (subject.ply + merit.plies() < payoff.plies).then_some(merit)
        });
        Self { payoff, tactics, first_ply, lead_in }
    }

    /// The motif of the winner's first move that says most. A plain mate speaks for itself.
    pub fn first_tactic(&self) -> Option<&Tactic> {
        let is_telling = |it: &&Tactic| match it.motif {
            Motif::Mate { .. } => false,
            Motif::BackRankMate { .. } => true,
            _ => self.payoff.prize != Prize::Mate(1),
        };
        self.tactics.iter().filter(is_telling).find(|tactic| tactic.ply == self.first_ply)
    }

    /// What the winner's first move does, and what comes of it.
    pub fn win(&self) -> Win {
        let motif = self.first_tactic().map(|tactic| &tactic.motif);
        let outright = match (motif, &self.payoff.prize) {
            (Some(Motif::HangingPiece { piece }), Prize::Material(haul)) => {
                haul.is_just(piece.role)
            }
            (Some(Motif::Promotion { .. }), _) => self.payoff.plies == self.first_ply + 1,
            _ => false,
        };
        let means = motif.cloned().map(Fact::Motif).or(self.lead_in.clone().map(Fact::Merit));
        self.payoff.win_by(means, outright)
    }
}
