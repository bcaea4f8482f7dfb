//! Adam with decoupled weight decay, in whitened directions, on gradients that each thread sums for
//! its part of a batch.

use kibitzer_engine::tuning::nnue::{PATTERN_NEURONS, TILE};
use kibitzer_rules::cpu::{self, Cpu, Task};
use rayon::prelude::*;

use super::example::Example;
use super::model::{LARGEST_WEIGHT, Scratch, Weights};
use super::sensitivity::Sensitivity;
use super::whitening::Whitening;

const MOMENTUM_MEMORY: f32 = 0.9;
const VARIANCE_MEMORY: f32 = 0.999;
/// The multiple of the rate for the output and the patterns. The pieces' many weights are the ones
/// that learn games by heart, so they move more slowly, and only they decay.
const FASTER: f32 = 2.0;
/// The first steps are shorter, as they know little of the variances and would undo earlier training.
const WARM_UP_STEPS: f32 = 80.0;

pub struct Optimiser {
    gradients: Vec<Weights>,
    momentum: Weights,
    variance: Weights,
    steps: u32,
    whitens: bool,
    /// In the order of [`Weights::sensitivities`], and one for the output's biases.
    of_tiles: Vec<Whitening<TILE>>,
    of_patterns: Whitening<PATTERN_NEURONS>,
}

impl Optimiser {
    pub fn new(weights: &Weights, whitens: bool) -> Self {
        Self {
            gradients: vec![weights.zero(); rayon::current_num_threads()],
            momentum: weights.zero(),
            variance: weights.zero(),
            steps: 0,
            whitens,
            of_tiles: Vec::new(),
            of_patterns: Whitening::new(&Sensitivity::default()),
        }
    }

    pub fn step(&mut self, weights: &mut Weights, batch: &[Example], [rate, decay]: [f32; 2]) {
        self.steps += 1;
        // The sensitivities change quickly only at first.
        if self.steps.is_power_of_two() {
            let mut sensitivities = weights.sensitivities(if self.whitens { batch } else { &[] });
            sensitivities.push(Sensitivity::default());
            self.of_tiles = sensitivities.par_iter().map(Whitening::new).collect();
            self.of_patterns = Whitening::new(&sensitivities[0]);
        }
        self.sum_gradient(weights, batch);

        let steps = self.steps as f32;
        let rate = rate * (steps / WARM_UP_STEPS).min(1.0);
        let unbiased =
            rate * (1.0 - VARIANCE_MEMORY.powf(steps)).sqrt() / (1.0 - MOMENTUM_MEMORY.powf(steps));
        let places = weights.places_of_sensitivities();
        let pieces = weights.bias_row * weights.width;
        let slow = Pace { rate: unbiased, kept: 1.0 - rate * decay };
        let fast = Pace { rate: unbiased * FASTER, kept: 1.0 };

        let Self { gradients, momentum, variance, .. } = self;
        let gradient = &mut gradients[0];
        let tiles =
            (&mut weights.tiles, &mut gradient.tiles, &mut momentum.tiles, &mut variance.tiles);
        tiles.into_par_iter().enumerate().for_each(|(tile, row)| {
            let whitening = &self.of_tiles[places[tile]];
            cpu::dispatch(Update { row, whitening, pace: if tile < pieces { slow } else { fast } });
        });
        let patterns = (
            &mut weights.patterns,
            &mut gradient.patterns,
            &mut momentum.patterns,
            &mut variance.patterns,
        );
        patterns.into_par_iter().for_each(|row| {
            cpu::dispatch(Update { row, whitening: &self.of_patterns, pace: fast });
        });
    }

    /// Leaves the batch's gradient in the first of the gradients, and zeros in the others.
    fn sum_gradient(&mut self, weights: &Weights, batch: &[Example]) {
        let shares = batch.par_chunks(batch.len().div_ceil(self.gradients.len()));
        shares.zip(&mut self.gradients).for_each(|(examples, gradient)| {
            cpu::dispatch(Share { weights, examples, gradient });
        });
        let (total, others) = self.gradients.split_first_mut().expect("there is a thread");
        for other in others {
            for (total, other) in total.parts().into_iter().zip(other.parts()) {
                total.iter_mut().zip(other).for_each(|(sum, it)| *sum += std::mem::take(it));
            }
        }
    }
}

struct Share<'a> {
    weights: &'a Weights,
    examples: &'a [Example],
    gradient: &'a mut Weights,
}

impl Task for Share<'_> {
    type Output = ();

    fn run(self, cpu: impl Cpu) {
        cpu.enter(
            #[inline(always)]
            || {
                let mut scratch = Scratch::default();
                for example in self.examples {
                    let gradient = Some((&mut *self.gradient, example.label()));
                    self.weights.run(cpu, example, &mut scratch, gradient);
                }
            },
        );
    }
}

#[derive(Clone, Copy)]
struct Pace {
    rate: f32,
    /// The part of a weight that the decay leaves.
    kept: f32,
}

/// One step for a row of weights, which also clears its gradient.
struct Update<'a, const N: usize> {
    /// The weights and their gradient, and the momentum and the variance of each direction.
    row: (&'a mut [f32; N], &'a mut [f32; N], &'a mut [f32; N], &'a mut [f32; N]),
    whitening: &'a Whitening<N>,
    pace: Pace,
}

impl<const N: usize> Task for Update<'_, N> {
    type Output = ();

    fn run(self, cpu: impl Cpu) {
        let Self { row: (weights, gradient, momenta, variances), whitening, pace } = self;
        cpu.enter(
            #[inline(always)]
            || {
                let slopes = whitening.slopes(&std::mem::replace(gradient, [0.0; N]));
                let mut steps = [0.0; N];
                for at in 0..N {
                    // The constant keeps the moments of an unused row out of the slow, subnormal floats.
                    let slope = slopes[at] + 1e-12;
                    momenta[at] += (1.0 - MOMENTUM_MEMORY) * (slope - momenta[at]);
                    variances[at] += (1.0 - VARIANCE_MEMORY) * (slope * slope - variances[at]);
                    steps[at] = pace.rate * momenta[at] / (variances[at].sqrt() + 1e-6);
                }
                for (weight, step) in weights.iter_mut().zip(whitening.steps(&steps)) {
                    *weight = (*weight * pace.kept - step).clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT);
                }
            },
        );
    }
}
