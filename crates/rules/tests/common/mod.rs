//! Setting up the games that tests ask about.
#![allow(dead_code, reason = "each test file uses its own share")]

use kibitzer_rules::{Game, Start, split_moves};

pub fn game(fen: &str) -> Game {
    Game::new(Start::from_fen(fen, false).unwrap())
}

pub fn game_960(fen: &str) -> Game {
    Game::new(Start::from_fen(fen, true).unwrap())
}

#[track_caller]
pub fn after(mut game: Game, moves: &str) -> Game {
    for text in split_moves(moves) {
        assert_eq!(game.play(text).err(), None, "{text}");
    }
    game
}

#[track_caller]
pub fn opening(moves: &str) -> Game {
    after(Game::default(), moves)
}

/// How the game ended, in words, or `"goes on"`.
pub fn ending(game: &Game) -> String {
    game.outcome().map_or("goes on".into(), |outcome| outcome.to_string())
}

/// Whether `san` is legal. The generator and the reader of moves must agree about it.
#[track_caller]
pub fn allows(game: &Game, san: &str) -> bool {
    let is_listed = game.state().legal_moves.iter().any(|legal| legal == san);
    assert_eq!(game.clone().play(san).is_ok(), is_listed, "{san}");
    is_listed
}

/// The first field of the FEN.
pub fn placement(game: &Game) -> String {
    game.position().fen().split(' ').next().unwrap().into()
}
