//! The searches that depend on a move's verdict: why it fails, or what it has in it.

use super::contrast::Contrast;
use super::direct_line::{FAR_AHEAD_CP, PIECE_POINTS};
use super::endings::{Technique, changed_result};
use super::faults::{candidates, forcing};
use super::ideas::Ideas;
use super::move_facts::MoveFacts;
use super::prober::Prober;
use super::reason::{Rank, Reason};
use crate::board::exchange;
use crate::facts::Results;
use crate::line::PAWN_CP;

/// In a game that is decided anyway, a move that gives away this much is still refuted. It is less
/// than a piece, which the search values lower beside a large lead.
const GRAVE_CP: i32 = 5 * PAWN_CP / 2;
/// The board shows a piece that is simply hung, so the search need only agree that it costs something.
/// Far ahead, it need only prefer another move.
const HUNG_CP: i32 = PAWN_CP;

pub enum Grounds {
    Against { reasons: Vec<Reason>, change: Option<Results> },
    For { ideas: Box<Ideas>, technique: Technique },
}

impl Grounds {
    pub fn of(facts: &MoveFacts, prober: &Prober) -> Self {
        match reasons(facts, prober) {
            Some(reasons) => {
                Self::Against { reasons, change: changed_result(facts.findings, prober) }
            }
            None => Self::For {
                ideas: Box::new(Ideas::of(facts, prober)),
                technique: Technique::of(facts, prober),
            },
        }
    }
}

fn reasons(facts: &MoveFacts, prober: &Prober) -> Option<Vec<Reason>> {
    let contrast = &Contrast::new(facts, prober)?;
    if facts.judgement.is_fault() {
        return Some(candidates(contrast));
    }
    let is_hung = !contrast.played.first().is_forcing()
        && contrast.played.step(1).is_some_and(|it| exchange(it.before, it.mv) >= PIECE_POINTS);
    let grave = if is_hung { HUNG_CP } else { GRAVE_CP };
    let is_grave = |it: &Reason| it.rank < Rank::Positional && it.size >= grave;
    let is_costly = contrast.gap() >= grave || is_hung && contrast.played.score() >= FAR_AHEAD_CP;
    let may_be_grave = !facts.is_mating() && is_costly;
    Some(vec![may_be_grave.then(|| forcing::material(contrast))?.filter(is_grave)?])
}
