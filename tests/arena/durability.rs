//! Crashes, races, a full disk, and shared files.

use std::sync::Barrier;
use std::time::Duration;
use std::{env, thread};

use serde_json::json;

use crate::support::{BLACK, Client, Game, KIBITZER, Run, Scratch, WHITE, finish, terms, until};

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
    assert!((0..3).all(|_| server.get("/healthz").refusal() == "503 storage"));
    // Emptying the log makes room, and the health check finds that out by itself.
    scratch.sql().execute_batch("PRAGMA wal_checkpoint(TRUNCATE)").unwrap();
    assert_eq!(server.get("/healthz").ok()["status"], "ok");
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
