//! How the network's output moves with the weights of each tile. Many neurons do much the same, so
//! some changes to a tile matter far more than others. Training and rounding both allow for that.

use kibitzer_engine::tuning::nnue::{OUTPUT_BUCKETS, TILE};
use kibitzer_rules::cpu::Portable;

use super::example::{Example, expected_points};
use super::model::{Scratch, Tile, Weights, slopes_of_sums};

/// For each pair of a tile's weights, the sum of the product of their slopes.
#[derive(Clone)]
pub struct Sensitivity(pub Vec<Tile>);

impl Default for Sensitivity {
    fn default() -> Self {
        Self(vec![[0.0; TILE]; TILE])
    }
}

impl Sensitivity {
    /// Counts the slopes in one position.
    pub fn add(&mut self, slopes: &Tile) {
        for (row, &slope) in self.0.iter_mut().zip(slopes).filter(|(_, slope)| **slope != 0.0) {
            row.iter_mut().zip(slopes).for_each(|(sum, other)| *sum += slope * other);
        }
    }

    /// That of each of the first `count` weights on its own, on average.
    pub fn mean(&self, count: usize) -> f32 {
        (0..count).map(|at| self.0[at][at]).sum::<f32>() / count as f32
    }
}

impl Weights {
    /// For each tile of neurons, how the expected points move with its sums, and then the same for
    /// each tile of output weights.
    pub fn sensitivities(&self, examples: &[Example]) -> Vec<Sensitivity> {
        let mut all = vec![Sensitivity::default(); (1 + 2 * OUTPUT_BUCKETS) * self.width];
        let mut scratch = Scratch::default();
        for example in examples {
            let points = expected_points(self.run(Portable, example, &mut scratch, None));
            let slope = points * (1.0 - points);
            for (tile, sides) in scratch.neurons.iter().enumerate() {
                for (side, neurons) in sides.iter().enumerate() {
                    let output = (1 + 2 * usize::from(example.bucket) + side) * self.width + tile;
                    let weights = &self.tiles[self.bias_row * self.width + output];
                    all[tile].add(&slopes_of_sums(neurons, weights, slope));
                    all[output].add(&neurons.map(|neuron| slope * neuron * neuron));
                }
            }
        }
        all
    }

    /// For each tile, the place of its sensitivity. That of the output's biases is past the last.
    pub fn places_of_sensitivities(&self) -> Vec<usize> {
        let pieces = self.bias_row * self.width;
        (0..self.width).cycle().take(pieces).chain(0..self.tiles.len() - pieces).collect()
    }
}
