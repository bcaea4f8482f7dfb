//! The network in floating point, with its gradient. Only the rows of pieces on the board are
//! touched, which is why this is not a library's dense layer.

use kibitzer_engine::tuning::nnue::file::Weights as Stored;
use kibitzer_engine::tuning::nnue::{
    INPUTS, KING_SQUARES, NEURON_ONE, OUTPUT_BUCKETS, OUTPUT_ONE, TILE,
};

use super::example::{Example, expected_points};

/// Beyond this, the engine's 16-bit products could overflow.
pub const LARGEST_WEIGHT: f32 = 1.98;
/// Floats that the compiler can keep in one vector.
const LANES: usize = 8;

pub type Tile = [f32; TILE];

#[derive(Clone, Debug)]
pub struct Weights {
    /// The rows of the engine's file, and a last tile that begins with the output biases.
    pub tiles: Vec<Tile>,
    /// The tiles of a row.
    width: usize,
    bias_row: usize,
    king_buckets: [u8; KING_SQUARES],
}

/// Each side's neurons, which one thread uses for one example after another.
pub type Neurons = Vec<[Tile; 2]>;

impl Weights {
    /// Of the same shape.
    pub fn zero(&self) -> Self {
        Self { tiles: vec![[0.0; TILE]; self.tiles.len()], ..*self }
    }

    /// `neurons` is a multiple of [`TILE`], and `king_buckets` is from 1 to 4.
    pub fn random(neurons: usize, king_buckets: u8, rng: &mut fastrand::Rng) -> Self {
        let (width, bias_row) = (neurons / TILE, usize::from(king_buckets) * INPUTS);
        let mut tiles = vec![[0.0; TILE]; (bias_row + 1 + 2 * OUTPUT_BUCKETS) * width + 1];
        tiles.as_flattened_mut().fill_with(|| (rng.f32() - 0.5) * 0.1);
        tiles[bias_row * width..][..width].fill([0.2; TILE]);
        // A castled king, one in the centre, one a step up, and one that has left home.
        let king_buckets = std::array::from_fn(|square| match (square / 4, square % 4) {
            (0 | 1, 0 | 1) => 0,
            (rank @ (0 | 1), _) => (rank as u8 + 1).min(king_buckets.saturating_sub(2)),
            _ => king_buckets - 1,
        });
        Self { tiles, width, bias_row, king_buckets }
    }

