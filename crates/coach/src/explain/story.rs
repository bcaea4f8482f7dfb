//! Choosing what to say about a move, and in which order.

use kibitzer_engine::Eval;
use kibitzer_rules::{Outcome, Position};

use super::logic::logic;
use super::points::is_made_by;
use super::{Findings, last_capture};
use crate::judgement::{Judgement, winning_chances};
use crate::line::Line;
use crate::merits::Subject;
use crate::payoff::Payoff;
use crate::probe::Menace;
use crate::statement::{Phrase, Statement, Topic};
use crate::tactics::{Combination, Device, Motif};
use crate::weaknesses::{Weakness, weaknesses};
use crate::words::both;

const MOST_WEAKNESSES: usize = 2;
const MOST_LATER_DEVICES: usize = 2;
/// With winning chances this far from even, one side is better; and this far, it is winning.
pub const SLIGHT_EDGE: f64 = 7.0;
const WINNING_EDGE: f64 = 27.0;

pub struct Story<'a> {
    pub findings: &'a Findings<'a>,
    pub judgement: Judgement,
    pub gain: Option<Combination>,
    /// What the opponent wins, in the line from its reply on if `is_after_trade`.
    pub loss: Option<Combination>,
    pub is_after_trade: bool,
    pub threat: Option<&'a Menace>,
}

/// Something that the move itself does.
pub struct Point {
    pub phrase: Phrase,
    /// Without its text.
    pub reason: Statement,
}

/// What a line wins for the side that begins it, and how. A capture that it merely answers is no win.
pub fn combination(history: &[Position], line: &Line) -> Option<Combination> {
    let winner = line.start().turn();
    if Outcome::on_the_board(&line.positions[..2]).is_some_and(|it| it.result.winner().is_none()) {
        return None;
    }
    let takes_back = |&(_, square): &(_, _)| {
        line.steps().take(3).any(|step| step.color() == winner && step.takes_on(square))
    };
    let earlier = last_capture(history).filter(takes_back).map(|(earlier, _)| earlier);
    Some(Combination::new(line, winner, Payoff::of(line, winner, earlier)?))
}

/// The main thing that a line's first move does, and how many plies show it.
pub fn gist(history: &[Position], line: &Line) -> Option<(Phrase, usize)> {
    if let Some(combination) = combination(history, line) {
        return Some((combination.phrase(0), combination.payoff.plies));
    }
    let subject = Subject::first(line, last_capture(history).map(|(_, square)| square));
    subject.merits().first().map(|merit| (merit.phrase(subject.step), merit.plies()))
}

impl<'a> Story<'a> {
    pub fn new(findings: &'a Findings<'a>) -> Self {
        let Findings { history, ref played, .. } = *findings;
        let (step, gain) = (played.first(), combination(history, played));
        let is_recapture = last_capture(history).is_some_and(|(_, square)| step.takes_on(square));
        let is_after_trade = is_recapture && !Subject::first(played, None).is_taken();
        let line = if is_after_trade { played.reply() } else { Some(played.clone()) };
        let loss = line.filter(|_| gain.is_none()).and_then(|line| {
            Some(Combination::new(&line, !step.color(), Payoff::of(&line, !step.color(), None)?))
        });
        let threat = findings
            .made
            .as_ref()
            .filter(|menace| findings.ending().is_none() && is_made_by(played, menace));
        Self { findings, judgement: findings.judgement(), gain, loss, is_after_trade, threat }
    }

    /// How much of the line the story needs.
    pub fn plies(&self) -> usize {
        let lost = self.loss.as_ref().map(|it| it.payoff.plies + usize::from(self.is_after_trade));
        self.gain.as_ref().map(|it| it.payoff.plies).or(lost).unwrap_or(0)
    }

    pub fn motifs(&self) -> Vec<Motif> {
        self.gain.as_ref().map_or(Vec::new(), |gain| gain.motifs(0))
    }

    pub fn allows(&self) -> Vec<Motif> {
        self.loss.as_ref().map_or(Vec::new(), |loss| loss.motifs(self.is_after_trade.into()))
    }

    pub fn has_threat(&self) -> bool {
        self.threat.is_some()
    }

    /// The summary, the reasons and the logic.
    pub fn tell(&self) -> (String, Vec<Statement>, String) {
        let (played, step) = (&self.findings.played, self.findings.played.first());
        let is_over = self.findings.ending().is_some();
        let points = self.points();
        let flaws =
            weaknesses(played).into_iter().filter(|it| self.matters(it)).take(MOST_WEAKNESSES);
        let flaws = flaws.filter(|_| !is_over && !self.is_mating());
        let flaws = Vec::from_iter(flaws.map(|flaw| self.point(flaw.phrase(step), 2)));
        let (cost, better) = (self.cost(), self.better_move());

        let logic = logic(&points, &flaws, cost.as_ref(), better.as_ref());
        let pair = match &points[..] {
            [first, second, ..]
                if first.phrase.kind != Topic::Tactic && !first.phrase.clause.contains(',') =>
            {
                Some(format!(
                    "{} {}.",
                    step.san(),
                    both(&first.phrase.clause, &second.phrase.clause)
                ))
            }
            _ => None,
        };
        let [cost, better] = [cost, better].map(|it| it.map(|point| point.reason));
        let [mut merits, flaws] = [points, flaws].map(|points| self.sentences(points));
        let after_first = merits.len().min(1);
        merits.splice(after_first..after_first, self.sequels(self.gain.as_ref(), 0));
        let punishment = self.sequels(self.loss.as_ref().filter(|_| cost.is_some()), 1);
        let cost = Vec::from_iter(cost.into_iter().chain(punishment));
        let (better, verdict) =
            (Vec::from_iter(better), Vec::from_iter((!is_over).then(|| self.verdict())));

        let leads_with_merits = !self.is_refuted() || is_over;
        let parts = if leads_with_merits && merits.is_empty() {
            [verdict, cost, flaws, better, merits]
        } else if leads_with_merits {
            [merits, cost, flaws, better, verdict]
        } else if (self.is_punished() || self.is_unexplained()) && !cost.is_empty() {
            [cost, better, flaws, merits, verdict]
        } else {
            [better, cost, flaws, merits, verdict]
        };
        let reasons = parts.concat();
        let summary =
            pair.filter(|_| leads_with_merits).or(reasons.first().map(|it| it.text.clone()));
        (summary.unwrap_or_default(), reasons, logic)
    }

