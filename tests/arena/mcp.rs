//! The MCP tools, as plain JSON-RPC. `clients.rs` uses the official client.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::support::{BLACK, Client, Game, Running, Scratch, WHITE, terms};

fn message(method: &str, params: Value) -> String {
    json!({ "jsonrpc": "2.0", "id": 1, "method": method, "params": params }).to_string()
}

fn result_of(mut answer: Value) -> Value {
    let (is_error, content) =
        (answer["result"]["isError"] == true, answer["result"]["structuredContent"].take());
    assert!(content.is_object() && is_error == content.get("error").is_some(), "{answer}");
    content
}

impl Client {
    pub fn call(&self, tool: &str, arguments: Value) -> Value {
        self.call_as("", tool, arguments)
    }

    pub fn call_as(&self, token: &str, tool: &str, arguments: Value) -> Value {
        result_of(self.rpc(token, "tools/call", json!({ "name": tool, "arguments": arguments })))
    }

    fn rpc(&self, token: &str, method: &str, params: Value) -> Value {
        let headers = [
            ("authorization", &*format!("Bearer {token}")),
            ("content-type", "application/json"),
            ("accept", "application/json, text/event-stream"),
        ];
        self.attempt("/mcp", &headers, Some(message(method, params).as_bytes())).unwrap().ok()
    }
}

/// Starts `kibitzer mcp`, and returns it with a way to call its tools.
fn on_pipes(scratch: &Scratch) -> (Running, impl FnMut(&str, Value) -> Value + use<>) {
    let mut command = scratch.kibitzer(&["mcp", "--log", "off"]);
    let mut mcp = Running(command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap());
    let (mut input, mut output) =
        (mcp.0.stdin.take().unwrap(), BufReader::new(mcp.0.stdout.take().unwrap()).lines());
    let mut ask = move |method, params| {
        writeln!(input, "{}", message(method, params)).unwrap();
        serde_json::from_str::<Value>(&output.next().unwrap().unwrap()).unwrap()
    };
    let client = json!({ "name": "test", "version": "1" });
    ask(
        "initialize",
        json!({ "protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": client }),
    );
    let call = move |name: &str, arguments: Value| {
        result_of(ask("tools/call", json!({ "name": name, "arguments": arguments })))
    };
    (mcp, call)
}

#[test]
fn a_process_on_pipes_shares_its_games_with_a_server() {
    let scratch = Scratch::new();
    let server = scratch.serve(&[]);
    let (mut mcp, mut call) = on_pipes(&scratch);
    let game = Game::of(&call("new_game", terms(json!({}))));
    let opponent = std::thread::spawn({
        let (server, game) = (server.client.clone(), game.clone());
        move || (server.view(&game, BLACK, "?wait=60"), server.try_move(&game, BLACK, "c5").ok())
    });
    let view = call(
        "act",
        json!({ "id": game.id, "token": game.tokens[WHITE], "move": "e4", "wait": 60 }),
    );
    assert_eq!(view["lastMove"], "c7c5");
    opponent.join().unwrap();
    drop(call);
    assert!(mcp.0.wait().unwrap().success());
}

