//! Which of a line's tactical ideas are told.

use super::likeness::repeats;
use super::point::{Frame, Point};
use crate::detect::combination::Combination;
use crate::detect::ideas::Ideas;
use crate::detect::motifs::Tactic;
use crate::detect::move_facts::MoveFacts;
use crate::detect::sacrifice::Sacrifice;
use crate::facts::{Fact, Merit, Motif, MotifKind, Purpose, Theme, Topic};
use crate::line::Line;

const MOST_LATER_MOTIFS: usize = 2;

/// What a sound move has in it, besides what it wins.
#[derive(Default)]
pub struct TacticPoints {
    /// The motifs that are not those of its gain.
    pub tactics: Vec<Tactic>,
    /// The points to tell before what it wins, and those to tell after.
    pub leading: Vec<Point>,
    pub further: Vec<Point>,
}

impl TacticPoints {
    pub fn of(facts: &MoveFacts, ideas: Ideas) -> Self {
        let Ideas { uncashed: mut tactics, zugzwang, sacrifice, draw, if_taken, .. } = ideas;
        let played = &facts.findings.played;
        let is_told = |it: &&Tactic| {
            it.ply == 0 && !it.is_incidental && it.motif.kind() != MotifKind::Promotion
        };
        let told = tactics.iter().find(is_told);
        let squeeze = zugzwang.clone().map(|(ply, motif)| {
            let frame = if ply == 0 { Frame::Plain } else { Frame::Later };
            Point::new(motif).framed(frame).along(played, ply, (ply + 3).max(facts.plies()))
        });
        let theme = draw.map(|it| drawing(facts, it)).or(sacrifice.map(given));
        let leads = |point: &Point| match &point.fact {
            Fact::Theme(Theme::Sacrifice { purpose: Purpose::Mate, accepted, .. }) => *accepted,
            Fact::Theme(Theme::GreekGift { .. }) => true,
            Fact::Motif(Motif::Zugzwang { .. }) => point.frame == Frame::Plain,
            _ => facts.gain.is_none(),
        };
        // A sacrifice's purpose says what its motif would.
        let motif =
            told.filter(|_| theme.is_none()).map(|it| facts.point(it.motif.clone(), it.plies));
        let (leading, mut further): (_, Vec<_>) =
            squeeze.into_iter().chain(theme).chain(motif).partition(leads);
        further.extend(if_taken.and_then(|it| declined(facts, it, &mut tactics)));
        tactics.extend(zugzwang.map(|(ply, motif)| Tactic::new(motif, ply, played, ply + 1)));
        Self { tactics, leading, further }
    }

    /// Whether a merit would only say the same again.
    pub fn covers(&self, point: &Point) -> bool {
        use Merit::*;
        let Fact::Merit(merit) = &point.fact else { return false };
        self.has_sacrifice() && matches!(merit, Takes { .. } | Checks | PerpetualCheck { .. })
            || self.leading.iter().any(|told| repeats(&told.fact, merit))
    }

    pub fn has_sacrifice(&self) -> bool {
        self.leading.iter().any(|point| matches!(point.fact, Fact::Theme(_)))
    }
}

/// Why the piece of a winning move is not taken. Its own motifs are added to `listed`.
fn declined(
    facts: &MoveFacts,
    (mut found, line): (Vec<Tactic>, Line),
    listed: &mut Vec<Tactic>,
) -> Option<Point> {
    let known = || facts.gain.iter().flat_map(|gain| &gain.tactics).chain(listed.iter());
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

fn given(it: Sacrifice) -> Point {
    let taken = it.line.step(1).filter(|reply| reply.victim().is_some()).map(|reply| reply.to());
    Point::new(it.theme).along(&it.line, 0, it.plies).marking(taken)
}

fn drawing(facts: &MoveFacts, (theme, plies): (Theme, usize)) -> Point {
    let step = facts.findings.played.first();
    let is_trick = matches!(theme, Theme::StalemateTrick { .. });
    let squares = is_trick.then(|| [step.to(), step.after.board().king(step.color())]);
    facts.point(theme, plies).marking(squares.into_iter().flatten())
}

/// The motifs that come after a combination's first move, which is at `first` in the line.
pub fn sequels(facts: &MoveFacts, combination: Option<&Combination>, first: usize) -> Vec<Point> {
    let Some(combination) = combination else { return Vec::new() };
    let (played, told) = (&facts.findings.played, combination.first_tactic());
    let mut points =
        Vec::from_iter(combination.sequels(MOST_LATER_MOTIFS).into_iter().map(|tactic| {
            let (ply, plies) = (tactic.ply, facts.plies().max(tactic.plies));
            let frame = if ply == first { Frame::Also } else { Frame::Later };
            Point::new(tactic.motif.clone()).framed(frame).along(played, ply, plies)
        }));
    if points.is_empty() && told.is_none() && !combination.payoff.is_mate() {
        points.extend(deciding_capture(facts, first));
    }
    let topic = if first == 0 { Topic::Tactic } else { Topic::Refutation };
    points.into_iter().map(|point| point.about(topic)).collect()
}

/// Where no motif explains a win that begins at `first`: the later capture that makes it.
fn deciding_capture(facts: &MoveFacts, first: usize) -> Option<Point> {
    let played = &facts.findings.played;
    let own = played.steps().enumerate().take(facts.plies()).skip(first).step_by(2);
    let captures = own.filter_map(|(ply, step)| Some((ply, step.victim()?)));
    let (ply, piece) = captures.min_by_key(|(_, victim)| -victim.worth())?;
    let point = Point::new(Merit::Takes { piece }).framed(Frame::Later);
    (ply > first).then(|| point.along(played, ply, facts.plies()))
}
