//! An opponent that plays as people of some rating do. A few moves occur to it, as often as they do
//! to people. It looks at each for a moment, and then leans away from those that seem bad.

use fastrand::Rng;
use kibitzer_engine::{Engine, Eval, Evaluator, Limits, Line, Progress, Query};
use kibitzer_rules::{Color, Game, Move, Position, Role};

use super::resignation;
use super::style::Style;
use crate::chances::winning_chances;
use crate::human::{Prediction, Predictor, exp};
use crate::player::{Decision, Player, offers_draw};

/// A move rarer than this never occurs to it. Among people, such moves are mostly slips of the hand.
const LEAST_PROBABILITY: f64 = 0.004;
/// For this many moves it plays each move as often as people do.
const OPENING_MOVES: u32 = 4;
/// It cannot tell apart moves within this many points of winning chances, so its openings are
/// people's and not the engine's.
const UNNOTICED_POINTS: f64 = 3.0;

/// An ending is won with this lead, against no more than these points in pieces.
const WON_LEAD_POINTS: u32 = 3;
const WON_AGAINST_POINTS: u32 = 3;
/// Without progress for this many half-moves, it has worked out the way to win.
const PATIENCE_PLIES: f64 = 80.0;
const TECHNIQUE_NODES: u64 = 8000;
/// For judging a draw offer, or whether to resign.
const JUDGING_NODES: u64 = 5000;

/// Plays as people of a rating do. It starts each move afresh on one thread and counts nodes, so
/// the same seed gives the same move on any device.
///
/// ```
/// use kibitzer_engine::{Engine, Limits};
/// use kibitzer_players::{HumanPlayer, Player, Style};
/// use kibitzer_rules::Game;
///
/// let mut player = HumanPlayer::new(Style::of(1320), &Engine::default());
/// let decision = player.decide(&Game::default(), Limits::default(), 7).unwrap();
/// assert!(Game::default().position().legal_moves().contains(&decision.mv));
/// ```
#[derive(Debug)]
pub struct HumanPlayer {
    style: Style,
    predictor: Predictor,
    engine: Engine,
}

impl HumanPlayer {
    /// It takes only the clock from `engine`.
    pub fn new(style: Style, engine: &Engine) -> Self {
        Self { style, predictor: Predictor::default(), engine: engine.fresh(Evaluator::Nnue) }
    }

    /// The same with another model, to try one that is newly fitted.
    #[must_use]
    pub fn with_predictor(self, predictor: Predictor) -> Self {
        Self { predictor, ..self }
    }

    /// Its lines, with the chosen one first, and how much it hesitated.
    fn choose(&mut self, query: Query, seed: u64) -> (Progress, u8) {
        let position = query.position();
        let turn = u64::from(position.fullmove_number()).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let mut rng = Rng::with_seed(Rng::with_seed(seed).u64(..) ^ position.key() ^ turn);
        let patience = f64::from(position.halfmove_clock()) / PATIENCE_PLIES;
        if is_won_ending(position) && rng.f64() < self.style.technique + patience {
            return (self.search(query, self.style.nodes.max(TECHNIQUE_NODES)), 0);
        }

        let allowed = query.legal_root_moves();
        let mut predictions = self.predictor.predict(query.positions(), self.style.rating);
        predictions.retain(|it| allowed.contains(&it.mv));
        let others = predictions.iter().skip(1).filter(|it| occurs(it));
        let likely = Vec::from_iter(predictions.first().into_iter().chain(others));
        let focus = if position.fullmove_number() > OPENING_MOVES { self.style.focus } else { 0.0 };
        let weights = focused(&likely, focus);
        let samples =
            (0..self.style.samples).filter_map(|_| Some(likely[sample(&weights, &mut rng)?].mv));
        let sampled = Vec::from_iter(samples);

        // Lines that are only asked for come from the likeliest moves, and are never chosen.
        let shown =
            predictions.iter().map(|it| it.mv).take(query.lines * usize::from(query.lines > 1));
        let moves = Vec::from_iter(sampled.iter().copied().chain(shown));
        let mut comparison = query;
        (comparison.root_moves, comparison.lines) = (&moves, moves.len());
        if moves.is_empty() {
            return (Progress::default(), 0);
        }
        let mut progress = self.search(comparison, self.style.nodes);
        let lines = &mut progress.analysis.lines;
        let chosen = sample(&self.weights(lines, &sampled, position.turn()), &mut rng).unwrap_or(0);
        lines[..=chosen].rotate_right(1);
        lines.truncate(query.lines.max(1));
        (progress, hesitation(&predictions))
    }

