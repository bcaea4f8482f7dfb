//! From the trainer's floats to the whole numbers of the engine's file, and back.

use kibitzer_engine::tuning::nnue::file::Weights as Stored;
use kibitzer_engine::tuning::nnue::{NEURON_ONE, OUTPUT_ONE, PATTERN_NEURONS, TILE};

use super::example::Example;
use super::model::{LARGEST_WEIGHT, Weights};

impl Weights {
    /// The engine's file, rounded to suit `examples`. `centipawns` is what a logit is to be worth,
    /// and each input weight is stored as a multiple of `step`.
    pub fn quantised(&self, centipawns: f32, step: u8, examples: &[Example]) -> Vec<u8> {
        let sensitivities = self.sensitivities(examples);
        let rounders = Vec::from_iter(sensitivities.iter().map(|it| it.rounder(TILE)));
        let places = self.places_of_sensitivities();
        let (last, first_bias) = (self.tiles.len() - 1, self.bias_row * self.width);
        let rows = self.tiles[..last].iter().enumerate().flat_map(|(tile, weights)| {
            let rounder = &rounders[places[tile]];
            let step = if tile < first_bias { step.into() } else { 1.0 };
            let unit = self.unit(tile);
            rounder.round(weights.map(|it| it * unit), step, (LARGEST_WEIGHT * unit).round())
        });
        let (rounder, unit) = (sensitivities[0].rounder(PATTERN_NEURONS), self.unit(0));
        let patterns = self.patterns.iter().flat_map(|weights| {
            rounder.round(weights.map(|it| it * unit), step.into(), (LARGEST_WEIGHT * unit).round())
        });
        let stored = Stored {
            hidden: self.width * TILE,
            king_buckets: self.king_buckets,
            rows: rows.collect(),
            patterns: patterns.collect(),
            output_biases: std::array::from_fn(|bucket| {
                (self.tiles[last][bucket] * self.unit(last)).round() as i16
            }),
            centipawns: centipawns.round() as i16,
        };
        stored.encode()
    }

    pub fn from_quantised(bytes: &[u8]) -> anyhow::Result<Self> {
        let stored = Stored::decode(bytes)?;
        let mut weights =
            Self::with_shape(stored.hidden / TILE, stored.inputs(), stored.king_buckets);
        for (weight, &number) in
            weights.patterns.as_flattened_mut().iter_mut().zip(&stored.patterns)
        {
            *weight = f32::from(number) / f32::from(NEURON_ONE);
        }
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

#[cfg(test)]
mod tests {
    use kibitzer_engine::tuning::nnue::file::EMBEDDED;
    use kibitzer_engine::{Network, tuning};
    use kibitzer_rules::Position;

    use super::*;

    #[test]
    fn the_engine_and_the_trainer_read_a_file_alike() {
        let (weights, stored) =
            (Weights::from_quantised(EMBEDDED).unwrap(), Stored::decode(EMBEDDED).unwrap());
        let centipawns = f32::from(stored.centipawns);
        assert!(
            Stored::decode(&weights.quantised(
                centipawns,
                1,
                &[Example::new(&Position::initial(), 0.5, 1)]
            )) == Ok(stored)
        );
        let (mut rng, mut position) = (fastrand::Rng::with_seed(2), Position::initial());
        while let Some(mv) =
            rng.choice(position.legal_moves()).filter(|_| position.fullmove_number() < 150)
        {
            position.play(mv);
            let trained = weights.logit(&Example::new(&position, 0.5, 1));
            let found = tuning::by_nnue(&Network::default(), &position);
            assert!((trained * centipawns - found as f32).abs() < 1.5, "{}", position.fen());
        }
    }
}
