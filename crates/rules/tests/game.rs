//! Making moves and taking them back, and the clock.

mod common;

use common::{after, ending, game, game_960, opening};
use kibitzer_rules::Color::{Black, White};
use kibitzer_rules::{Game, RefusalCode, Start, TimeControl};

/// Ten seconds and one a move, from time 1000.
fn timed() -> Game {
    Game::with_clock(Start::default(), TimeControl { base_ms: 10_000, increment_ms: 1000 }, 1000)
}

fn play_at(game: &mut Game, now: u64, text: &str) {
    game.advance_time(now);
    game.play(text).unwrap();
}

fn clocks(game: &Game, now: u64) -> (u64, u64) {
    let left = game.time_left(now).unwrap();
    (left[White], left[Black])
}

#[test]
fn undo_and_redo_pass_through_the_same_states() {
    let mut game = game("r3k3/1Pp5/8/3P4/8/8/8/4K2R b Kq - 7 30");
    let mut states = vec![game.state()];
    for text in ["c5", "dxc6", "Ke7", "O-O", "Kd6", "bxa8=N"] {
        game.play(text).unwrap();
        states.push(game.state());
    }
    for state in states.iter().rev().skip(1) {
        assert!(game.undo());
        assert_eq!(&game.state(), state);
    }
    assert!(!game.undo());
    assert_eq!(game.redoable(), 6);
    for state in &states[1..] {
        assert!(game.redo());
        assert_eq!(&game.state(), state);
    }
    assert!(!game.redo());
}

#[test]
fn a_new_move_forgets_what_was_undone_and_a_refused_one_changes_nothing() {
    let mut game = opening("e4 e5");
    game.undo();
    let before = game.clone();
    game.play("e4").unwrap_err();
    assert_eq!(game, before);
    game.play("c5").unwrap();
    assert!(!game.redo());
}

#[test]
fn undo_reopens_a_finished_game_and_redo_finishes_it_again() {
    for moves in ["f3 e5 g4 Qh4", "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8"] {
        let mut game = opening(moves);
        game.undo();
        assert_eq!(ending(&game), "goes on");
        game.redo();
        assert_eq!(game, opening(moves));
    }
}

#[test]
fn positions_that_were_taken_back_do_not_count_as_repeated() {
    let mut game = opening("Nf3 Nf6 Ng1 Ng8");
    game.undo();
    assert_eq!(ending(&after(game, "Ng8")), "goes on");
}

#[test]
fn undo_withdraws_an_offer_and_a_resignation_bars_redo() {
    let mut game = opening("e4 e5");
    game.offer_draw(Black).unwrap();
    game.undo();
    assert_eq!(game.draw_offer(), None);
    game.resign(Black).unwrap();
    assert_eq!((game.redoable(), game.redo()), (0, false));
}

#[test]
fn only_the_movers_clock_runs_and_each_move_adds_the_increment() {
    let mut game = timed();
    assert_eq!(clocks(&game, 4000), (7000, 10_000));
    play_at(&mut game, 4000, "e4");
    assert_eq!(clocks(&game, 4500), (8000, 9500));
    assert_eq!((game.moves()[0].at, game.moves()[0].clock_ms), (Some(4000), Some(8000)));
}

#[test]
fn a_refused_move_does_not_press_the_clock() {
    let mut game = timed();
    game.advance_time(2000);
    game.play("e5").unwrap_err();
    assert_eq!(clocks(&game, 3000), (8000, 10_000));
}

#[test]
fn the_flag_falls_at_zero_and_a_late_move_is_refused() {
    let mut game = timed();
    game.advance_time(10_999);
    assert_eq!(ending(&game), "goes on");
    game.advance_time(11_000);
    assert_eq!(ending(&game), "Black wins on time");
    assert_eq!(game.play("e4").unwrap_err().code, RefusalCode::GameOver);
}

#[test]
fn the_end_of_the_game_stops_the_clock_for_good() {
    let mut game = after(timed(), "f3 e5 g4");
    play_at(&mut game, 3000, "Qh4");
    game.resume_clock();
    game.advance_time(99_000);
    assert_eq!(ending(&game), "Black wins by checkmate");
    assert_eq!(clocks(&game, 99_000), (12_000, 10_000));
}

