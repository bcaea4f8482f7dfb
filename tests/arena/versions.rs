//! The database's versions, and files that do not hold.

use std::fs;

use kibitzer_players::Level;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::mock_model::Mock;
use crate::support::{BLACK, Game, Scratch, column, player, until};

fn version_1() -> Scratch {
    let scratch = Scratch::new();
    scratch.sql().execute_batch(include_str!("fixtures/arena-v1.sql")).unwrap();
    scratch
}

#[test]
fn version_1_opens_whole() {
    let scratch = version_1();
    let server = scratch.serve(&[]);
    let seats: Value = serde_json::from_str(include_str!("fixtures/arena-v1-seats.json")).unwrap();
    let view = server.try_move(&Game::of(&seats), BLACK, "Nc6").ok();
    assert_eq!((&view["ply"], &view["you"]), (&json!(4), &json!("Bob")));
    assert!(view["clock"]["w"].as_u64() > Some(3_000_000));

    let page = server.get("/api/games").ok();
    let reasons = page["games"].as_array().unwrap().iter().map(|game| &game["outcome"]["reason"]);
    let expected = json!(["resignation", "resignation", "timeout", "agreement", "checkmate", null]);
    assert_eq!(json!(Vec::from_iter(reasons)), expected);
    let board = server.get("/api/leaderboard").ok();
    assert_eq!(player(&board, "mock")["promptTokens"], 20);
    assert!(board["players"].as_array().unwrap().iter().any(|it| it["aids"]["coach"] == true));
    assert_eq!(scratch.assert_verified(), 6);
}

#[test]
fn version_1_is_verified_untouched_and_loses_only_the_accuracy_of_book_moves() {
    let scratch = version_1();
    let before = fs::read(scratch.path("arena.db")).unwrap();
    assert_eq!(scratch.assert_verified(), 6);
    assert!(fs::read(scratch.path("arena.db")).unwrap() == before);

    let server = scratch.serve(&[]);
    let board = server.get("/api/leaderboard").ok();
    let mock = player(&board, "mock");
    assert_eq!(json!([mock["accuracy"], mock["unratedGames"]]), json!([null, { "no_move": 2 }]));
    assert!(server.get("/api/games/6/pgn").text.contains("Bb4 {Last book move.} 4. Be3"));
}

/// The keys that version 1 gives the games of `cup-v1`, if its level is of this ladder.
fn cup_keys(ladder: u32) -> Vec<String> {
    let start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
    let line = ["e2e4", "e7e5", "d1h5", "b8c6", "h5f7", "e8f7"];
    let it = json!([{ "name": "it", "program": "sh it.sh" }, null]);
    let level = json!([{ "level": 1 }, ladder]);
    let mut keys = Vec::new();
    for (round, moves) in [(1, &line[..2]), (2, &line[..])] {
        for players in [[&it, &level], [&level, &it]] {
            let shape = json!([null, 0, null, round, [start, false, moves], players]);
            keys.push(hex::encode(&Sha256::digest(shape.to_string())[..16]));
        }
    }
    keys
}

#[test]
fn a_tournament_of_version_1_resumes_unless_a_players_file_or_the_ladder_is_newer() {
    let (then, now) = (2, Level::LADDER_VERSION);
    for (age_ms, ladder, games) in [(-600_000, now, 4), (60_000, now, 8), (-600_000, then, 8)] {
        let scratch = Scratch::new();
        scratch.sql().execute_batch(include_str!("fixtures/cup-v1/arena.sql")).unwrap();
        let sql = "UPDATE games SET created_at = unixepoch() * 1000 - ?";
        scratch.sql().execute(sql, [age_ms]).unwrap();
        for (old, new) in cup_keys(then).into_iter().zip(cup_keys(ladder)) {
            let sql = "UPDATE games SET fixture = ? WHERE fixture = ?";
            assert_eq!(scratch.sql().execute(sql, [new, old]).unwrap(), 1);
        }
        scratch.write("it.sh", include_str!("fixtures/cup-v1/it.sh"));
        scratch.write("book.pgn", include_str!("fixtures/cup-v1/book.pgn"));
        let run = scratch.tournament(include_str!("fixtures/cup-v1/cup.toml"));
        let it = player(&run.json, "it");
        assert_eq!(
            json!([it["ratedGames"], it["unratedGames"], it["reviewedGames"]]),
            json!([2, { "unfair_start": 2 }, 4])
        );
        assert_eq!(scratch.assert_verified(), games);
    }
}

