//! The results that are known exactly, before a move and after it.

use kibitzer_engine::{Eval, ExactResult};
use kibitzer_rules::{Outcome, Position, Start};

use super::scene::Scene;
use crate::detect::Findings;
use crate::detect::prober::Prober;
use crate::facts::{Endgame, Results};
use crate::line::Line;

/// They are known from tables, from a mate that the search has found, or from the end of the game.
pub fn results(findings: &Findings, prober: &Prober) -> Option<Results> {
    let (history, best) = (findings.history, findings.best());
    let after = after_first_move(history, &findings.played, prober)?;
    let before = prober.result(history).or_else(|| {
        let is_proven =
            matches!(best.eval, Eval::Mate { .. }) || best.start().legal_moves().len() == 1;
        let reached = after_first_move(history, best, prober).max(Some(after));
        reached.filter(|&result| is_proven || result == ExactResult::Win)
    })?;
    Some(Results { before: before.max(after), after })
}

fn after_first_move(history: &[Position], line: &Line, prober: &Prober) -> Option<ExactResult> {
    let (game, mover) = ([history, &line.positions[1..2]].concat(), line.start().turn());
    let of = |winner| if winner == mover { ExactResult::Win } else { ExactResult::Loss };
    if let Some(outcome) = Outcome::on_the_board(&game) {
        return Some(outcome.result.winner().map_or(ExactResult::Draw, of));
    }
    prober.result(&game).map(|result| !result).or(match line.eval {
        Eval::Mate { winner, .. } => Some(of(winner)),
        Eval::Centipawns(_) => None,
    })
}

/// Only where tables have the position after the move. Of any other, its mate says more.
pub fn changed_result(findings: &Findings, prober: &Prober) -> Option<Results> {
    prober.exact(findings.played.first().after)?;
    results(findings, prober).filter(|it| it.after < it.before)
}

pub fn keeps_result(scene: &Scene) -> Option<Endgame> {
    let (result, before) = (scene.result.filter(|_| scene.is_exact)?, scene.step.before);
    let mut others = before.legal_moves().into_iter().filter(|&mv| mv != scene.step.mv);
    let only =
        others.all(|mv| scene.prober.exact(&before.after(mv)).is_some_and(|it| !it < result));
    scene.holds().then_some(Endgame::KeepsResult { result, only })
}

pub fn too_slow(scene: &Scene) -> Option<Endgame> {
    let after = scene.step.after;
    if !(scene.is_exact && scene.draws()) || after.halfmove_clock() == 0 {
        return None;
    }
    let fen = after.fen();
    let afresh = Start::from_fen(fen.rsplitn(3, ' ').last()?, after.is_chess960()).ok()?;
    (scene.prober.exact(afresh.position())? == ExactResult::Loss).then_some(Endgame::TooSlow)
}