    fn weights(&self, lines: &[Line], sampled: &[Move], mover: Color) -> Vec<f64> {
        let best = lines.first().map_or(0.0, |line| winning_chances(line.eval, mover));
        let weight = |line: &Line| {
            let noticed = (best - winning_chances(line.eval, mover) - UNNOTICED_POINTS).max(0.0);
            let times = sampled.iter().filter(|&&mv| mv == line.moves[0]).count();
            times as f64 * exp(-self.style.care * noticed)
        };
        lines.iter().map(weight).collect()
    }

    fn search(&mut self, mut query: Query, nodes: u64) -> Progress {
        query.limits = query.limits.about_nodes(nodes);
        // People have no tables.
        query.tables = false;
        self.engine.clear();
        self.engine.search(query, &mut |_| {})
    }

    fn judge(&mut self, positions: &[Position], limits: Limits) -> Option<Eval> {
        let progress = self.search(Query::new(positions, limits), JUDGING_NODES);
        Some(progress.analysis.lines.first()?.eval)
    }
}

impl Player for HumanPlayer {
    fn think(&mut self, query: Query, seed: u64, report: &mut dyn FnMut(&Progress)) -> Progress {
        let (progress, _) = self.choose(query, seed);
        if !progress.analysis.lines.is_empty() {
            report(&progress);
        }
        progress
    }

    fn evaluate(&mut self, game: &Game, limits: Limits) -> Option<Eval> {
        self.judge(game.positions(), limits)
    }

    fn decide(&mut self, game: &Game, limits: Limits, seed: u64) -> Option<Decision> {
        if game.outcome().is_some() {
            return None;
        }
        let (progress, hesitation) = self.choose(Query::new(game.positions(), limits), seed);
        let line = progress.analysis.lines.first()?;
        let would_resign =
            resignation::is_hopeless(game.positions(), self.style.rating, |positions| {
                self.judge(positions, limits)
            });
        let offers_draw = offers_draw(game.position(), line);
        Some(Decision { mv: line.moves[0], offers_draw, would_resign, hesitation })
    }
}

/// People who promote to a lesser piece without need are joking, or have slipped.
fn occurs(prediction: &Prediction) -> bool {
    prediction.probability >= LEAST_PROBABILITY
        && prediction.mv.promotion().is_none_or(|role| role == Role::Queen)
}

/// The probabilities, mixed with the part `focus` of their squares.
fn focused(predictions: &[&Prediction], focus: f64) -> Vec<f64> {
    let each = || predictions.iter().map(|it| it.probability);
    let (sum, squares): (f64, f64) = (each().sum(), each().map(|it| it * it).sum());
    each().map(|it| (1.0 - focus) * it / sum + focus * it * it / squares).collect()
}

/// An index, chosen in proportion to `weights`.
fn sample(weights: &[f64], rng: &mut Rng) -> Option<usize> {
    let mut left = rng.f64() * weights.iter().sum::<f64>();
    let reached = weights.iter().position(|weight| {
        left -= weight;
        left < 0.0
    });
    reached.or(weights.iter().position(|&weight| weight > 0.0))
}

/// How often, in percent, two people would choose different moves.
fn hesitation(predictions: &[Prediction]) -> u8 {
    (100.0 * (1.0 - predictions.iter().map(|it| it.probability * it.probability).sum::<f64>()))
        as u8
}

/// Such an ending takes a plan of many moves, which drawing one move at a time does not give.
fn is_won_ending(position: &Position) -> bool {
    let (board, us) = (position.board(), position.turn());
    board.points(!us) - board.pieces(!us, Role::Pawn).len() <= WON_AGAINST_POINTS
        && board.points(us) >= board.points(!us) + WON_LEAD_POINTS
}