#[test]
fn a_forfeit_of_version_1_by_a_cut_off_reply_is_not_rated() {
    let scratch = version_1();
    let forfeits = "UPDATE games SET reason = 'forfeit' WHERE id >= 5;
        UPDATE events SET kind = 'forfeit' WHERE kind = 'resign';
        UPDATE replies SET finish_reason = 'model_length' WHERE game = 6";
    scratch.sql().execute_batch(forfeits).unwrap();
    let board = scratch.serve(&[]).get("/api/leaderboard").ok();
    assert_eq!(player(&board, "mock")["unratedGames"], json!({ "terms": 1, "no_move": 1 }));
}

#[test]
fn version_2_opens_whole() {
    let scratch = Scratch::new();
    scratch.sql().execute_batch(include_str!("fixtures/arena-v2.sql")).unwrap();
    let server = scratch.serve(&[]);
    assert_eq!(server.get("/api/games/7").ok()["outcome"]["reason"], "aborted");
    let board = server.get("/api/leaderboard").ok();
    let [it, mock] = ["it", "mock"].map(|name| player(&board, name));
    assert_eq!(
        json!([
            it["accuracy"],
            it["unratedGames"],
            it["version"].is_string(),
            mock["formatFailures"]
        ]),
        json!([78.4, { "unfair_start": 2 }, true, 1])
    );
    assert_eq!(scratch.assert_verified(), 7);
}

#[test]
fn version_3_opens_whole() {
    let scratch = Scratch::new();
    scratch.sql().execute_batch(include_str!("fixtures/arena-v3.sql")).unwrap();
    let server = scratch.serve(&[]);
    let games = server.get("/api/games").ok()["games"].as_array().unwrap().clone();
    assert_eq!(
        column(&games, "/outcome/reason"),
        json!([null, null, "adjudication", "adjudication", "checkmate", "checkmate"])
    );
    assert_eq!(
        json!([games[0]["white"]["rating"], games[1]["white"]["random"]]),
        json!([1234, true])
    );
    assert!(
        server.get("/api/games/3/pgn").text.contains("Nf6 {[%eval 0.10,2] [%emt 0:00:00.003]}")
    );
    assert!(server.get("/api/games/1/pgn").text.contains("[PuzzleId \"rooks\"]"));
    let board = server.get("/api/leaderboard").ok();
    let mock = player(&board, "mock");
    assert_eq!(
        json!([mock["games"], mock["cost"], mock["reasoningTokens"]]),
        json!([2, 0.0088, 3960])
    );
    assert_eq!(scratch.assert_verified(), 6);
}

#[test]
fn the_replies_of_version_2_become_requests() {
    let (scratch, mock) = (Scratch::new(), Mock::start([]));
    mock.play(&scratch, "", "");
    let sql = "SELECT fixture FROM games WHERE id = 1";
    let key: String = scratch.sql().query_row(sql, [], |row| row.get(0)).unwrap();

    // The fixture's game 5 takes the place of the mock's first, and has e4 as its second reply.
    let scratch = Scratch::new();
    scratch.sql().execute_batch(include_str!("fixtures/arena-v2.sql")).unwrap();
    let change = format!(
        "UPDATE games SET fixture = '{key}', result = NULL, book_plies = 0 WHERE id = 5;
         UPDATE events SET kind = 'move', text = 'e2e4' WHERE game = 5 AND kind = 'resign';
         UPDATE replies SET text = 'Move: e4', prompt_tokens = 7, completion_tokens = 1
         WHERE game = 5 AND text = 'Move: resign'"
    );
    scratch.sql().execute_batch(&change).unwrap();
    mock.play(&scratch, "", "prices = { input = 1e6, output = 0 }");
    let rows = &scratch.requests()[..3];
    assert_eq!(column(rows, "/reply"), json!(["I like e4.", "Move: e4", "Move: resign"]));
    assert_eq!(column(rows, "/move"), json!([null, "e4", "resign"]));
    assert_eq!(column(rows, "/cost"), json!([null, 7.0, 10.0]));
    assert_eq!(column(rows, "/messages/0/role"), json!([null, null, "user"]));
}

