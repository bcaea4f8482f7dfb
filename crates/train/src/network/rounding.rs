//! Rounding weights to whole numbers so that their errors cancel in the network's output.
//!
//! Rounded one by one, they add nearly as much error as twice the games would take away. So each
//! weight of a tile makes up for those rounded before it, by Babai's nearest-plane method.

use super::model::Tile;
use super::sensitivity::Sensitivity;

/// This part of the mean sensitivity is added to each, so that no weight is moved far.
const DAMPING: f32 = 0.01;

impl Sensitivity {
    /// For rows of the first `count` weights.
    pub fn rounder(&self, count: usize) -> Rounder {
        let own = |at: usize| self.0[at][at];
        let damping = DAMPING * self.mean(count) + f32::MIN_POSITIVE;
        let mut order = Vec::from_iter(0..count);
        order.sort_by(|&a, &b| own(a).total_cmp(&own(b)));
        let (mut rows, mut steps) = (self.0.clone(), Vec::new());
        for (done, &at) in order.iter().enumerate() {
            let shares = rows[at].map(|sum| sum / (rows[at][at] + damping));
            for &later in &order[done + 1..] {
                let sum = rows[later][at];
                rows[later].iter_mut().zip(shares).for_each(|(it, share)| *it -= sum * share);
            }
            steps.push((at, shares));
        }
        steps.reverse();
        Rounder(steps)
    }
}

/// Each weight's place, and its share in making up for each earlier one. Those that matter most
/// come first, as the last ones' errors stay.
pub struct Rounder(Vec<(usize, Tile)>);

impl Rounder {
    /// Rounds to multiples of `step`, none of which is larger than `limit`.
    pub fn round<const N: usize>(&self, mut weights: [f32; N], step: f32, limit: f32) -> [i16; N] {
        let (mut errors, most) = ([0.0; N], (limit / step).floor());
        for &(at, shares) in &self.0 {
            let owed: f32 = errors.iter().zip(shares).map(|(error, share)| error * share).sum();
            let rounded = ((weights[at] - owed) / step).round().clamp(-most, most) * step;
            (errors[at], weights[at]) = (rounded - weights[at], rounded);
        }
        weights.map(|weight| weight as i16)
    }
}

#[cfg(test)]
mod tests {
    use kibitzer_engine::tuning::nnue::TILE;

    use super::*;

    #[test]
    fn errors_cancel_where_slopes_are_alike() {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut draw = |low: f32, width: f32| [0; TILE].map(|_| low + width * rng.f32());
        let mut sensitivity = Sensitivity::default();
        (0..2000).for_each(|_| sensitivity.add(&draw(1.0, 0.2)));
        let (rounder, mut squares) = (sensitivity.rounder(TILE), [0.0; 2]);
        for _ in 0..100 {
            let (weights, slopes) = (draw(-50.0, 100.0), draw(1.0, 0.2));
            let together = rounder.round(weights, 3.0, 60.0).map(f32::from);
            assert!(together.iter().all(|it| it % 3.0 == 0.0 && it.abs() <= 60.0));
            let alone = weights.map(|it| (it / 3.0).round() * 3.0);
            for (sum, rounded) in squares.iter_mut().zip([together, alone]) {
                *sum += (0..TILE)
                    .map(|at| (rounded[at] - weights[at]) * slopes[at])
                    .sum::<f32>()
                    .powi(2);
            }
        }
        assert!(squares[0] < squares[1] / 10.0, "{squares:?}");
    }
}
