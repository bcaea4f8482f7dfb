//! Agents at their seats.

use std::thread;

use serde_json::{Value, json};

use crate::support::{BLACK, Scratch, WHITE, terms, until};

#[test]
fn a_view_has_exactly_the_documented_fields() {
    let scratch = Scratch::new();
    let server = scratch.serve(&[]);
    let game = server.create(json!({ "fen": "7k/8/8/8/8/8/7P/K5R1 w - - 0 30" }));
    let mover = server.play(&game, "h2h4");
    let mut board = vec![vec![Value::Null; 8]; 8];
    for (row, file, role, color) in
        [(0, 7, "k", "b"), (4, 7, "p", "w"), (7, 0, "k", "w"), (7, 6, "r", "w")]
    {
        board[row][file] = json!({ "type": role, "color": color });
    }
    let expected = json!({
        "you": "Bob", "yourColor": "b", "board": board, "fen": "7k/8/8/8/7P/8/8/K5R1 b - - 0 30",
        "legalMoves": ["Kh7"], "inCheck": false, "lastMove": "h2h4", "moveNumber": 30,
        "currentPlayer": "Bob", "isYourTurn": true, "ply": 1, "outcome": null, "clock": null,
        "drawOffer": null,
    });
    assert_eq!(server.view(&game, BLACK, "").ok(), expected);
    assert_eq!((mover.get("legalMoves"), &mover["isYourTurn"]), (None, &json!(false)));
}

#[test]
fn each_refusal_has_its_status_and_changes_nothing() {
    let scratch = Scratch::new();
    let server = scratch.serve(&[]);
    let (game, other) = (server.create(json!({})), server.create(json!({})));
    let fen = server.play(&game, "d4 e6 c4 Bb4+ Nc3 Nf6")["fen"].clone();

    let pinned = server.try_move(&game, WHITE, "Ne4");
    assert_eq!(pinned.refusal(), "422 pinned");
    assert!(pinned.json["error"]["squares"].as_array().unwrap().contains(&json!("b4")));
    for (seat, action, refusal) in [
        (WHITE, json!({ "type": "move", "move": "hello" }), "422 unreadable"),
        (BLACK, json!({ "type": "move", "move": "d5" }), "409 not_your_turn"),
        (WHITE, json!({ "type": "move", "move": "a3", "ply": 4 }), "409 stale_ply"),
        (WHITE, json!({ "type": "accept_draw" }), "409 no_draw_offer"),
        (WHITE, json!({ "type": "move" }), "400 invalid_input"),
        (WHITE, json!({ "type": "resign", "move": "a3" }), "400 invalid_input"),
        (WHITE, json!({ "type": "move", "move": "a3", "ply": -1 }), "400 invalid_input"),
        (WHITE, json!({ "type": "castle" }), "400 invalid_input"),
        (WHITE, json!(["resign"]), "400 invalid_input"),
    ] {
        assert_eq!(server.act(&game, seat, action.clone()).refusal(), refusal, "{action}");
    }
    let resign = json!({ "type": "resign" });
    let stranger = server.attempt_as(&other.tokens[WHITE], &game.route("/actions"), Some(&resign));
    assert_eq!(stranger.unwrap().refusal(), "401 unauthorized");
    assert_eq!(server.post(&game.route("/actions"), &resign).refusal(), "401 unauthorized");
    assert_eq!(server.post("/api/games/99/actions", &resign).refusal(), "404 not_found");
    assert_eq!(server.get("/api/games/x/view").refusal(), "404 not_found");
    assert_eq!(server.get(&game.route("/actions")).refusal(), "405 method_not_allowed");

    let report = server.report(&game);
    assert_eq!((&report["fen"], &report["illegalMoves"]), (&fen, &json!({ "w": 2, "b": 0 })));
    assert_eq!(
        report["attempts"][0],
        json!({ "color": "w", "ply": 6, "move": "Ne4", "code": "pinned" })
    );
}

