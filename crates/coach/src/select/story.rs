//! What comes of a move: what it wins, loses or threatens. The choice of reasons starts from this.

use super::point::Point;
use crate::detect::combination::{Combination, combination};
use crate::detect::merits::Subject;
use crate::detect::{Findings, Threat};
use crate::facts::Fact;
use crate::judgement::Judgement;
use crate::line::last_capture;

/// With winning chances this far from even, one side is better.
pub const SLIGHT_EDGE: f64 = 7.0;

pub struct Story<'a> {
    pub findings: &'a Findings<'a>,
    pub judgement: Judgement,
    pub gain: Option<Combination>,
    /// What the opponent wins, counted from its reply on if `is_after_trade`.
    pub loss: Option<Combination>,
    pub is_after_trade: bool,
    pub threat: Option<&'a Threat>,
}

impl<'a> Story<'a> {
    pub fn new(findings: &'a Findings<'a>) -> Self {
        let Findings { history, ref played, .. } = *findings;
        let (step, gain) = (played.first(), combination(history, played));
        let is_recapture = last_capture(history).is_some_and(|(_, square)| step.takes_on(square));
        let is_after_trade = is_recapture && !Subject::first(played, None).is_taken();
        let loss = Combination::against(played, is_after_trade.into()).filter(|_| gain.is_none());
        let is_made = |threat: &&Threat| findings.ending().is_none() && threat.is_made_by(played);
        let threat = findings.made.as_ref().filter(is_made);
        Self { findings, judgement: findings.judgement(), gain, loss, is_after_trade, threat }
    }

    /// How much of the line the story needs.
    pub fn plies(&self) -> usize {
        self.gain.as_ref().or(self.loss.as_ref()).map_or(0, |it| it.payoff.plies)
    }

    /// Beside such a gain, nothing positional matters.
    pub fn wins_a_piece(&self) -> bool {
        self.gain.as_ref().is_some_and(|gain| gain.payoff.points() > 1)
    }

    pub fn is_mating(&self) -> bool {
        self.gain.as_ref().is_some_and(|gain| gain.payoff.is_mate())
    }

    /// Whether it is a fault, is mated, or throws material away in a game that is decided anyway.
    pub fn is_refuted(&self) -> bool {
        let is_needless =
            self.findings.better().is_some_and(|it| it.is_clearly_above(&self.findings.played));
        self.judgement.is_fault()
            || self.loss.as_ref().is_some_and(|loss| loss.payoff.is_mate() || is_needless)
                && !self.findings.is_theory()
    }

    pub fn better_wins(&self) -> Option<Combination> {
        combination(self.findings.history, self.findings.better()?)
    }

    /// A point about the move itself, which `plies` of its line show.
    pub fn point(&self, fact: impl Into<Fact>, plies: usize) -> Point {
        Point::new(fact).along(&self.findings.played, 0, plies)
    }
}
