//! Choosing what to say about a move, and in which order.

use kibitzer_engine::{Eval, ExactResult};

use super::book::tell_book;
use super::endings::{Technique, change, lead_with, quicker_mate};
use super::fault::Diagnosis;
use super::merits::merits;
use super::objections::{better_move, cost};
use super::point::{Frame, Point};
use super::story::{SLIGHT_EDGE, Story};
use super::tactics::{Ideas, sequels};
use crate::detect::merits::Subject;
use crate::detect::motifs::Tactic;
use crate::detect::prober::Prober;
use crate::detect::weaknesses::weaknesses;
use crate::facts::{Appraisal, Cause, Fact, OnlyMove, Standing, Topic, Weakness};
use crate::judgement::{Judgement, winning_chances};
use crate::line::last_capture;

const MOST_WEAKNESSES: usize = 2;
/// With winning chances this far from even, one side is winning.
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
    pub fn of(story: &Story, prober: &Prober) -> Self {
        match Diagnosis::of(story, prober) {
            Some(diagnosis) => Self::against(story, diagnosis, prober),
            None => Self::for_a_sound_move(story, prober),
        }
    }

    fn against(story: &Story, diagnosis: Diagnosis, prober: &Prober) -> Self {
        let (summarised, Diagnosis { cause, points }) = (diagnosis.summarised(), diagnosis);
        let is_over = story.findings.ending().is_some();
        let flaws = if is_over { Vec::new() } else { flaws(story) };
        let mut asides = [in_a_row(story, merits(story)), flaws].concat();
        asides.retain(|aside| points.iter().all(|point| point.fact != aside.fact));
        let (better, own): (Vec<_>, Vec<_>) =
            points.iter().cloned().partition(|it| it.topic == Topic::BetterMove);
        let (errors, replies): (Vec<_>, Vec<_>) =
            own.into_iter().partition(|it| it.excerpt.as_ref().is_some_and(|it| it.ply == 0));
        let (mut ordered, change) = (points, change(story, prober));
        let leads = change.as_ref().is_some_and(|it| lead_with(it, &mut ordered));
        let last = change.or_else(|| (!is_over).then(|| verdict(story, prober)));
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

    fn for_a_sound_move(story: &Story, prober: &Prober) -> Self {
        let is_over = story.findings.ending().is_some();
        let (merits, cost, better) = (
            in_a_row(story, merits(story)),
            cost(story),
            quicker_mate(story).or_else(|| better_move(story)),
        );
        let ideas = Ideas::of(story, prober);
        let cost = cost.filter(|_| !ideas.has_sacrifice() && !story.findings.is_theory());
        let better = better.filter(|_| !story.findings.is_theory());

        let is_decided =
            story.is_mating() || prober.exact(story.findings.played.first().after).is_some();
        let weaknesses = if is_over || is_decided { Vec::new() } else { flaws(story) };

        let mut pros = merits.clone();
        pros.retain(|point| !ideas.covers(point));
        let after_first = pros.len().min(1);
        let later = ideas.further.into_iter().chain(sequels(story, story.gain.as_ref(), 0));
        pros.splice(after_first..after_first, later);
        let leads_with_idea = !ideas.leading.is_empty();
        if let Some(next) = pros.first_mut().filter(|_| leads_with_idea && story.gain.is_some()) {
            next.frame = Frame::Continued;
        }
        pros.splice(0..0, ideas.leading);
        let technique = Technique::of(story, prober);
        let leads_with_idea = leads_with_idea || !technique.leading.is_empty();
        let pros = technique.around(pros);
        let punishment = sequels(story, story.loss.as_ref().filter(|_| cost.is_some()), 1);
        let cons = Vec::from_iter(cost.clone().into_iter().chain(punishment));
        let (flaws, instead) = (weaknesses.clone(), Vec::from_iter(better.clone()));
        let verdict = Vec::from_iter((!is_over).then(|| verdict(story, prober)));

        let leads_with_merits = !story.is_refuted() || is_over || leads_with_idea;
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
        let leads_with_book = tell_book(story, &mut ordered);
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
fn in_a_row(story: &Story, mut points: Vec<Point>) -> Vec<Point> {
    for point in points.iter_mut().skip(1).filter(|_| story.gain.is_none()) {
        point.frame = Frame::Continued;
    }
    points
}

fn flaws(story: &Story) -> Vec<Point> {
    let played = &story.findings.played;
    let is_sharp = story.gain.iter().chain(&story.loss).any(|it| it.payoff.points() > 1);
    // Beside a piece won or lost, a loose pawn matters only if it is taken.
    let matters = |weakness: &Weakness| match weakness {
        Weakness::LoosePiece { piece, .. } if is_sharp => {
            played.steps().take(4).any(|step| step.takes_on(piece.square))
        }
        _ => !story.wins_a_piece(),
    };
    let chosen =
        weaknesses(&Subject::first(played, last_capture(story.findings.history).map(|it| it.1)))
            .into_iter()
            .filter(matters)
            .take(MOST_WEAKNESSES);
    in_a_row(story, chosen.map(|weakness| story.point(weakness, 2)).collect())
}

fn verdict(story: &Story, prober: &Prober) -> Point {
    let (eval, step) = (story.findings.played.eval, story.findings.played.first());
    let edge = winning_chances(eval, step.color()) - 50.0;
    let leader = if edge > 0.0 { step.color() } else { !step.color() };
    let (state, color) = match eval {
        Eval::Mate { winner, .. } => (Standing::Mating, Some(winner)),
        _ if prober.exact(step.after) == Some(ExactResult::Draw) => (Standing::Drawn, None),
        _ if edge.abs() < SLIGHT_EDGE => (Standing::Level, None),
        _ if edge.abs() < WINNING_EDGE => (Standing::Better, Some(leader)),
        _ => (Standing::Winning, Some(leader)),
    };
    let only = match story.judgement {
        Judgement::Forced => Some(OnlyMove::Legal),
        Judgement::Great => Some(OnlyMove::Good),
        _ => None,
    };
    let fact = Appraisal::Standing { r#move: step.into(), only, state, color };
    story.point(fact, 6).marking([step.to()])
}
