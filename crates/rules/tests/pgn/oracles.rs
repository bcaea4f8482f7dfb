//! Other programs read what we write without complaint, and find the same games.

use std::io::Write;
use std::process::{Command, Stdio};

use fastrand::Rng;
use kibitzer_rules::pgn::{Node, Record};
use serde_json::{Value, json};

use crate::cases::good_games;
use crate::{random, read_all};

fn games() -> Vec<Record> {
    let random = (0..200).map(|seed| random::record(&mut Rng::with_seed(seed)));
    random.chain(good_games()).collect()
}

/// What a program prints when it is given the games. It may not complain.
fn ask(command: &mut Command, games: &[Record]) -> String {
    let text: String = games.iter().map(Record::to_string).collect();
    let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = piped.spawn().expect("the oracle is installed");
    let mut stdin = child.stdin.take().unwrap();
    let feeder = std::thread::spawn(move || stdin.write_all(text.as_bytes()));
    let done = child.wait_with_output().unwrap();
    assert_eq!(String::from_utf8_lossy(&done.stderr), "");
    assert!(done.status.success() && feeder.join().unwrap().is_ok());
    String::from_utf8(done.stdout).unwrap()
}

fn program(variable: &str, usual: &str) -> Command {
    Command::new(std::env::var_os(variable).unwrap_or(usual.into()))
}

/// As `describe.py` does.
fn describe(record: &Record, node: Node<'_>) -> Vec<Value> {
    let mut glyphs: Vec<u8> = node.glyphs().map(|glyph| glyph.0).collect();
    glyphs.sort_unstable();
    glyphs.dedup();
    let before: Vec<_> =
        node.comments_before().flat_map(|it| it.text().split_whitespace()).collect();
    let after: Vec<_> = node.comments().flat_map(|it| it.text().split_whitespace()).collect();
    let own =
        json!([record.position(node.id()).fen(), glyphs, before, after, node.children().count()]);
    [own].into_iter().chain(node.children().flat_map(|child| describe(record, child))).collect()
}

#[test]
#[ignore = "needs python-chess, which `cargo xtask test` installs"]
fn python_chess_finds_the_same_games() {
    let games = games();
    let answer =
        ask(program("PYTHON", "python3").args(["-c", include_str!("describe.py")]), &games);
    assert_eq!(answer.lines().count(), games.len());
    for (line, record) in answer.lines().zip(&games) {
        let theirs: Value = serde_json::from_str(line).unwrap();
        assert_eq!(theirs["errors"], json!([]), "{record}");
        assert_eq!(theirs["nodes"], json!(describe(record, record.root())), "{record}");
        for (name, value) in read_all(record.to_string())[0].as_ref().unwrap().tags().iter() {
            // python-chess leaves the escapes in a value.
            let escaped = value.replace('\\', "\\\\").replace('"', "\\\"");
            assert!(
                theirs["tags"][name] == escaped || theirs["tags"][name] == value,
                "{name} in {record}"
            );
        }
    }
}

#[test]
#[ignore = "needs pgn-extract, which `cargo xtask test` installs"]
fn pgn_extract_finds_the_same_games() {
    let games = games();
    // Its own lines are made long, for it remarks on any word that it cannot fit on one.
    let flags = ["--quiet", "--allownullmoves", "--linelength", "10000"];
    let answer = read_all(ask(program("PGN_EXTRACT", "pgn-extract").args(flags), &games));
    assert_eq!(answer.len(), games.len());
    for (theirs, record) in answer.into_iter().zip(&games) {
        let theirs = theirs.unwrap();
        assert_eq!(describe(&theirs, theirs.root()), describe(record, record.root()), "{record}");
        assert_eq!(theirs.result(), record.result(), "{record}");
    }
}
