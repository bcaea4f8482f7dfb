//! Directions for a tile's weights to move in, whose effects on the output are unrelated and of
//! about one size. A step along each of them follows the natural gradient.

use super::sensitivity::Sensitivity;

/// This part of the mean sensitivity is added to each weight's, so that no direction is very long.
const DAMPING: f32 = 0.15;

/// For rows of `N` weights.
pub struct Whitening<const N: usize> {
    directions: Vec<[f32; N]>,
    /// The same numbers, by weight and not by direction.
    transposed: Vec<[f32; N]>,
}

impl<const N: usize> Whitening<N> {
    /// By Gram and Schmidt's method, whose directions change little when the sensitivity does.
    /// With no sensitivity, they are the weights' own.
    pub fn new(sensitivity: &Sensitivity) -> Self {
        let damping = DAMPING * sensitivity.mean(N) + f32::MIN_POSITIVE;
        let mut effects = square(|a, b| sensitivity.0[a][b] / damping + f32::from(a == b));
        let mut directions = square(|a, b| f32::from(a == b));
        for at in 0..N {
            let (effect, direction): ([f32; N], [f32; N]) = (effects[at], directions[at]);
            for later in at + 1..N {
                let overlap = effects[later][at] / effect[at];
                add_times(&mut effects[later], &effect, -overlap);
                add_times(&mut directions[later], &direction, -overlap);
            }
            directions[at] = direction.map(|it| it / effect[at].sqrt());
        }
        Self { transposed: square(|a, b| directions[b][a]), directions }
    }

    /// From the slope of each weight, the slope along each direction.
    #[inline(always)]
    pub fn slopes(&self, of_weights: &[f32; N]) -> [f32; N] {
        mix(&self.transposed, of_weights)
    }

    /// From a step along each direction, the step of each weight.
    #[inline(always)]
    pub fn steps(&self, along_directions: &[f32; N]) -> [f32; N] {
        mix(&self.directions, along_directions)
    }
}

fn square<const N: usize>(number: impl Fn(usize, usize) -> f32) -> Vec<[f32; N]> {
    (0..N).map(|row| std::array::from_fn(|column| number(row, column))).collect()
}

#[inline(always)]
fn mix<const N: usize>(rows: &[[f32; N]], shares: &[f32; N]) -> [f32; N] {
    let mut sum = [0.0; N];
    for (row, &share) in rows.iter().zip(shares) {
        add_times(&mut sum, row, share);
    }
    sum
}

#[inline(always)]
fn add_times<const N: usize>(sum: &mut [f32; N], row: &[f32; N], times: f32) {
    for at in 0..N {
        sum[at] += times * row[at];
    }
}

#[cfg(test)]
mod tests {
    use kibitzer_engine::tuning::nnue::TILE;

    use super::*;

    #[test]
    fn a_step_solves_the_damped_sensitivity() {
        const N: usize = 32;
        let mut rng = fastrand::Rng::with_seed(1);
        let mut sensitivity = Sensitivity::default();
        for _ in 0..200 {
            let common = rng.f32();
            sensitivity
                .add(&std::array::from_fn::<_, TILE, _>(|at| common * at as f32 + rng.f32()));
        }
        let (whitening, slopes) = (Whitening::new(&sensitivity), [0; N].map(|_| rng.f32() - 0.5));
        let steps = whitening.steps(&whitening.slopes(&slopes));
        for at in 0..N {
            let effect: f32 = sensitivity.0[at].iter().zip(steps).map(|(a, b)| a * b).sum();
            let undone = effect / (DAMPING * sensitivity.mean(N)) + steps[at];
            assert!((undone - slopes[at]).abs() < 1e-3, "{at}: {undone}, {}", slopes[at]);
        }
    }
}
