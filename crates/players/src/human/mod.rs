//! The model of human moves: how likely a player of some rating is to choose each legal move.
//!
//! ```
//! use kibitzer_players::human::Predictor;
//! use kibitzer_rules::Game;
//!
//! let game = Game::default();
//! let predictions = Predictor::default().predict(game.positions(), 1400);
//! assert_eq!(game.position().san(predictions[0].mv), "e4");
//! ```

mod file;
pub mod inputs;
mod math;
mod network;

use std::ops::RangeInclusive;
use std::sync::{Arc, LazyLock};

use kibitzer_engine::Engine;
use kibitzer_rules::{Move, Position};

pub use self::file::ModelError;
use self::inputs::Inputs;
pub(crate) use self::math::exp;
use self::network::Network;

/// The ratings that may be asked for, on lichess's scale. The model tells apart those from 400 to
/// 2800, and takes any other as the nearer of the two.
pub const RATINGS: RangeInclusive<u16> = 100..=3500;

static EMBEDDED: LazyLock<Arc<Network>> = LazyLock::new(|| {
    Arc::new(Network::read(include_bytes!("weights.bin")).expect("the tests read the model"))
});

/// A legal move, and how often people choose it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Prediction {
    /// The move.
    pub mv: Move,
    /// From 0 to 1.
    pub probability: f64,
}

/// The model, with the engine that it consults. Its answers are the same on every device, and owe
/// nothing to earlier questions.
pub struct Predictor {
    network: Arc<Network>,
    engine: Engine,
}

impl Default for Predictor {
    fn default() -> Self {
        Self::with(Arc::clone(&EMBEDDED))
    }
}

impl Clone for Predictor {
    fn clone(&self) -> Self {
        Self::with(Arc::clone(&self.network))
    }
}

impl Predictor {
    /// With a model that `fit.py` wrote, and not the embedded one.
    pub fn from_file(file: &[u8]) -> Result<Self, ModelError> {
        Network::read(file).map(Arc::new).map(Self::with)
    }

    fn with(network: Arc<Network>) -> Self {
        // Its searches count nodes, and need no clock.
        Self { network, engine: Engine::new(|| 0) }
    }

    /// Every legal move in the last of `positions`, the likeliest first. The others are the game
    /// before it, whose last six half-moves make the answer better.
    pub fn predict(&mut self, positions: &[Position], rating: u16) -> Vec<Prediction> {
        let [predictions] = self.predict_each(positions, [rating]);
        predictions
    }

    /// [`predict`](Self::predict) for several ratings, which share the engine's work.
    pub fn predict_each<const N: usize>(
        &mut self,
        positions: &[Position],
        ratings: [u16; N],
    ) -> [Vec<Prediction>; N] {
        if !positions.last().is_some_and(Position::has_legal_move) {
            return ratings.map(|_| Vec::new());
        }
        let inputs = Inputs::new(positions, &mut self.engine);
        ratings.map(|rating| {
            let probabilities = math::softmax(&self.network.logits(&inputs, rating));
            let moves = inputs.moves.iter().zip(probabilities);
            let mut predictions = Vec::from_iter(
                moves.map(|(it, probability)| Prediction { mv: it.mv, probability }),
            );
            predictions.sort_by(|a, b| b.probability.total_cmp(&a.probability));
            predictions
        })
    }
}

impl std::fmt::Debug for Predictor {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Predictor").finish_non_exhaustive()
    }
}
