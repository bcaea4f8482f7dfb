//! What a line wins for one side, and how.

use kibitzer_rules::{Outcome, Position};

use super::merits::Subject;
use super::motifs::{Span, Tactic, tactics};
use super::payoff::{Payoff, Prize};
use crate::facts::{Fact, Merit, Motif, Win};
use crate::line::{Line, last_capture};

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
    Some(Combination::new(history.iter().nth_back(1), line, Payoff::of(line, winner, earlier)?))
}

impl Combination {
    /// `earlier` is the position before the move that the line answers.
    pub fn new(earlier: Option<&Position>, line: &Line, payoff: Payoff) -> Self {
        let winner = payoff.winner;
        let tactics = tactics(earlier, line, Span::of(&payoff));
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
            _ if it.is_incidental || it.plies > self.payoff.plies => false,
            ref motif if motif.kind().is_mate() => true,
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
