//! Crashes, races, a full disk, shared files, and the file's versions.

use std::sync::Barrier;
use std::time::Duration;
use std::{env, fs, thread};

use serde_json::{Value, json};

use crate::support::{
    BLACK, Client, Game, KIBITZER, Run, Scratch, WHITE, finish, player, terms, until,
};

/// Plays random games, and remembers what the server has acknowledged.
#[derive(Default)]
struct Agent {
    games: Vec<(Game, Vec<String>)>,
    board: kibitzer_rules::Game,
    /// Sent, but not answered.
    pending: Option<String>,
}

impl Agent {
    /// None once the server is gone.
    fn step(&mut self, client: &Client, rng: &mut fastrand::Rng) -> Option<()> {
        if self.games.is_empty() || self.board.outcome().is_some() {
            let timed = terms(json!({ "clock": { "baseMs": 3_600_000 } }));
            self.games
                .push((Game::of(&client.attempt_as("", "/api/games", Some(&timed))?.ok()), vec![]));
            self.board = kibitzer_rules::Game::default();
        }
        let ((game, moves), position) = (self.games.last_mut().unwrap(), *self.board.position());
        let choose = || position.uci(*rng.choice(position.legal_moves().iter()).unwrap());
        let action = json!({ "type": "move", "move": self.pending.get_or_insert_with(choose), "ply": moves.len() });
        let view = client
            .attempt_as(&game.tokens[moves.len() % 2], &game.route("/actions"), Some(&action))?
            .ok();
        moves.push(self.pending.take().unwrap());
        self.board.play(moves.last().unwrap()).unwrap();
        assert_eq!(
            (&view["ply"], &view["fen"]),
            (&json!(moves.len()), &json!(self.board.position().fen()))
        );
        Some(())
    }

    /// The server has the acknowledged moves of the last `games`, and at most the pending one.
    fn check(&self, client: &Client, games: usize) {
        for (age, (game, moves)) in self.games.iter().rev().take(games).enumerate() {
            let report = client.report(game);
            let stored =
                report["moves"].as_array().unwrap().iter().map(|it| it["uci"].as_str().unwrap());
            let pending = self.pending.iter().filter(|_| age == 0);
            let sent = moves.iter().chain(pending).map(String::as_str);
            assert!(
                stored.clone().eq(sent) || stored.eq(moves.iter().map(String::as_str)),
                "{report}"
            );
        }
    }
}

#[test]
fn sigkills_under_load_lose_nothing_and_repeat_nothing() {
    let kills = env::var("KIBITZER_KILLS").map_or(8, |kills| kills.parse().unwrap());
    let (scratch, mut rng) = (Scratch::new(), fastrand::Rng::with_seed(1));
    let mut agents: [Agent; 32] = Default::default();
    let mut unanswered = 0;
    for _ in 0..kills {
        let server = scratch.serve(&["--log", "error"]);
        agents.iter().for_each(|agent| agent.check(&server, 2));
        thread::scope(|scope| {
            for agent in &mut agents {
                let (client, mut rng) = (server.client.clone(), rng.fork());
                scope.spawn(move || while agent.step(&client, &mut rng).is_some() {});
            }
            until(|| server.metric("kibitzer_moves_total") > 0.0);
            thread::sleep(Duration::from_micros(rng.u64(..200_000)));
            drop(server);
        });
        unanswered += agents.iter().filter(|agent| agent.pending.is_some()).count();
    }
    let server = scratch.serve(&[]);
    agents.iter().for_each(|agent| agent.check(&server, usize::MAX));
    let moves: usize =
        agents.iter().flat_map(|agent| &agent.games).map(|(_, moves)| moves.len()).sum();
    let games = scratch.assert_verified();
    println!("{kills} kills, {games} games, {moves} moves acknowledged, {unanswered} sent again");
    assert!(moves > kills && unanswered > 0);
}

#[test]
fn downtime_costs_nobody_time_and_levels_play_on() {
    let scratch = Scratch::new();
    let server = scratch.serve(&[]);
    let game = server.create(json!({ "clock": { "baseMs": 60_000 } }));
    server.play(&game, "e4");
    until(|| server.report(&game)["clock"]["b"].as_u64() < Some(58_500));
    let thinking = server.create(json!({ "white": { "level": 10 } }));
    let before = server.report(&game)["clock"].clone();
    drop(server);
    // As if an hour had passed.
    scratch.sql().execute("UPDATE hosts SET seen_at = seen_at - 3600000", []).unwrap();

    let server = scratch.serve(&[]);
    let after = server.view(&game, BLACK, "").ok()["clock"].clone();
    assert_eq!(after["w"], before["w"]);
    assert!((40_000..59_900).contains(&after["b"].as_u64().unwrap()), "{before} {after}");
    until(|| server.report(&thinking)["ply"] == 1);
}

