//! The network's arithmetic. It uses only operations that IEEE 754 defines to the last bit, in a
//! fixed order, so every device gets the same numbers.

use kibitzer_rules::cpu::Cpu;

/// This many sums stay in registers while a row is multiplied.
const TILE: usize = 32;

/// A matrix with a row for each input, and a bias for each of `N` outputs.
pub struct Layer<const N: usize> {
    pub weights: Vec<[f32; N]>,
    pub bias: [f32; N],
}

impl<const N: usize> Layer<N> {
    /// Adds the layer's outputs for `inputs` to `sums`.
    pub fn add(&self, cpu: impl Cpu, inputs: &[f32], sums: &mut [f32; N]) {
        add(sums, &self.bias, 1.0);
        add_product(cpu, &self.weights, inputs, sums);
    }

    pub fn apply(&self, cpu: impl Cpu, inputs: &[f32]) -> [f32; N] {
        let mut sums = [0.0; N];
        self.add(cpu, inputs, &mut sums);
        sums
    }
}

/// Adds each row of `weights`, times its input.
#[inline(never)]
pub fn add_product<const N: usize>(
    cpu: impl Cpu,
    weights: &[[f32; N]],
    inputs: &[f32],
    sums: &mut [f32; N],
) {
    const { assert!(N.is_multiple_of(TILE)) };
    assert_eq!(weights.len(), inputs.len());
    cpu.enter(
        #[inline(always)]
        || {
            for (index, stored) in sums.as_chunks_mut::<TILE>().0.iter_mut().enumerate() {
                let mut tile = *stored;
                for (row, &input) in weights.iter().zip(inputs) {
                    add(&mut tile, &row.as_chunks().0[index], input);
                }
                *stored = tile;
            }
        },
    );
}

#[inline(always)]
pub fn add<const N: usize>(sums: &mut [f32; N], values: &[f32; N], factor: f32) {
    // This form is vectorised in every profile.
    for index in 0..N {
        sums[index] += values[index] * factor;
    }
}

pub fn relu<const N: usize>(mut values: [f32; N]) -> [f32; N] {
    values.iter_mut().filter(|value| **value < 0.0).for_each(|value| *value = 0.0);
    values
}

/// Scaled to a root mean square of 1.
pub fn normalised<const N: usize>(values: &[f32; N]) -> [f32; N] {
    let squares: f32 = values.iter().map(|value| value * value).sum();
    let mut scaled = [0.0; N];
    add(&mut scaled, values, 1.0 / (squares / N as f32 + 1e-4).sqrt());
    scaled
}

pub fn softmax(logits: &[f32]) -> Vec<f64> {
    let highest = logits.iter().copied().fold(f32::MIN, f32::max);
    let weights = Vec::from_iter(logits.iter().map(|logit| exp((logit - highest).into())));
    let sum: f64 = weights.iter().sum();
    weights.into_iter().map(|weight| weight / sum).collect()
}

/// The standard library's differs in its last bits from one system to another.
pub fn exp(x: f64) -> f64 {
    const HALVINGS: i32 = 12;
    let small = x.clamp(-60.0, 60.0) / f64::from(1 << HALVINGS);
    let series = (1..=5).rev().fold(1.0, |rest, term| 1.0 + rest * small / f64::from(term));
    (0..HALVINGS).fold(series, |power, _| power * power)
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_exponential_is_that_of_the_standard_library() {
        for x in (-600..=600).map(|tenths| f64::from(tenths) / 10.0) {
            assert!((super::exp(x) / x.exp() - 1.0).abs() < 1e-9, "{x}");
        }
    }
}
