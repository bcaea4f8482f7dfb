//! What the search must see, and the limits that it keeps to.

mod common;

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use common::{game, random_games};
use kibitzer_engine::{Engine, Eval, Limits};
use kibitzer_rules::{Color, Game};

fn engine() -> Engine {
    Engine::new(|| 0)
}

fn depth(plies: u8) -> Limits {
    Limits::default().depth(plies)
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
fn a_small_search_never_prunes_a_mate_in_one_from_its_line() {
    for (fen, blunder) in [
        ("r1b1kbnr/pppp1Npp/8/8/2Bnq3/8/PPPP1P1P/RNBQKR2 w Qkq - 0 7", "Be2"),
        ("2kr4/pbpqb2Q/1p6/4p1p1/5pP1/5P1N/PPP5/RN2KB1R w KQ - 0 20", "Na3"),
        ("5b2/p1R3p1/2R1k3/3pqp2/1P5B/8/5P1P/3Q2K1 b - - 1 31", "Bd6"),
        ("7r/4B1pp/4Q1k1/4p3/8/3q2P1/5PBP/5RK1 b - - 0 22", "Kh5"),
        ("1r5r/2R1k1p1/3npq1p/3p4/Q4B2/2P1P3/5PPP/R5K1 b - - 0 25", "Kd8"),
    ] {
        let game = game(fen, "");
        let (mv, winner) = (game.position().parse_move(blunder).unwrap(), !game.position().turn());
        let found =
            engine().analyse_among(game.positions(), &[mv], Limits::default().nodes(3000), 1);
        assert_eq!(found.lines[0].eval, Eval::Mate { winner, moves: 1 }, "{blunder} in {fen}");
    }
}

#[test]
fn a_small_search_tries_a_discovered_check_that_seems_to_lose_its_piece() {
    let game = game("rnb1kb1r/pp3ppp/2p5/4q3/4n3/3Q4/PPPB1PPP/2KR1BNR w kq - 0 9", "");
    let lure = game.position().parse_move("Qd8+").unwrap();
    let found = engine().analyse_among(game.positions(), &[lure], Limits::default().nodes(2000), 1);
    assert_eq!(found.lines[0].eval, Eval::Mate { winner: Color::White, moves: 3 });
}

#[test]
fn the_losing_side_takes_a_repetition_and_the_winning_side_avoids_it() {
    let fen = "6k1/5ppp/8/8/8/8/Q4PPP/6K1 w - - 0 40";
    let losing = game(fen, "Qb2 Kf8 Qa2 Kg8 Qb2 Kf8 Qa2");
    let best = engine().analyse(&losing, depth(3), 1).lines[0].moves[0];
    assert_eq!(losing.position().san(best), "Kg8");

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
fn a_panic_in_a_report_ends_the_helper_threads() {
    let search = std::thread::spawn(|| {
        let mut engine = Engine::default();
        engine.set_threads(2).unwrap();
        engine.analyse_live(&Game::default(), Limits::default(), 1, |_| panic!("on purpose"))
    });
    assert!(search.join().is_err());
}
