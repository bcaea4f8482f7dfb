//! Which lines the tests run, and which branches of the laws that are easiest to get wrong.

use std::path::Path;

use anyhow::ensure;
use serde_json::Value;
use xshell::{Shell, cmd};

use crate::{test, tools};

/// The least share of the lines under each folder, in percent.
const LINES: [(&str, f64); 7] = [
    ("crates/rules", 90.0),
    ("crates/coach", 90.0),
    ("crates/arena", 90.0),
    ("crates/engine", 80.0),
    ("crates/players", 80.0),
    ("src", 80.0),
    ("", 80.0),
];
/// Check, mate and the special moves, of which every branch must run.
const LAWS: [&str; 6] = [
    "crates/rules/src/game/outcome.rs",
    "crates/rules/src/position/castling.rs",
    "crates/rules/src/position/movegen.rs",
    "crates/rules/src/position/material.rs",
    "crates/rules/src/position/origins.rs",
    "crates/rules/src/position/play.rs",
];
/// Developers' tools, and the bindings, which run only in a browser or in Python.
const LEFT_OUT: [&str; 9] = [
    "xtask-bindgen",
    "kibitzer-arena-bench",
    "xtask",
    "kibitzer-engine-bench",
    "kibitzer-fuzz",
    "kibitzer-peers",
    "kibitzer-python",
    "kibitzer-train",
    "kibitzer-wasm",
];

pub fn run(sh: &Shell) -> anyhow::Result<()> {
    tools::cargo_plugin(sh, "llvm-cov", &[])?;
    test::prepare_oracles(sh)?;
    let excluded = LEFT_OUT.into_iter().flat_map(|package| ["--exclude", package]);
    let report = sh.create_dir("target")?.join("coverage.json");
    // Counting branches is not yet stable.
    cmd!(sh, "cargo llvm-cov --workspace {excluded...} --branch --json --output-path {report}")
        // A process that a test kills may leave half a profile.
        .args(["--failure-mode", "all"])
        .args(["--", "--include-ignored", "--skip", "every_command_that_is_named"])
        // The docs' tournament searches on two threads, which contend for the counters for minutes.
        .args(["--skip", "the_examples_run"])
        .env("RUSTC_BOOTSTRAP", "1")
        .run()?;
    let report: Value = serde_json::from_str(&sh.read_file(report)?)?;
    let files = report["data"][0]["files"].as_array().map_or(&[][..], Vec::as_slice);
    let under = |folder: &str| {
        let folder = sh.current_dir().join(folder);
        let name = |file: &Value| file["filename"].as_str().unwrap_or_default().to_owned();
        files.iter().filter(move |file| Path::new(&name(file)).starts_with(&folder))
    };

    let mut is_enough = true;
    for (folder, least) in LINES {
        let sum = |key| -> f64 {
            under(folder).filter_map(|file| file["summary"]["lines"][key].as_f64()).sum()
        };
        let percent = 100.0 * sum("covered") / sum("count");
        println!("{percent:5.1}% of {} lines in ./{folder}", sum("count"));
        is_enough &= percent >= least;
    }
    for path in LAWS {
        let (count, missed) = under(path).map(branches).next().unwrap_or_default();
        println!("{count} branches in {path}, not taken both ways at lines {missed:?}");
        is_enough &= count > 0 && missed.is_empty();
    }
    ensure!(is_enough, "the tests cover too little");
    Ok(())
}

/// How many branches a file has, and the lines of those that went only one way in all their copies.
fn branches(file: &Value) -> (usize, Vec<u64>) {
    let mut ways = std::collections::BTreeMap::<[u64; 4], [u64; 2]>::new();
    for branch in file["branches"].as_array().into_iter().flatten() {
        let number = |at: usize| branch[at].as_u64().unwrap_or_default();
        let taken = ways.entry([0, 1, 2, 3].map(number)).or_default();
        *taken = [taken[0] + number(4), taken[1] + number(5)];
    }
    let missed = ways.iter().filter(|(_, taken)| taken.contains(&0));
    (ways.len(), missed.map(|(place, _)| place[0]).collect())
}