#[test]
fn a_mistake_in_the_terms_is_named() {
    let scratch = Scratch::new();
    let server = scratch.serve(&[]);
    for (settings, cause) in [
        (json!({ "black": { "level": 11 } }), "black.level"),
        (json!({ "black": { "level": 1, "agent": "x" } }), "either"),
        (json!({ "black": { "program": "ls" } }), "unknown field `program`"),
        (json!({ "white": { "agent": " " } }), "blank"),
        (json!({ "white": { "agent": "a\nb" } }), "line breaks"),
        (json!({ "fen": "8/8/8/8/8/8/8/8 w" }), "king"),
        (json!({ "clock": { "baseMs": 0 } }), "above zero"),
        (json!({ "clock": { "baseMs": u64::MAX } }), "30 days"),
        (json!({ "maxIllegal": -1 }), "maxIllegal: invalid value: integer `-1`, expected u64."),
        (json!({ "black": { "level": 300 } }), "levels go from 1 to 10, not 300"),
        (
            json!({ "black": { "level": 1.5 } }),
            "black.level: invalid type: floating point `1.5`, expected u64.",
        ),
        (json!({ "chess960": [] }), "chess960: invalid type: sequence, expected a boolean."),
        (
            json!({ "black": { "rating": 599 } }),
            "black.rating: ratings go from 600 to 2800, not 599",
        ),
        (json!({ "black": { "random": false } }), "either"),
        (json!({ "seed": -1 }), "seed: invalid value"),
        (json!({ "moves": 1 }), "moves: expected moves in SAN or UCI"),
        (json!({ "moves": "f3 e5 g4 Qh4" }), "moves: they end the game"),
        (json!({ "fen": {} }), "fen: invalid type: map, expected a string."),
    ] {
        let reply = server.post("/api/games", terms(settings));
        assert!(reply.status == 400 && reply.text.contains(cause), "{reply:?}");
    }
    assert_eq!(server.post("/api/games", format!("\u{FEFF}{}", terms(json!({})))).status, 201);
    let mended = server.post("/api/games", terms(json!({ "fen": "4k3/8/8/8/8/8/8/R3K3 w KQ -" })));
    assert_eq!(mended.ok()["warnings"].as_array().map(Vec::len), Some(1));
    assert!(server.post("/api/games", "").text.contains("but got nothing"));
    assert_eq!(scratch.assert_verified(), 2);
}

#[test]
fn a_move_sent_again_with_its_ply_plays_nothing() {
    let scratch = Scratch::new();
    let server = scratch.serve(&[]);
    let game = server.create(json!({}));
    let again = |seat, text, ply| {
        server.act(&game, seat, json!({ "type": "move", "move": text, "ply": ply }))
    };
    server.play(&game, "f3 e5 g4 Qh4#");
    assert_eq!(again(WHITE, "f2f3", 0).ok()["ply"], 4);
    assert_eq!(
        again(BLACK, "Qh4", 3).ok()["outcome"],
        json!({ "result": "0-1", "reason": "checkmate" })
    );
    assert_eq!(again(BLACK, "f3", 0).refusal(), "409 game_over");
    assert_eq!(again(WHITE, "e4", 0).refusal(), "409 game_over");
}

#[test]
fn one_illegal_move_more_than_allowed_forfeits() {
    let scratch = Scratch::new();
    let server = scratch.serve(&[]);
    for most in [0, 2] {
        let game = server.create(json!({ "maxIllegal": most }));
        for _ in 0..=most {
            assert_eq!(server.report(&game)["outcome"], Value::Null);
            assert_eq!(server.try_move(&game, WHITE, "e2e5").refusal(), "422 cannot_move_that_way");
        }
        let outcome = &server.view(&game, BLACK, "").ok()["outcome"];
        assert_eq!(outcome, &json!({ "result": "0-1", "reason": "forfeit" }));
        assert!(
            server.get(&game.route("/pgn")).text.contains("[Termination \"rules infraction\"]")
        );
    }
    scratch.assert_verified();
}

#[test]
fn draws_are_offered_declined_and_accepted() {
    let scratch = Scratch::new();
    let server = scratch.serve(&[]);
    let game = server.create(json!({}));
    let say = |seat, kind| server.act(&game, seat, json!({ "type": kind }));
    assert_eq!(say(WHITE, "offer_draw").ok()["drawOffer"], "w");
    assert_eq!(say(WHITE, "accept_draw").refusal(), "409 no_draw_offer");
    assert_eq!(say(BLACK, "decline_draw").ok()["drawOffer"], Value::Null);
    say(WHITE, "offer_draw").ok();
    assert_eq!(server.play(&game, "e4 e5")["drawOffer"], Value::Null);
    say(BLACK, "offer_draw").ok();
    assert_eq!(say(WHITE, "accept_draw").ok()["outcome"]["reason"], "agreement");
    assert_eq!(say(WHITE, "resign").refusal(), "409 game_over");
}

