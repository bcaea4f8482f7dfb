//! The evaluation in floating point, with its gradient.

use kibitzer_engine::tuning::{DANGER_DIVISOR, DANGER_FLOOR};

use super::sample::{Count, Sample};

/// A lead of this many centipawns multiplies the odds by e. It fixes the evaluation's scale.
const TERMS_CENTIPAWNS_PER_LOGIT: f32 = 150.0;

/// A middlegame and an endgame value.
pub type Pair = [f32; 2];

/// One position's evaluation, with the sums that its gradient needs.
pub struct Evaluation {
    pub centipawns: f32,
    scale: f32,
    danger: [Pair; 2],
}

pub fn expected_result(centipawns: f32) -> f32 {
    1.0 / (1.0 + (-centipawns / TERMS_CENTIPAWNS_PER_LOGIT).exp())
}

pub fn evaluate(weights: &[Pair], sample: &Sample) -> Evaluation {
    let sum = |counts: &[Count]| {
        counts.iter().fold([0.0; 2], |[middlegame, endgame], &(at, count)| {
            let (weight, count) = (weights[usize::from(at)], f32::from(count));
            [middlegame + weight[0] * count, endgame + weight[1] * count]
        })
    };
    let cost = |units: f32| units * (DANGER_FLOOR + units.max(0.0)) / DANGER_DIVISOR;
    let (plain, danger) = (sum(&sample.plain), [sum(&sample.danger[0]), sum(&sample.danger[1])]);
    let half = |half: usize| plain[half] - cost(danger[0][half]) + cost(danger[1][half]);
    let lead = half(0) * sample.middlegame + half(1) * (1.0 - sample.middlegame);
    let scale = sample.scales[usize::from(lead <= 0.0)];
    Evaluation { centipawns: lead * scale, scale, danger }
}

/// Adds `factor` times the change in the evaluation for a change in each weight.
pub fn add_gradient(gradient: &mut [Pair], sample: &Sample, evaluation: &Evaluation, factor: f32) {
    let shares =
        [sample.middlegame, 1.0 - sample.middlegame].map(|it| it * evaluation.scale * factor);
    let mut add = |counts: &[Count], slopes: Pair| {
        for &(at, count) in counts {
            for half in 0..2 {
                gradient[usize::from(at)][half] += f32::from(count) * shares[half] * slopes[half];
            }
        }
    };
    let slope = |units: f32| (DANGER_FLOOR + 2.0 * units.max(0.0)) / DANGER_DIVISOR;
    add(&sample.plain, [1.0; 2]);
    add(&sample.danger[0], evaluation.danger[0].map(|units| -slope(units)));
    add(&sample.danger[1], evaluation.danger[1].map(slope));
}

#[cfg(test)]
mod tests {
    use kibitzer_engine::{Breakdown, tuning};
    use kibitzer_rules::Position;

    use super::*;

    fn random_samples() -> Vec<(Position, Sample)> {
        let (mut rng, mut position) = (fastrand::Rng::with_seed(3), Position::initial());
        let positions = (0..600).map(|_| {
            let mv = rng.choice(position.legal_moves().iter()).copied();
            position = mv.map_or_else(Position::initial, |mv| position.after(mv));
            position
        });
        let weights = tuning::weights();
        positions.filter_map(|it| Some((it, Sample::new(&it, &weights, 0.0, 0.0)?))).collect()
    }

    fn engine_weights() -> Vec<Pair> {
        tuning::weights().iter().map(|weight| weight.value.map(|half| half as f32)).collect()
    }

    #[test]
    fn the_model_is_the_engines_evaluation() {
        let (weights, samples) = (engine_weights(), random_samples());
        assert!(samples.len() > 200);
        for (position, sample) in samples {
            let error =
                evaluate(&weights, &sample).centipawns - Breakdown::of(&position).total() as f32;
            assert!(error.abs() < 4.0, "{error} in {}", position.fen());
        }
    }

    #[test]
    fn the_gradient_is_the_models_slope() {
        let (weights, (_, sample)) = (engine_weights(), random_samples().swap_remove(50));
        let (evaluation, mut gradient) =
            (evaluate(&weights, &sample), vec![[0.0; 2]; weights.len()]);
        add_gradient(&mut gradient, &sample, &evaluation, 1.0);
        for (at, half) in (0..weights.len()).flat_map(|at| [(at, 0), (at, 1)]) {
            let mut perturbed = weights.clone();
            perturbed[at][half] += 0.1;
            let slope = (evaluate(&perturbed, &sample).centipawns - evaluation.centipawns) / 0.1;
            assert!((slope - gradient[at][half]).abs() < 0.06, "weight {at}");
        }
    }
}
