//! The coach, through its public interface.

mod advice;
mod annotate;
mod castling;
mod endings;
mod explain;
mod facts;
mod faults;
mod learner;
mod positional;
mod retry;
mod review;
mod scoring;
mod stages;
mod story;
mod tactics;

use kibitzer_coach::{Coach, Explanation, Statement};
use kibitzer_engine::{Engine, Limits};
use kibitzer_rules::{Game, Start};

const INITIAL: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

fn coach() -> Coach {
    Coach::new(Engine::new(|| 0))
}

fn limits() -> Limits {
    Limits::default().nodes(30_000)
}

fn game(fen: &str, moves: &str) -> Game {
    played(Start::from_fen(fen, false).unwrap(), moves)
}

fn played(start: Start, moves: &str) -> Game {
    let mut game = Game::new(start);
    for text in moves.split_whitespace() {
        game.play(text).unwrap();
    }
    game
}

fn explain(fen: &str, moves: &str, mv: &str) -> Explanation {
    coach().explain(&game(fen, moves), Some(mv), limits()).unwrap()
}

fn texts(reasons: &[Statement]) -> String {
    Vec::from_iter(reasons.iter().map(|reason| reason.text.as_str())).join(" ")
}
