//! Inputs of the kinds that break chess software, with the right answers. The cases are
//! model-written, and checked with python-chess.

use kibitzer_rules::{Game, Start};
use serde_json::{Value, json};

fn cases(json: &str) -> Vec<Value> {
    serde_json::from_str(json).unwrap()
}

fn start(case: &Value, field: &str) -> Option<Start> {
    Start::from_fen(case[field].as_str().unwrap(), case["chess960"] == true).ok()
}

#[test]
fn typed_moves() {
    for case in cases(include_str!("cases/moves.json")) {
        let played = Game::new(start(&case, "fen").unwrap()).play(case["input"].as_str().unwrap());
        let played = played.map_or(json!([null, null]), |played| json!([played.uci, played.san]));
        assert_eq!(played, json!([case["uci"], case["san"]]), "{}", case["why"]);
    }
}

#[test]
fn fens() {
    for case in cases(include_str!("cases/fens.json")) {
        let fen = start(&case, "input").map(|start| start.position().fen());
        assert_eq!(json!(fen), case["fen"], "{}", case["why"]);
    }
}

#[test]
fn outcomes() {
    for case in cases(include_str!("cases/outcomes.json")) {
        let mut game = Game::new(start(&case, "fen").unwrap());
        for text in case["moves"].as_array().unwrap() {
            game.play(text.as_str().unwrap()).unwrap();
        }
        let reason = game.outcome().map(|outcome| outcome.reason);
        assert_eq!(json!(reason), case["outcome"], "{}", case["why"]);
    }
}
