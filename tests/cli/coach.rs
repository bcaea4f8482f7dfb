//! `explain`, `castling` and `review`.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};

use crate::{answer, finish, refusal, run};

const QUICK: [&str; 2] = ["--nodes", "20000"];
const GAMES: &str = "[White \"<b>Anna</b>\"]\n\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n\n\
    [White \"Bad\"]\n\n1. e4 e5 2. Ke3 *\n\n[White \"Last\"]\n\n1. d4 *\n";

#[track_caller]
fn assert_has(value: &Value, keys: &str) {
    for key in keys.split(' ') {
        assert!(value.get(key).is_some(), "{key} is missing from {value}");
    }
}

#[test]
fn explain_has_the_published_shape() {
    let it = answer(&[&["explain", "--moves", "e4 e5 Bc4 Nc6 Qh5", "Nf6"][..], &QUICK].concat());
    assert_has(
        &it,
        "san uci color eval best line judgement summary reasons motifs allows forcing features priority logic",
    );
    assert_has(
        &it["features"],
        "tempo kingSafetyDelta material activity centre pawnStructure threatSeverity risk badExchange",
    );
    assert_has(&it["reasons"][0], "kind text squares line");
    assert_eq!(
        [&it["uci"], &it["color"], &it["eval"]],
        [&json!("g8f6"), &json!("b"), &json!({"mate": 1})]
    );
    assert_eq!(it["allows"], json!([{"kind": "mate", "squares": ["f7", "e8"], "ply": 1, "in": 1}]));
}

#[test]
fn explain_answers_each_question_for_people_and_refuses_like_position() {
    let text =
        run(&[&["explain", "--moves", "e4 e5 Bc4 Nc6 Qh5", "Nf6"][..], &QUICK].concat()).stdout;
    for part in [
        "3... Nf6??  Blunder",
        "Why not?",
        "White threatens Qxf7#.",
        "Black's plan is to",
        "priority",
    ] {
        assert!(text.contains(part), "{part}: {text}");
    }
    assert_eq!(refusal(&["explain", "Nf6"])["code"], "cannot_move_that_way");
    assert_eq!(refusal(&["explain", "--moves", "f3 e5 g4 Qh4"])["code"], "game_over");
}

#[test]
fn castling_has_the_published_shape() {
    let args = [&["castling", "--moves", "e4 e5 Nf3 Nc6 Bc4 Bc5"][..], &QUICK].concat();
    let report = answer(&args);
    let it = &report["kingside"];
    assert_has(
        it,
        "ruleset color side king rook right legality conditions san uci fenAfter execution assessment",
    );
    assert_eq!([&it["rook"], &it["uci"]], [&json!({"from": "h1", "to": "f1"}), &json!("e1g1")]);
    let codes = Vec::from_iter(it["conditions"].as_array().unwrap().iter().map(|it| &it["code"]));
    assert_eq!(
        codes,
        ["right", "turn", "path_clear", "not_in_check", "transit_safe", "destination_safe"]
    );
    assert_eq!(report["queenside"]["assessment"], Value::Null);

    let text = run(&[&args[..], &["--color", "black", "O-O"]].concat()).stdout;
    assert!(
        text.contains("✗ The knight on g8 is in the way.") && text.contains("Execution: rejected"),
        "{text}"
    );
}

#[test]
fn review_reports_a_bad_game_and_goes_on_in_order() {
    let folder = tempfile::tempdir().unwrap();
    let [games, page] =
        ["games.pgn", "report.html"].map(|name| folder.path().join(name).display().to_string());
    fs::write(&games, GAMES).unwrap();
    let args = [&["review", &games][..], &QUICK].concat();

    let json = run(&[&args[..], &["--json", "--html", &page]].concat());
    assert_eq!(json.status, Some(1));
    assert!(json.stderr.contains("games.pgn:7: game 2:"), "{}", json.stderr);
    let lines: Vec<Value> =
        json.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(
        Vec::from_iter(lines.iter().map(|it| &it["tags"]["White"])),
        ["<b>Anna</b>", "Last"]
    );
    assert_eq!(
        [&lines[0]["moves"][5]["judgement"], &lines[1]["accuracy"]["b"]],
        [&json!("blunder"), &Value::Null]
    );

    let html = fs::read_to_string(&page).unwrap();
    assert!(html.contains("&lt;b&gt;Anna") && html.contains("Nf6 allows Qxf7#"));
    assert_has(&lines[0], "story lessons leftBook");
    assert!(html.contains("The game turned on 3... Nf6") && html.contains("Book move"));
    let opening = lines[0]["opening"]["eco"].as_str().unwrap();
    assert!(opening.starts_with('C') && html.contains(&format!("{opening} ")), "{opening}");
    assert!(!html.contains("<b>Anna") && !html.contains("<script") && !html.contains("http:"));

    assert!(run(&[&args[..], &["--html", &games]].concat()).stderr.contains("would overwrite"));
    fs::write(&games, run(&args).stdout).unwrap();
    assert!(run(&["pgn", "--check", &games]).stdout.starts_with("2 games read"));
}

#[test]
#[ignore = "it needs python-chess, which `cargo xtask test` installs"]
fn python_chess_finds_no_false_fact() {
    let mut python = Command::new(std::env::var_os("PYTHON").unwrap_or("python3".into()));
    let done = finish(python.args(["tests/facts/check.py", env!("CARGO_BIN_EXE_kibitzer")]));
    assert_eq!(done.status, Some(0), "{}{}", done.stdout, done.stderr);
}
