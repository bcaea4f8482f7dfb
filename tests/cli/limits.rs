//! Each limit of the commands and of UCI from both sides, under caps on memory and time.
#![cfg(target_os = "linux")]

use std::fs;
use std::process::Command;

use crate::{Run, finish};

/// 200 MB of data and 30 s of processor time, past which the system ends the program.
const CAPS: &str = "ulimit -d 200000 -t 30";
const MATED: &str = "7k/6Q1/6K1/8/8/8/8/8 b - -";

fn capped(args: &str, input: &str) -> Run {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, input).unwrap();
    let script = format!("{CAPS}; exec \"$0\" {args} < \"$1\"");
    finish(
        Command::new("bash").args(["-c", &script, env!("CARGO_BIN_EXE_kibitzer")]).arg(file.path()),
    )
}

#[test]
fn a_commands_numbers() {
    for (args, largest, status) in [
        (format!("perft N --fen '{MATED}'"), 64, 2),
        (format!("analyse --depth N --fen '{MATED}'"), 100, 2),
        ("analyse --depth 1 --lines N".into(), 65_535, 2),
        (format!("position --fen '{MATED} N 1'"), 1_000_000, 1),
        (format!("position --fen '{MATED} 0 N'"), 1_000_000, 1),
    ] {
        let [inside, outside] =
            [largest, largest + 1].map(|it| capped(&args.replace('N', &it.to_string()), ""));
        assert_eq!(inside.status, Some(0), "{args}: {}", inside.stderr);
        assert_eq!(outside.status, Some(status), "{args}");
        assert!(
            outside.stderr.replace(',', "").contains(&largest.to_string()),
            "{}",
            outside.stderr
        );
    }
}

#[test]
fn each_number_that_uci_declares() {
    let declared = capped("uci", "uci\n").stdout;
    let spins = declared.lines().filter_map(|line| line.split_once(" type spin "));
    assert_eq!(spins.clone().count(), 7);
    for (option, range) in spins {
        let bound = |place| range.split(' ').nth(place).unwrap().parse::<i64>().unwrap();
        for (value, is_refused) in
            [(bound(3) - 1, true), (bound(3), false), (bound(5), false), (bound(5) + 1, true)]
        {
            // 256 threads' tables are rightly more than the cap.
            if (option, value) == ("option name Threads", 256) {
                continue;
            }
            let said = capped("uci", &format!("set{option} value {value}\ngo depth 1\n")).stdout;
            assert_eq!(
                said.contains("takes a whole number"),
                is_refused,
                "{option} {value}: {said}"
            );
            assert_eq!(said.contains("not enough memory"), value == 65_536, "{said}");
            assert!(said.contains("bestmove"), "{option} {value}");
        }
    }
}

#[test]
fn a_line_of_uci() {
    let said = |bytes: usize| capped("uci", &format!("isready{}\n", " ".repeat(bytes - 7))).stdout;
    assert_eq!(said(1 << 20), "readyok\n");
    assert!(said((1 << 20) + 1).contains("at most 1048576 bytes"));
}

#[test]
fn a_games_size_in_pgn() {
    type Game = fn(usize) -> String;
    let games: [(Game, usize); 5] = [
        (
            |n| {
                Vec::from_iter(["Nf3 ", "Nf6 ", "Ng1 ", "Ng8 "].into_iter().cycle().take(n))
                    .concat()
            },
            200_000,
        ),
        (|n| format!("e4 {}{}", "(d4 ".repeat(n), ")".repeat(n)), 1000),
        (|n| format!("e4 {}", "$1 ".repeat(n)), 500_000),
        (|n| format!("e4 {{{}}}", "a".repeat(n)), 1 << 20),
        (|n| format!("[Event \"{}\"]\ne4", "a".repeat(n)), 8 << 10),
    ];
    for (game, largest) in games {
        let [inside, outside] = [largest, largest + 1].map(|it| capped("pgn -", &game(it)));
        assert_eq!(
            (inside.status, outside.status),
            (Some(0), Some(1)),
            "{largest}: {}",
            inside.stderr
        );
        assert!(
            outside.stdout.is_empty() && outside.stderr.contains("limit"),
            "{}",
            outside.stderr
        );
    }
}

#[test]
fn comments_that_never_close_are_refused_in_linear_time() {
    let run = capped("pgn --check -", &"[Foo{ \"x\"]\n1. e4 {\n".repeat(30_000));
    assert_eq!(run.status, Some(1));
}
