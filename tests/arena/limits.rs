//! The server's limits, from both sides. Those that are slow to reach have unit tests.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::thread;
use std::time::{Duration, Instant};

use serde_json::json;

use crate::support::{BLACK, Scratch, WHITE, terms, until};

#[test]
fn bodies_and_names_have_limits() {
    let scratch = Scratch::new();
    let server = scratch.serve(&[]);
    let body = format!("{:<65535} ", terms(json!({})).to_string());
    assert_eq!(server.post("/api/games", &body).status, 201);
    for route in ["/api/games", "/mcp"] {
        let announced = server.post(route, body.clone() + " ");
        assert_eq!(announced.refusal(), "413 too_large");
        assert_eq!(announced.headers["connection"], "close");
        let unannounced = server.agent.post(format!("{}{route}", server.url));
        let reply =
            unannounced.send(ureq::SendBody::from_reader(&mut format!("{body} ").as_bytes()));
        assert!(reply.unwrap().body_mut().read_to_string().unwrap().contains("too_large"));
    }
    assert_eq!(server.post("/api/games", "[".repeat(60_000)).refusal(), "400 invalid_input");

    let named = |length| {
        server.post("/api/games", terms(json!({ "white": { "agent": "é".repeat(length) } })))
    };
    assert_eq!((named(100).status, named(101).refusal()), (201, "413 too_large".into()));
}

#[test]
fn games_and_waiting_connections_have_limits() {
    let scratch = Scratch::new();
    let server = scratch.serve(&["--max-games", "2", "--max-waiting", "1"]);
    let [first, second] = [(); 2].map(|()| server.create(json!({})));
    let third = server.post("/api/games", terms(json!({})));
    assert_eq!(
        (third.refusal(), &third.headers["retry-after"]),
        ("429 too_many".into(), &"1".parse().unwrap())
    );
    thread::scope(|scope| {
        scope.spawn(|| server.view(&first, BLACK, "?wait=60").ok());
        until(|| server.metric("kibitzer_waiting") == 1.0);
        assert_eq!(server.view(&second, BLACK, "?wait=60").refusal(), "429 too_many");
        assert_eq!(server.get(&second.route("/events")).refusal(), "429 too_many");
        server.view(&second, WHITE, "?wait=60").ok();
        server.act(&first, WHITE, json!({ "type": "resign" })).ok();
    });
    server.create(json!({}));
}

#[test]
fn an_address_has_a_rate() {
    let scratch = Scratch::new();
    let server = scratch.serve(&["--max-rate", "2"]);
    assert_eq!(server.get("/healthz").status, 200);
    assert!((0..100).any(|_| server.get("/healthz").status == 429));
    until(|| server.get("/healthz").status == 200);
}

#[test]
fn a_body_has_ten_seconds_on_every_route() {
    let scratch = Scratch::new();
    let (server, began) = (scratch.serve(&[]), Instant::now());
    let stalled = ["/api/games", "/mcp"].map(|route| {
        let mut stream = TcpStream::connect(server.url.trim_start_matches("http://")).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        write!(stream, "POST {route} HTTP/1.1\r\nHost: localhost\r\nContent-Length: 2\r\n\r\n{{")
            .unwrap();
        stream
    });
    for mut stream in stalled {
        let mut answer = String::new();
        stream.read_to_string(&mut answer).unwrap();
        assert!(answer.starts_with("HTTP/1.1 408") && answer.contains("within 10s"), "{answer}");
        assert!(began.elapsed() >= Duration::from_secs(10));
    }
}

#[test]
fn another_process_may_hold_the_file_for_ten_seconds() {
    let scratch = Scratch::new();
    let (server, other) = (scratch.serve(&[]), scratch.sql());
    let game = server.create(json!({}));
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    let began = Instant::now();
    assert_eq!(server.try_move(&game, WHITE, "e4").refusal(), "503 storage");
    assert!(began.elapsed() >= Duration::from_secs(10));

    thread::scope(|scope| {
        let waiting = scope.spawn(|| server.try_move(&game, WHITE, "d4").ok());
        thread::sleep(Duration::from_secs(1));
        assert!(!waiting.is_finished());
        other.execute_batch("COMMIT").unwrap();
    });
    assert_eq!(server.report(&game)["moves"].as_array().unwrap().len(), 1);
}

