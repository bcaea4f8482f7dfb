//! What is told of an ending: the idea of a sound move, and the result that a fault changes.

use kibitzer_engine::Eval;

use super::point::{Frame, Point};
use super::story::Story;
use crate::board::is_ending;
use crate::detect::endings::{
    DECISIVE_WEIGHT, Scene, TELLING_WEIGHT, changed_result, fortress, ideas, in_zugzwang,
    keeps_result, men, method, wrong_bishop,
};
use crate::detect::prober::Prober;
use crate::facts::{Endgame, Fact, Merit, Motif, Results, Theme, Topic, Win};
use crate::line::Line;

const SHOWN_PLIES: usize = 8;
/// With more men, an ending's idea is one merit among others.
const FEW_MEN: u32 = 7;

/// The points to tell before a sound move's other merits, and those to tell after them.
#[derive(Default)]
pub struct Technique {
    pub leading: Vec<Point>,
    further: Vec<Point>,
}

impl Technique {
    pub fn of(story: &Story, prober: &Prober) -> Self {
        let (played, step) = (&story.findings.played, story.findings.played.first());
        let is_live = is_ending(step.after) && story.findings.ending().is_none();
        let Some(scene) = Scene::new(played, 0, prober).filter(|_| is_live) else {
            return Self::default();
        };
        let idea = idea(&scene).filter(|_| !story.is_mating());
        let is_best = story.findings.better().is_none() || scene.is_exact;
        let idea = idea
            .or_else(|| wrong_bishop(&scene))
            .or_else(|| fortress(&scene))
            .or_else(|| in_zugzwang(&scene).filter(|_| is_best));
        let leads = |it: &Endgame| {
            it.lesson().1 >= DECISIVE_WEIGHT
                || !step.changes_material() && men(step.after) <= FEW_MEN
        };
        let point = |fact| story.point(fact, SHOWN_PLIES);
        let (leading, further): (Vec<_>, Vec<_>) = idea.into_iter().partition(leads);
        let mut told = Self {
            leading: leading.into_iter().map(point).collect(),
            further: further.into_iter().map(point).collect(),
        };
        let mate = far_mate(played).filter(|_| !story.is_mating());
        if story.gain.is_none() { &mut told.leading } else { &mut told.further }.extend(mate);
        let method =
            method(step.after, step.color(), prober).filter(|_| !story.is_mating()).map(point);
        if scene.draws() { &mut told.leading } else { &mut told.further }.extend(method);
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

/// What a sound move does. One that a rule only describes must be the only move.
fn idea(scene: &Scene) -> Option<Endgame> {
    let is_only = || matches!(keeps_result(scene), Some(Endgame::KeepsResult { only: true, .. }));
    ideas(scene).into_iter().find(|it| match it {
        // They are among a move's merits and motifs.
        Endgame::RookBehindPawn { .. } | Endgame::Queens => false,
        _ => it.lesson().1 >= TELLING_WEIGHT || is_only(),
    })
}

/// The idea of the best move, for a hint.
pub fn hinted(best: &Line, prober: &Prober) -> Option<Endgame> {
    idea(&Scene::new(best, 0, prober).filter(|it| is_ending(it.step.after))?)
}

/// What a plan should know of the ending, whatever is played.
pub fn lesson(best: &Line, prober: &Prober) -> Option<Point> {
    let scene = Scene::new(best, 0, prober).filter(|it| !it.step.changes_material())?;
    let fact = method(scene.step.after, scene.us(), prober)
        .or_else(|| wrong_bishop(&scene))
        .or_else(|| fortress(&scene))?;
    Some(Point::new(fact).along(best, 0, SHOWN_PLIES))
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
pub fn quicker_mate(story: &Story) -> Option<Point> {
    let mate = far_mate(story.findings.better()?)
        .filter(|_| story.better_wins().is_none_or(|it| !it.payoff.is_mate()))?;
    Some(mate.about(Topic::BetterMove).framed(Frame::Preferred))
}

/// "This turns a win into a draw."
pub fn change(story: &Story, prober: &Prober) -> Option<Point> {
    let Results { before, after } = changed_result(story.findings, prober)?;
    let point = story.point(Endgame::ChangesResult { before, after }, SHOWN_PLIES);
    Some(point.about(Topic::Refutation).marking([story.findings.played.first().to()]))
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
