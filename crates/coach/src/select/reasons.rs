//! Choosing what to say about a move, and in which order.

use kibitzer_engine::{Eval, ExactResult};

use super::book::tell_book;
use super::endings::{EndingPoints, change, lead_with, quicker_mate};
use super::fault::Diagnosis;
use super::merits::merits;
use super::objections::{better_move, cost};
use super::point::{Frame, Point};
use super::tactics::{TacticPoints, sequels};
use crate::detect::endings::Technique;
use crate::detect::grounds::Grounds;
use crate::detect::ideas::Ideas;
use crate::detect::motifs::Tactic;
use crate::detect::move_facts::MoveFacts;
use crate::facts::{Appraisal, Cause, Fact, OnlyMove, Results, Standing, Topic, Weakness};
use crate::judgement::{Judgement, winning_chances};

const MOST_WEAKNESSES: usize = 2;
/// With winning chances this far from even, one side is better, or winning.
const SLIGHT_EDGE: f64 = 7.0;
const WINNING_EDGE: f64 = 27.0;

/// The points of an explanation.
pub struct Reasons {
    /// Of a fault.
    pub cause: Option<Cause>,
    /// All of them, the weightiest first. There is at least one.
    pub ordered: Vec<Point>,
    /// How many of them the summary tells.
    pub summarised: usize,
    /// What else a fault does and gives up, which is not why it is one.
    pub asides: Vec<Point>,
    /// The steps of the argument, which are among the above.
    pub merits: Vec<Point>,
    pub weaknesses: Vec<Point>,
    pub cost: Option<Point>,
    pub better: Option<Point>,
    /// The motifs of the move that are not those of its gain.
    pub tactics: Vec<Tactic>,
}

impl Reasons {
    pub fn of(facts: &MoveFacts, grounds: Grounds) -> Self {
        match grounds {
            Grounds::Against { reasons, change } => {
                Self::against(facts, Diagnosis::of(facts, reasons), change)
            }
            Grounds::For { ideas, technique } => Self::for_a_sound_move(facts, *ideas, technique),
        }
    }

    fn against(facts: &MoveFacts, diagnosis: Diagnosis, results: Option<Results>) -> Self {
        let (summarised, Diagnosis { cause, points }) = (diagnosis.summarised(), diagnosis);
        let is_over = facts.findings.ending().is_some();
        let flaws = if is_over { Vec::new() } else { flaws(facts) };
        let mut asides = [in_a_row(facts, merits(facts)), flaws].concat();
        asides.retain(|aside| points.iter().all(|point| point.fact != aside.fact));
        let (better, own): (Vec<_>, Vec<_>) =
            points.iter().cloned().partition(|it| it.topic == Topic::BetterMove);
        let (errors, replies): (Vec<_>, Vec<_>) =
            own.into_iter().partition(|it| it.excerpt.as_ref().is_some_and(|it| it.ply == 0));
        let (mut ordered, change) = (points, results.map(|it| change(facts, it)));
        let leads = change.as_ref().is_some_and(|it| lead_with(it, &mut ordered));
        let last = change.or_else(|| (!is_over).then(|| verdict(facts)));
        ordered.extend(last.filter(|_| !leads));
        Self {
            cause,
            ordered,
            summarised: if leads { 2 } else { summarised },
            asides,
            merits: errors,
            weaknesses: Vec::new(),
            cost: replies.into_iter().next(),
            better: better.into_iter().next(),
            tactics: Vec::new(),
        }
    }

