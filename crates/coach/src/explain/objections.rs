//! What a move costs, and what was better.

use super::story::{Point, SLIGHT_EDGE, Story, combination, gist};
use crate::board::{exchange, lead};
use crate::judgement::winning_chances;
use crate::merits::Subject;
use crate::payoff::{Payoff, Prize};
use crate::statement::{Phrase, Statement, Topic};
use crate::tactics::Combination;

/// A sacrifice is sound if no other move is better by this much.
const CLOSE_CP: i32 = 50;
/// Material that is back after this many plies was only lent.
const REGAINING_PLIES: usize = 9;
/// How much of a line is shown that wins nothing.
const QUIET_PLIES: usize = 6;

impl Story<'_> {
    /// Whether what the move loses outweighs what it misses.
    pub(super) fn is_punished(&self) -> bool {
        let missed = self.better_wins().map_or(0, |gain| gain.payoff.points());
        self.loss.as_ref().is_some_and(|loss| loss.payoff.points() >= missed)
    }

    pub(super) fn better_wins(&self) -> Option<Combination> {
        combination(self.findings.history, self.findings.better()?)
    }

    /// What the opponent gets: the refutation of a fault, or the price of a sound move.
    pub(super) fn cost(&self) -> Option<Point> {
        let played = &self.findings.played;
        let (step, reply) = (played.first(), played.step(1)?);
        let (san, answer) = (step.san(), reply.san());
        let is_fault = self.is_refuted();
        let (phrase, plies) = match &self.loss {
            Some(loss) if !is_fault => return self.price(&loss.payoff),
            Some(loss) => (loss.phrase(usize::from(!self.is_after_trade)), self.plies()),
            None if is_fault => {
                let merit = Subject::later(played, 1)?.merits().into_iter().next()?;
                (merit.phrase(reply), QUIET_PLIES.max(1 + merit.plies()))
            }
            None => return None,
        };
        let text = match &self.loss {
            Some(loss)
                if reply.after.is_checkmate()
                    && loss.device_at(usize::from(!self.is_after_trade)).is_none() =>
            {
                format!("{san} allows {answer}.")
            }
            Some(_) if self.is_after_trade => {
                format!("{san} takes back, but then {answer} {}.", phrase.clause)
            }
            Some(_) => format!("{san} allows {answer}, which {}.", phrase.clause),
            None => format!("{san} is met by {answer}, which {}.", phrase.clause),
        };
        let reason = Statement::new(Topic::Refutation, text).along(played, 1, plies);
        let phrase = Phrase { symbol: format!("{answer}: {}", phrase.symbol), ..phrase };
        Some(Point { reason: reason.showing(&phrase), phrase })
    }

    fn price(&self, payoff: &Payoff) -> Option<Point> {
        let (played, step) = (&self.findings.played, self.findings.played.first());
        let Prize::Material(haul) = &payoff.prize else { return None };
        let last = &played.positions[played.moves.len().min(REGAINING_PLIES)];
        if lead(last, step.color()) >= lead(step.before, step.color()) {
            return None;
        }
        let is_offered =
            exchange(step.before, step.mv) < 0 && Subject::first(played, None).is_taken();
        let is_sound =
            self.findings.better().is_none_or(|it| it.score() < played.score() + CLOSE_CP)
                && winning_chances(played.eval, step.color()) >= 50.0 - SLIGHT_EDGE;
        let text = match (is_offered && is_sound, self.is_after_trade) {
            (_, true) => return None,
            (true, _) => format!(
                "{} sacrifices {haul}, and the search finds enough play for it.",
                step.san()
            ),
            (false, _) if haul.points() > 1 || payoff.plies <= 2 => {
                format!("With best play after it, {} still wins {haul}.", !step.color())
            }
            (false, _) => return None,
        };
        let reason = Statement::new(Topic::Sacrifice, text).along(played, 0, payoff.plies);
        let phrase = Phrase::new(Topic::Sacrifice, "", format!("give(−{})", haul.points()));
        Some(Point { reason: reason.marking([played.moves[payoff.plies - 1].landing()]), phrase })
    }

    pub(super) fn better_move(&self) -> Option<Point> {
        let (history, better) = (self.findings.history, self.findings.better()?);
        let (san, instead) = (better.first().san(), self.findings.played.first().san());
        let gained = self.gain.as_ref().map_or(0, |gain| gain.payoff.points());
        let is_missed = self.judgement.is_fault()
            && self.better_wins().is_some_and(|gain| gain.payoff.points() > gained);
        let own = gist(history, &self.findings.played).map(|(phrase, _)| phrase.clause);
        let (phrase, plies) =
            gist(history, better).filter(|(it, _)| Some(&it.clause) != own.as_ref()).unzip();
        let subject = match self.judgement.is_fault() {
            true => format!("{san} was better"),
            false => format!("The search prefers {san}"),
        };
        let text = match &phrase {
            Some(_) if better.first().after.is_checkmate() => format!("{instead} misses {san}."),
            Some(phrase) if is_missed => {
                format!("{instead} misses {san}, which {}.", phrase.clause)
            }
            Some(phrase) => format!("{subject}: it {}.", phrase.clause),
            None => format!("{subject}."),
        };
        let shown = plies
            .filter(|&plies| plies > QUIET_PLIES || self.better_wins().is_some())
            .unwrap_or(QUIET_PLIES);
        let reason = Statement::new(Topic::BetterMove, text).along(better, 0, shown);
        let reason = phrase.iter().fold(reason.marking([better.first().to()]), Statement::showing);
        Some(Point { reason, phrase: Phrase::new(Topic::BetterMove, "", format!("prefer({san})")) })
    }
}
