//! Who is let in.

use serde_json::json;

use crate::support::{BLACK, Scratch, terms};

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
