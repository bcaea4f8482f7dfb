//! The levels: what even weak ones do, and what sets them apart.

mod common;

use std::collections::HashSet;
use std::sync::atomic::{AtomicU64, Ordering};

use common::{game, random_games};
use kibitzer_engine::{Engine, Limits, Query};
use kibitzer_players::{Level, Player};
use kibitzer_rules::{Color, Game, Move, Position, Reason};

fn player(level: u8, engine: Engine) -> Box<dyn Player + Send> {
    Level::new(level).unwrap().player(engine)
}

fn decide(game: &Game, level: u8, seed: u64) -> Move {
    player(level, Engine::new(|| 0)).decide(game, Limits::default(), seed).unwrap().mv
}

/// Plays on until the game ends or has `plies` half-moves.
fn play_out(mut game: Game, levels: [u8; 2], plies: usize, seed: u64) -> Game {
    while game.outcome().is_none() && game.moves().len() < plies {
        let mv = decide(&game, levels[game.position().turn() as usize], seed);
        game.play(&game.position().uci(mv)).unwrap();
    }
    game
}

/// For how many of 100 seeds the level plays `text`.
fn percent(game: &Game, level: u8, text: &str) -> usize {
    let wanted = game.position().parse_move(text).unwrap();
    (0..100).filter(|&seed| decide(game, level, seed) == wanted).count()
}

#[test]
fn there_are_ten_with_their_own_names_and_rising_ratings() {
    let all = Vec::from_iter(Level::all());
    assert_eq!(HashSet::<_>::from_iter(all.iter().map(|level| level.name())).len(), 10);
    assert!(all.is_sorted_by(|below, above| below.rating() < above.rating()));
    assert_eq!([0, 11].map(Level::new), [None, None]);
}

/// If this fails, the levels play differently, and need new ratings and a new ladder version.
#[test]
fn the_levels_search_as_they_did_when_they_were_rated() {
    let game = game(&Position::initial().fen(), "e4 c5 Nf3 d6");
    #[rustfmt::skip]
    let rated = [
        ("f1c4", 22), ("f1e2", 26), ("d2d4", 111), ("b1c3", 460), ("b1c3", 1587),
        ("b1c3", 4585), ("b1c3", 9846), ("b1c3", 22028), ("b1c3", 57669),
    ];
    assert_eq!(Level::LADDER_VERSION, 2);
    for (level, expected) in (1..).zip(rated) {
        let query = Query::new(game.positions(), Limits::default());
        let found = player(level, Engine::new(|| 0)).think(query, 0, &mut |_| {}).analysis;
        let mv = game.position().uci(found.lines[0].moves[0]);
        assert_eq!((mv.as_str(), found.nodes), expected, "level {level}");
    }
}

#[test]
fn whatever_it_overlooks_it_has_a_legal_move() {
    random_games(12, |game| {
        for level in [1, 3] {
            let mv = decide(game, level, 5);
            assert!(game.position().legal_moves().contains(&mv), "{}", game.position().fen());
        }
    });
}

#[test]
fn a_level_plays_alike_on_a_slow_device_and_after_other_searches() {
    let game = game(&Position::initial().fen(), "e4 c5 Nf3 d6");
    let think = |player: &mut dyn Player| {
        player.think(Query::new(game.positions(), Limits::default()), 0, &mut |_| {}).analysis
    };
    for level in 1..=9 {
        let minutes = AtomicU64::new(0);
        let mut slow = Engine::new(move || minutes.fetch_add(60_000, Ordering::Relaxed));
        slow.analyse(&game, Limits::default().depth(8), 1);
        let mut used = player(level, slow);
        used.decide(&game, Limits::default(), 1);
        let fresh = think(&mut *player(level, Engine::new(|| 0)));
        assert_eq!(think(&mut *used), fresh, "level {level}");
    }
}

#[test]
fn the_top_level_takes_a_second() {
    let now = AtomicU64::new(0);
    let mut top = player(10, Engine::new(move || now.fetch_add(50, Ordering::Relaxed)));
    let game = Game::default();
    let progress = top.think(Query::new(game.positions(), Limits::default()), 0, &mut |_| {});
    assert!((1000..1200).contains(&progress.elapsed_ms), "{progress:?}");
}

#[test]
fn even_the_weakest_recaptures() {
    let game = game(&Position::initial().fen(), "e4 d5 d3 dxe4 dxe4 Qxd1+");
    assert_eq!(percent(&game, 1, "Kxd1"), 100);
    let game = common::game(&Position::initial().fen(), "e4 e5 Nf3 Nc6 d4 exd4 Nxd4 Nxd4");
    assert!(percent(&game, 1, "Qxd4") >= 95);
}

#[test]
fn a_long_backward_capture_is_missed_more_often_than_a_short_one() {
    let near = game("6k1/pp3ppp/8/8/4r3/3B4/PP3PPP/6K1 w - - 0 30", "");
    let far = game("6k1/pB3ppp/1p6/8/8/5r2/PP3P1P/6K1 w - - 0 30", "");
    assert!(percent(&far, 1, "Bxf3") + 10 < percent(&near, 1, "Bxe4"));
    assert!(percent(&far, 7, "Bxf3") >= 95);
}

#[test]
fn weak_levels_mostly_castle() {
    for level in 1..=4 {
        let games = (0..15).map(|seed| play_out(Game::default(), [level; 2], 40, seed));
        let castlings = games
            .map(|game| game.moves().iter().filter(|it| it.mv.castling_side().is_some()).count());
        let castlings: usize = castlings.sum();
        assert!(castlings > 15, "level {level}: {castlings} of 30 kings");
    }
}

#[test]
fn from_level_four_it_mates_with_a_queen_or_a_rook() {
    for (level, seed) in [(4, 0), (4, 1), (4, 2), (5, 3), (7, 4)] {
        for fen in ["8/8/8/4k3/8/8/8/Q3K3", "8/8/8/4k3/8/8/8/R3K3", "7K/8/8/8/3k4/8/8/7R"] {
            let game = play_out(game(&format!("{fen} b - - 0 60"), ""), [level, 8], 200, seed);
            assert_eq!(game.outcome().unwrap().reason, Reason::Checkmate, "level {level}: {fen}");
        }
    }
}

#[test]
fn a_level_beats_the_one_two_below() {
    for level in 3..=5 {
        let wins = (0..10).filter(|&seed| {
            let game = play_out(Game::default(), [level - 2, level], 400, seed);
            game.outcome().is_some_and(|it| it.result.winner() == Some(Color::Black))
        });
        assert!(wins.count() >= 7, "level {level}");
    }
}
