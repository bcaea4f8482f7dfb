//! Games for the tests.

use kibitzer_rules::{Game, Position, Start, split_moves};

pub fn game(fen: &str, moves: &str) -> Game {
    let mut game = Game::new(Start::from_fen(fen, false).unwrap());
    split_moves(moves).for_each(|text| drop(game.play(text).unwrap()));
    game
}

/// Each position of seeded random games, which are full of loose pieces and short mates.
pub fn random_games(count: u64, mut check: impl FnMut(&Game)) {
    for seed in 0..count {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut game = Game::new(Position::chess960(rng.u16(..960)).unwrap().into());
        while game.outcome().is_none() && game.moves().len() < 90 {
            check(&game);
            let mv = *rng.choice(&game.position().legal_moves()).unwrap();
            game.play(&game.position().uci(mv)).unwrap();
        }
    }
}
