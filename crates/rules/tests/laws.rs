//! The Laws of Chess, one rule a test. Castling has its own file.

mod common;

use common::{after, allows, ending, game, opening, placement};
use kibitzer_rules::Color::{Black, White};
use kibitzer_rules::{Game, GameResult, Outcome, Reason, Refusal, RefusalCode, Start, TimeControl};

fn legal_moves(game: &Game) -> String {
    let mut moves = game.state().legal_moves;
    moves.sort();
    moves.join(" ")
}

#[test]
fn scholars_mate() {
    let game = opening("e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7");
    assert_eq!(ending(&game), "White wins by checkmate");
    assert_eq!(game.state().moves[6].san, "Qxf7#");
}

#[test]
fn fools_mate_ends_the_game_for_both_sides() {
    let mut game = opening("f3 e5 g4 Qh4");
    assert_eq!(ending(&game), "Black wins by checkmate");
    assert_eq!(legal_moves(&game), "");
    assert_eq!(game.play("a3").unwrap_err().code, RefusalCode::GameOver);
    assert_eq!(game.resign(Black).unwrap_err().code, RefusalCode::GameOver);
    assert_eq!(game.offer_draw(White).unwrap_err().code, RefusalCode::GameOver);
}

#[test]
fn a_back_rank_check_is_mate_unless_the_king_can_flee_or_a_piece_can_block_or_capture() {
    let checked = |fen| after(game(fen), "Ra8");
    assert_eq!(ending(&checked("6k1/5ppp/8/8/8/8/8/R5K1 w - -")), "White wins by checkmate");
    assert_eq!(legal_moves(&checked("6k1/5pp1/7p/8/8/8/8/R5K1 w - -")), "Kh7");
    assert_eq!(legal_moves(&checked("6k1/5ppp/6n1/8/8/8/8/R5K1 w - -")), "Nf8");
    assert_eq!(legal_moves(&checked("6k1/1b3ppp/8/8/8/8/8/R5K1 w - -")), "Bc8 Bxa8");
}

#[test]
fn no_legal_move_and_no_check_is_stalemate() {
    for stalemated in [
        after(game("7k/8/8/6Q1/8/8/8/K7 w - -"), "Qg6"),
        after(game("4k3/4P3/3K4/8/8/8/8/8 w - -"), "Ke6"),
        // The pawn is blocked and the bishop is pinned.
        game("kb5R/8/1K6/8/7p/7P/8/8 b - -"),
        // Sam Loyd's game, the shortest known.
        opening("e3 a5 Qh5 Ra6 Qxa5 h5 h4 Rah6 Qxc7 f6 Qxd7+ Kf7 Qxb7 Qd3 Qxb8 Qh7 Qxc8 Kg6 Qe6"),
    ] {
        assert_eq!(ending(&stalemated), "Draw by stalemate", "{}", placement(&stalemated));
    }
}

#[test]
fn a_stuck_king_is_not_stalemated_while_another_piece_can_move() {
    assert_eq!(legal_moves(&game("7k/8/p5Q1/8/8/8/8/K7 b - -")), "a5");
}

#[test]
fn en_passant_takes_the_pawn_that_passed() {
    assert_eq!(
        placement(&after(game("4k3/3p4/8/4P3/8/8/8/4K3 b - -"), "d5 exd6")),
        "4k3/8/3P4/8/8/8/8/4K3"
    );
    assert_eq!(
        placement(&after(game("4k3/8/8/8/1p6/8/P7/4K3 w - -"), "a4 bxa3")),
        "4k3/8/8/8/8/p7/8/4K3"
    );
}

#[test]
fn en_passant_is_allowed_only_right_after_a_double_step() {
    assert!(allows(&opening("e4 a6 e5 d5"), "exd6"));
    assert!(!allows(&opening("e4 a6 e5 d5 a3 a5"), "exd6"));
    assert!(!allows(&opening("e4 d6 e5 d5"), "exd6"));
}

