//! The network in floating point, with its gradient. Only the rows of pieces on the board are
//! touched, which is why this is not a library's dense layer.

use anyhow::ensure;
use kibitzer_engine::tuning::nnue::file::PATTERN_WEIGHTS;
use kibitzer_engine::tuning::nnue::patterns::Patterns;
use kibitzer_engine::tuning::nnue::{INPUTS, KING_SQUARES, OUTPUT_BUCKETS, PATTERN_NEURONS, TILE};
use kibitzer_rules::cpu::{Cpu, Portable};

use super::example::{Example, expected_points};

/// Beyond this, the engine's 16-bit products could overflow.
pub const LARGEST_WEIGHT: f32 = 1.98;
/// The weight of cross-entropy in the error. The square alone hardly tells a queen's lead from a
/// rook's, and the decay would wear the difference away.
const CROSS_ENTROPY: f32 = 0.2;
/// Floats that the compiler can keep in one vector.
const LANES: usize = 8;

pub type Tile = [f32; TILE];

#[derive(Clone, Debug)]
pub struct Weights {
    /// The rows of the engine's file, and a last tile that begins with the output biases.
    pub tiles: Vec<Tile>,
    /// The rows of the patterns.
    pub patterns: Vec<[f32; PATTERN_NEURONS]>,
    /// The tiles of a row.
    pub width: usize,
    pub bias_row: usize,
    pub king_buckets: [u8; KING_SQUARES],
}

/// What one thread uses for one example after another.
#[derive(Default)]
pub struct Scratch {
    /// Each side's.
    pub neurons: Vec<[Tile; 2]>,
    patterns: Patterns,
}

impl Weights {
    /// Of the same shape.
    pub fn zero(&self) -> Self {
        Self::with_shape(self.width, self.bias_row, self.king_buckets)
    }

    pub fn with_shape(width: usize, bias_row: usize, king_buckets: [u8; KING_SQUARES]) -> Self {
        let tiles = vec![[0.0; TILE]; (bias_row + 1 + 2 * OUTPUT_BUCKETS) * width + 1];
        let patterns = vec![[0.0; PATTERN_NEURONS]; PATTERN_WEIGHTS / PATTERN_NEURONS];
        Self { tiles, patterns, width, bias_row, king_buckets }
    }

    /// The weights of the pieces, those of the biases and the output, and those of the patterns.
    pub fn parts(&mut self) -> [&mut [f32]; 3] {
        let (pieces, outputs) = self.tiles.split_at_mut(self.bias_row * self.width);
        [pieces.as_flattened_mut(), outputs.as_flattened_mut(), self.patterns.as_flattened_mut()]
    }

    /// `neurons` is a multiple of [`TILE`], and `king_buckets` is from 1 to 4.
    pub fn random(neurons: usize, king_buckets: u8, rng: &mut fastrand::Rng) -> Self {
        let (width, bias_row) = (neurons / TILE, usize::from(king_buckets) * INPUTS);
        // A castled king, one in the centre, one a step up, and one that has left home.
        let king_buckets = std::array::from_fn(|square| match (square / 4, square % 4) {
            (0 | 1, 0 | 1) => 0,
            (rank @ (0 | 1), _) => (rank as u8 + 1).min(king_buckets.saturating_sub(2)),
            _ => king_buckets - 1,
        });
        let mut weights = Self::with_shape(width, bias_row, king_buckets);
        weights.tiles.as_flattened_mut().fill_with(|| (rng.f32() - 0.5) * 0.1);
        weights.tiles[bias_row * width..][..width].fill([0.2; TILE]);
        weights
    }

    /// Makes this larger network give what `smaller` does. Its other neurons begin with no say.
    pub fn grow_from(&mut self, smaller: &Self) -> anyhow::Result<()> {
        ensure!(smaller.width <= self.width, "it has {} neurons already", smaller.width * TILE);
        ensure!(
            smaller.bias_row == INPUTS || smaller.king_buckets == self.king_buckets,
            "it has other king buckets"
        );
        for (row, tiles) in self.tiles.chunks_mut(self.width).enumerate() {
            let old = match row.checked_sub(self.bias_row) {
                Some(past) => smaller.bias_row + past,
                None => row % smaller.bias_row,
            };
            if row > self.bias_row {
                tiles.fill([0.0; TILE]);
            }
            let old = smaller.tiles[old * smaller.width..].iter().take(smaller.width);
            tiles.iter_mut().zip(old).for_each(|(tile, old)| *tile = *old);
        }
        self.patterns.clone_from(&smaller.patterns);
        Ok(())
    }

    /// The neurons of each side, and the number of king buckets.
    pub fn shape(&self) -> (usize, u8) {
        (self.width * TILE, (self.bias_row / INPUTS) as u8)
    }

    pub fn logit(&self, example: &Example) -> f32 {
        self.run(Portable, example, &mut Scratch::default(), None)
    }

