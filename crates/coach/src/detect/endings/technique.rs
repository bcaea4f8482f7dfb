//! The ideas that a sound move has in an ending.

use super::kings::in_zugzwang;
use super::mates::method;
use super::patterns::{TELLING_WEIGHT, ideas};
use super::pieces::{fortress, wrong_bishop};
use super::results::keeps_result;
use super::scene::Scene;
use crate::board::is_ending;
use crate::detect::move_facts::MoveFacts;
use crate::detect::prober::Prober;
use crate::facts::Endgame;
use crate::line::Line;

#[derive(Default)]
pub struct Technique {
    /// Whether the game goes on, and is an ending.
    pub applies: bool,
    pub idea: Option<Endgame>,
    /// How such an ending is played, whatever the move.
    pub method: Option<Endgame>,
    pub draws: bool,
}

impl Technique {
    pub fn of(facts: &MoveFacts, prober: &Prober) -> Self {
        let (played, step) = (&facts.findings.played, facts.findings.played.first());
        let is_live = is_ending(step.after) && facts.findings.ending().is_none();
        let Some(scene) = Scene::new(played, 0, prober).filter(|_| is_live) else {
            return Self::default();
        };
        let is_best = facts.findings.better().is_none() || scene.is_exact;
        let idea = (idea(&scene).filter(|_| !facts.is_mating()))
            .or_else(|| wrong_bishop(&scene))
            .or_else(|| fortress(&scene))
            .or_else(|| in_zugzwang(&scene).filter(|_| is_best));
        let method = method(step.after, step.color(), prober).filter(|_| !facts.is_mating());
        Self { applies: true, idea, method, draws: scene.draws() }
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
pub fn lesson(best: &Line, prober: &Prober) -> Option<Endgame> {
    let scene = Scene::new(best, 0, prober).filter(|it| !it.step.changes_material())?;
    method(scene.step.after, scene.us(), prober)
        .or_else(|| wrong_bishop(&scene))
        .or_else(|| fortress(&scene))
}