#[test]
fn a_pause_costs_no_time() {
    let mut game = timed();
    game.advance_time(3000);
    game.pause_clock();
    game.advance_time(50_000);
    game.resume_clock();
    assert_eq!(clocks(&game, 51_000), (7000, 10_000));
}

#[test]
fn undo_gives_the_time_back_and_redo_takes_it_again() {
    let mut game = timed();
    play_at(&mut game, 4000, "e4");
    play_at(&mut game, 9000, "e5");
    game.advance_time(60_000);
    assert_eq!(ending(&game), "Black wins on time");
    game.undo();
    assert_eq!(clocks(&game, 60_500), (8000, 9500));
    game.redo();
    assert_eq!(clocks(&game, 60_500), (7500, 6000));
}

#[test]
fn a_system_clock_that_is_set_back_costs_nothing_and_earns_nothing() {
    let mut game = timed();
    play_at(&mut game, 4000, "e4");
    play_at(&mut game, 100, "e5");
    assert_eq!(clocks(&game, 600), (7500, 11_000));
}

#[test]
fn a_retracted_resignation_gives_no_time_back() {
    let control = TimeControl { base_ms: 60_000, increment_ms: 0 };
    let mut game = Game::with_clock(Start::default(), control, 0);
    game.advance_time(50_000);
    game.resign(White).unwrap();
    game.advance_time(90_000);
    assert!(game.retract());
    assert_eq!((game.outcome(), game.time_left(91_000).unwrap().white), (None, 9000));

    game.advance_time(100_000);
    assert!(!game.retract(), "a fallen flag stays fallen");
}

#[test]
fn an_unlabelled_fen_is_chess960_only_where_nothing_else_explains_it() {
    let read = |fen: &str| *Start::from_unlabelled_fen(fen).unwrap().position();
    let shuffled = kibitzer_rules::Position::chess960(0).unwrap();
    assert_eq!(read(&shuffled.fen()), shuffled);

    let king_has_moved = read("r3k2r/8/8/8/8/8/8/R2K3R w KQkq - 0 1");
    assert!(!king_has_moved.is_chess960());
    assert_eq!(king_has_moved.castling_rooks().len(), 2);
}

#[test]
fn a_move_from_another_position_is_refused_and_changes_nothing() {
    let stale = opening("").position().parse_move("e4").unwrap();
    let before = *opening("e3 e5").position();
    let mut position = before;
    assert_eq!(position.try_play(stale).unwrap_err().code, RefusalCode::InvalidInput);
    assert_eq!(position, before);
}

#[test]
fn a_replay_gives_each_move_with_the_position_before_it() {
    let game = opening("e4 d5 exd5");
    let moves = game.moves().iter().map(|played| played.mv);
    let written = game.positions()[0].replay(moves).map(|(position, mv)| position.san(mv));
    assert_eq!(Vec::from_iter(written), ["e4", "d5", "exd5"]);
}

#[test]
fn a_pass_gives_up_the_turn_and_en_passant_but_is_no_answer_to_check() {
    let passed = game("4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 9").position().after_pass();
    assert_eq!(passed.unwrap().fen(), "4k3/8/8/3pP3/8/8/8/4K3 b - - 1 9");
    assert_eq!(opening("e4 f5 Qh5").position().after_pass(), None);
}

#[test]
fn a_game_remembers_its_start() {
    let fen = "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1";
    assert_eq!(after(game(fen), "e4").start().position().fen(), fen);
}

#[test]
fn every_field_makes_positions_differ_but_the_counters_leave_the_key() {
    let position = |rest: &str| *game(&format!("4k3/8/8/8/8/8/8/4K2R {rest}")).position();
    let base = position("w K - 0 9");
    for (other, has_same_key) in [
        (position("b K - 0 9"), false),
        (position("w - - 0 9"), false),
        (position("w K - 1 9"), true),
        (position("w K - 0 8"), true),
        (*game_960(&base.fen()).position(), true),
    ] {
        assert_ne!(other, base);
        assert_eq!(other.key() == base.key(), has_same_key, "{}", other.fen());
    }
}
