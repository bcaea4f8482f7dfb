//! The levels: what even weak ones do, and what sets them apart.

mod common;

use std::collections::HashSet;
use std::sync::atomic::{AtomicU64, Ordering};

use common::{game, random_games};
use kibitzer_engine::{Engine, Limits, Query};
use kibitzer_players::{Decision, Level, Player};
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

/// The moves that the level plays with 40 seeds, in SAN.
fn choices(game: &Game, level: u8) -> Vec<String> {
    (0..40).map(|seed| game.position().san(decide(game, level, seed))).collect()
}

fn count(choices: &[String], wanted: &[&str]) -> usize {
    choices.iter().filter(|it| wanted.contains(&it.as_str())).count()
}

fn opening(moves: &str) -> Game {
    game(&Position::initial().fen(), moves)
}

#[test]
fn there_are_ten_with_their_own_names_and_rising_ratings() {
    let all = Vec::from_iter(Level::all());
    assert_eq!(HashSet::<_>::from_iter(all.iter().map(|level| level.name())).len(), 10);
    assert!(all.is_sorted_by(|below, above| below.rating() < above.rating()));
    assert_eq!([0, 11].map(Level::new), [None, None]);
}

#[test]
fn in_any_position_it_has_a_legal_move() {
    random_games(2, |game| {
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
    assert!(count(&choices(&opening("e4 e5 Nf3 Nc6 d4 exd4 Nxd4 Nxd4"), 1), &["Qxd4"]) >= 32);
}

#[test]
fn it_opens_as_people_do_and_not_always_alike() {
    for level in [1, 3, 6] {
        let (start, replies) = (opening(""), choices(&opening("e4"), level));
        // Level 1 is so near the bound that 40 draws would miss it by chance.
        let first =
            Vec::from_iter((0..200).map(|seed| start.position().san(decide(&start, level, seed))));
        assert!(count(&first, &["e4", "d4"]) >= 120, "level {level}: {first:?}");
        let usual = ["e5", "c5", "e6", "c6", "d5", "d6"];
        assert!(count(&replies, &usual) >= 28, "level {level}: {replies:?}");
        assert!(HashSet::<_>::from_iter(&replies).len() >= 4, "level {level}: {replies:?}");
    }
}

#[test]
fn it_promotes_to_a_queen() {
    let game = game("8/P4ppk/7p/8/8/7P/r4PP1/1R4K1 w - - 0 40", "Rb7 Ra3 Kh2 Rd3");
    for level in [1, 5] {
        let played = choices(&game, level);
        assert!(count(&played, &["a8=Q"]) >= 25, "level {level}: {played:?}");
        assert_eq!(count(&played, &["a8=R", "a8=B", "a8=N"]), 0);
    }
}

#[test]
fn it_keeps_to_the_moves_that_it_is_given() {
    let game = opening("e4 e5");
    let allowed = ["Ba6", "Ke2"].map(|text| game.position().parse_move(text).unwrap());
    let mut query = Query::new(game.positions(), Limits::default());
    (query.root_moves, query.lines) = (&allowed, 3);
    let lines = player(2, Engine::new(|| 0)).think(query, 1, &mut |_| {}).analysis.lines;
    assert!(lines.len() == 2 && lines.iter().all(|line| allowed.contains(&line.moves[0])));
}

fn decision(game: &Game, level: u8) -> Decision {
    player(level, Engine::new(|| 0)).decide(game, Limits::default(), 0).unwrap()
}

#[test]
fn it_hesitates_less_over_a_recapture_than_over_a_quiet_move() {
    let plain = decision(&opening("e4 e5 Nf3 Nc6 d4 exd4 Nxd4 Nxd4"), 5).hesitation;
    let hard = decision(&opening("d4 d5 Nf3 Nf6 e3 e6 Be2 Be7 O-O O-O"), 5).hesitation;
    assert!(plain < 20 && hard > 60, "{plain} {hard}");
}

#[test]
fn a_strong_level_resigns_once_it_has_long_been_a_queen_down() {
    let lost = "e4 e5 Nf3 Qh4 Nxh4 Nc6 Nf3 d6 Nc3 Nf6 d3";
    assert!(decision(&opening(lost), 7).would_resign);
    assert!(!decision(&opening(lost), 2).would_resign);
    assert!(!decision(&opening("e4 e5 Nf3 Qh4 Nxh4"), 7).would_resign);
    let odds = "rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -";
    assert!(!decision(&game(odds, "e4 e5 Nf3 Nc6 Nc3 Nf6 d3 d6 Be2"), 7).would_resign);
}

#[test]
fn it_takes_a_draw_when_it_is_losing_and_not_when_it_is_winning() {
    let game = opening("e4 e5 Nf3 Qh4 Nxh4");
    for level in [1, 9] {
        let mut player = player(level, Engine::new(|| 0));
        let accepts = Color::ALL.map(|it| player.accepts_draw(&game, it, Limits::default()));
        assert_eq!(accepts, [false, true], "level {level}");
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
fn a_club_player_beats_a_newcomer() {
    let wins = (0..6).filter(|&seed| {
        let game = play_out(Game::default(), [1, 5], 400, seed);
        game.outcome().is_some_and(|it| it.result.winner() == Some(Color::Black))
    });
    assert!(wins.count() >= 5);
}
