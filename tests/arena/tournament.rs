//! Tournaments of levels, engines and scripted programs.

use std::process::Stdio;

use serde_json::json;

use crate::support::{KIBITZER, Running, Scratch, player, until};

/// Plays the first legal move, after `$1` seconds if that is given.
pub const FIRST_MOVE: &str = r#"
while read -r view; do
    case "$view" in *'"legalMoves":["'*) ;; *) echo "$view" >> endings; exit;; esac
    [ -z "$1" ] || sleep "$1"
    move=${view#*\"legalMoves\":[\"}
    printf '{"type": "move", "move": "%s"}\r\n\n' "${move%%\"*}"
done"#;

fn against_level(settings: &str, player: &str) -> String {
    format!(
        "accuracy_nodes = 0\nconcurrency = 2\n{settings}\n[[player]]\nname = 'it'\n{player}\n[[player]]\nlevel = 4"
    )
}

pub fn is_alive(pid: &str) -> bool {
    let state = std::process::Command::new("ps").args(["-o", "stat=", "-p", pid]).output().unwrap();
    state.stdout.trim_ascii().first().is_some_and(|&state| state != b'Z')
}

#[test]
fn a_round_robin_pairs_openings_rates_exports_and_extends() {
    let scratch = Scratch::new();
    let server = scratch.serve(&[]);
    scratch.write("first.sh", FIRST_MOVE);
    let config = |rounds| {
        format!(
            "rounds = {rounds}\nconcurrency = 3\naccuracy_nodes = 200\n\
             [[player]]\nlevel = 3\n[[player]]\nrandom = true\nname = '=1+1, \"x\"'\n\
             [[player]]\nprogram = 'sh first.sh'\n\
             [[player]]\nname = 'Engine'\nuci = ['{KIBITZER}', 'uci']\ngo = 'depth 3'\noptions = {{ hash = 1 }}"
        )
    };
    let run = scratch.tournament(&config(1));
    assert_eq!(
        (run.status, &run.json["games"]),
        (Some(0), &json!(12)),
        "{}{}",
        run.json,
        run.stderr
    );
    let [engine, program] = ["Engine", "sh first.sh"].map(|name| player(&run.json, name));
    assert_eq!(
        (&engine["group"], &program["group"]),
        (&json!("Unaided"), &json!("With legal moves shown"))
    );
    assert!(engine["rating"].as_i64() > program["rating"].as_i64() && program["forfeits"] == 0);
    assert!(engine["low"].as_i64() < engine["rating"].as_i64() && engine["accuracy"].is_f64());
    assert_eq!(scratch.read("endings").matches(r#""outcome":{"result""#).count(), 6);
    assert!(
        scratch.read("table.csv").contains("\n\"'=1+1, \"\"x\"\"\","),
        "{}",
        scratch.read("table.csv")
    );

    let [there, back] = ["/api/games/1", "/api/games/2"].map(|route| server.get(route).ok());
    assert_eq!((&there["white"], &there["black"]), (&back["black"], &back["white"]));
    assert!((0..6).all(|ply| there["moves"][ply] == back["moves"][ply]));
    assert_eq!(server.get("/api/leaderboard").ok()["players"], run.json["players"]);

    let first_round = scratch.read("games.pgn");
    assert!(scratch.tournament(&config(2)).stderr.starts_with("Resuming after 12 of 24"));
    assert!(scratch.read("games.pgn").starts_with(&first_round));
    assert_eq!(scratch.run(&["pgn", "--check", "games.pgn"]).status, Some(0));
    assert_eq!(scratch.assert_verified(), 24);
}

#[test]
fn a_bad_player_loses_only_its_own_games_and_leaves_no_process() {
    let scratch = Scratch::new();
    let players = [
        ("program", "sleep 600 & echo $! >> pids; wait", "gave no answer"),
        (
            "program",
            r#"sleep 600 >&- & echo $! >> pids; read -r _; echo '{"type": "offer_draw"}'; exit 3"#,
            "exit status: 3",
        ),
        ("program", "yes", "is no action"),
        ("program", "yes ''", "gave no answer"),
        ("program", "cat /dev/zero", "a line of over"),
        ("program", r#"yes '{"type": "offer_draw"}'"#, "without a move"),
        ("program", r#"yes '{"type": "move", "move": "a1h8"}'"#, "an illegal move"),
        (
            "uci",
            "yes option name x | head -n 9999; echo uciok; echo readyok; yes bestmove 0000",
            "an illegal move",
        ),
    ];
    let mut config =
        "format = 'gauntlet'\nconcurrency = 16\naccuracy_nodes = 0\n[[player]]\nrandom = true\n"
            .to_owned();
    for (number, (kind, script, cause)) in players.iter().enumerate() {
        let timeout = if cause.contains("answer") { 0.5 } else { 60.0 };
        scratch.write(&format!("{number}.sh"), format!("echo $$ >> pids; {script}"));
        config += &format!("[[player]]\n{kind} = 'sh {number}.sh'\ntimeout = {timeout}\n");
    }
    let run = scratch.tournament(&config);
    assert_eq!(
        (run.status, &player(&run.json, "Random")["wins"]),
        (Some(0), &json!(16)),
        "{}",
        run.stderr
    );
    for (number, (.., cause)) in players.iter().enumerate() {
        let mut results = run.stderr.lines().filter(|line| line.contains(&format!("{number}.sh")));
        assert!(
            results.all(|line| line.contains("by forfeit") && line.contains(cause)),
            "{}",
            run.stderr
        );
    }
    assert!(scratch.read("pids").lines().count() >= 10);
    until(|| !scratch.read("pids").lines().any(is_alive));
    scratch.assert_verified();
}

#[test]
fn a_program_hears_its_refusal_and_may_try_again() {
    let scratch = Scratch::new();
    let script = r#"read -r view; echo '{"type": "move", "move": "Ke4"}'
        read -r view; echo "$view" >> heard; echo '{"type": "resign"}'"#;
    scratch.write("it.sh", script);
    let run = scratch.tournament(&against_level(
        "",
        "program = 'sh it.sh'\nmax_illegal = 1\nlegal_moves = false",
    ));
    let it = player(&run.json, "it");
    assert_eq!(
        json!([it["group"], it["forfeits"], it["illegalMoves"]]),
        json!(["With retries", 0, { "cannot_move_that_way": 2 }])
    );
    let heard = scratch.read("heard");
    assert!(
        heard.contains(r#""error":{"code":"cannot_move_that_way""#)
            && !heard.contains("legalMoves"),
        "{heard}"
    );
}

#[test]
fn a_slow_player_loses_on_time() {
    let scratch = Scratch::new();
    scratch.write("it.sh", FIRST_MOVE);
    let slow = "program = 'sh it.sh 600'\n[[player]]\nrandom = true";
    let config = against_level("clock = '0.4+0.1'\nchess960 = true\nformat = 'gauntlet'", slow);
    let run = scratch.tournament(&config);
    assert!(run.stderr.matches("wins on time").count() == 4, "{}", run.stderr);
    assert_eq!(scratch.read("games.pgn").matches("[Variant \"Chess960\"]").count(), 4);
    scratch.assert_verified();
}

#[test]
fn it_resumes_in_the_middle_of_a_game_after_ctrl_c_and_after_a_crash() {
    let scratch = Scratch::new();
    let server = scratch.serve(&[]);
    let config = against_level("openings = false", "program = 'sh it.sh'");
    scratch.write("cup.toml", &config);
    // It makes one move, and then hangs unless the file `go` is there.
    let hangs = "[ -e go ] || { echo $$ >> pids; exec sleep 600; }; done";
    let once = FIRST_MOVE.replace("done", hangs);
    scratch.write("it.sh", once);
    let moves = || server.get("/api/games/1").json["moves"].as_array().cloned().unwrap_or_default();
    for (signal, plies, status) in [("INT", 2, Some(1)), ("KILL", 4, None)] {
        let mut command = scratch.kibitzer(&["tournament", "cup.toml"]);
        let mut run = Running(command.stderr(Stdio::null()).spawn().unwrap());
        until(|| moves().len() == plies && scratch.read("pids").lines().count() == plies);
        run.signal(signal);
        assert_eq!(run.0.wait().unwrap().code(), status);
        until(|| !scratch.read("pids").lines().any(is_alive));
    }
    let before = moves();
    scratch.write("go", "");
    let run = scratch.tournament(&config);
    assert_eq!(json!([run.json["games"], player(&run.json, "it")["forfeits"]]), json!([2, 0]));
    assert!(moves().starts_with(&before));
    assert_eq!(scratch.assert_verified(), 2);
}

#[test]
fn an_option_that_the_engine_cannot_take_pauses_it() {
    for (option, cause) in [
        ("Skil = 1", "the engine has no option \"Skil\""),
        ("Level = 11", "the engine's Level goes from 1 to 10"),
        ("UCI_LimitStrength = 1", "the engine's UCI_LimitStrength is true or false, not 1"),
    ] {
        let engine = format!("uci = ['{KIBITZER}', 'uci']\noptions = {{ {option} }}");
        let run = Scratch::new().tournament(&against_level("", &engine));
        assert_eq!((run.status, &run.json["unfinished"]), (Some(1), &json!(2)));
        assert_eq!(run.json["paused"]["it"], format!("cup.toml:7: {cause}"));
    }
}

#[test]
fn answers_that_change_nothing_cost_time_too() {
    let scratch = Scratch::new();
    scratch.write(
        "it.sh",
        r#"while read -r view; do sleep 0.2; echo '{"type": "accept_draw"}'; done"#,
    );
    let run = scratch.tournament(&against_level("clock = 1", "program = 'sh it.sh'"));
    assert_eq!(run.stderr.matches("wins on time").count(), 2, "{}", run.stderr);
}

#[test]
fn a_player_that_cannot_start_is_paused_and_loses_nothing() {
    for (player, cause) in [
        ("program = 'sh it.sh'", "before its first answer"),
        ("uci = 'sh it.sh'", "before its first answer"),
        ("uci = ['sh', '-c', 'echo uciok; echo readyok; sed -n /^go/q']", "before its first move"),
        ("uci = 'cat'\ntimeout = 0.2", "did not start as a UCI engine"),
    ] {
        let scratch = Scratch::new();
        let config = against_level("rounds = 2", player);
        let run = scratch.tournament(&config);
        assert_eq!((run.status, &run.json["games"]), (Some(1), &json!(0)));
        assert!(run.json["paused"]["it"].as_str().unwrap().contains(cause), "{}", run.json);
        if player.starts_with("program") {
            scratch.write("it.sh", r#"read -r view; echo '{"type": "resign"}'"#);
            assert_eq!(scratch.tournament(&config).json["games"], 4);
        }
    }
}

#[test]
fn a_programs_line_and_its_stalls_have_limits() {
    let stalls = |times| format!(r#"yes '{{"type": "accept_draw"}}' | head -n {times}"#);
    let resigns = r#"'{"type": "resign"}'; cat > /dev/null"#;
    for (script, ending) in [
        (format!("printf '%65536s\\n' {resigns}"), "by resignation"),
        (format!("printf '%65537s\\n' {resigns}"), "a line of over 65536 bytes"),
        (format!("{}; echo {resigns}", stalls(9)), "by resignation"),
        (format!("{}; echo {resigns}", stalls(10)), "10 times without a move"),
    ] {
        let scratch = Scratch::new();
        scratch.write("it.sh", &script);
        let run = scratch.tournament(&against_level("", "program = 'sh it.sh'"));
        assert_eq!(run.stderr.matches(ending).count(), 2, "{script}: {}", run.stderr);
    }
}
