//! What to tell a learner of how people play the position.

use super::point::{Frame, Point};
use super::reasons::Reasons;
use crate::detect::grounds::Grounds;
use crate::detect::habits::{Habits, LEAST_TEMPTING, STRONGER_BY};
use crate::detect::move_facts::MoveFacts;
use crate::facts::{Cause, Habit, Share, Topic};
use crate::judgement::Judgement;
use crate::line::Line;

/// How much of a recommended move's line is shown.
const SHOWN_PLIES: usize = 6;

/// Those whose habits are told.
#[derive(Clone, Copy, Debug)]
pub struct Peers {
    pub rating: u16,
    /// Whether that is the rating of the learner who asks.
    pub is_learners: bool,
}

impl Peers {
    fn share(self, part: f64) -> Share {
        let Self { rating, is_learners } = self;
        Share { per_mille: (1000.0 * part).round() as u16, rating, is_learners }
    }

    fn stronger(self) -> Self {
        Self { rating: self.rating + STRONGER_BY, is_learners: false }
    }
}

/// How common the findings' move is, and what is recommended in its place.
pub fn about_the_move(habits: &Habits, easier: Option<&Line>, peers: Peers) -> Vec<Point> {
    let (findings, judgement) = (habits.findings, habits.findings.judgement());
    if judgement == Judgement::Forced {
        return Vec::new();
    }
    let mut points = vec![frequency(habits, &findings.played, peers)];
    if judgement.is_fault() {
        points
            .push(Point::new(Habit::AvoidedBy { share: peers.stronger().share(habits.avoided()) }));
    }
    let instead = match easier {
        Some(line) if line.moves[0] == findings.played.moves[0] => None,
        Some(line) => {
            let (best, share) = (findings.best().first().into(), peers.share(habits.share(line)));
            let fact = Habit::EasierMove { r#move: line.first().into(), best, share };
            Some(Point::new(fact).along(line, 0, SHOWN_PLIES))
        }
        None => judgement.is_fault().then(|| frequency(habits, findings.best(), peers)),
    };
    points.extend(instead.map(|it| it.about(Topic::BetterMove)));
    points
}

/// How hard the move of a hint is, without giving it away.
pub fn difficulty(habits: &Habits, line: &Line, peers: Peers) -> Point {
    Point::new(frequency(habits, line, peers).fact).framed(Frame::Hinted)
}

fn frequency(habits: &Habits, line: &Line, peers: Peers) -> Point {
    let (r#move, share) = (line.first().into(), peers.share(habits.share(line)));
    let is_best = line.moves[0] == habits.findings.best().moves[0];
    let fact = match is_best && habits.is_only_good_move(line) {
        true => Habit::FoundBy { r#move, share },
        false => Habit::PlayedBy { r#move, share },
    };
    Point::new(fact).along(line, 0, 1)
}

/// The warning of a natural move, and its refutation. A move that only misses something better is
/// no pitfall, and a warning of it would give the better move away.
pub fn pitfall(habits: &Habits, facts: &MoveFacts, grounds: Grounds, peers: Peers) -> Vec<Point> {
    let line = &facts.findings.played;
    let Reasons { cause, mut ordered, summarised, .. } = Reasons::of(facts, grounds);
    ordered.truncate(summarised);
    let is_punished = facts.loss.is_some() || line.first().victim().is_some();
    let is_refuted = ordered.iter().all(|it| it.topic == Topic::Refutation);
    if !is_punished || !is_refuted || cause.is_none_or(|it| it == Cause::Unexplained) {
        return Vec::new();
    }
    let (r#move, part) = (line.first().into(), habits.share(line));
    let fact = match line.first().victim() {
        Some(_) => {
            let share = (part >= LEAST_TEMPTING).then(|| peers.share(part));
            Habit::TemptingCapture { r#move, share }
        }
        None => Habit::CommonTrap { r#move, share: peers.share(part) },
    };
    [Point::new(fact).along(line, 0, 1)].into_iter().chain(ordered).collect()
}