#[test]
fn the_numbers_of_a_new_game_have_limits() {
    let scratch = Scratch::new();
    let server = scratch.serve(&[]);
    let month: u64 = 30 * 24 * 3_600_000;
    for (past, status) in [(0, 201), (1, 400)] {
        for settings in [
            json!({ "clock": { "baseMs": month + past } }),
            json!({ "clock": { "baseMs": 1 - past } }),
            json!({ "clock": { "baseMs": 1000, "incrementMs": month + past } }),
            json!({ "maxIllegal": 2000 + past }),
            json!({ "black": { "level": 10 + past } }),
            json!({ "black": { "level": 1 - past } }),
        ] {
            assert_eq!(
                server.post("/api/games", terms(settings.clone())).status,
                status,
                "{settings}"
            );
        }
    }
}

#[test]
fn a_capacity_of_nothing_is_wrong_usage() {
    for flag in ["--max-games", "--max-waiting", "--max-rate"] {
        let run = Scratch::new().run(&["serve", "--port", "0", "--no-open", flag, "0"]);
        assert!(run.status == Some(2) && run.stderr.contains("from 1"), "{}", run.stderr);
    }
}

#[test]
fn spectators_of_abandoned_games_take_no_place() {
    let scratch = Scratch::new();
    let abandoned = scratch.serve(&[]).create(json!({}));
    let server = scratch.serve(&["--max-games", "1"]);
    let _watching =
        server.agent.get(format!("{}{}", server.url, abandoned.route("/events"))).call().unwrap();
    server.report(&abandoned);
    server.create(json!({}));
    assert_eq!(server.post("/api/games", terms(json!({}))).refusal(), "429 too_many");
}

#[test]
fn a_page_is_held_to_its_most() {
    let scratch = Scratch::new();
    let server = scratch.serve(&[]);
    let games = "WITH RECURSIVE n(id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM n WHERE id < 501)
        INSERT INTO games (id, created_at, host, origin, fen, chess960, clock_waits, rated, result, reason, plies, final_fen)
            SELECT id, 0, 'server', 0, '', 0, 0, 0, '1-0', 'resignation', 0, '' FROM n;
        INSERT INTO seats (game, color, name, legal_moves)
            SELECT id, column1, column1 || id, 1 FROM games, (VALUES ('w'), ('b'))";
    scratch.sql().execute_batch(games).unwrap();
    for (route, key, most) in [("games", "games", 500), ("leaderboard", "players", 1000)] {
        for (asked, given) in [(1, 1), (most, most), (most + 1, most)] {
            let page = server.get(&format!("/api/{route}?limit={asked}")).ok();
            assert_eq!(page[key].as_array().unwrap().len(), given, "{route}");
        }
        assert_eq!(server.get(&format!("/api/{route}?limit=0")).refusal(), "400 invalid_input");
    }
}

#[test]
fn questions_to_the_coach_have_limits() {
    let scratch = Scratch::new();
    let server = scratch.serve(&[]);
    // There is nothing to search after a mate, however many nodes are allowed.
    let (mated, shuffle) = ("f3 e5 g4 Qh4", ["Nf3", "Nf6", "Ng1", "Ng8"]);
    for (past, code) in [(0, json!(null)), (1, json!("too_large"))] {
        let long = Vec::from_iter(shuffle.into_iter().cycle().take(600 + past)).join(" ");
        for (tool, arguments) in [
            ("analyse", json!({ "moves": mated, "nodes": 5_000_000 + past })),
            ("analyse", json!({ "nodes": 100, "lines": 10 + past })),
            ("review", json!({ "pgn": "[Event \"No moves\"] *", "nodes": 200_000 + past })),
            ("review", json!({ "pgn": long, "nodes": 1 })),
        ] {
            assert_eq!(server.call(tool, arguments.clone())["error"]["code"], code, "{arguments}");
        }
    }
}
