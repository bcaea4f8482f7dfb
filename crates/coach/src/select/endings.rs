//! What is told of an ending: the idea of a sound move, and the result that a fault changes.

use kibitzer_engine::Eval;

use super::point::{Frame, Point};
use crate::detect::endings::{DECISIVE_WEIGHT, Technique, men};
use crate::detect::move_facts::MoveFacts;
use crate::facts::{Endgame, Fact, Merit, Motif, Results, Theme, Topic, Win};
use crate::line::Line;

const SHOWN_PLIES: usize = 8;
/// With more men, an ending's idea is one merit among others.
const FEW_MEN: u32 = 7;

/// The points to tell before a sound move's other merits, and those to tell after them.
#[derive(Default)]
pub struct EndingPoints {
    pub leading: Vec<Point>,
    further: Vec<Point>,
}

impl EndingPoints {
    pub fn of(facts: &MoveFacts, technique: Technique) -> Self {
        let (played, step) = (&facts.findings.played, facts.findings.played.first());
        let Technique { applies: true, idea, method, draws } = technique else {
            return Self::default();
        };
        let leads = |it: &Endgame| {
            it.lesson().1 >= DECISIVE_WEIGHT
                || !step.changes_material() && men(step.after) <= FEW_MEN
        };
        let point = |fact| facts.point(fact, SHOWN_PLIES);
        let (leading, further): (Vec<_>, Vec<_>) = idea.into_iter().partition(leads);
        let mut told = Self {
            leading: leading.into_iter().map(point).collect(),
            further: further.into_iter().map(point).collect(),
        };
        let mate = far_mate(played).filter(|_| !facts.is_mating());
        if facts.gain.is_none() { &mut told.leading } else { &mut told.further }.extend(mate);
        if draws { &mut told.leading } else { &mut told.further }.extend(method.map(point));
        for point in told.leading.iter_mut().skip(1) {
            point.frame = Frame::Continued;
        }
        told
    }

    /// Its points, with a move's `other` merits between them.
    pub fn around(self, mut others: Vec<Point>) -> Vec<Point> {
        others.retain(|point| !self.covers(point));
        [self.leading, others, self.further].concat()
    }

    /// Whether another point would say the same again, or much less.
    fn covers(&self, point: &Point) -> bool {
        let has = |is_it: fn(&Endgame) -> bool| {
            self.leading
                .iter()
                .chain(&self.further)
                .any(|it| matches!(&it.fact, Fact::Endgame(it) if is_it(it)))
        };
        match &point.fact {
            Fact::Motif(Motif::Zugzwang { .. }) => {
                has(|it| matches!(it, Endgame::TakesOpposition { .. }))
            }
            Fact::Merit(Merit::Trades { .. }) | Fact::Theme(Theme::Sacrifice { .. }) => {
                has(|it| it.lesson().1 >= DECISIVE_WEIGHT)
            }
            Fact::Merit(Merit::Checks) => !self.leading.is_empty(),
            Fact::Merit(merit) => merit.is_positional() && !self.leading.is_empty(),
            _ => false,
        }
    }
}

/// What a plan should know of the ending, shown by the best line.
pub fn lesson(fact: Endgame, best: &Line) -> Point {
    Point::new(fact).along(best, 0, SHOWN_PLIES)
}

/// The mate of the side that begins a line, with so few men that it is too far off to be a tactic.
fn far_mate(line: &Line) -> Option<Point> {
    let Eval::Mate { winner, moves } = line.eval else { return None };
    let is_shown = line.moves.len() + 1 == 2 * usize::from(moves) && line.end().is_checkmate();
    let fact = Win::ForcesMate { color: winner, moves, by: None };
    (winner == line.start().turn() && is_shown)
        .then(|| Point::new(fact).along(line, 0, line.moves.len()))
}

/// Of two moves that the tables win with, the better one only mates sooner.
pub fn quicker_mate(facts: &MoveFacts) -> Option<Point> {
    let mate = far_mate(facts.findings.better()?)
        .filter(|_| facts.missed.as_ref().is_none_or(|it| !it.payoff.is_mate()))?;
    Some(mate.about(Topic::BetterMove).framed(Frame::Preferred))
}

/// "This turns a win into a draw."
pub fn change(facts: &MoveFacts, Results { before, after }: Results) -> Point {
    let point = facts.point(Endgame::ChangesResult { before, after }, SHOWN_PLIES);
    point.about(Topic::Refutation).marking([facts.findings.played.first().to()])
}

/// Puts a changed result before the idea that explains it, and says whether it did. After a
/// tactic, it comes last.
pub fn lead_with(change: &Point, points: &mut Vec<Point>) -> bool {
    let first = &mut points[0];
    if !matches!(first.fact, Fact::Endgame(_) | Fact::Motif(Motif::Zugzwang { .. })) {
        return false;
    }
    first.frame = match &first.frame {
        Frame::Plain => Frame::Continued,
        Frame::Allowed => Frame::Then,
        Frame::Missed { .. } => Frame::Better,
        frame => frame.clone(),
    };
    points.insert(0, change.clone());
    true
}
