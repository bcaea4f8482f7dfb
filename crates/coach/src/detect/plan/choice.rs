//! Which of the structure's plans the search bears out, and with which move it goes on.

use tiny_sort::stable::sort_by_key;

use super::steps::serves;
use super::structure::{is_lesser, strategies};
use crate::detect::Findings;
use crate::detect::analysis::Analyser;
use crate::facts::Strategy;
use crate::judgement::chances_lost;
use crate::line::{Line, Step};

/// A move that loses fewer winning chances than this is sound enough to be a plan's next.
const SOUND_MARGIN: f64 = 3.5;
/// A plan whose best move loses more than this is not one that the position allows yet.
const PLAYABLE_MARGIN: f64 = 8.0;
const SEARCH_PERCENT: u8 = 25;
const MOST_TRIED: usize = 4;
/// A plan is borne out if the best line serves it within this many plies.
const SERVED_PLIES: usize = 7;

/// A plan, and the line that begins with its next step, unless something else has to come first.
pub struct Choice {
    pub strategy: Strategy,
    pub step: Option<Line>,
}

pub fn is_sound(findings: &Findings, line: &Line) -> bool {
    chances_lost(findings.best().eval, line.eval, line.start().turn()) < SOUND_MARGIN
        && !findings.best().is_clearly_above(line)
}

/// The most pressing plan that the search bears out.
pub fn choose(analyser: &mut Analyser, findings: &Findings) -> Option<Choice> {
    let best = findings.best();
    let is_served = |it| best.steps().take(SERVED_PLIES).step_by(2).any(|step| serves(it, step));
    let mut strategies = strategies(best.start());
    sort_by_key(&mut strategies, |&it| is_lesser(it) && !is_served(it));
    strategies.into_iter().take(MOST_TRIED).find_map(|strategy| {
        let line = best_step(analyser, findings, strategy);
        let is_playable = line.as_ref().is_some_and(|line| {
            chances_lost(best.eval, line.eval, best.start().turn()) < PLAYABLE_MARGIN
        });
        let step = line.filter(|line| is_sound(findings, line));
        let is_borne_out = if is_lesser(strategy) { step.is_some() } else { is_playable };
        (is_served(strategy) || is_borne_out || matches!(strategy, Strategy::Develop { .. }))
            .then_some(Choice { strategy, step })
    })
}

/// The earlier plan, if the structure still calls for it.
pub fn resume(analyser: &mut Analyser, findings: &Findings, earlier: Strategy) -> Option<Choice> {
    let strategy =
        strategies(findings.best().start()).into_iter().find(|it| it.continues(earlier))?;
    let step = best_step(analyser, findings, strategy).filter(|line| is_sound(findings, line));
    Some(Choice { strategy, step })
}

fn best_step(analyser: &mut Analyser, findings: &Findings, strategy: Strategy) -> Option<Line> {
    let (best, before) = (findings.best(), findings.best().start());
    if serves(strategy, best.first()) {
        return Some(best.clone());
    }
    let mut moves = before.legal_moves();
    moves.retain(|mv| serves(strategy, Step { before, after: &before.after(*mv), mv: *mv }));
    analyser.best_among(findings.history, &moves, SEARCH_PERCENT)
}