#[test]
fn en_passant_may_answer_a_check_but_not_expose_the_king() {
    assert!(allows(&after(game("4k3/3p4/8/4P3/4K3/8/8/8 b - -"), "d5+"), "exd6"));
    assert!(!allows(&after(game("4k3/3p4/8/r3P2K/8/8/8/8 b - -"), "d5"), "exd6"));
}

#[test]
fn a_pawn_on_the_last_rank_must_become_one_of_four_pieces() {
    let game = game("8/P7/8/8/8/6k1/8/4K3 w - -");
    for piece in ["Q", "R", "B", "N"] {
        let promoted = after(game.clone(), &format!("a8={piece}"));
        assert_eq!(placement(&promoted), format!("{piece}7/8/8/8/8/6k1/8/4K3"));
    }
    assert_eq!(["a8", "a8=K", "a8=P"].map(|san| allows(&game, san)), [false; 3]);
}

#[test]
fn all_eight_pawns_may_be_about_to_promote() {
    let moves = legal_moves(&game("8/PPPPPPPP/8/8/8/8/8/k1K5 w - -"));
    assert_eq!(moves.matches('=').count(), 8 * 4);
}

#[test]
fn a_pawn_may_become_a_second_queen() {
    let game = opening("a4 b5 axb5 a6 bxa6 Bb7 axb7 Nc6 bxa8=Q");
    assert!(placement(&game).starts_with("Q2qkbnr/"));
}

#[test]
fn a_pinned_piece_moves_only_along_the_pin() {
    let rook = game("k7/8/8/4r3/8/8/4R3/4K3 w - -");
    assert_eq!(legal_moves(&rook), "Kd1 Kd2 Kf1 Kf2 Re3 Re4 Rxe5");
    let knight = game("k7/8/8/4r3/8/8/4N3/4K3 w - -");
    assert_eq!(legal_moves(&knight), "Kd1 Kd2 Kf1 Kf2");
}

#[test]
fn a_pinned_piece_still_guards_squares_from_the_king() {
    let game = game("4k3/8/8/4n3/8/8/3K4/4R3 w - -");
    assert!(!allows(&game, "Kd3"));
    assert!(allows(&game, "Kc3"));
}

#[test]
fn only_the_king_can_answer_a_double_check() {
    // The queen could take either checker, and the bishop could block the rook.
    let game = game("k3r3/8/8/1Q6/8/3n4/8/4KB2 w - -");
    assert_eq!(legal_moves(&game), "Kd1 Kd2");
}

#[test]
fn a_king_cannot_retreat_along_the_line_of_a_check() {
    assert_eq!(legal_moves(&game("k7/8/8/8/8/8/8/r3K3 w - -")), "Kd2 Ke2 Kf2");
}

#[test]
fn either_player_may_resign_whoever_is_to_move() {
    for (player, result) in [(White, "Black"), (Black, "White")] {
        let mut game = opening("e4");
        game.resign(player).unwrap();
        assert_eq!(ending(&game), format!("{result} wins by resignation"));
        assert_eq!(legal_moves(&game), "");
    }
}

#[test]
fn the_player_who_forfeits_loses() {
    let mut game = opening("e4");
    game.forfeit(White).unwrap();
    assert_eq!(ending(&game), "Black wins by forfeit");
}

#[test]
fn a_draw_offer_is_for_the_opponent_to_accept() {
    let mut game = Game::default();
    game.offer_draw(White).unwrap();
    assert_eq!(game.accept_draw(White).unwrap_err().code, RefusalCode::NoDrawOffer);
    game.accept_draw(Black).unwrap();
    assert_eq!(ending(&game), "Draw by agreement");
}

#[test]
fn a_draw_offer_outlasts_the_offerers_move_and_lapses_with_the_opponents() {
    let mut game = Game::default();
    game.offer_draw(White).unwrap();
    game.play("e4").unwrap();
    assert_eq!(game.draw_offer(), Some(White));
    game.play("e4").unwrap_err();
    assert_eq!(game.draw_offer(), Some(White));
    game.play("e5").unwrap();
    assert_eq!(game.accept_draw(Black).unwrap_err().code, RefusalCode::NoDrawOffer);
}

