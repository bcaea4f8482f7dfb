//! Python programs against the arena. `cargo xtask test` installs what they need, and runs them.

use std::env;

use crate::support::{KIBITZER, Scratch};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn python(scratch: &Scratch, script: &str, args: &[&str]) -> String {
    let mut command = scratch.program(&env::var("PYTHON").unwrap_or("python3".into()));
    command.env("PYTHONDONTWRITEBYTECODE", "1");
    let output = command.arg(format!("{ROOT}/{script}")).args(args).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
#[ignore = "needs Python"]
fn the_example_agent_plays_a_whole_game() {
    let scratch = Scratch::new();
    let server = scratch.serve(&[]);
    let said = python(&scratch, "examples/agent.py", &[&server.url]);
    let outcome = &server.get("/api/games/1").ok()["outcome"];
    let [result, reason] = ["result", "reason"].map(|key| outcome[key].as_str().unwrap());
    assert_eq!(said.lines().last().unwrap(), format!("{result} {reason}"));
}

#[test]
#[ignore = "needs Python, and its package mcp"]
fn the_official_mcp_client_plays_over_pipes_and_http() {
    let scratch = Scratch::new();
    let server = scratch.serve(&[]);
    assert_eq!(
        python(&scratch, "tests/arena/mcp_client.py", &[KIBITZER, &server.url]).lines().count(),
        4
    );
    assert_eq!(scratch.assert_verified(), 4);
}

#[test]
#[ignore = "needs Python, and its package chess"]
fn games_of_every_kind_of_player_and_ending_replay_in_python_chess() {
    let said = python(&Scratch::new(), "tests/arena/replay.py", &[KIBITZER, "40"]);
    assert!(said.contains("\n40 games and "), "{said}");
}
