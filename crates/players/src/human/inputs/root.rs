//! What is known about the position before any move is tried.

use kibitzer_engine::Engine;
use kibitzer_rules::Position;

use super::history::History;
use super::scores::Scores;
use super::tactics::Tactics;

pub struct Root<'a> {
    pub position: &'a Position,
    pub history: History<'a>,
    pub tactics: Tactics,
    /// As they were before the opponent's last move, and before the mover's own.
    pub earlier_tactics: [Option<Tactics>; 2],
    pub scores: Scores,
}

impl<'a> Root<'a> {
    pub fn new(positions: &'a [Position], engine: &mut Engine) -> Self {
        let scores = Scores::new(positions, engine);
        let (position, history) = (&positions[positions.len() - 1], History::new(positions));
        let earlier_tactics = [0, 1].map(|ago| history.last[ago].map(|it| Tactics::new(it.before)));
        Self { position, history, tactics: Tactics::new(position), earlier_tactics, scores }
    }
}