#[test]
fn a_declined_offer_cannot_be_accepted() {
    let mut game = opening("e4");
    game.offer_draw(White).unwrap();
    game.decline_draw(Black).unwrap();
    assert_eq!(game.accept_draw(Black).unwrap_err().code, RefusalCode::NoDrawOffer);
    assert_eq!(ending(&game), "goes on");
}

#[test]
fn offers_that_cross_are_an_agreement() {
    let mut game = opening("e4");
    game.offer_draw(White).unwrap();
    game.offer_draw(White).unwrap();
    assert_eq!(ending(&game), "goes on");
    game.offer_draw(Black).unwrap();
    assert_eq!(ending(&game), "Draw by agreement");
}

#[test]
fn a_fallen_flag_loses_unless_the_opponent_could_never_mate() {
    const LOSS: &str = "White wins on time";
    const DRAW: &str = "Draw by timeout against insufficient material";
    // White's second rank and Black's seventh; b2 and c7 are dark squares, and b7 is light.
    for (white, flagged_black, ruling) in [
        ("8", "1q6", DRAW),
        ("1P6", "8", LOSS),
        ("1R6", "8", LOSS),
        ("1NN5", "8", LOSS),
        ("1N6", "1p6", LOSS),
        ("1N6", "1r6", LOSS),
        ("1N6", "1b6", LOSS),
        ("1N6", "1n6", LOSS),
        ("1N6", "1q6", DRAW),
        ("1N6", "1qp5", LOSS),
        ("1B6", "1p6", LOSS),
        ("1B6", "1n6", LOSS),
        ("1B6", "1b6", LOSS),
        ("1B6", "1r6", DRAW),
        ("1B6", "1q6", DRAW),
        ("1B6", "1rb5", DRAW),
        ("1B1B4", "1r6", DRAW),
        ("1BB5", "1r6", LOSS),
        ("2B5", "1r6", DRAW),
        ("2B5", "2b5", LOSS),
    ] {
        let start =
            Start::from_fen(&format!("4k3/{flagged_black}/8/8/8/8/{white}/4K3 b - -"), false);
        let mut game =
            Game::with_clock(start.unwrap(), TimeControl { base_ms: 1, increment_ms: 0 }, 0);
        game.advance_time(1);
        assert_eq!(ending(&game), ruling, "{white} against {flagged_black}");
    }
}

#[test]
fn each_ending_cites_its_article() {
    for (reason, article) in [
        (Reason::Checkmate, "5.1.1"),
        (Reason::Resignation, "5.1.2"),
        (Reason::Stalemate, "5.2.1"),
        (Reason::InsufficientMaterial, "5.2.2"),
        (Reason::Agreement, "5.2.3"),
        (Reason::Timeout, "6.9"),
        (Reason::TimeoutVsInsufficientMaterial, "6.9"),
        (Reason::TimeoutVsNoMate, "6.9"),
        (Reason::ThreefoldRepetition, "9.2"),
        (Reason::FiftyMoves, "9.3"),
        (Reason::Adjudication, "12.1"),
        (Reason::Forfeit, "12.9"),
    ] {
        let refusal = Refusal::from(Outcome { result: GameResult::Draw, reason });
        assert_eq!(serde_json::json!(refusal)["article"], article, "{reason:?}");
    }
}

#[test]
fn a_result_is_written_as_on_a_scoresheet() {
    let results = [GameResult::WhiteWins, GameResult::BlackWins, GameResult::Draw];
    assert_eq!(results.map(|result| result.to_string()), ["1-0", "0-1", "1/2-1/2"]);
}

#[test]
fn a_premove_may_go_wherever_the_reply_could_let_it() {
    let game = opening("e4");
    let targets = |from: &str| {
        let squares = game.position().premove_targets(from.parse().unwrap());
        squares.into_iter().map(|square| square.to_string()).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(targets("d2"), "c3 d3 e3 d4");
    assert_eq!(targets("e4"), "d5 e5 f5");
    assert_eq!(targets("a7"), "a5 a6 b6");
    assert_eq!(targets("g1"), "e2 f3 h3");
    assert_eq!(targets("c1"), "b2 d2 a3 e3 f4 g5 h6");
    assert_eq!(targets("e5"), "");
}
