//! Adam with decoupled weight decay, on gradients that each thread sums for its part of a batch.

use kibitzer_rules::cpu::{self, Cpu, Task};
use rayon::prelude::*;

use super::example::Example;
use super::model::{LARGEST_WEIGHT, Scratch, Weights};

const MOMENTUM_MEMORY: f32 = 0.9;
const VARIANCE_MEMORY: f32 = 0.999;
/// For each of [`Weights::parts`], its multiples of the rate and of the decay. The pieces' many
/// weights are the ones that learn games by heart, and the output must keep up as they shrink.
const PARTS: [[f32; 2]; 3] = [[1.0, 1.0], [4.0, 0.0], [2.0, 0.0]];

pub struct Optimiser {
    gradients: Vec<Weights>,
    momentum: Weights,
    variance: Weights,
    steps: i32,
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

impl Optimiser {
    pub fn new(weights: &Weights) -> Self {
        let gradients = vec![weights.zero(); rayon::current_num_threads()];
        Self { gradients, momentum: weights.zero(), variance: weights.zero(), steps: 0 }
    }

    pub fn step(&mut self, weights: &mut Weights, batch: &[Example], [rate, decay]: [f32; 2]) {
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

        self.steps += 1;
        let unbiased = rate * (1.0 - VARIANCE_MEMORY.powi(self.steps)).sqrt()
            / (1.0 - MOMENTUM_MEMORY.powi(self.steps));
        let moments = self.momentum.parts().into_iter().zip(self.variance.parts());
        for (((weights, slopes), (momenta, variances)), [of_rate, of_decay]) in
            weights.parts().into_iter().zip(total.parts()).zip(moments).zip(PARTS)
        {
            let (kept, unbiased) = (1.0 - rate * decay * of_decay, unbiased * of_rate);
            for ((weight, slope), (momentum, variance)) in
                weights.iter_mut().zip(slopes).zip(momenta.iter_mut().zip(variances))
            {
                // The constant keeps the moments of an unused weight out of the slow, subnormal floats.
                let slope = std::mem::take(slope) + 1e-12;
                *momentum += (1.0 - MOMENTUM_MEMORY) * (slope - *momentum);
                *variance += (1.0 - VARIANCE_MEMORY) * (slope * slope - *variance);
                let moved = *weight * kept - unbiased * *momentum / (variance.sqrt() + 1e-6);
                *weight = moved.clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT);
            }
        }
    }
}