    fn for_a_sound_move(facts: &MoveFacts, mut ideas: Ideas, technique: Technique) -> Self {
        let is_over = facts.findings.ending().is_some();
        let (merits, cost, better) = (
            in_a_row(facts, merits(facts)),
            cost(facts),
            quicker_mate(facts).or_else(|| better_move(facts)),
        );
        let (gambit, ideas) = (ideas.gambit.take(), TacticPoints::of(facts, ideas));
        let cost = cost.filter(|_| !ideas.has_sacrifice() && !facts.findings.is_theory());
        let better = better.filter(|_| !facts.findings.is_theory());

        let is_mated = facts.loss.as_ref().is_some_and(|it| it.payoff.is_mate());
        let is_decided = facts.is_mating() || is_mated || facts.exact.is_some();
        let weaknesses = if is_over || is_decided { Vec::new() } else { flaws(facts) };

        let mut pros = merits.clone();
        pros.retain(|point| !ideas.covers(point));
        let after_first = pros.len().min(1);
        let later = ideas.further.into_iter().chain(sequels(facts, facts.gain.as_ref(), 0));
        pros.splice(after_first..after_first, later);
        let leads_with_idea = !ideas.leading.is_empty();
        if let Some(next) = pros.first_mut().filter(|_| leads_with_idea && facts.gain.is_some()) {
            next.frame = Frame::Continued;
        }
        pros.splice(0..0, ideas.leading);
        let technique = EndingPoints::of(facts, technique);
        let leads_with_idea = leads_with_idea || !technique.leading.is_empty();
        let pros = technique.around(pros);
        let punishment = sequels(facts, facts.loss.as_ref().filter(|_| cost.is_some()), 1);
        let cons = Vec::from_iter(cost.clone().into_iter().chain(punishment));
        let (flaws, instead) = (weaknesses.clone(), Vec::from_iter(better.clone()));
        let verdict = Vec::from_iter((!is_over).then(|| verdict(facts)));

        let leads_with_merits = !facts.is_refuted() || is_over || leads_with_idea;
        let parts = if leads_with_merits && pros.is_empty() {
            [verdict, cons, flaws, instead, pros]
        } else if leads_with_merits {
            [pros, cons, flaws, instead, verdict]
        } else {
            [cons, instead, flaws, pros, verdict]
        };
        let is_short = |it: &Point| matches!(&it.fact, Fact::Merit(it) if !it.has_aside());
        let is_pair =
            leads_with_merits && !leads_with_idea && merits.len() > 1 && is_short(&merits[0]);
        let mut ordered = parts.concat();
        let leads_with_book = tell_book(facts, gambit, &mut ordered);
        let summarised = ordered.len().min(1 + usize::from(is_pair || leads_with_book));
        Self {
            cause: None,
            ordered,
            summarised,
            asides: Vec::new(),
            merits,
            weaknesses,
            cost,
            better,
            tactics: ideas.tactics,
        }
    }
}

/// Only the first of them names the move, unless the moves of a win come between.
fn in_a_row(facts: &MoveFacts, mut points: Vec<Point>) -> Vec<Point> {
    for point in points.iter_mut().skip(1).filter(|_| facts.gain.is_none()) {
        point.frame = Frame::Continued;
    }
    points
}

fn flaws(facts: &MoveFacts) -> Vec<Point> {
    let played = &facts.findings.played;
    let is_sharp = facts.gain.iter().chain(&facts.loss).any(|it| it.payoff.points() > 1);
    // Beside a piece won or lost, a loose pawn matters only if it is taken.
    let matters = |weakness: &Weakness| match weakness {
        Weakness::LoosePiece { piece, .. } if is_sharp => {
            played.steps().take(4).any(|step| step.takes_on(piece.square))
        }
        _ => !facts.wins_a_piece(),
    };
    let chosen = facts.weaknesses.iter().filter(|it| matters(it)).take(MOST_WEAKNESSES).cloned();
    in_a_row(facts, chosen.map(|weakness| facts.point(weakness, 2)).collect())
}

fn verdict(facts: &MoveFacts) -> Point {
    let (eval, step) = (facts.findings.played.eval, facts.findings.played.first());
    let edge = winning_chances(eval, step.color()) - 50.0;
    let leader = if edge > 0.0 { step.color() } else { !step.color() };
    let (state, color) = match eval {
        Eval::Mate { winner, .. } => (Standing::Mating, Some(winner)),
        _ if facts.exact == Some(ExactResult::Draw) => (Standing::Drawn, None),
        _ if edge.abs() < SLIGHT_EDGE => (Standing::Level, None),
        _ if edge.abs() < WINNING_EDGE => (Standing::Better, Some(leader)),
        _ => (Standing::Winning, Some(leader)),
    };
    let only = match facts.judgement {
        Judgement::Forced => Some(OnlyMove::Legal),
        Judgement::Great => Some(OnlyMove::Good),
        _ => None,
    };
    let fact = Appraisal::Standing { r#move: step.into(), only, state, color };
    facts.point(fact, 6).marking([step.to()])
}