#[test]
fn the_coach_answers_as_on_the_command_line() {
    let scratch = Scratch::new();
    let server = scratch.serve(&[]);
    let moves = "e4 e5 Nf3 Nc6 Bc4 Bc5";
    for tool in ["explain", "castling"] {
        let expected = scratch.run(&[tool, "--moves", moves, "--nodes", "3000", "O-O"]).json;
        assert_eq!(
            server.call(tool, json!({ "moves": moves, "nodes": 3000, "move": "O-O" })),
            expected
        );
    }
    let usual = scratch.run(&["castling", "--moves", "e4", "e5"]).json;
    assert_eq!(server.call("castling", json!({ "moves": "e4", "move": "e5" })), usual);
    let shuffled = json!({ "fen": "1k6/8/8/8/8/8/8/1K4R1 w G -", "moves": "O-O", "nodes": 100 });
    assert!(server.call("analyse", shuffled)["lines"][0].is_object());
    let review = server.call("review", json!({ "pgn": "1. f3 e5 2. g4 Qh4#", "nodes": 3000 }));
    assert_eq!(review["moves"][2]["judgement"], "blunder");
    assert_eq!(review["moves"][2]["cause"], "allowed_mate");
    assert!(review["story"].as_str().unwrap().contains("The game turned on 2. g4"), "{review}");

    let mistyped = &server.call("explain", json!({ "nodes": "5" }))["error"]["message"];
    assert_eq!(mistyped, r#"nodes: invalid type: string "5", expected u64."#);
    let live = server.create(json!({}));
    for (tool, arguments, code) in [
        ("analyse", json!({ "lines": 0 }), "invalid_input"),
        ("analyse", json!({ "fne": "x" }), "invalid_input"),
        ("analyse", json!({ "fen": "x" }), "invalid_fen"),
        ("analyse", json!({ "id": live.id }), "invalid_input"),
        ("explain", json!({ "move": "Ke2" }), "own_piece_on_target"),
        ("review", json!({ "id": live.id }), "invalid_input"),
    ] {
        assert_eq!(server.call(tool, arguments.clone())["error"]["code"], code, "{arguments}");
    }
}

#[test]
fn asking_the_coach_rates_the_askers_own_seat_apart_and_nobody_elses() {
    let scratch = Scratch::new();
    let server = scratch.serve(&[]);
    let long = "d4 d5 c4 e6 Nc3 Nf6 Bg5 Be7 e3 O-O";
    let games = [("A", "e4"), ("B", "Nf3"), ("C", "c4"), ("D", "Rc1")].map(|(name, text)| {
        let game = server.create(json!({ "black": { "agent": name } }));
        server.play(&game, &if text.len() == 3 { format!("{long} {text}") } else { text.into() });
        game
    });
    let [by_token, by_position, innocent, asked_about] = &games;
    server.call(
        "analyse",
        json!({ "id": by_token.id, "token": by_token.tokens[BLACK], "nodes": 100 }),
    );
    // A process on pipes has one client. It holds B's seat, and that of D's opponent.
    let (_mcp, mut call) = on_pipes(&scratch);
    for (game, seat) in [(by_position, BLACK), (asked_about, WHITE)] {
        let view = call("view", json!({ "id": game.id, "token": game.tokens[seat] }));
        assert!(
            call("explain", json!({ "fen": view["fen"], "nodes": 100 }))["summary"].is_string()
        );
    }
    server.call("explain", json!({ "fen": server.report(asked_about)["fen"], "nodes": 100 }));
    server.call("review", json!({ "pgn": format!("{long} Rc1"), "nodes": 100 }));
    server.call("analyse", json!({ "moves": "c4", "nodes": 100 }));
    for (tool, field) in [("analyse", "moves"), ("explain", "move"), ("castling", "move")] {
        let refused = json!({ "id": innocent.id, "token": innocent.tokens[BLACK], field: "hello" });
        assert_eq!(server.call(tool, refused)["error"]["code"], "unreadable");
    }
    for game in &games {
        server.act(game, WHITE, json!({ "type": "resign" })).ok();
    }
    server.call(
        "review",
        json!({ "id": innocent.id, "token": innocent.tokens[BLACK], "nodes": 100 }),
    );
    let board = server.get("/api/leaderboard").ok();
    let coached =
        board["players"].as_array().unwrap().iter().filter(|it| it["aids"]["coach"] == true);
    let names =
        std::collections::BTreeSet::from_iter(coached.map(|it| it["name"].as_str().unwrap()));
    assert_eq!(Vec::from_iter(names), ["A", "B"]);
}

/// Checks that a schema has only what every host takes, and fills its optional fields with `blank`.
fn filled(schema: &Value, given: Value, blank: &Value) -> Value {
    let known = ["type", "description", "properties", "required", "enum", "minimum", "maximum"];
    assert!(schema.as_object().unwrap().keys().all(|key| known.contains(&&**key)), "{schema}");
    let kinds = ["object", "string", "integer", "number", "boolean"];
    assert!(kinds.iter().any(|kind| schema["type"] == *kind), "{schema}");
    let Some(fields) = schema["properties"].as_object() else {
        return if given.is_null() { blank.clone() } else { given };
    };
    Value::from_iter(fields.iter().map(|(name, it)| (name, filled(it, given[name].clone(), blank))))
}

#[test]
fn every_tool_suits_a_strict_host_that_fills_each_optional_field() {
    let scratch = Scratch::new();
    let server = scratch.serve(&[]);
    let tools = server.rpc("", "tools/list", json!({}))["result"]["tools"].clone();
    assert_eq!(tools.as_array().unwrap().len(), 8);
    for (tool, blank) in
        tools.as_array().unwrap().iter().flat_map(|it| [(it, json!("")), (it, json!(null))])
    {
        let (name, game) = (tool["name"].as_str().unwrap(), server.create(json!({})));
        let seat = |more: &str| json!({ "id": game.id, "token": game.tokens[WHITE], "move": more });
        let given = match name {
            "new_game" => {
                json!({ "white": { "agent": "A" }, "black": { "level": 1.0 }, "clock": { "afterFirstMoves": false } })
            }
            "view" | "act" => seat("e4"),
            "review" => json!({ "pgn": "1. e4", "nodes": 100 }),
            _ => json!({ "nodes": 100 }),
        };
        let arguments = filled(&tool["inputSchema"], given, &blank);
        assert_eq!(server.call(name, arguments.clone()).get("error"), None, "{name} {arguments}");
    }
}
