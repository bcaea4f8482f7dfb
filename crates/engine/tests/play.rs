//! What the engine must see, and how it behaves as an opponent.

mod common;

use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use common::{game, random_games};
use kibitzer_engine::{Engine, Eval, Limits};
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
fn every_line_is_legal_and_the_best_comes_first() {
    random_games(4, |game| {
        let mover = game.position().turn();
        let lines = engine().analyse(game, depth(2), 3).lines;
        assert_eq!(lines.len(), game.position().legal_moves().len().min(3));
        assert!(lines.is_sorted_by_key(|line| -line.eval.centipawns_for(mover)));
        for line in lines {
            line.moves.iter().fold(*game.position(), |position, &mv| {
                assert!(position.legal_moves().contains(&mv), "{mv:?} in {}", position.fen());
                position.after(mv)
            });
        }
    });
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
fn the_losing_side_takes_a_repetition_and_the_winning_side_avoids_it() {
    let fen = "6k1/5ppp/8/8/8/8/Q4PPP/6K1 w - - 0 40";
    assert_eq!(choice(&game(fen, "Qb2 Kf8 Qa2 Kg8 Qb2 Kf8 Qa2"), 3), "Kg8");

    let fen = "6k1/5pp1/7p/8/3Q4/8/5PPP/6K1 b - - 0 40";
    let game = game(fen, "Kh7 Qa4 Kg8 Qd4 Kh7 Qa4 Kg8");
    let lines = engine().analyse(&game, depth(2), 99).lines;
    let repeating = lines.iter().find(|line| game.position().san(line.moves[0]) == "Qd4").unwrap();
    assert_eq!(repeating.eval, Eval::Centipawns(0));
    assert!(lines[0].eval.centipawns_for(Color::White) > 500);
}

#[test]
fn mate_on_the_hundredth_half_move_still_counts() {
    let game = game("6k1/5ppp/8/8/8/8/8/R5K1 w - - 99 90", "");
    let lines = engine().analyse(&game, depth(3), 2).lines;
    assert_eq!(lines[0].eval, Eval::Mate { winner: Color::White, moves: 1 });
    assert_eq!(lines[1].eval, Eval::Centipawns(0));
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
fn odds_at_the_start_are_scored_near_their_worth_in_pawns() {
    for (black, worth) in [
        ("rnbqkbnr/pppppppp", 0..60),
        ("rnbqkbnr/ppp1pppp", 70..170),
        ("r1bqkbnr/pppppppp", 280..450),
        ("rnb1kbnr/pppppppp", 600..1000),
    ] {
        let game = game(&format!("{black}/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"), "");
        let eval = engine().analyse(&game, depth(9), 1).lines[0].eval;
        assert!(worth.contains(&eval.centipawns_for(Color::White)), "{black}: {eval}");
    }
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
fn a_node_limit_is_kept_and_repeats_exactly() {
    for nodes in [0, 1, 5000] {
        let analyse = || engine().analyse(&Game::default(), Limits::default().nodes(nodes), 1);
        assert_eq!((analyse().nodes, analyse().lines.len()), (nodes, 1));
        assert_eq!(analyse(), analyse());
    }
}

#[test]
fn a_game_clock_is_shared_out() {
    // Each look at this clock takes a millisecond.
    let taken = |game: &Game, left_ms, increment_ms| {
        let now = Arc::new(AtomicU64::new(0));
        let clock = Arc::clone(&now);
        let mut engine = Engine::new(move || clock.fetch_add(1, Ordering::Relaxed));
        engine.analyse(game, Limits::default().clock(left_ms, increment_ms), 1);
        now.load(Ordering::Relaxed)
    };
    let start = Game::default();
    assert!((30..=410).contains(&taken(&start, 2000, 0)));
    assert!((30..=60).contains(&taken(&start, 100, 5000)), "an increment cannot be spent ahead");
    assert!(taken(&game("R5k1/5pp1/7p/8/8/8/8/6K1 b - - 0 40", ""), 600_000, 0) < 10, "forced");
}

#[test]
fn a_board_full_of_queens_comes_to_rest() {
    let game = game("rnbqkbnr/qqqqqqqq/8/8/8/8/QQQQQQQQ/RNBQKBNR w KQkq - 0 40", "");
    assert_eq!(engine().analyse(&game, depth(1).nodes(1_000_000), 1).depth, 1);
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
fn a_draw_is_offered_once_in_a_level_standstill() {
    let offers = |halfmoves: u32| {
        let game = game(&format!("r5k1/8/8/8/8/8/8/1R4K1 w - - {halfmoves} 60"), "");
        engine().decide(&game, depth(3), 0).unwrap().offers_draw
    };
    assert_eq!([38, 40, 42].map(offers), [false, true, false]);
}

#[test]
fn a_panic_in_a_report_ends_the_helper_threads() {
    let search = std::thread::spawn(|| {
        let mut engine = Engine::default();
        engine.set_threads(2).unwrap();
        engine.analyse_live(&Game::default(), Limits::default(), 1, |_| panic!("on purpose"))
    });
    assert!(search.join().is_err());
}