#[test]
fn a_level_moves_by_itself_and_weighs_a_draw() {
    let scratch = Scratch::new();
    let server = scratch.serve(&[]);
    let game = server.create(json!({ "white": { "level": 2 }, "chess960": true }));
    assert_eq!(game.tokens[WHITE], "");
    let view = server.view(&game, BLACK, "?wait=60").ok();
    assert_eq!((&view["ply"], &view["isYourTurn"]), (&json!(1), &json!(true)));
    server.act(&game, BLACK, json!({ "type": "offer_draw" })).ok();
    until(|| server.report(&game)["drawOffer"].is_null());
    assert_eq!(server.report(&game)["outcome"], Value::Null);

    let lost =
        server.create(json!({ "black": { "level": 2 }, "fen": "4k3/8/8/8/8/8/8/QQ2K3 w - -" }));
    server.act(&lost, WHITE, json!({ "type": "offer_draw" })).ok();
    until(|| server.report(&lost)["outcome"]["reason"] == "agreement");
    let among_levels = server.create(json!({ "white": { "level": 4 }, "black": { "level": 1 } }));
    until(|| !server.report(&among_levels)["outcome"].is_null());
    scratch.assert_verified();
}

#[test]
fn a_long_poll_ends_with_the_opponents_move_or_a_fallen_flag() {
    let scratch = Scratch::new();
    let server = scratch.serve(&[]);
    let game = server.create(json!({}));
    assert_eq!(server.view(&game, BLACK, "?wait=0.05").ok()["isYourTurn"], false);
    assert_eq!(server.view(&game, BLACK, "?wait=-1").refusal(), "400 invalid_input");
    thread::scope(|scope| {
        let waiting = scope.spawn(|| server.view(&game, BLACK, "?wait=60").ok());
        until(|| server.metric("kibitzer_waiting") == 1.0);
        server.play(&game, "e4");
        assert_eq!(waiting.join().unwrap()["lastMove"], "e2e4");
    });

    let timed = server.create(json!({ "clock": { "baseMs": 200, "incrementMs": 0 } }));
    let view = server.view(&timed, BLACK, "?wait=60").ok();
    assert_eq!(view["outcome"], json!({ "result": "0-1", "reason": "timeout" }));
    assert_eq!(view["clock"], json!({ "w": 0, "b": 200 }));
    scratch.assert_verified();
}

#[test]
fn a_clock_can_wait_for_the_first_moves() {
    let scratch = Scratch::new();
    let server = scratch.serve(&[]);
    let game = server.create(json!({ "clock": { "baseMs": 1, "afterFirstMoves": true } }));
    let running = server.create(json!({ "clock": { "baseMs": 50 } }));
    server.view(&running, BLACK, "?wait=60").ok();
    server.play(&game, "e4 e5");
    until(|| server.report(&game)["outcome"]["reason"] == "timeout");
}

#[test]
fn a_game_can_be_aborted_until_both_sides_have_moved_and_then_counts_for_nothing() {
    let scratch = Scratch::new();
    let server = scratch.serve(&[]);
    let (abort, aborted) =
        (json!({ "type": "abort" }), json!({ "result": "*", "reason": "aborted" }));
    let [early, late] = ["e4", "e4 e5"].map(|moves| {
        let game = server.create(json!({ "clock": { "baseMs": 60_000 } }));
        server.play(&game, moves);
        game
    });
    assert_eq!(server.act(&late, WHITE, abort.clone()).refusal(), "409 too_late");
    assert_eq!(server.act(&early, WHITE, abort.clone()).ok()["outcome"], aborted);
    assert_eq!(server.act(&early, BLACK, abort).refusal(), "409 game_over");
    assert_eq!(server.try_move(&early, BLACK, "e5").refusal(), "409 game_over");
    drop(server);

    let server = scratch.serve(&[]);
    let (view, report) = (server.view(&early, BLACK, "?wait=60").ok(), server.report(&early));
    assert_eq!(json!([view["outcome"], view["isYourTurn"]]), json!([aborted, false]));
    assert_eq!(
        json!([report["outcome"], report["rated"], report["clockRunning"], report["legalMoves"]]),
        json!([aborted, false, false, []])
    );
    assert_eq!(server.get("/api/games?status=finished").ok()["games"][0]["outcome"], aborted);
    assert_eq!(server.get("/api/leaderboard").ok()["players"], json!([]));
    assert!(server.get(&early.route("/pgn")).text.contains("[Result \"*\"]"));
    assert_eq!(scratch.assert_verified(), 2);
}
