//! The network in floating point, with its gradient. Only the rows of pieces on the board are
//! touched, which is why this is not a library's dense layer.

use kibitzer_engine::tuning::nnue::{BUCKETS, HIDDEN, INPUTS, NEURON_ONE, OUTPUT_ONE, file};

use super::example::{Example, expected_points};

const BIAS: usize = INPUTS;
const OUTPUTS: usize = BIAS + 1;
/// This row's first numbers are the output biases.
const OUTPUT_BIASES: usize = OUTPUTS + 2 * BUCKETS;
const ROWS: usize = OUTPUT_BIASES + 1;
/// Beyond this, the engine's 16-bit products could overflow.
pub const LARGEST_WEIGHT: f32 = 1.98;
/// Floats that the compiler can keep in one vector.
const LANES: usize = 8;

type Row = [f32; HIDDEN];

/// A number for each weight, in the order of the engine's file.
#[derive(Clone, Debug)]
pub struct Weights(pub Vec<Row>);

impl Weights {
    pub fn zero() -> Self {
        Self(vec![[0.0; HIDDEN]; ROWS])
    }

    pub fn random(rng: &mut fastrand::Rng) -> Self {
        let mut weights = Self::zero();
        weights.0[..OUTPUT_BIASES].as_flattened_mut().fill_with(|| (rng.f32() - 0.5) * 0.1);
        weights.0[BIAS].fill(0.2);
        weights
    }

    /// The output as a logit. With a `gradient`, adds to it that of the squared error in points.
    #[inline(always)]
    pub fn run(&self, example: &Example, gradient: Option<(&mut Self, f32)>) -> f32 {
        let (mut inputs, bucket) = ([[0; 32]; 2], usize::from(example.bucket));
        let (count, outputs) = (example.inputs(&mut inputs), OUTPUTS + 2 * bucket);
        let (mut neurons, mut sums) = ([[0.0; HIDDEN]; 2], [0.0; LANES]);
        for (side, neurons) in neurons.iter_mut().enumerate() {
            *neurons = self.0[BIAS];
            for &input in &inputs[side][..count] {
                add(neurons, &self.0[input]);
            }
            for neuron in neurons.iter_mut() {
                *neuron = neuron.clamp(0.0, 1.0);
            }
            let weights = self.0[outputs + side].as_chunks::<LANES>().0;
            for (neurons, weights) in neurons.as_chunks::<LANES>().0.iter().zip(weights) {
                for lane in 0..LANES {
                    sums[lane] += neurons[lane] * neurons[lane] * weights[lane];
                }
            }
        }
        let logit = sums.iter().sum::<f32>() + self.0[OUTPUT_BIASES][bucket];
        let Some((gradient, label)) = gradient else { return logit };

        let points = expected_points(logit);
        let slope = (points - label) * points * (1.0 - points);
        gradient.0[OUTPUT_BIASES][bucket] += slope;
        for (side, neurons) in neurons.iter().enumerate() {
            let (mut slopes, weights) = ([0.0; HIDDEN], &self.0[outputs + side]);
            let of_weights = &mut gradient.0[outputs + side];
            for at in 0..HIDDEN {
                of_weights[at] += slope * neurons[at] * neurons[at];
                slopes[at] =
                    if neurons[at] < 1.0 { 2.0 * slope * neurons[at] * weights[at] } else { 0.0 };
            }
            add(&mut gradient.0[BIAS], &slopes);
            for &input in &inputs[side][..count] {
                add(&mut gradient.0[input], &slopes);
            }
        }
        logit
    }

    /// The engine's file. `centipawns` is what a logit is to be worth.
    pub fn quantised(&self, centipawns: f32) -> Vec<u8> {
        let numbers = self.0.as_flattened().iter().take(Self::STORED).enumerate();
        let numbers =
            numbers.map(|(place, weight)| weight * unit(place / HIDDEN)).chain([centipawns]);
        file::encode(&Vec::from_iter(numbers.map(|it| it.round() as i16)))
    }

    pub fn from_quantised(bytes: &[u8]) -> anyhow::Result<Self> {
        let (numbers, mut weights) =
            (file::decode(bytes).map_err(anyhow::Error::msg)?, Self::zero());
        for (place, &number) in numbers[..Self::STORED].iter().enumerate() {
            weights.0.as_flattened_mut()[place] = f32::from(number) / unit(place / HIDDEN);
        }
        Ok(weights)
    }

    const STORED: usize = OUTPUT_BIASES * HIDDEN + BUCKETS;
}

/// What a weight of 1 in this row is stored as.
fn unit(row: usize) -> f32 {
    match row {
        ..OUTPUTS => NEURON_ONE.into(),
        OUTPUT_BIASES => f32::from(NEURON_ONE) * f32::from(OUTPUT_ONE),
        _ => OUTPUT_ONE.into(),
    }
}

#[inline(always)]
fn add(sum: &mut Row, row: &Row) {
    for at in 0..HIDDEN {
        sum[at] += row[at];
    }
}

#[cfg(test)]
mod tests {
    use kibitzer_engine::tuning;
    use kibitzer_rules::Position;

    use super::*;

    #[test]
    fn the_gradient_is_the_errors_slope() {
        let weights = Weights::random(&mut fastrand::Rng::with_seed(1));
        let (example, mut gradient) = (Example::new(&Position::initial(), 0.5, 1), Weights::zero());
        weights.run(&example, Some((&mut gradient, 0.9)));
        for row in [8, 64 + 6, BIAS, OUTPUTS + 6, OUTPUTS + 7, OUTPUT_BIASES] {
            let error = |perturbation: f32| {
                let mut perturbed = weights.clone();
                perturbed.0[row][3] += perturbation;
                (expected_points(perturbed.run(&example, None)) - 0.9).powi(2) / 2.0
            };
            let (slope, found) = ((error(0.01) - error(-0.01)) / 0.02, gradient.0[row][3]);
            assert!(
                found != 0.0 && (slope - found).abs() < 0.02 * found.abs(),
                "{row}: {slope} {found}"
            );
        }
    }

    #[test]
    fn the_engine_and_the_trainer_read_a_file_alike() {
        let weights = Weights::from_quantised(file::EMBEDDED).unwrap();
        let centipawns = f32::from(file::decode(file::EMBEDDED).unwrap().pop().unwrap());
        assert!(weights.quantised(centipawns) == file::EMBEDDED);
        let (mut rng, mut position) = (fastrand::Rng::with_seed(2), Position::initial());
        while let Some(mv) =
            rng.choice(position.legal_moves()).filter(|_| position.fullmove_number() < 150)
        {
            position.play(mv);
            let trained = weights.run(&Example::new(&position, 0.5, 1), None) * centipawns;
            assert!(
                (trained - tuning::by_nnue(&position) as f32).abs() < 1.5,
                "{}",
                position.fen()
            );
        }
    }
}
