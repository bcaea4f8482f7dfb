//! Where a tournament's games begin.

use kibitzer_rules::{Game, Position, Refusal, Start};
use tokio::sync::OnceCell;

/// The moves are played in the game, so that players see how it began.
#[derive(Clone, Debug, Default)]
pub struct Opening {
    pub start: Start,
    pub moves: Vec<String>,
    /// Found when its first game is created.
    pub is_fair: OnceCell<bool>,
}

impl Opening {
    pub fn new(start: Start, moves: Vec<String>) -> Self {
        Self { start, moves, is_fair: OnceCell::new() }
    }

    pub fn played(&self) -> Result<Game, Refusal> {
        let mut game = Game::new(self.start.clone());
        self.moves.iter().try_for_each(|text| game.play(text).map(drop))?;
        game.outcome().map_or(Ok(game), |outcome| Err(outcome.into()))
    }

    pub fn checked(self) -> Result<Self, Refusal> {
        self.played().map(|_| self)
    }
}

pub fn built_in(plies: usize) -> Vec<Opening> {
    let opening = |line: &str| Opening {
        moves: line.split(' ').take(plies).map(String::from).collect(),
        ..Opening::default()
    };
    include_str!("openings.txt").lines().map(opening).collect()
}

pub fn chess960() -> Vec<Opening> {
    let starts = (0..960).filter_map(Position::chess960);
    starts.map(|position| Opening::new(position.into(), Vec::new())).collect()
}

/// Which of a book's openings the rounds take, in turn. More rounds keep the earlier ones'.
pub fn drawn<T>(mut book: Vec<T>, seed: u64, rounds: usize) -> Vec<T> {
    fastrand::Rng::with_seed(seed).shuffle(&mut book);
    book.truncate(rounds);
    book
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_built_in_openings_are_legal_and_differ() {
        let mut lines =
            Vec::from_iter(built_in(99).into_iter().map(|it| it.checked().unwrap().moves));
        lines.sort();
        lines.dedup();
        assert_eq!(lines.len(), 48);
    }

    #[test]
    fn the_built_in_openings_and_chess960_starts_are_rated() {
        let shuffled = chess960().into_iter().step_by(40);
        for opening in built_in(16).into_iter().chain(shuffled) {
            assert!(crate::game::is_fair_start(&opening.played().unwrap()), "{opening:?}");
        }
    }
}
