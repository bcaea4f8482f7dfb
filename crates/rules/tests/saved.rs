//! A stored game comes back exactly, or is refused.

mod common;

use common::{after, ending, game, game_960, opening};
use kibitzer_rules::Color::{Black, White};
use kibitzer_rules::{Game, Position, SavedGame, Start, TimeControl};
use serde_json::{Value, json};

/// Written by the first release. Never regenerate it: players have such saves.
const VERSION_1: &str = include_str!("fixtures/saved-game-v1.json");
const MINUTE: TimeControl = TimeControl { base_ms: 60_000, increment_ms: 0 };

fn restore(record: Value) -> Result<Game, String> {
    let saved: SavedGame = serde_json::from_value(record).unwrap();
    saved.restore().map_err(|refusal| refusal.message)
}

fn reloaded(game: &Game) -> Game {
    restore(json!(game.save())).unwrap()
}

#[test]
fn a_version_1_save_still_opens() {
    let mut game = restore(serde_json::from_str(VERSION_1).unwrap()).unwrap();
    assert_eq!(game.position().fen(), "r3k3/1P6/8/2pP4/8/8/8/4K2R w Kq c6 0 31");
    assert_eq!(game.draw_offer(), Some(Black));
    assert_eq!(game.time_control(), Some(TimeControl { base_ms: 60_000, increment_ms: 2000 }));
    let left = game.time_left(1_700_000_009_000).unwrap();
    assert_eq!((left[White], left[Black]), (59_000, 57_000));
    while game.redo() {}
    assert_eq!(game.position().fen(), "r7/1P2k3/2P5/8/8/8/8/5RK1 b - - 2 32");
}

#[test]
fn what_the_fen_claimed_is_kept() {
    for fen in ["4k3/8/8/8/8/8/8/4K2R w", "4k3/8/8/8/8/8/8/4K2R w KQkq e6"] {
        assert_eq!(reloaded(&game(fen)), game(fen));
    }
}

#[test]
fn chess960_castling_is_not_mistaken_for_a_king_move() {
    let start = game_960("4k3/p7/8/8/8/8/8/5K1R w K -");
    for text in ["O-O", "Kg1"] {
        let game = after(start.clone(), text);
        assert_eq!(reloaded(&game), game);
    }
}

#[test]
fn repetitions_before_a_save_count_after_it() {
    let game = reloaded(&opening("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1"));
    assert_eq!(ending(&after(game, "Ng8")), "Draw by threefold repetition");
}

#[test]
fn a_game_survives_a_reload_after_any_sequence_of_actions() {
    let mut endings = std::collections::HashSet::new();
    for seed in 0..60 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let start = Position::chess960(rng.u16(..960)).unwrap().into();
        let (mut game, mut now) = (Game::with_clock(start, MINUTE, 0), 0);
        for _ in 0..80 {
            now += rng.u64(..4000);
            game.advance_time(now);
            let player = if rng.bool() { White } else { Black };
            match (rng.u8(..40), rng.choice(game.state().legal_moves)) {
                (0, _) => drop(game.resign(player)),
                (1..5, _) => drop(game.offer_draw(player)),
                (5, _) => game.pause_clock(),
                (6..9, _) => drop(game.redo()),
                (9..14, _) | (_, None) => drop(game.undo()),
                (_, Some(san)) => drop(game.play(&san).unwrap()),
            }
            let mut again = reloaded(&game);
            again.advance_time(now);
            assert_eq!(again, game, "seed {seed}");
            endings.insert(ending(&game));
        }
    }
    for expected in ["White wins on time", "Black wins by resignation", "Draw by agreement"] {
        assert!(endings.contains(expected), "no game ended so: {expected}");
    }
}

#[test]
fn a_move_right_after_a_reload_does_not_flag_the_opponent() {
    const TODAY: u64 = 1_700_000_000_000;
    let running = Game::with_clock(Start::default(), MINUTE, TODAY);
    let mut paused = running.clone();
    paused.pause_clock();
    for (game, black_has) in [(running, 59_000), (paused, 60_000)] {
        let mut game = after(reloaded(&game), "e4");
        game.advance_time(TODAY + 1000);
        assert_eq!(game.time_left(TODAY + 1000).unwrap()[Black], black_has);
    }
}

#[test]
fn a_record_that_does_not_hold_is_refused_with_the_cause() {
    const NO_SUCH_RESULT: &str = "its result does not follow from its moves";
    let line = |moves: &str| Value::from_iter(moves.split(' ').map(|uci| json!({ "uci": uci })));
    let outcome = |result, reason| json!({ "result": result, "reason": reason });
    for (field, value, cause) in [
        ("version", json!(2), "its format is version 2, not 1"),
        ("moves", line("e2e4 e3e4"), "half-move 2: There is no piece on e3"),
        ("undone", line("a7a6"), "half-move 3: The pawn on a7 is Black's, and it is White's turn"),
        (
            "moves",
            line("f2f3 e7e5 g2g4 d8h4 a2a3"),
            "half-move 5: The game is over. Black wins by checkmate",
        ),
        ("moves", line("f2f3 e7e5 g2g4 d8h4"), NO_SUCH_RESULT),
        ("outcome", outcome("1-0", "checkmate"), NO_SUCH_RESULT),
        ("outcome", outcome("1/2-1/2", "resignation"), NO_SUCH_RESULT),
        ("outcome", outcome("1-0", "agreement"), NO_SUCH_RESULT),
        ("outcome", outcome("0-1", "timeout"), NO_SUCH_RESULT),
    ] {
        let mut record = json!(opening("e4 e5").save());
        record[field] = value;
        assert_eq!(restore(record), Err(format!("The saved game cannot be read: {cause}.")));
    }
}