    /// The output as a logit. With a `gradient`, adds to it that of the squared error in points.
    #[inline(always)]
    pub fn run(
        &self,
        example: &Example,
        neurons: &mut Neurons,
        gradient: Option<(&mut Self, f32)>,
    ) -> f32 {
        let (mut inputs, bucket, width) = ([[0; 32]; 2], usize::from(example.bucket), self.width);
        let count = example.inputs(&self.king_buckets, &mut inputs);
        let (outputs, last) = (self.bias_row + 1 + 2 * bucket, self.tiles.len() - 1);
        let mut sums = [0.0; LANES];
        neurons.resize(width, [[0.0; TILE]; 2]);
        for (tile, sides) in neurons.iter_mut().enumerate() {
            for (side, neurons) in sides.iter_mut().enumerate() {
                *neurons = self.tiles[self.bias_row * width + tile];
                for &input in &inputs[side][..count] {
                    add(neurons, &self.tiles[input * width + tile]);
                }
                for neuron in neurons.iter_mut() {
                    *neuron = neuron.clamp(0.0, 1.0);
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
        let slope = (points - label) * points * (1.0 - points);
        gradient.tiles[last][bucket] += slope;
        for (tile, sides) in neurons.iter().enumerate() {
            for (side, neurons) in sides.iter().enumerate() {
                let (mut slopes, output) = ([0.0; TILE], (outputs + side) * width + tile);
                let (weights, of_weights) = (&self.tiles[output], &mut gradient.tiles[output]);
                for at in 0..TILE {
                    of_weights[at] += slope * neurons[at] * neurons[at];
                    slopes[at] = if neurons[at] < 1.0 {
                        2.0 * slope * neurons[at] * weights[at]
                    } else {
                        0.0
                    };
                }
                for &row in inputs[side][..count].iter().chain([&self.bias_row]) {
                    add(&mut gradient.tiles[row * width + tile], &slopes);
                }
            }
        }
        logit
    }

    /// The engine's file. `centipawns` is what a logit is to be worth, and each input weight is
    /// stored as a multiple of `step`.
    pub fn quantised(&self, centipawns: f32, step: u8) -> Vec<u8> {
        let numbers = self.tiles.iter().enumerate().flat_map(|(tile, weights)| {
            let step = if tile < self.bias_row * self.width { f32::from(step) } else { 1.0 };
            weights.map(|weight| ((weight * self.unit(tile) / step).round() * step) as i16)
        });
        let mut rows = Vec::from_iter(numbers);
        let last = rows.split_off(rows.len() - TILE);
        let stored = Stored {
            hidden: self.width * TILE,
            king_buckets: self.king_buckets,
            rows,
            output_biases: std::array::from_fn(|bucket| last[bucket]),
            centipawns: centipawns.round() as i16,
        };
        stored.encode()
    }

    pub fn from_quantised(bytes: &[u8]) -> anyhow::Result<Self> {
        let stored = Stored::decode(bytes)?;
        let (width, bias_row) = (stored.hidden / TILE, stored.inputs());
        let tiles = vec![[0.0; TILE]; (bias_row + 1 + 2 * OUTPUT_BUCKETS) * width + 1];
        let mut weights = Self { tiles, width, bias_row, king_buckets: stored.king_buckets };
        for (place, &number) in stored.rows.iter().chain(&stored.output_biases).enumerate() {
            weights.tiles[place / TILE][place % TILE] =
                f32::from(number) / weights.unit(place / TILE);
        }
        Ok(weights)
    }

    /// What a weight of 1 in this tile is stored as.
    fn unit(&self, tile: usize) -> f32 {
        if tile / self.width <= self.bias_row {
            NEURON_ONE.into()
        } else if tile < self.tiles.len() - 1 {
            OUTPUT_ONE.into()
        } else {
            f32::from(NEURON_ONE) * f32::from(OUTPUT_ONE)
        }
    }
}

#[inline(always)]
fn add(sum: &mut Tile, tile: &Tile) {
    for at in 0..TILE {
        sum[at] += tile[at];
    }
}

#[cfg(test)]
mod tests {
    use kibitzer_engine::tuning::nnue::file::EMBEDDED;
    use kibitzer_engine::{Network, tuning};
    use kibitzer_rules::Position;

    use super::*;

    #[test]
    fn the_gradient_is_the_errors_slope() {
        let weights = Weights::random(256, 4, &mut fastrand::Rng::with_seed(1));
        let (example, mut gradient) = (Example::new(&Position::initial(), 0.5, 1), weights.zero());
        weights.run(&example, &mut Vec::new(), Some((&mut gradient, 0.9)));
        let mut inputs = [[0; 32]; 2];
        example.inputs(&weights.king_buckets, &mut inputs);
        let outputs = weights.bias_row + 15;
        for row in
            [inputs[0][8], inputs[1][30], weights.bias_row, outputs, outputs + 1, outputs + 2]
        {
            let tile = (row * weights.width + 1).min(weights.tiles.len() - 1);
            let error = |perturbation: f32| {
                let mut perturbed = weights.clone();
                perturbed.tiles[tile][7] += perturbation;
                (expected_points(perturbed.run(&example, &mut Vec::new(), None)) - 0.9).powi(2)
                    / 2.0
            };
            let (slope, found) = ((error(0.01) - error(-0.01)) / 0.02, gradient.tiles[tile][7]);
            assert!(
                found != 0.0 && (slope - found).abs() < 0.02 * found.abs(),
                "{row}: {slope} {found}"
            );
        }
    }

    #[test]
    fn the_engine_and_the_trainer_read_a_file_alike() {
        let (weights, stored) =
            (Weights::from_quantised(EMBEDDED).unwrap(), Stored::decode(EMBEDDED).unwrap());
        let centipawns = f32::from(stored.centipawns);
        assert!(Stored::decode(&weights.quantised(centipawns, 1)) == Ok(stored));
        let (mut rng, mut position) = (fastrand::Rng::with_seed(2), Position::initial());
        while let Some(mv) =
            rng.choice(position.legal_moves()).filter(|_| position.fullmove_number() < 150)
        {
            position.play(mv);
            let trained = weights.run(&Example::new(&position, 0.5, 1), &mut Vec::new(), None);
            let found = tuning::by_nnue(&Network::default(), &position);
            assert!((trained * centipawns - found as f32).abs() < 1.5, "{}", position.fen());
        }
    }
}
