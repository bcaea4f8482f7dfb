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
    for tool in ["new_game", "analyse", "explain", "castling", "score_moves", "review"] {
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
fn a_forwarded_request_needs_the_public_url() {
    let scratch = Scratch::new();
    let server = scratch.serve(&[]);
    for header in [
        ("x-forwarded-for", "203.0.113.7"),
        ("forwarded", "for=203.0.113.7"),
        ("x-real-ip", "203.0.113.7"),
        ("x-forwarded-proto", "https"),
        ("via", "1.1 Caddy"),
        ("host", "chess.example"),
    ] {
        let reply = server.attempt("/api/games", &[header], None).unwrap();
        assert!(reply.status == 403 && reply.text.contains("--public-url"), "{header:?}");
    }
    for url in [
        "chess.example",
        "ftp://chess.example",
        "https://a:b@chess.example",
        "https://chess.example/?a",
    ] {
        assert_eq!(scratch.run(&["serve", "--public-url", url]).status, Some(2), "{url}");
    }
}

#[test]
fn a_public_url_is_let_in_needs_the_admin_token_and_is_what_links_use() {
    let scratch = Scratch::new();
    let server = scratch.serve(&["--public-url", "https://Chess.example:8443/club"]);
    let (public, token) = ("https://chess.example:8443/club/", server.news["adminToken"].as_str());
    assert_eq!(server.news["publicUrl"], public);
    let (body, admin) = (terms(json!({})).to_string(), format!("Bearer {}", token.unwrap()));
    for (host, origin, authorization, status) in [
        ("chess.example:8443", "https://chess.example:8443", &*admin, 201),
        ("chess.example", "https://chess.example:8443", &admin, 201),
        ("127.0.0.1", "https://chess.example:8443", &admin, 201),
        ("127.0.0.1", "https://chess.example:8443", "", 401),
        ("127.0.0.1", "https://chess.example", &admin, 403),
        ("other.example", "https://other.example", &admin, 403),
    ] {
        let headers = [
            ("host", host),
            ("origin", origin),
            ("authorization", authorization),
            ("via", "proxy"),
        ];
        let reply = server.attempt("/api/games", &headers, Some(body.as_bytes())).unwrap();
        assert_eq!(reply.status, status, "{headers:?}");
        let link = reply.headers.get("location").map(|it| it.to_str().unwrap());
        assert_eq!(
            link.is_some_and(|it| it.starts_with(&format!("{public}api/games/"))),
            status == 201
        );
    }
    assert_eq!(
        server.get("/api/openapi.json").ok()["servers"][0]["url"],
        public.trim_end_matches('/')
    );
}

#[test]
fn behind_a_proxy_each_forwarded_address_has_its_own_rate() {
    let scratch = Scratch::new();
    let server = scratch.serve(&["--public-url", "https://chess.example", "--max-rate", "1"]);
    let is_let_in = |chain: String| {
        server.attempt("/metrics", &[("x-forwarded-for", &chain)], None).unwrap().status == 200
    };
    assert!((0..20).all(|host| is_let_in(format!("192.0.2.1, 203.0.113.{host}"))));
    assert!(!(0..20).all(|forged| is_let_in(format!("192.0.2.{forged}, 198.51.100.1"))));
    let mut forged = (100..120).map(|host| format!("192.0.2.{host}"));
    assert!(!forged.all(|forged| {
        let headers = [("x-real-ip", "198.51.100.2"), ("x-forwarded-for", &forged)];
        server.attempt("/metrics", &headers, None).unwrap().status == 200
    }));
}
