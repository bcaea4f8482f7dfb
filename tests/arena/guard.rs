//! Who is let in, and the limits.

use std::thread;

use serde_json::json;

use crate::support::{BLACK, Scratch, WHITE, terms, until};

#[test]
fn another_web_site_cannot_drive_the_arena() {
    let scratch = Scratch::new();
    let server = scratch.serve(&[]);
    let body = terms(json!({})).to_string();
    for (header, status) in [
        (("origin", "https://site.example"), 403),
        (("origin", "null"), 403),
        (("origin", "http://127.0.0.1:1"), 403),
        (("host", "site.example"), 403),
        (("host", "localhost.site.example"), 403),
        (("host", "127.0.0.1.site.example"), 403),
        (("origin", server.url.as_str()), 201),
        (("host", "LOCALHOST:6464"), 201),
        (("host", "[::1]:6464"), 201),
    ] {
        let status_of =
            |route| server.attempt(route, &[header], Some(body.as_bytes())).unwrap().status;
        assert_eq!(status_of("/api/games"), status, "{header:?}");
        assert_eq!(status_of("/mcp") == 403, status == 403, "{header:?}");
    }
    assert_eq!(scratch.assert_verified(), 3);
}

#[test]
fn an_admin_token_guards_new_games_and_analysis_but_not_play() {
    let scratch = Scratch::new();
    let server = scratch.serve(&["--admin-token", "sesame"]);
    let create = |token| server.attempt_as(token, "/api/games", Some(&terms(json!({})))).unwrap();
    assert_eq!(create("guess").refusal(), "401 unauthorized");
    let game = crate::support::Game::of(&create("sesame").ok());
    server.play(&game, "e4");
    assert_eq!(
        server.call("view", json!({ "id": game.id, "token": game.tokens[BLACK] }))["ply"],
        1
    );
    for tool in ["new_game", "analyse", "explain", "castling", "review"] {
        assert_eq!(server.call(tool, json!({}))["error"]["code"], "unauthorized", "{tool}");
    }
    assert_eq!(
        server.call_as("sesame", "analyse", json!({ "nodes": 100 }))["lines"][0]["san"]
            .as_array()
            .map(Vec::is_empty),
        Some(false)
    );
}

#[test]
fn bodies_and_names_have_limits() {
    let scratch = Scratch::new();
    let server = scratch.serve(&[]);
    let body = format!("{:<65535} ", terms(json!({})).to_string());
    assert_eq!(server.post("/api/games", &body).status, 201);
    for route in ["/api/games", "/mcp"] {
        assert_eq!(server.post(route, body.clone() + " ").refusal(), "413 too_large");
    }
    let unannounced = server.agent.post(format!("{}/api/games", server.url));
    let reply = unannounced.send(ureq::SendBody::from_reader(&mut (body + " ").as_bytes()));
    assert_eq!(reply.unwrap().status(), 413);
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
fn an_address_and_a_seat_have_rates() {
    let scratch = Scratch::new();
    let server = scratch.serve(&["--max-rate", "2"]);
    assert_eq!(server.get("/healthz").status, 200);
    assert!((0..100).any(|_| server.get("/healthz").status == 429));
    until(|| server.get("/healthz").status == 200);

    let server = scratch.serve(&[]);
    let game = server.create(json!({}));
    let allowed = (0..100_000).take_while(|_| server.view(&game, BLACK, "").status == 200).count();
    assert!((2000..100_000).contains(&allowed), "{allowed}");
    server.play(&game, "e4");
}