#[test]
fn a_newer_or_foreign_file_is_refused_untouched() {
    let (newer, foreign, text) = (version_1(), Scratch::new(), Scratch::new());
    newer.sql().execute_batch("PRAGMA user_version = 99").unwrap();
    foreign.sql().execute_batch("CREATE TABLE recipes (name)").unwrap();
    text.write("arena.db", "1. e4 e5 2. Nf3 ".repeat(100));
    for (scratch, cause) in
        [(newer, "newer Kibitzer"), (foreign, "another program"), (text, "not a database")]
    {
        let before = fs::read(scratch.path("arena.db")).unwrap();
        for args in [&["serve", "--port", "0", "--no-open"][..], &["verify"], &["mcp"]] {
            let run = scratch.run(args);
            assert!(run.status == Some(1) && run.json.to_string().contains(cause), "{}", run.json);
        }
        assert!(fs::read(scratch.path("arena.db")).unwrap() == before);
    }
}

#[test]
fn a_win_on_time_from_version_1_stands_where_a_flag_now_draws() {
    const WALL: &str = "8/8/4k3/1p1p1p1p/1P1P1P1P/4K3/8/8 w - - 0 1";
    let scratch = version_1();
    let sql = "UPDATE games SET fen = ?1, final_fen = ?1 WHERE reason = 'timeout'";
    assert_eq!(scratch.sql().execute(sql, [WALL]), Ok(1));
    let server = scratch.serve(&[]);
    let old = server.get("/api/games/4").ok();
    assert_eq!(old["outcome"], json!({ "result": "0-1", "reason": "timeout" }));

    let new = server.create(json!({ "fen": WALL, "clock": { "baseMs": 1 } }));
    until(|| !server.report(&new)["outcome"].is_null());
    let draw = json!({ "result": "1/2-1/2", "reason": "timeout_vs_no_mate" });
    assert_eq!(server.report(&new)["outcome"], draw);
    assert_eq!(scratch.assert_verified(), 7);
}

#[test]
fn verify_names_each_game_whose_record_does_not_hold() {
    for (damage, game) in [
        ("UPDATE games SET result = '1-0' WHERE id = 2", "2"),
        ("UPDATE games SET result = 'won' WHERE id = 2", "2"),
        ("UPDATE events SET text = 'e7e4' WHERE game = 1 AND text = 'e7e5'", "1"),
        ("UPDATE events SET text = 'e7e6' WHERE game = 2 AND text = 'e7e5'", "2"),
        ("DELETE FROM events WHERE game = 1 AND number = 1", "1"),
        ("DELETE FROM events WHERE game = 3 AND kind = 'accept_draw'", "3"),
        ("UPDATE events SET time = 0 WHERE kind = 'flag'", "4"),
        ("UPDATE games SET fen = 'x' WHERE id = 5", "5"),
        ("DELETE FROM seats WHERE game = 6", "6"),
    ] {
        let scratch = version_1();
        scratch.sql().execute_batch(damage).unwrap();
        let run = scratch.run(&["verify"]);
        let faults = run.json["faults"].as_array().unwrap();
        assert_eq!((run.status, faults.len()), (Some(1), 1), "{damage}: {}", run.json);
        assert_eq!((&faults[0]["game"], &run.json["games"]), (&json!(game), &json!(6)), "{damage}");
    }
    let empty = Scratch::new();
    assert_eq!(empty.run(&["verify"]).status, Some(1));
    assert!(!empty.path("arena.db").exists());
}

#[cfg(target_os = "linux")]
#[test]
fn where_the_usual_file_cannot_be_opened_the_page_is_served_and_agents_are_told_why() {
    let scratch = Scratch::new();
    fs::create_dir(scratch.path("kibitzer")).unwrap();
    scratch.write("kibitzer/arena.db", "1. e4 e5 2. Nf3 ".repeat(100));
    let mut command = scratch.kibitzer(&[]);
    command.env_remove("KIBITZER_DB").env("XDG_DATA_HOME", scratch.path(""));
    let server = scratch.serve_by(command, &[]);
    assert_eq!([server.get("/").status, server.get("/healthz").status], [200, 503]);
    assert!(server.get("/api/games").text.contains("not a database"));
}