#[test]
fn of_racing_moves_one_is_played_even_through_two_servers() {
    let scratch = Scratch::new();
    let servers = thread::scope(|scope| {
        [(); 2].map(|()| scope.spawn(|| scratch.serve(&[]))).map(|it| it.join().unwrap())
    });
    for _ in 0..10 {
        let (game, barrier) = (&servers[0].create(json!({})), &Barrier::new(4));
        let replies = thread::scope(|scope| {
            let race = |(index, text): (usize, &'static str)| {
                let server = &servers[index];
                scope.spawn(move || (barrier.wait(), server.try_move(game, WHITE, text)).1)
            };
            [(0, "e4"), (0, "d4"), (1, "c4"), (1, "f4")].map(race).map(|it| it.join().unwrap())
        });
        let (won, lost): (Vec<_>, Vec<_>) = replies.iter().partition(|reply| reply.status == 200);
        assert_eq!((won.len(), lost[0].refusal()), (1, "409 not_your_turn".into()));
        servers
            .iter()
            .for_each(|server| assert_eq!(server.report(game)["fen"], won[0].json["fen"]));
    }
    scratch.assert_verified();
}

#[test]
fn a_full_disk_gives_an_error_and_no_damage() {
    let scratch = Scratch::new();
    let mut cramped = scratch.program("sh");
    cramped.args(["-c", "ulimit -f 800; exec \"$0\" \"$@\"", KIBITZER]);
    let server = scratch.serve_by(cramped, &[]);
    let game = server.create(json!({}));
    let mut board = kibitzer_rules::Game::default();
    let (mut rng, mut refusal) = (fastrand::Rng::with_seed(3), None);
    while refusal.is_none() {
        let text =
            board.position().uci(*rng.choice(board.position().legal_moves().iter()).unwrap());
        match server.try_move(&game, board.moves().len() % 2, &text) {
            reply if reply.status == 200 => drop(board.play(&text).unwrap()),
            reply => refusal = Some((reply.refusal(), text)),
        }
    }
    let (refusal, text) = refusal.unwrap();
    assert_eq!(refusal, "503 storage");
    assert_eq!(server.post("/api/games", terms(json!({}))).refusal(), "503 storage");
    assert_eq!(server.report(&game)["fen"], board.position().fen());
    drop(server);

    let server = scratch.serve(&[]);
    assert_eq!(server.report(&game)["fen"], board.position().fen());
    server.try_move(&game, board.moves().len() % 2, &text).ok();
    assert_eq!(scratch.assert_verified(), 1);
}

#[test]
fn stopping_answers_those_who_wait_and_leaves_one_file() {
    let scratch = Scratch::new();
    let mut server = scratch.serve(&[]);
    let game = server.create(json!({}));
    thread::scope(|scope| {
        let waiting = scope.spawn(|| server.view(&game, BLACK, "?wait=300").ok());
        let watching = scope.spawn(|| server.get(&game.route("/events")).status);
        until(|| server.metric("kibitzer_waiting") == 2.0);
        server.process.signal("INT");
        assert_eq!((&waiting.join().unwrap()["ply"], watching.join().unwrap()), (&json!(0), 200));
    });
    assert!(server.process.0.wait().unwrap().success());
    assert!(!scratch.path("arena.db-wal").exists());
}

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

#[test]
fn abandoned_games_take_no_place_after_a_restart() {
    let scratch = Scratch::new();
    let server = scratch.serve(&["--max-games", "1"]);
    let game = server.create(json!({ "black": { "level": 1 } }));
    drop(server);
    let server = scratch.serve(&["--max-games", "1"]);
    server.create(json!({}));
    server.play(&game, "e4");
    until(|| server.report(&game)["ply"] == 2);
}

#[test]
fn a_failure_of_the_machine_is_not_blamed_on_the_input() {
    let scratch = Scratch::new();
    let server = scratch.serve(&[]);
    let port = server.url.rsplit(':').next().unwrap();
    let code = |run: Run| run.json["error"]["code"].clone();
    assert_eq!(code(scratch.run(&["serve", "--no-open", "--port", port])), "system");
    assert_eq!(code(scratch.run(&["tournament", "lost.toml"])), "invalid_input");
    scratch.write("cup.toml", "player = [{ level = 1 }, { random = true }]");
    for blocks in [1, 400] {
        let script =
            format!("ulimit -f {blocks}; exec \"$0\" tournament cup.toml --db {blocks}.db \"$@\"");
        assert_eq!(code(finish(scratch.program("sh").args(["-c", &script, KIBITZER]))), "system");
    }
}
