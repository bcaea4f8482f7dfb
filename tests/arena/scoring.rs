//! Scoring every legal move, as a route and as a tool.

use std::thread;

use serde_json::{Value, json};

use crate::support::{BLACK, Scratch, WHITE};

const ROUTE: &str = "/api/score-moves";

#[test]
fn the_route_and_the_tool_give_the_same_scores() {
    let scratch = Scratch::new();
    let server = scratch.serve(&[]);
    let asked = json!({ "moves": "f3 e5", "nodes": 3000 });
    let mut scores = server.post(ROUTE, &asked).ok();
    assert_eq!(server.call("score_moves", asked), scores);
    let moves = scores["moves"].as_array_mut().unwrap();
    assert_eq!((moves.len(), &moves[0]["loss"]), (19, &json!(0.0)));
    assert_eq!(
        ["uci", "judgement", "cause"].map(|key| &moves[18][key]),
        ["g2g4", "blunder", "allowed_mate"]
    );

    moves.iter_mut().for_each(|it| it["cause"] = Value::Null);
    let without = json!({ "moves": "f3 e5", "nodes": 3000, "causes": false });
    assert_eq!(server.post(ROUTE, without).ok(), scores);
}

#[test]
fn a_bad_request_is_refused_with_its_cause() {
    let scratch = Scratch::new();
    let server = scratch.serve(&[]);
    for (body, refusal) in [
        (json!({ "fen": "8/8 w" }), "400 invalid_fen"),
        (json!({ "fne": "x" }), "400 invalid_input"),
        (json!({ "nodes": 0 }), "400 invalid_input"),
        (json!({ "nodes": 5_000_001 }), "413 too_large"),
        (json!({ "moves": "Ke2" }), "422 own_piece_on_target"),
        (json!({ "moves": "f3 e5 g4 Qh4" }), "409 game_over"),
    ] {
        assert_eq!(server.post(ROUTE, &body).refusal(), refusal, "{body}");
    }
}

#[test]
fn it_needs_the_admin_token_and_counts_as_coaching() {
    let scratch = Scratch::new();
    let game = scratch.serve(&[]).create(json!({}));
    let server = scratch.serve(&["--admin-token", "sesame"]);
    server.play(&game, "e4");
    let asked = json!({ "id": game.id, "token": game.tokens[BLACK], "nodes": 1, "causes": false });
    assert_eq!(server.post(ROUTE, &asked).refusal(), "401 unauthorized");
    server.attempt_as("sesame", ROUTE, Some(&asked)).unwrap().ok();
    server.try_move(&game, BLACK, "e5").ok();
    server.act(&game, WHITE, json!({ "type": "resign" })).ok();
    let board = server.get("/api/leaderboard").ok();
    let players = board["players"].as_array().unwrap().iter();
    let coached = players.filter(|it| it["aids"]["coach"] == true).map(|it| &it["name"]);
    assert_eq!(Vec::from_iter(coached), ["Bob"]);
}

#[test]
fn a_whole_batch_of_calls_waits_and_is_answered() {
    let scratch = Scratch::new();
    let server = scratch.serve(&[]);
    let ask = || server.client.post(ROUTE, json!({ "nodes": 5000, "causes": false })).ok();
    let answers = thread::scope(|scope| {
        let asking = Vec::from_iter((0..100).map(|_| scope.spawn(ask)));
        Vec::from_iter(asking.into_iter().map(|it| it.join().unwrap()))
    });
    assert!(answers.iter().all(|it| *it == answers[0]));
}
