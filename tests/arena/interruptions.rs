//! A tournament that is suspended, killed, or started twice.

use std::process::Stdio;
use std::thread;
use std::time::Duration;

use serde_json::json;

use crate::mock_model::{Mock, says};
use crate::support::{Running, Scratch, finish, player, until};
use crate::tournament::is_alive;

/// Says that it has been asked, and resigns once the file `go` is there.
const WAITS: &str = r#"read -r view; echo $$ >> asked
    until [ -e go ]; do sleep 0.02; done; echo '{"type": "resign"}'"#;

fn start(scratch: &Scratch, config: &str) -> Running {
    scratch.write("cup.toml", format!("accuracy_nodes = 0\nconcurrency = 2\n{config}"));
    let mut command = scratch.kibitzer(&["tournament", "cup.toml"]);
    Running(command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap())
}

#[test]
fn time_in_which_the_referee_did_not_run_is_charged_to_nobody() {
    thread::scope(|scope| {
        for (settings, more) in [("clock = 3", ""), ("", "timeout = 3")] {
            scope.spawn(move || {
                let scratch = Scratch::new();
                scratch.write("it.sh", WAITS);
                let players =
                    format!("[[player]]\nrandom = true\n[[player]]\nprogram = 'sh it.sh'\n{more}");
                let mut run = start(&scratch, &format!("{settings}\n{players}"));
                until(|| scratch.read("asked").lines().count() == 2);
                run.signal("STOP");
                thread::sleep(Duration::from_millis(3100));
                run.signal("CONT");
                thread::sleep(Duration::from_millis(100));
                scratch.write("go", "");
                assert!(run.0.wait().unwrap().success());
                let games = scratch.serve(&[]).get("/api/games").ok()["games"].clone();
                let reasons = [0, 1].map(|game| games[game]["outcome"]["reason"].clone());
                assert_eq!(reasons, ["resignation"; 2], "{settings}{more}");
            });
        }
    });
}

#[test]
fn a_killed_tournament_leaves_no_child_of_a_player_running() {
    let scratch = Scratch::new();
    scratch.write(
        "it.sh",
        "sh -c 'trap \"\" TERM HUP; sleep 600 & echo $! $$ >> pids; wait' & read -r _; wait",
    );
    let mut run = start(&scratch, "player = [{ program = 'sh it.sh' }, { random = true }]");
    until(|| scratch.read("pids").lines().count() == 2);
    assert!(scratch.read("pids").split_whitespace().all(is_alive));
    run.0.kill().unwrap();
    until(|| !scratch.read("pids").split_whitespace().any(is_alive));
}

#[test]
fn two_runs_at_once_ask_for_each_move_once() {
    let (scratch, mock) = (Scratch::new(), Mock::start(vec![says("Hm.", "stop"); 9]));
    let commands = [(); 2].map(|()| mock.command(&scratch, "rounds = 10\nconcurrency = 2", ""));
    let runs = thread::scope(|scope| {
        commands.map(|mut it| scope.spawn(move || finish(&mut it))).map(|it| it.join().unwrap())
    });
    for run in runs {
        assert_eq!(json!([run.status, player(&run.json, "mock")["games"]]), json!([0, 20]));
    }
    assert_eq!((mock.asked(), scratch.assert_verified()), (9 + 20, 20));
    assert!(!scratch.path("arena.db-playing").exists());
}

#[test]
fn a_second_run_waits_for_the_first_and_takes_over_when_that_dies() {
    let scratch = Scratch::new();
    scratch.write("it.sh", WAITS);
    let first = start(&scratch, "player = [{ program = 'sh it.sh' }, { random = true }]");
    until(|| scratch.read("asked").lines().count() == 2);
    let log = std::fs::File::create(scratch.path("second")).unwrap();
    let mut command = scratch.kibitzer(&["tournament", "cup.toml"]);
    let mut second = Running(command.stdout(Stdio::null()).stderr(log).spawn().unwrap());
    until(|| scratch.read("second").contains("another run, which is playing 2 of the games"));
    assert_eq!(scratch.read("asked").lines().count(), 2);
    drop(first);
    scratch.write("go", "");
    assert!(second.0.wait().unwrap().success());
    assert_eq!(scratch.assert_verified(), 2);
}