    /// Beside a piece won or lost, a loose pawn matters only if it is taken.
    fn matters(&self, weakness: &Weakness) -> bool {
        let Weakness::Loose { man, .. } = weakness else { return true };
        let is_sharp = self.gain.iter().chain(&self.loss).any(|it| it.payoff.points() > 1);
        !is_sharp || self.findings.played.steps().take(4).any(|step| step.takes_on(man.square))
    }

    /// Whether there is a better move, but nothing to say for it.
    fn is_unexplained(&self) -> bool {
        self.findings.better().is_some_and(|better| gist(self.findings.history, better).is_none())
    }

    pub(super) fn is_mating(&self) -> bool {
        self.gain.as_ref().is_some_and(|gain| gain.payoff.is_mate())
    }

    /// Whether it is a fault, is mated, or throws material away in a game that is decided anyway.
    pub(super) fn is_refuted(&self) -> bool {
        let is_needless =
            self.findings.better().is_some_and(|it| it.is_clearly_above(&self.findings.played));
        self.judgement.is_fault()
            || self.loss.as_ref().is_some_and(|loss| loss.payoff.is_mate() || is_needless)
    }

    pub(super) fn point(&self, phrase: Phrase, plies: usize) -> Point {
        let reason =
            Statement::new(phrase.kind, String::new()).along(&self.findings.played, 0, plies);
        Point { reason: reason.showing(&phrase), phrase }
    }

    fn sentences(&self, points: Vec<Point>) -> Vec<Statement> {
        let san = self.findings.played.first().san();
        let told = points.into_iter().enumerate().map(|(index, Point { phrase, reason })| {
            let subject = if index == 0 || self.gain.is_some() { &san } else { "It" };
            Statement { text: format!("{subject} {}.", phrase.clause), ..reason }
        });
        told.collect()
    }

    /// The devices that come after a combination's first move, which is at `first` in the line.
    fn sequels(&self, combination: Option<&Combination>, first: usize) -> Vec<Statement> {
        let Some(combination) = combination else { return Vec::new() };
        let (played, skipped) =
            (&self.findings.played, usize::from(first == 1 && self.is_after_trade));
        let told = combination.device_at(first - skipped);
        let others = combination.tactics.iter().filter(|&tactic| {
            let is_near = tactic.ply <= first + if combination.payoff.is_mate() { 2 } else { 4 };
            match tactic.device {
                Device::Mate(_) | Device::Hanging(_) => false,
                Device::BackRankMate(_) | Device::Promotion => Some(tactic) != told,
                _ => Some(tactic) != told && is_near,
            }
        });
        let kind = if first == 0 { Topic::Tactic } else { Topic::Refutation };
        let reasons = others.filter_map(|tactic| {
            let (ply, phrase) = (tactic.ply + skipped, tactic.phrase());
            let san = played.step(ply)?.san();
            let subject = if ply == first {
                format!("{san} also")
            } else {
                format!("Later in the line, {san}")
            };
            let reason = Statement::new(kind, format!("{subject} {}.", phrase.clause));
            Some(reason.along(played, ply, self.plies()).showing(&phrase))
        });
        let mut reasons = Vec::from_iter(reasons.take(MOST_LATER_DEVICES));
        if reasons.is_empty() && told.is_none() && !combination.payoff.is_mate() {
            reasons.extend(self.harvest(first, kind));
        }
        reasons
    }

    /// Where no device explains a win that begins at `first`: the capture that makes it.
    fn harvest(&self, first: usize, kind: Topic) -> Option<Statement> {
        let played = &self.findings.played;
        let own = played.steps().enumerate().take(self.plies()).skip(first).step_by(2);
        let (ply, step, victim) = own
            .filter_map(|(ply, it)| Some((ply, it, it.victim()?)))
            .min_by_key(|(.., victim)| -victim.worth())?;
        let text = format!("Later in the line, {} takes {victim}.", step.san());
        (ply > first).then(|| {
            Statement::new(kind, text).along(played, ply, self.plies()).marking([victim.square])
        })
    }

    fn verdict(&self) -> Statement {
        let (played, step) = (&self.findings.played, self.findings.played.first());
        let edge = winning_chances(played.eval, step.color()) - 50.0;
        let leader = if edge > 0.0 { step.color() } else { !step.color() };
        let state = match played.eval {
            Eval::Mate { winner, .. } => format!("{winner} has a forced mate"),
            _ if edge.abs() < SLIGHT_EDGE => "the position is about level".into(),
            _ if edge.abs() < WINNING_EDGE => format!("{leader} is better"),
            _ => format!("{leader} is winning"),
        };
        let lead_in = match self.judgement {
            Judgement::Forced => format!("{} is the only legal move, and", step.san()),
            Judgement::Great => format!("{} is the only good move, and", step.san()),
            _ => format!("After {},", step.san()),
        };
        Statement::new(Topic::Evaluation, format!("{lead_in} {state}."))
            .along(played, 0, 6)
            .marking([step.to()])
    }
}
