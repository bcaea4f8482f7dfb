//! What anybody may read.

use std::io::{BufRead, BufReader};

use serde_json::{Value, json};

use crate::support::{BLACK, Scratch, WHITE, player, until};

#[test]
fn the_list_is_paged_from_the_newest() {
    let scratch = Scratch::new();
    let server = scratch.serve(&[]);
    let games = [(); 5].map(|()| server.create(json!({})));
    server.play(&games[1], "f3 e5 g4 Qh4");
    server.play(&games[4], "e4");
    let ids = |query: &str| {
        let page = server.get(&format!("/api/games?{query}")).ok();
        let games = page["games"].as_array().unwrap().iter();
        json!([Vec::from_iter(games.map(|game| &game["id"])), page["next"]])
    };
    assert_eq!(ids("limit=3"), json!([["5", "4", "3"], "3"]));
    assert_eq!(ids("limit=2&before=3"), json!([["2", "1"], null]));
    assert_eq!(ids("status=finished"), json!([["2"], null]));
    assert_eq!(ids("status=live&before=4"), json!([["3", "1"], null]));
    let newest = &server.get("/api/games").ok()["games"][0];
    assert_eq!((&newest["ply"], &newest["white"]["agent"]), (&json!(1), &json!("Ann")));
    let refused = server.get("/api/games?limit=x");
    assert_eq!(refused.refusal(), "400 invalid_input");
    assert_eq!(refused.json["error"]["message"], "limit: invalid digit found in string.");
}

#[test]
fn events_follow_a_game_to_its_end_and_hide_what_it_hides() {
    let scratch = Scratch::new();
    let server = scratch.serve(&[]);
    let game = server.create(json!({ "showLegalMoves": false }));
    assert_eq!(server.view(&game, WHITE, "").ok().get("legalMoves"), None);
    let stream =
        server.agent.get(format!("{}{}", server.url, game.route("/events"))).call().unwrap();
    let lines = BufReader::new(stream.into_body().into_reader()).lines().map(Result::unwrap);
    let mut events =
        lines.filter_map(|line| serde_json::from_str::<Value>(line.strip_prefix("data: ")?).ok());

    let first = events.next().unwrap();
    assert_eq!(first, server.report(&game));
    assert_eq!((&first["legalMoves"], &first["legalMovesUci"]), (&json!([]), &json!([])));
    server.play(&game, "e4");
    assert_eq!(events.next().unwrap()["moves"], json!([{ "san": "e4", "uci": "e2e4" }]));
    server.act(&game, BLACK, json!({ "type": "resign" })).ok();
    assert_eq!(events.next().unwrap()["outcome"]["result"], "1-0");
    assert_eq!(events.next(), None);
}

#[test]
fn names_and_refused_moves_stay_text_in_pgn() {
    let scratch = Scratch::new();
    let server = scratch.serve(&[]);
    let name = r#"x"] [Result "1-0"] \ {é}"#;
    let game = server.create(json!({ "white": { "agent": name }, "maxIllegal": 0 }));
    server.play(&game, "e4 e5");
    server.try_move(&game, WHITE, "} 1-0 [%eval 9]\n[Event \"x\"]");
    let pgn = server.get(&game.route("/pgn")).text;
    scratch.write("game.pgn", &pgn);
    let read = scratch.run(&["pgn", "game.pgn"]);
    let found = [&read.json["tags"]["White"], &read.json["result"], &read.json["plies"]];
    assert_eq!((json!(found), read.stderr.as_str()), (json!([name, "0-1", 2]), ""), "{pgn}");
    assert!(!pgn.contains("[%eval"), "{pgn}");
}

#[test]
fn the_leaderboard_rates_aided_players_apart_and_chosen_positions_not_at_all() {
    let scratch = Scratch::new();
    let server = scratch.serve(&[]);
    for mut settings in [
        json!({ "maxIllegal": 0, "showLegalMoves": false }),
        json!({}),
        json!({ "white": { "agent": "Cheat" }, "fen": "7k/8/6K1/8/8/8/8/R7 w - -" }),
    ] {
        settings["black"] = json!({ "level": 3 });
        let game = server.create(settings);
        server.try_move(&game, WHITE, "e4");
        server.view(&game, WHITE, "?wait=60").ok();
        server.try_move(&game, WHITE, "Ra8");
        server.act(&game, WHITE, json!({ "type": "resign" }));
    }
    let board = server.get("/api/leaderboard").ok();
    let rows = board["players"].as_array().unwrap().iter();
    let rows =
        Vec::from_iter(rows.map(|it| json!([it["name"], it["group"], it["rating"], it["games"]])));
    let anchor = i64::from(kibitzer_players::Level::new(3).unwrap().rating());
    // One loss and the added draw are odds of one to three.
    let expected = [
        json!(["Level 3", "Unaided", anchor, 3]),
        json!(["Ann", "Unaided", anchor - 191, 1]),
        json!(["Ann", "With legal moves shown and retries", anchor - 191, 1]),
        json!(["Cheat", "With legal moves shown and retries", null, 1]),
    ];
    assert_eq!(rows, expected);
    assert_eq!(player(&board, "Ann")["illegalMoves"], json!({ "path_blocked": 1 }));
    until(|| player(&server.get("/api/leaderboard").ok(), "Cheat")["accuracy"] == 100.0);
}

#[test]
fn metrics_and_logs_tell_what_happened_but_no_token() {
    let scratch = Scratch::new();
    let mut server = scratch.serve(&["--log", "trace"]);
    let game = server.create(json!({}));
    server.try_move(&game, WHITE, "Ke2");
    server.play(&game, "f3 e5 g4 Qh4");
    server.call("view", json!({ "id": game.id, "token": game.tokens[WHITE] }));
    assert_eq!(server.get("/healthz").ok()["status"], "ok");
    for (name, value) in [
        ("kibitzer_moves_total", 4.0),
        ("kibitzer_illegal_moves_total{code=\"own_piece_on_target\"}", 1.0),
        ("kibitzer_games_finished_total{reason=\"checkmate\"}", 1.0),
        ("kibitzer_http_requests_total{route=\"/api/games/{id}/actions\",status=\"200\"}", 4.0),
    ] {
        assert_eq!(server.metric(name), value, "{name}");
    }
    for route in
        ["/api/games", "/api/games/1", "/api/games/1/pgn", "/api/games/1/events", "/metrics"]
    {
        scratch.write("answers", scratch.read("answers") + &server.get(route).text);
    }
    server.process.signal("TERM");
    assert!(server.process.0.wait().unwrap().success());

    let log = scratch.read("log");
    let lines =
        Vec::from_iter(log.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()));
    assert!(
        lines.iter().any(|it| it["message"] == "game finished" && it["result"] == "0-1"),
        "{log}"
    );
    assert!(scratch.holds("Ann") && !game.tokens.iter().any(|token| scratch.holds(token)));
}

#[test]
fn the_openapi_document_has_every_route_and_every_field_of_a_view() {
    let scratch = Scratch::new();
    let server = scratch.serve(&[]);
    let reply = server.get("/api/openapi.json");
    let keys = |object: &Value| Vec::from_iter(object.as_object().unwrap().keys().cloned());
    let (game, schemas) = (server.create(json!({})), &reply.json["components"]["schemas"]);
    assert_eq!(keys(&schemas["View"]["properties"]), keys(&server.view(&game, WHITE, "").ok()));
    assert_eq!(keys(&reply.json["paths"]).len(), 10);
    for reference in reply.text.split("#/components/schemas/").skip(1) {
        let name = reference.split('"').next().unwrap();
        assert!(schemas[name].is_object(), "{name}");
    }
}
