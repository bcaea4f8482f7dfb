//! How hard an exercise is, from how often the model of human moves finds each of its moves.

use std::sync::LazyLock;

use kibitzer_players::human::Prediction;
use kibitzer_rules::Refusal;

use super::Exercise;
use crate::Tutor;

/// How many numbers describe an exercise to the estimate of its rating.
pub const RATING_FEATURES: usize = 5 * SOLVERS.len() + 11;

/// The ratings of the players who are asked.
const SOLVERS: [u16; 3] = [1000, 1700, 2400];
const MOST_MOVES: usize = 5;
/// The model cannot tell rarer moves apart.
const LEAST_PROBABILITY: f64 = 0.002;
const RATINGS: [f64; 2] = [400.0, 3000.0];
/// For an exercise that cannot be played.
const MIDDLE_RATING: u16 = 1500;

/// Written by `kibitzer-train learn ratings`.
static WEIGHTS: LazyLock<Vec<f64>> = LazyLock::new(|| {
    let rows = include_str!("rating.txt").lines().filter(|row| !row.starts_with('#'));
    rows.map(|row| row.parse().expect("the tests read the weights")).collect()
});

impl Tutor {
    /// The exercise's rating on the scale of lichess's puzzles, whatever it says itself.
    pub fn estimate_rating(&mut self, exercise: &Exercise) -> u16 {
        self.rating_features(exercise).map_or(MIDDLE_RATING, |features| {
            let sum: f64 = features.iter().zip(WEIGHTS.iter()).map(|(a, b)| a * b).sum();
            10 * (sum.clamp(RATINGS[0], RATINGS[1]) / 10.0).round() as u16
        })
    }

    /// The numbers of which that rating is a weighted sum.
    pub fn rating_features(
        &mut self,
        exercise: &Exercise,
    ) -> Result<[f64; RATING_FEATURES], Refusal> {
        let (mut history, moves) = (exercise.history()?, exercise.solution_moves()?);
        let start = history[history.len() - 1];
        // For each of the solver's moves, the share of each kind of player that finds it.
        let (mut shares, mut quiet_moves) = (Vec::new(), 0);
        for (ply, (position, mv)) in start.replay(moves.iter().copied()).enumerate() {
            if ply % 2 == 0 && shares.len() < MOST_MOVES {
                let is_right = |it: &&Prediction| {
                    it.mv == mv
                        || position.after(it.mv).is_checkmate()
                        || ply == 0 && exercise.accepted.contains(&position.uci(it.mv))
                };
                shares.push(self.predictor.predict_each(&history, SOLVERS).map(|predictions| {
                    let share: f64 =
                        predictions.iter().filter(is_right).map(|it| it.probability).sum();
                    share.max(LEAST_PROBABILITY)
                }));
                let is_forcing = position.changes_material(mv) || position.after(mv).in_check();
                quiet_moves += u8::from(!is_forcing);
            }
            history.push(position.after(mv));
        }
        let mut features = Vec::with_capacity(RATING_FEATURES);
        for solver in 0..SOLVERS.len() {
            let each = shares.iter().map(|it| it[solver]);
            let (all, first) = (each.clone().product::<f64>(), each.clone().next().unwrap_or(1.0));
            let hardest = each.fold(1.0, f64::min);
            let odds = all / (1.0 - all).max(LEAST_PROBABILITY);
            features.extend([all, all.sqrt(), odds.ln(), first.ln(), hardest.ln()]);
        }
        let flag = |holds: bool| f64::from(u8::from(holds));
        let (first, is_mate) = (moves.first(), history[history.len() - 1].is_checkmate());
        features.extend([
            1.0,
            flag(shares.len() >= 2),
            flag(shares.len() >= 3),
            flag(shares.len() >= 4),
            flag(is_mate),
            flag(is_mate && shares.len() == 1),
            flag(first.is_some_and(|&mv| start.after(mv).in_check())),
            flag(first.is_some_and(|&mv| start.changes_material(mv))),
            flag(start.in_check()),
            f64::from(quiet_moves),
            start.board().iter().count() as f64 / 16.0,
        ]);
        Ok(features.try_into().expect("they are as many as the constant says"))
    }
}
