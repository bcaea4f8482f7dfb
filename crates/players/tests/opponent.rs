//! The engine as an opponent at depths 1 to 3.

mod common;

use std::collections::HashSet;

use common::{game, random_games};
use kibitzer_engine::{Engine, Limits};
use kibitzer_players::Player;
use kibitzer_rules::{Color, Game, Move, Position, Reason};

fn engine() -> Engine {
    Engine::new(|| 0)
}

fn depth(plies: u8) -> Limits {
    Limits::default().depth(plies)
}

fn decide(game: &Game, plies: u8, seed: u64) -> Move {
    engine().decide(game, depth(plies), seed).unwrap().mv
}

fn choice(game: &Game, plies: u8) -> String {
    game.position().san(decide(game, plies, 0))
}

fn forces_mate(position: &Position, mv: Move, moves: u8) -> bool {
    let next = position.after(mv);
    let is_mated_after = |reply: &Move| {
        let last = next.after(*reply);
        last.legal_moves().iter().any(|&mv| forces_mate(&last, mv, moves - 1))
    };
    next.is_checkmate()
        || moves > 1 && next.has_legal_move() && next.legal_moves().iter().all(is_mated_after)
}

#[test]
fn depth_three_finds_every_mate_in_two_that_brute_force_finds() {
    let mut mates = 0;
    random_games(120, |game| {
        let position = game.position();
        if position.legal_moves().iter().any(|&mv| forces_mate(position, mv, 2)) {
            assert!(forces_mate(position, decide(game, 3, 1), 2), "{}", position.fen());
            mates += 1;
        }
    });
    assert!(mates > 50, "only {mates} positions had a mate");
}

#[test]
fn depth_three_leaves_no_piece_to_be_taken_for_nothing() {
    for (fen, hanging) in [
        ("rnbqkb1r/pppp1ppp/5n2/4P3/8/8/PPP1PPPP/RNBQKBNR b KQkq - 0 3", "exf6"),
        ("rnb1kbnr/ppp1pppp/8/3q4/8/2N5/PPPP1PPP/R1BQKBNR b KQkq - 1 3", "Nxd5"),
        ("r1bqkbnr/1ppp1ppp/p1n5/1B2p3/4P3/2N5/PPPP1PPP/R1BQK1NR w KQkq - 0 4", "axb5"),
    ] {
        for seed in 0..8 {
            let game = game(fen, "");
            let next = game.position().after(decide(&game, 3, seed));
            let capture = next.parse_move(hanging).ok().and_then(|mv| next.captured(mv));
            assert_eq!(capture, None, "{fen}");
        }
    }
}

#[test]
fn depth_one_sees_the_recapture() {
    assert_ne!(choice(&game("4k3/8/2p5/3p4/8/8/3Q4/4K3 w - - 0 40", ""), 1), "Qxd5");
    assert_eq!(choice(&game("4k3/8/8/3r4/8/8/3Q4/4K3 w - - 0 40", ""), 1), "Qxd5");
}

#[test]
fn every_difficulty_mates_a_bare_king() {
    for army in ["Q3K3", "R3K3", "2B1KB2"] {
        for plies in 1..=3 {
            let mut game = game(&format!("8/8/8/4k3/8/8/8/{army} b - - 0 40"), "");
            while game.outcome().is_none() {
                let is_attacker = game.position().turn() == Color::White;
                game.play(&choice(&game, if is_attacker { plies } else { 3 })).unwrap();
            }
            assert_eq!(game.outcome().unwrap().reason, Reason::Checkmate, "{army} at {plies}");
        }
    }
}

#[test]
fn a_piece_attacked_twice_and_defended_once_is_seen_to_hang() {
    // After ...a6 Bxc6 bxc6, the doubled rooks win the bishop on d6.
    let game = game("r6r/pp2kp1p/2nb1p2/1B1Rp3/8/1NP2P2/PP4PP/2KR4 b - - 2 17", "");
    assert_ne!(choice(&game, 3), "a6");
}

#[test]
fn there_is_nothing_to_decide_once_the_game_is_over() {
    let drawn = game(&Position::initial().fen(), "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8");
    assert_eq!(engine().decide(&drawn, depth(1), 0), None);
}

#[test]
fn at_every_difficulty_most_openings_end_in_castling() {
    const GAMES: u64 = 20;
    for plies in 1..=3 {
        let mut castlings = 0;
        for seed in 0..GAMES {
            let mut game = Game::default();
            while game.outcome().is_none() && game.moves().len() < 30 {
                let mv = decide(&game, plies, seed * 100 + game.moves().len() as u64);
                castlings += u64::from(mv.castling_side().is_some());
                game.play(&game.position().uci(mv)).unwrap();
            }
        }
        assert!(castlings > GAMES, "depth {plies}: {castlings} of {} kings", 2 * GAMES);
    }
}

#[test]
fn openings_vary_at_every_difficulty() {
    for plies in 1..=3 {
        let mut game = Game::default();
        for _ in 0..2 {
            let moves: HashSet<_> = (0..20).map(|seed| decide(&game, plies, seed)).collect();
            assert!(moves.len() >= 3, "depth {plies}: {moves:?}");
            game.play(&choice(&game, plies)).unwrap();
        }
    }
}

#[test]
fn a_draw_is_accepted_when_losing_or_played_out() {
    let accepts = |game: &Game, color| engine().accepts_draw(game, color, depth(3));
    let queen_up = game("6k1/5ppp/8/8/8/8/Q4PPP/6K1 b - - 0 20", "");
    assert!(accepts(&queen_up, Color::Black));
    assert!(!accepts(&queen_up, Color::White));
    assert!(!accepts(&Game::default(), Color::Black));
    assert!(accepts(&game("r5k1/5ppp/8/8/8/8/5PPP/1R4K1 w - - 0 20", ""), Color::Black));
}

#[test]
fn a_draw_is_offered_once_in_a_level_game_without_progress() {
    let offers = |halfmoves: u32| {
        let game = game(&format!("r5k1/8/8/8/8/8/8/1R4K1 w - - {halfmoves} 60"), "");
        engine().decide(&game, depth(3), 0).unwrap().offers_draw
    };
    assert_eq!([38, 40, 42].map(offers), [false, true, false]);
}
