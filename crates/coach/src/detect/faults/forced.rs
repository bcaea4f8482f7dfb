//! Mates and material that a move allows or misses.

use crate::detect::combination::Combination;
use crate::detect::contrast::{Contrast, Evidence, Rank, Reason};
use crate::facts::Cause;
use crate::line::PAWN_CP;

pub fn reasons(contrast: &Contrast) -> Vec<Reason> {
    let reason = |it: &Combination, line, ply: usize, [mate, material]: [Cause; 2]| {
        let (cause, rank) =
            if it.payoff.is_mate() { (mate, Rank::Mate) } else { (material, Rank::Material) };
        let error = Evidence::new(it.win(), line, ply, it.payoff.plies + ply);
        Reason::new(cause, rank, PAWN_CP * it.payoff.points(), error)
    };
    let causes = [Cause::AllowedMate, Cause::AllowedTactic];
    let allowed = contrast.loss.map(|it| reason(it, contrast.played, 1, causes));
    let causes = [Cause::MissedMate, Cause::MissedTactic];
    let missed = contrast.missed.map(|it| reason(it, contrast.better, 0, causes));
    allowed.into_iter().chain(missed).collect()
}
