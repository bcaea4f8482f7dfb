//! Which of a line's tactical ideas are told.

use super::point::{Frame, Point};
use super::story::Story;
use crate::detect::combination::Combination;
use crate::detect::draws::{forced_draw, stalemate_trick};
use crate::detect::motifs::{Span, Tactic, if_taken, tactics, zugzwang};
use crate::detect::prober::Prober;
use crate::detect::sacrifice::sacrifice;
use crate::facts::{DrawWay, Fact, Merit, Motif, MotifKind, Purpose, Theme, Topic};
use crate::line::PAWN_CP;

const MOST_LATER_MOTIFS: usize = 2;
/// A move is sound if no other is better by this much.
const CLOSE_CP: i32 = 50;
const SHOWN_PLIES: usize = 6;

/// What a sound move has in it, besides what it wins.
#[derive(Default)]
pub struct Ideas {
    /// The motifs that are not those of its gain.
    pub tactics: Vec<Tactic>,
    /// The points to tell before what it wins, and those to tell after.
    pub leading: Vec<Point>,
    pub further: Vec<Point>,
}

impl Ideas {
    pub fn of(story: &Story, prober: &Prober) -> Self {
        let (findings, played) = (story.findings, &story.findings.played);
        let is_close = findings.better().is_none_or(|it| it.score() < played.score() + CLOSE_CP)
            || findings.is_theory();
        let is_mating = story.gain.as_ref().is_some_and(|gain| gain.payoff.is_mate());
        if story.judgement.is_fault() || findings.ending().is_some() {
            return Self::default();
        }
        let mut tactics = uncashed(story);
        let is_told = |it: &&Tactic| {
            it.ply == 0 && !it.is_incidental && it.motif.kind() != MotifKind::Promotion
        };
        let told = tactics.iter().find(is_told);
        let found = zugzwang(played, stands_out(story), prober);
        let squeeze = found.clone().map(|(ply, motif)| {
            let frame = if ply == 0 { Frame::Plain } else { Frame::Later };
            Point::new(motif).framed(frame).along(played, ply, (ply + 3).max(story.plies()))
        });
        let given = (is_close || is_mating).then(|| given(story, prober)).flatten();
        let theme = drawing(story).or(given);
        let leads = |point: &Point| match &point.fact {
            Fact::Theme(Theme::Sacrifice { purpose: Purpose::Mate, accepted, .. }) => *accepted,
            Fact::Theme(Theme::GreekGift { .. }) => true,
            Fact::Motif(Motif::Zugzwang { .. }) => point.frame == Frame::Plain,
            _ => story.gain.is_none(),
        };
        // A sacrifice's purpose says what its motif would.
        let motif =
            told.filter(|_| theme.is_none()).map(|it| story.point(it.motif.clone(), it.plies));
        let (leading, mut further): (_, Vec<_>) =
            squeeze.into_iter().chain(theme).chain(motif).partition(leads);
        further.extend(declined(story, &mut tactics, prober));
        tactics.extend(found.map(|(ply, motif)| Tactic::new(motif, ply, played, ply + 1)));
        Self { tactics, leading, further }
    }

    /// Whether a merit would only say the same again.
    pub fn covers(&self, point: &Point) -> bool {
        use Merit::*;
        self.has_sacrifice()
            && matches!(point.fact, Fact::Merit(Takes { .. } | Checks | PerpetualCheck { .. }))
    }

    pub fn has_sacrifice(&self) -> bool {
        self.leading.iter().any(|point| matches!(point.fact, Fact::Theme(_)))
    }
}

fn stands_out(Story { findings, .. }: &Story) -> bool {
    findings.rival.as_ref().is_some_and(|rival| findings.played.is_clearly_above(rival))
}

