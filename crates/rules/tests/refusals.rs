//! What a refusal says, word for word. The cases are model-written.

mod common;

use common::{after, game, game_960, opening};
use kibitzer_rules::{Color, Refusal, Start};
use serde_json::{Value, json};

fn cases(json: &str) -> Vec<Value> {
    serde_json::from_str(json).unwrap()
}

fn text<'a>(case: &'a Value, field: &str) -> &'a str {
    case[field].as_str().unwrap_or_default()
}

#[test]
fn each_illegal_move_gets_the_first_code_that_applies_and_its_sentence() {
    for case in cases(include_str!("cases/refused-moves.json")) {
        let start = match text(&case, "fen") {
            "" => opening(""),
            fen if case["chess960"] == true => game_960(fen),
            fen => game(fen),
        };
        let refusal = after(start, text(&case, "moves")).play(text(&case, "input")).err();
        assert_eq!(json!(refusal), case["refusal"], "{}", case["why"]);
    }
}

#[test]
fn a_bad_fen_is_refused_with_the_field_and_the_cause() {
    for case in cases(include_str!("cases/refused-fens.json")) {
        let refusal = Refusal::from(Start::from_fen(text(&case, "fen"), false).unwrap_err());
        let expected = json!({ "code": "invalid_fen", "message": case["message"], "squares": case["squares"] });
        assert_eq!(json!(refusal), expected);
    }
}

#[test]
fn checks_that_no_move_gives_at_once_are_refused() {
    for (why, placement, is_possible) in [
        ("a rook and a knight", "k3r3/8/8/2n5/4K3/8/8/8", true),
        ("a bishop and a knight", "k7/7b/8/2n5/4K3/8/8/8", true),
        ("three pieces", "k3r3/7b/8/2n5/4K3/8/8/8", false),
        ("from opposite sides", "k3r3/8/8/8/4K3/8/8/4r3", false),
        ("two bishops", "k7/1b5b/8/8/4K3/8/8/8", false),
        ("a knight and a pawn", "k7/8/8/2n2p2/4K3/8/8/8", false),
    ] {
        match Start::from_fen(&format!("{placement} w - -"), false).map_err(Refusal::from) {
            Ok(_) => assert!(is_possible, "{why}"),
            Err(refusal) => {
                assert!(!is_possible && refusal.message.contains("no move gives"), "{why}");
            }
        }
    }
}

#[test]
fn of_too_many_pieces_only_the_kinds_in_excess_are_pointed_out() {
    let error = Start::from_fen("4k3/8/8/8/8/8/PPPPPPPP/RNN1K1NR w - -", false).unwrap_err();
    assert_eq!(json!(Refusal::from(error).squares), json!(["b1", "c1", "g1"]));
}

#[test]
fn what_a_fen_lacks_or_cannot_keep_is_a_warning() {
    for (fen, warning) in [
        ("4k3/8/8/8/8/8/8/4K2R w", "The FEN has no castling field, so nobody may castle."),
        ("4k3/8/8/8/8/8/8/4K2R w KQ", "The castling right Q was dropped: White has no rook on a1."),
        (
            "r7/4k3/8/8/8/8/8/4K3 w q",
            "The castling right q was dropped: Black's king is not on e8.",
        ),
        (
            "4k3/8/8/8/8/8/8/4K1R1 w G",
            "The castling right G was dropped: the rook on g1 is not in a corner. It would hold in \
             Chess960.",
        ),
        (
            "4k3/8/8/8/8/8/8/4K2R w K e6",
            "The en passant square e6 was dropped: no pawn of Black's can just have passed it.",
        ),
        (
            "8/4k3/8/3Pp3/8/8/8/4K3 w - e6",
            "The en passant square e6 was dropped: no pawn of Black's can just have passed it.",
        ),
    ] {
        assert_eq!(game(fen).state().warnings, [warning]);
    }
    let warning = "The castling right K was dropped: White's king is not on rank 1.";
    assert_eq!(game_960("4k3/8/8/8/8/8/4K3/7R w K -").state().warnings, [warning]);
}

#[test]
fn an_en_passant_square_that_nobody_can_use_is_no_cause_for_warning() {
    assert_eq!(game("4k3/8/8/8/4P3/8/8/4K3 b - e3").state().warnings, [""; 0]);
}

#[test]
fn moving_out_of_turn_is_refused_unless_the_game_is_over() {
    let refusal = json!(opening("e4").ensure_turn(Color::White).unwrap_err());
    let message = "It is not your turn: Black is to move.";
    assert_eq!(
        refusal,
        json!({ "code": "not_your_turn", "message": message, "squares": [], "article": "1.2" })
    );
    assert_eq!(opening("e4").ensure_turn(Color::Black), Ok(()));
    let too_late = opening("f3 e5 g4 Qh4").ensure_turn(Color::Black).unwrap_err();
    assert_eq!(json!(too_late.code), "game_over");
}