    /// The output as a logit. With a `gradient`, adds to it that of the error: half the
    /// square of that in points, and some cross-entropy.
    #[inline(always)]
    pub fn run(
        &self,
        cpu: impl Cpu,
        example: &Example,
        Scratch { neurons, patterns }: &mut Scratch,
        gradient: Option<(&mut Self, f32)>,
    ) -> f32 {
        let (mut inputs, bucket, width) = ([[0; 32]; 2], usize::from(example.bucket), self.width);
        let count = example.inputs(&self.king_buckets, &mut inputs);
        patterns.find(cpu, &example.placement());
        let (outputs, last) = (self.bias_row + 1 + 2 * bucket, self.tiles.len() - 1);
        let mut sums = [0.0; LANES];
        neurons.resize(width, [[0.0; TILE]; 2]);
        for (tile, sides) in neurons.iter_mut().enumerate() {
            for (side, neurons) in sides.iter_mut().enumerate() {
                let mut sum = self.tiles[self.bias_row * width + tile];
                for &input in &inputs[side][..count] {
                    add(&mut sum, &self.tiles[input * width + tile]);
                }
                if tile == 0 {
                    for rows in patterns.rows() {
                        add(&mut sum, &self.patterns[rows[side]]);
                    }
                }
                for (neuron, sum) in neurons.iter_mut().zip(sum) {
                    *neuron = sum.clamp(0.0, 1.0);
                }
                let weights = self.tiles[(outputs + side) * width + tile].as_chunks::<LANES>().0;
                for (neurons, weights) in neurons.as_chunks::<LANES>().0.iter().zip(weights) {
                    for lane in 0..LANES {
                        sums[lane] += neurons[lane] * neurons[lane] * weights[lane];
                    }
                }
            }
        }
        let logit = sums.iter().sum::<f32>() + self.tiles[last][bucket];
        let Some((gradient, label)) = gradient else { return logit };

        let points = expected_points(logit);
        let slope = (points - label) * (points * (1.0 - points) + CROSS_ENTROPY);
        gradient.tiles[last][bucket] += slope;
        for (tile, sides) in neurons.iter().enumerate() {
            for (side, neurons) in sides.iter().enumerate() {
                let output = (outputs + side) * width + tile;
                for (of_weight, neuron) in gradient.tiles[output].iter_mut().zip(neurons) {
                    *of_weight += slope * neuron * neuron;
                }
                let slopes = slopes_of_sums(neurons, &self.tiles[output], slope);
                for &row in inputs[side][..count].iter().chain([&self.bias_row]) {
                    add(&mut gradient.tiles[row * width + tile], &slopes);
                }
                if tile == 0 {
                    for rows in patterns.rows() {
                        add(&mut gradient.patterns[rows[side]], &slopes);
                    }
                }
            }
        }
        logit
    }
}

/// `slope` is that of the logit. A clipped neuron has none.
#[inline(always)]
pub fn slopes_of_sums(neurons: &Tile, weights: &Tile, slope: f32) -> Tile {
    let mut slopes = [0.0; TILE];
    for at in 0..TILE {
        slopes[at] = if neurons[at] < 1.0 { 2.0 * slope * neurons[at] * weights[at] } else { 0.0 };
    }
    slopes
}

/// As far as the shorter goes.
#[inline(always)]
fn add<const N: usize, const M: usize>(sum: &mut [f32; N], row: &[f32; M]) {
    for at in 0..N.min(M) {
        sum[at] += row[at];
    }
}

#[cfg(test)]
mod tests {
    use kibitzer_engine::tuning::nnue::file::EMBEDDED;
    use kibitzer_rules::Position;

    use super::*;

    #[test]
    fn the_gradient_is_the_errors_slope() {
        let weights = Weights::random(256, 4, &mut fastrand::Rng::with_seed(1));
        let (example, mut gradient) = (Example::new(&Position::initial(), 0.5, 1), weights.zero());
        weights.run(Portable, &example, &mut Scratch::default(), Some((&mut gradient, 0.9)));
        let mut inputs = [[0; 32]; 2];
        example.inputs(&weights.king_buckets, &mut inputs);
        let outputs = weights.bias_row + 15;
        let rows =
            [inputs[0][8], inputs[1][30], weights.bias_row, outputs, outputs + 1, outputs + 2];
        let pieces = weights.bias_row * weights.width;
        let in_tiles =
            rows.map(|row| match (row * weights.width + 1).min(weights.tiles.len() - 1) {
                tile if tile < pieces => (0, tile * TILE),
                tile => (1, (tile - pieces) * TILE),
            });
        let mut patterns = Patterns::default();
        patterns.find(Portable, &example.placement());
        let in_patterns = patterns.rows().next().unwrap().map(|row| (2, row * PATTERN_NEURONS));
        for (part, first) in in_tiles.into_iter().chain(in_patterns) {
            let error = |perturbation: f32| {
                let mut perturbed = weights.clone();
                perturbed.parts()[part][first + 7] += perturbation;
                let points = expected_points(perturbed.logit(&example));
                let entropy = -0.9 * points.ln() - 0.1 * (1.0 - points).ln();
                (points - 0.9).powi(2) / 2.0 + CROSS_ENTROPY * entropy
            };
            let (slope, found) =
                ((error(0.01) - error(-0.01)) / 0.02, gradient.parts()[part][first + 7]);
            assert!(
                found != 0.0 && (slope - found).abs() < 0.02 * found.abs(),
                "{part}, {first}: {slope} {found}"
            );
        }
    }

    #[test]
    fn a_grown_network_begins_with_the_same_outputs() {
        let (mut rng, mut position) = (fastrand::Rng::with_seed(3), Position::initial());
        let smaller = Weights::from_quantised(EMBEDDED).unwrap();
        let mut larger = Weights::random(smaller.shape().0 + TILE, 4, &mut rng);
        larger.grow_from(&smaller).unwrap();
        for _ in 0..60 {
            position.play(rng.choice(position.legal_moves()).unwrap());
            let example = Example::new(&position, 0.5, 1);
            assert_eq!(larger.logit(&example), smaller.logit(&example), "{}", position.fen());
        }
        for (neurons, king_buckets, cause) in
            [(TILE, 4, "neurons already"), (2048, 2, "king buckets")]
        {
            let refusal = Weights::random(neurons, king_buckets, &mut rng).grow_from(&larger);
            assert!(refusal.unwrap_err().to_string().contains(cause));
        }
    }
}