/// Why the piece of a winning move is not taken. Its own motifs are added to `listed`.
fn declined(story: &Story, listed: &mut Vec<Tactic>, prober: &Prober) -> Option<Point> {
    if story.gain.is_none() && !stands_out(story) {
        return None;
    }
    let (mut found, line) = if_taken(story.findings.history, &story.findings.played, prober)?;
    let known = || story.gain.iter().flat_map(|gain| &gain.tactics).chain(listed.iter());
    found.retain(|new| known().all(|it| it.motif.kind() != new.motif.kind()));
    let told = found.iter().filter(|it| !it.is_incidental).max_by_key(|it| it.ply);
    let point = told.map(|it| {
        let frame = if it.ply == 0 { Frame::Also } else { Frame::If };
        Point::new(it.motif.clone()).framed(frame).along(&line, it.ply, it.plies)
    });
    // A listed motif's ply must hold for the move's own line too.
    listed.extend(found.into_iter().filter(|it| it.ply == 0));
    point
}

/// The motifs of a move that is far better than any other, though its gain is not yet on the board.
fn uncashed(story: &Story) -> Vec<Tactic> {
    let (findings, played) = (story.findings, &story.findings.played);
    if story.gain.is_some() || !stands_out(story) || played.score() < -PAWN_CP {
        return Vec::new();
    }
    let earlier = findings.history.iter().nth_back(1);
    let mut found = tactics(earlier, played, Span::uncashed(played.start().turn()));
    found.retain(|tactic| !tactic.motif.kind().is_mate());
    found
}

fn given(story: &Story, prober: &Prober) -> Option<Point> {
    let findings = story.findings;
    let it = sacrifice(findings.history, &findings.played, story.gain.as_ref(), prober)?;
    let taken = it.line.step(1).filter(|reply| reply.victim().is_some()).map(|reply| reply.to());
    Some(Point::new(it.theme).along(&it.line, 0, it.plies).marking(taken))
}

/// A perpetual check from the first move on is a merit of that move.
fn drawing(story: &Story) -> Option<Point> {
    let (history, played) = (story.findings.history, &story.findings.played);
    let step = played.first();
    if let Some(trick) = stalemate_trick(step, None).filter(|_| story.gain.is_none()) {
        let king = step.after.board().king(step.color());
        return Some(story.point(trick, SHOWN_PLIES).marking([step.to(), king]));
    }
    let draw = forced_draw(history, played)?;
    let is_given = played.step(1).is_some_and(|reply| reply.takes_on(step.to()));
    match (draw.way, draw.by) {
        (DrawWay::Repetition, _) if draw.plies == 1 => Some(story.point(Theme::Repeats, 1)),
        (way, Some(by)) if by == step.color() && !is_given => {
            let is_merit = way == DrawWay::PerpetualCheck && step.after.in_check();
            (!is_merit).then(|| story.point(Theme::ForcedDraw { way, lapse: None }, draw.plies))
        }
        _ => None,
    }
}

/// The motifs that come after a combination's first move, which is at `first` in the line.
pub fn sequels(story: &Story, combination: Option<&Combination>, first: usize) -> Vec<Point> {
    let Some(combination) = combination else { return Vec::new() };
    let (played, told) = (&story.findings.played, combination.first_tactic());
    let mut points =
        Vec::from_iter(combination.sequels(MOST_LATER_MOTIFS).into_iter().map(|tactic| {
            let (ply, plies) = (tactic.ply, story.plies().max(tactic.plies));
            let frame = if ply == first { Frame::Also } else { Frame::Later };
            Point::new(tactic.motif.clone()).framed(frame).along(played, ply, plies)
        }));
    if points.is_empty() && told.is_none() && !combination.payoff.is_mate() {
        points.extend(deciding_capture(story, first));
    }
    let topic = if first == 0 { Topic::Tactic } else { Topic::Refutation };
    points.into_iter().map(|point| point.about(topic)).collect()
}

/// Where no motif explains a win that begins at `first`: the later capture that makes it.
fn deciding_capture(story: &Story, first: usize) -> Option<Point> {
    let played = &story.findings.played;
    let own = played.steps().enumerate().take(story.plies()).skip(first).step_by(2);
    let captures = own.filter_map(|(ply, step)| Some((ply, step.victim()?)));
    let (ply, piece) = captures.min_by_key(|(_, victim)| -victim.worth())?;
    let point = Point::new(Merit::Takes { piece }).framed(Frame::Later);
    (ply > first).then(|| point.along(played, ply, story.plies()))
}
