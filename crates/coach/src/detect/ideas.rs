//! What a sound move has in it, besides what it wins.

use super::draws::{forced_draw, stalemate_trick};
use super::motifs::{Span, Tactic, if_taken, tactics, zugzwang};
use super::move_facts::MoveFacts;
use super::prober::Prober;
use super::sacrifice::{Sacrifice, gambit, sacrifice};
use crate::facts::{DrawWay, Motif, Theme};
use crate::line::{Line, PAWN_CP};

/// A sacrifice is sound if no other move is better by this much.
const CLOSE_CP: i32 = 50;
const TRICK_PLIES: usize = 6;

#[derive(Default)]
pub struct Ideas {
    /// The motifs of a move that is far better than any other, though its gain is not yet on the board.
    pub uncashed: Vec<Tactic>,
    /// With its place in the line.
    pub zugzwang: Option<(usize, Motif)>,
    pub sacrifice: Option<Sacrifice>,
    /// With the plies that show it.
    pub draw: Option<(Theme, usize)>,
    /// Why the piece of a winning move is not taken, and the line in which it is.
    pub if_taken: Option<(Vec<Tactic>, Line)>,
    /// What a book move offers.
    pub gambit: Option<Sacrifice>,
}

impl Ideas {
    pub fn of(facts: &MoveFacts, prober: &Prober) -> Self {
        let (findings, gain) = (facts.findings, facts.gain.as_ref());
        let (history, played) = (findings.history, &findings.played);
        if facts.judgement.is_fault() || findings.ending().is_some() {
            return Self::default();
        }
        let is_sound = findings.better().is_none_or(|it| it.score() < played.score() + CLOSE_CP)
            || findings.is_theory()
            || facts.is_mating();
        let stands_out = findings.rival.as_ref().is_some_and(|it| played.is_clearly_above(it));
        let is_uncashed = gain.is_none() && stands_out && played.score() >= -PAWN_CP;
        let is_winning = gain.is_some() || stands_out;
        Self {
            uncashed: if is_uncashed { uncashed(facts) } else { Vec::new() },
            zugzwang: zugzwang(played, stands_out, prober),
            sacrifice: is_sound.then(|| sacrifice(history, played, gain, prober)).flatten(),
            draw: draw(facts),
            if_taken: is_winning.then(|| if_taken(history, played, prober)).flatten(),
            gambit: findings.book().and_then(|_| gambit(played)),
        }
    }
}

fn uncashed(MoveFacts { findings, .. }: &MoveFacts) -> Vec<Tactic> {
    let (earlier, played) = (findings.history.iter().nth_back(1), &findings.played);
    let mut found = tactics(earlier, played, Span::uncashed(played.start().turn()));
    found.retain(|tactic| !tactic.motif.kind().is_mate());
    found
}

/// A perpetual check from the first move on is a merit of that move.
fn draw(facts: &MoveFacts) -> Option<(Theme, usize)> {
    let (history, played) = (facts.findings.history, &facts.findings.played);
    let step = played.first();
    if let Some(trick) = stalemate_trick(step, None).filter(|_| facts.gain.is_none()) {
        return Some((trick, TRICK_PLIES));
    }
    let draw = forced_draw(history, played)?;
    let is_given = played.step(1).is_some_and(|reply| reply.takes_on(step.to()));
    match (draw.way, draw.by) {
        (DrawWay::Repetition, _) if draw.plies == 1 => Some((Theme::Repeats, 1)),
        (way, Some(by)) if by == step.color() && !is_given => {
            let is_merit = way == DrawWay::PerpetualCheck && step.after.in_check();
            (!is_merit).then_some((Theme::ForcedDraw { way, lapse: None }, draw.plies))
        }
        _ => None,
    }
}
