//! What comes of a move: what it wins, loses or threatens, and what it does on the board.

use kibitzer_engine::ExactResult;

use super::book::book;
use super::combination::{Combination, combination};
use super::gist::{Gist, gist};
use super::merits::Subject;
use super::prober::Prober;
use super::weaknesses::weaknesses;
use super::{Findings, Threat};
use crate::facts::{Book, Merit, Weakness};
use crate::judgement::Judgement;
use crate::line::last_capture;

pub struct MoveFacts<'a> {
    pub findings: &'a Findings<'a>,
    pub judgement: Judgement,
    pub gain: Option<Combination>,
    /// What the opponent wins, counted from its reply on if `is_after_trade`.
    pub loss: Option<Combination>,
    pub is_after_trade: bool,
    /// What the better move wins.
    pub missed: Option<Combination>,
    pub threat: Option<&'a Threat>,
    /// The weightiest first.
    pub merits: Vec<Merit>,
    pub weaknesses: Vec<Weakness>,
    pub gist: Option<Gist>,
    pub better_gist: Option<Gist>,
    /// The opening before the move.
    pub earlier_book: Option<Book>,
    /// The opponent's result after the move, where tables have it.
    pub exact: Option<ExactResult>,
}

impl<'a> MoveFacts<'a> {
    pub fn of(findings: &'a Findings<'a>, prober: &Prober) -> Self {
        let Findings { history, ref played, .. } = *findings;
        let (step, gain) = (played.first(), combination(history, played));
        let subject = Subject::first(played, last_capture(history).map(|(_, square)| square));
        let is_recapture = subject.last_capture.is_some_and(|square| step.takes_on(square));
        let is_after_trade = is_recapture && !subject.is_taken();
        let loss = Combination::against(played, is_after_trade.into()).filter(|_| gain.is_none());
        let is_made = |threat: &&Threat| findings.ending().is_none() && threat.is_made_by(played);
        Self {
            findings,
            judgement: findings.judgement(),
            gain,
            loss,
            is_after_trade,
            missed: findings.better().and_then(|better| combination(history, better)),
            threat: findings.made.as_ref().filter(is_made),
            merits: subject.merits(),
            weaknesses: weaknesses(&subject),
            gist: gist(history, played),
            better_gist: findings.better().and_then(|better| gist(history, better)),
            earlier_book: book(history),
            exact: prober.exact(step.after),
        }
    }

    /// How much of the line its gain or its loss takes.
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
}
