use serde_json::json;

use crate::{answer, refusal, run};

#[test]
fn the_state_has_every_field() {
    let fen = "6k1/5pp1/7p/8/8/8/8/R3K3 w Q - 0 1";
    let expected = json!({
        "fen": "3R2k1/5pp1/8/7p/8/8/8/2K5 b - - 1 2",
        "turn": "b",
        "inCheck": true,
        "legalMoves": ["Kh7"],
        "legalMovesUci": ["g8h7"],
        "moves": [
            { "san": "O-O-O", "uci": "e1c1" },
            { "san": "h5", "uci": "h6h5" },
            { "san": "Rd8+", "uci": "d1d8" },
        ],
        "outcome": null,
        "warnings": [],
    });
    assert_eq!(answer(&["position", "--fen", fen, "--moves", "1. O-O-O h6h5", "Rd8"]), expected);
}

#[test]
fn a_finished_game_has_an_outcome_and_no_legal_moves() {
    let state = answer(&["position", "--moves", "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8"]);
    assert_eq!(state["outcome"], json!({ "result": "1/2-1/2", "reason": "threefold_repetition" }));
    assert_eq!([&state["legalMoves"], &state["legalMovesUci"]], [&json!([]); 2]);
}

#[test]
fn chess960_writes_castling_as_king_takes_rook() {
    assert_eq!(
        answer(&["position", "--chess960", "--moves", "e4 e5 Nf3 Nf6 Be2 Be7", "O-O"])["moves"][6]
            ["uci"],
        "e1h1"
    );
}

#[test]
fn people_get_a_board_and_the_facts() {
    let expected = "\
        8  r  n  b  .  k  b  n  r \n\
        7  p  p  p  p  .  p  p  p \n\
        6  .  .  .  .  .  .  .  . \n\
        5  .  .  .  .  p  .  .  . \n\
        4  .  .  .  .  .  .  P  q \n\
        3  .  .  .  .  .  P  .  . \n\
        2  P  P  P  P  P  .  .  P \n\
        1  R  N  B  Q  K  B  N  R \n   a  b  c  d  e  f  g  h\n\n\
        Black wins by checkmate (0-1)\n\
        FEN     rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3\n\
        Opening A00 Barnes Opening: Fool's Mate\n\
        Moves   1. f3 e5 2. g4 Qh4#\n";
    assert_eq!(run(&["position", "--moves", "f3 e5 g4 Qh4"]).stdout, expected);
}

#[test]
fn the_opening_is_named_from_moves_or_from_a_fen() {
    let sicilian = json!({ "eco": "B20", "name": "Sicilian Defense" });
    assert_eq!(answer(&["position", "--moves", "e4 c5 Ba6"])["opening"], sicilian);
    let fen = "rnbqkbnr/pp1ppppp/8/2p5/4P3/8/PPPP1PPP/RNBQKBNR w KQkq c6 0 2";
    assert_eq!(answer(&["position", "--fen", fen])["opening"], sicilian);
}

#[test]
fn an_illegal_move_is_a_refusal() {
    let expected = json!({
        "code": "pinned",
        "message": "Your knight on c3 is pinned to your king by the bishop on b4.",
        "squares": ["b4"],
        "article": "3.9.2",
    });
    assert_eq!(refusal(&["position", "--moves", "d4 e6 c4 Bb4+ Nc3 Nf6", "Ne4"]), expected);
}

#[test]
fn a_refusal_in_a_list_of_moves_says_which_one() {
    let refusal = refusal(&["position", "--moves", "d4 d5 Nf3 Nf6 e3 Nd7 Bd3"]);
    assert!(refusal["message"].as_str().unwrap().starts_with("move 3... Nd7: "), "{refusal}");
    assert_eq!(refusal["code"], "ambiguous");
    assert_eq!(refusal["candidates"], json!(["Nbd7", "Nfd7"]));
}

#[test]
fn every_command_refuses_a_bad_fen_alike() {
    let message = "Bad FEN, in the piece placement: Black has no king.";
    for command in [&["position"][..], &["perft", "1"], &["analyse"]] {
        assert_eq!(
            refusal(&[command, &["--fen", "8/8/8/8/8/8/8/K7 w - -"]].concat()),
            json!({ "code": "invalid_fen", "message": message, "squares": [] })
        );
    }
}

#[test]
fn a_fen_in_place_of_the_move_is_pointed_to_its_flag() {
    assert_eq!(
        refusal(&["position", "k7/8/8/8/8/8/8/KR6 w - - 0 1"])["message"],
        "That is a position, not a move. Give it as --fen \"FEN\"."
    );
}

#[test]
fn a_warning_reaches_both_people_and_programs() {
    let args = ["position", "--fen", "4k3/8/8/8/8/8/8/4K2R w"];
    let warning = "The FEN has no castling field, so nobody may castle.";
    assert_eq!(run(&args).stderr, format!("warning: {warning}\n"));
    assert_eq!(answer(&args)["warnings"], json!([warning]));
}
