//! `kibitzer pgn`, as a user runs it.

use std::io::{Read, Write};
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

const CASES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/crates/rules/tests/cases/pgn");

struct Done {
    status: i32,
    out: String,
    messages: String,
}

impl Done {
    fn games(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

fn spawn(args: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_kibitzer"));
    command.arg("pgn").args(args).current_dir(CASES);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn finish(child: Child) -> Done {
    let done = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Done {
        status: done.status.code().unwrap(),
        out: text(done.stdout),
        messages: text(done.stderr),
    }
}

fn run(args: &[&str]) -> Done {
    finish(spawn(args))
}

/// The input must fit in a pipe.
fn pipe(input: &[u8], args: &[&str]) -> Done {
    let mut child = spawn(&[args, &["-"]].concat());
    child.stdin.take().unwrap().write_all(input).unwrap();
    finish(child)
}

#[test]
fn a_rewrite_is_export_format_and_rewriting_it_changes_nothing() {
    let done = run(&["moves_only.pgn", "study_export.pgn", "typographic_paste.pgn"]);
    assert_eq!((done.status, done.messages.as_str()), (0, ""));
    assert!(done.out.starts_with("[Event \"?\"]\n[Site \"?\"]\n"));
    assert!(
        done.out.contains("\n\n1. b3 d5 2. Bb2 Nf6 3. e3 Bf5 *\n\n[Event \"Notes: Chapter 1\"]\n")
    );
    assert_eq!(pipe(done.out.as_bytes(), &[]).out, done.out);
}

#[test]
fn json_is_a_line_for_each_game() {
    let done = pipe(b"[White \"A\"] [Black \"B\"] 1. e4 1-0 1. d4 d5", &["--json"]);
    let fen = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1";
    let first = json!({ "tags": { "White": "A", "Black": "B" }, "plies": 1, "finalFen": fen, "result": "1-0" });
    assert_eq!((done.status, done.games().len()), (0, 2));
    assert_eq!((&done.games()[0], &done.games()[1]["result"]), (&first, &json!("*")));
}

#[test]
fn a_bad_game_goes_to_standard_error_in_every_mode() {
    let [rewrite, check, json] = [&[][..], &["--check"], &["--json"]].map(|flags| {
        let done = run(&[flags, &["error_bad_token.pgn"]].concat());
        assert_eq!((done.status, done.messages.lines().count()), (1, 1));
        assert!(done.messages.starts_with("error_bad_token.pgn:20: game 2: \"Nf9\" is not a move"));
        done
    });
    assert_eq!(rewrite.out.matches("[Event ").count(), 2);
    assert_eq!(check.out, "2 games read, with 13 half-moves; 1 refused\n");
    assert_eq!(json.games().len(), 2);
}

#[test]
fn a_warning_names_its_place_and_is_no_failure() {
    let done = run(&["--check", "stray_punctuation.pgn"]);
    assert_eq!(done.status, 0);
    assert!(done.messages.starts_with("warning: stray_punctuation.pgn:4: game 1: Stray"));
}

#[test]
fn a_file_that_cannot_be_read_is_named_and_the_others_go_on() {
    let done = run(&["--json", "missing.pgn", "..", "crlf.pgn"]);
    assert_eq!((done.status, done.games().len()), (1, 2));
    let names: Vec<_> = done.messages.lines().map(|line| line.split_once(':').unwrap().0).collect();
    assert_eq!(names, ["missing.pgn", ".."]);
}

#[test]
fn empty_input_is_refused() {
    let done = pipe(b"\n", &[]);
    assert_eq!((done.status, done.out.as_str()), (1, ""));
    assert!(done.messages.starts_with("<stdin>: There are no games"));
}

#[test]
fn the_encoding_is_named_or_marked() {
    for label in ["latin1", "Latin-1", "cp1252"] {
        let done = run(&["--json", "--encoding", label, "latin1_tags.pgn"]);
        assert_eq!(
            (&done.games()[0]["tags"]["White"], done.messages.as_str()),
            (&json!("Zölbrück, Éa"), "")
        );
    }
    let marked = "\u{FEFF}[White \"Éa\"] 1. ♘f3";
    let little: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big: Vec<u8> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for bytes in [marked.as_bytes(), &little, &big] {
        for flags in [&["--json"][..], &["--json", "--encoding", "latin1"]] {
            assert_eq!(pipe(bytes, flags).games()[0]["tags"]["White"], "Éa");
        }
    }
    assert_eq!(run(&["--encoding", "klingon", "crlf.pgn"]).status, 2);
}

#[test]
fn bytes_that_do_not_decode_give_one_warning() {
    let done = run(&["--json", "latin1_tags.pgn"]);
    assert_eq!((done.status, &done.games()[0]["plies"]), (0, &json!(6)));
    assert_eq!(done.messages.lines().count(), 1);
    assert!(done.messages.contains("latin1_tags.pgn") && done.messages.contains("--encoding"));
}

#[test]
fn a_closed_pipe_is_no_error() {
    for flags in [&["-"][..], &["--json", "-"]] {
        let mut child = spawn(flags);
        let mut input = child.stdin.take().unwrap();
        let feeder = std::thread::spawn(move || while input.write_all(b"1. e4 e5 *\n").is_ok() {});
        child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
        let done = finish(child);
        assert_eq!((done.status, done.messages.as_str()), (0, ""));
        feeder.join().unwrap();
    }
}

/// The peak is read while the command still waits for the end of its input.
#[test]
#[cfg(target_os = "linux")]
fn memory_stays_under_50_mb_on_endless_input() {
    let moves =
        "Nf3 {twenty bytes of text} $1 Nf6 {twenty bytes of text} $1 Ng1 {and} $1 Ng8 {more} $1 ";
    for (start, endless) in [
        ("1. e4 {", "a"),
        ("1. e4 ;", "a"),
        ("%", "a"),
        ("[Event \"", "a"),
        ("1. e4", " "),
        ("", moves),
    ] {
        let mut child = spawn(&["-"]);
        let mut input = child.stdin.take().unwrap();
        input.write_all(start.as_bytes()).unwrap();
        let megabyte = endless.repeat((1 << 20) / endless.len());
        let megabytes = if endless == moves { 6 } else { 60 };
        (0..megabytes).for_each(|_| input.write_all(megabyte.as_bytes()).unwrap());

        let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"));
        assert!(
            peak.unwrap().trim().parse::<u32>().unwrap() < 48_000,
            "{start}{endless}: {peak:?}"
        );

        input.write_all(b"\n\n[Event \"next\"]\n1. d4 *").unwrap();
        drop(input);
        assert!(finish(child).out.ends_with("1. d4 *\n\n"), "{start}{endless}");
    }
}
