//! Accuracy, by the method that lichess publishes at <https://lichess.org/page/accuracy>.

use kibitzer_engine::Eval;
use kibitzer_rules::{ByColor, Color};

use crate::explain::Explanation;
use crate::judgement::{chances_lost, winning_chances};

/// A move's accuracy is `SCALE * exp(-DECAY * chances lost) - OFFSET`, and a point for doubt.
const SCALE: f64 = 103.166_810_071_164_9;
const DECAY: f64 = 0.043_544_153_867_539_51;
const OFFSET: f64 = 3.166_924_740_191_411 - 1.0;
const WINDOW_PLIES: (usize, usize) = (2, 8);
const WEIGHTS: (f64, f64) = (0.5, 12.0);

pub fn of(moves: &[Explanation]) -> ByColor<Option<f64>> {
    accuracy(&Vec::from_iter(moves.iter().map(|it| (it.color, it.best.eval, it.eval))))
}

/// Each side's accuracy in percent, from each move's mover, best score and own score.
pub fn accuracy(moves: &[(Color, Eval, Eval)]) -> ByColor<Option<f64>> {
    let start = moves.first().map(|&(_, best, _)| best);
    let evals = start.into_iter().chain(moves.iter().map(|&(_, _, played)| played));
    let chances = Vec::from_iter(evals.map(|eval| winning_chances(eval, Color::White)));
    // A move's loss is its own, and not the change since the last move: a null move may lie between.
    let losses =
        moves.iter().map(|&(color, best, played)| (color, chances_lost(best, played, color)));
    let losses = Vec::from_iter(losses);
    ByColor::from_fn(|color| of_side(&chances, &losses, color).map(|it| (it * 10.0).round() / 10.0))
}

/// The mean of two means of the moves' accuracies: the harmonic one, and one that is weighted by
/// how much the chances swing around each move. `chances` are White's, in each position.
fn of_side(chances: &[f64], losses: &[(Color, f64)], color: Color) -> Option<f64> {
    let size = (losses.len() / 10).clamp(WINDOW_PLIES.0, WINDOW_PLIES.1);
    let own = (0..losses.len()).filter(|&ply| losses[ply].0 == color);
    let rated = Vec::from_iter(own.map(|ply| {
        let lost = losses[ply].1;
        let first = (ply + 2).saturating_sub(size);
        let weight = deviation(&chances[first..first + size]).clamp(WEIGHTS.0, WEIGHTS.1);
        ((SCALE * (-DECAY * lost).exp() - OFFSET).clamp(0.0, 100.0), weight)
    }));
    let sum = |term: fn(&(f64, f64)) -> f64| rated.iter().map(term).sum::<f64>();
    let weighted = sum(|(accuracy, weight)| accuracy * weight) / sum(|(_, weight)| *weight);
    let harmonic = rated.len() as f64 / sum(|(accuracy, _)| 1.0 / accuracy.max(1.0));
    (!rated.is_empty()).then_some((weighted + harmonic) / 2.0)
}

fn deviation(values: &[f64]) -> f64 {
    let mean = values.iter().sum::<f64>() / values.len() as f64;
    (values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / values.len() as f64).sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_bad_move_counts_for_more_than_its_share() {
        let chances = [50.0, 50.0, 50.0, 30.0, 30.0];
        let losses = Vec::from_iter(Color::ALL.into_iter().cycle().zip([0.0, 0.0, 20.0, 0.0]));
        // White's moves score 100 and 41.02, with weights 0.5 and 10: means of 43.83 and 58.17.
        let white = of_side(&chances, &losses, Color::White).unwrap();
        assert!((white - 51.0).abs() < 0.01, "{white}");
        assert_eq!(of_side(&chances, &losses, Color::Black), Some(100.0));
        assert_eq!(of_side(&chances[..2], &losses[..1], Color::Black), None);
    }
}
