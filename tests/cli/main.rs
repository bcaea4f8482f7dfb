//! The real binary, as people and programs run it.

mod analyse;
mod coach;
mod conventions;
mod files;
mod languages;
mod learning;
mod limits;
mod page;
mod perft;
mod position;
mod predict;
mod sites;
mod stored_facts;
mod uci;

use std::process::Command;

use serde_json::Value;

/// What one run left behind.
struct Run {
    status: Option<i32>,
    stdout: String,
    stderr: String,
}

fn kibitzer(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_kibitzer"));
    command.args(args).env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE");
    command.env("KIBITZER_DB", concat!(env!("CARGO_TARGET_TMPDIR"), "/cli-arena.db"));
    command.env("KIBITZER_STORE", concat!(env!("CARGO_TARGET_TMPDIR"), "/cli-learning.db"));
    command
}

fn finish(command: &mut Command) -> Run {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { status: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
}

fn run(args: &[&str]) -> Run {
    finish(&mut kibitzer(args))
}

#[track_caller]
fn json_with_status(args: &[&str], status: i32) -> Value {
    let run = finish(kibitzer(args).arg("--json"));
    assert_eq!(run.status, Some(status), "{args:?}: {}{}", run.stdout, run.stderr);
    serde_json::from_str(&run.stdout).unwrap()
}

/// The JSON of a command that succeeds.
#[track_caller]
fn answer(args: &[&str]) -> Value {
    json_with_status(args, 0)
}

/// The `Refusal` of a command whose input is refused.
#[track_caller]
fn refusal(args: &[&str]) -> Value {
    json_with_status(args, 1)["error"].take()
}
