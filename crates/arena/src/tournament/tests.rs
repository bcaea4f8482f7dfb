//! The limits of a tournament's file, which is only read here.

use std::fs;

use super::Tournament;
use crate::fuzzing::tournament_file;

const TWO: &str = "[[player]]\nlevel = 1\n[[player]]\nrandom = true\n";
const MODEL: &str = "[[player]]\nlevel = 1\n[[player]]\nmodel = 'm'\nurl = 'http://127.0.0.1:1'\n";

fn players(count: usize) -> String {
    (0..count).map(|name| format!("[[player]]\nrandom = true\nname = '{name}'\n")).collect()
}

#[test]
fn each_limit_is_accepted_and_one_past_it_is_named() {
    let files = |past: usize| {
        let (name, month) = ("é".repeat(100 + past), 30 * 86_400);
        [
            (format!("name = '{name}'\n{TWO}"), "at most 100 characters"),
            (format!("{TWO}name = '{name}'"), "at most 100 characters"),
            (format!("clock = '{month}.00{past}'\n{TWO}"), "30 days"),
            (format!("clock = '1+{month}.00{past}'\n{TWO}"), "30 days"),
            (format!("rounds = {}\n{TWO}", 50_000 + past), "from 1 to 50000"),
            (format!("rounds = {}\n{}", 5000 + past, players(5)), "from 1 to 5000"),
            (format!("concurrency = {}\n{TWO}", 256 + past), "from 1 to 256"),
            (format!("concurrency = {}\n{TWO}", 1 - past), "from 1 to 256"),
            (format!("accuracy_nodes = {}\n{TWO}", 5_000_000 + past), "from 0 to 5000000"),
            (players(200 + past), "from 2 to 200"),
            (players(2 - past), "from 2 to 200"),
            (format!("{MODEL}max_illegal = {}", 2000 + past), "max_illegal goes from 0 to 2000"),
            (format!("{MODEL}timeout = 86400.00{past}"), "up to 86400"),
            (format!("{MODEL}timeout = 0.00{}", 1 - past), "above 0"),
            (format!("{MODEL}patience = 86400.00{past}"), "up to 86400"),
            (
                format!("{MODEL}prompt = '{{{{ \"x\" * {} }}}}'", (1 << 20) + past),
                "more than 1024 KB",
            ),
            // A value takes a step to load, and one to write.
            (
                format!("{MODEL}prompt = '{}{}'", "{{1}}".repeat(50_000), "x".repeat(past)),
                "100000 steps",
            ),
        ]
    };
    for ((at, rule), (past, _)) in files(0).into_iter().zip(files(1)) {
        assert_eq!(tournament_file(at.as_bytes()).err(), None, "{rule}");
        let refusal = tournament_file(past.as_bytes()).err().unwrap_or_default();
        assert!(refusal.contains(rule), "{rule}: {refusal}");
    }
}

#[test]
fn a_file_and_a_book_have_sizes() {
    let folder = tempfile::tempdir().unwrap();
    let read = |file_bytes: usize, book_bytes: usize| {
        let padded = |text: &str, bytes| format!("{text}#{}", "x".repeat(bytes - text.len() - 1));
        let file = padded(&format!("openings = 'book.epd'\n{TWO}"), file_bytes);
        fs::write(folder.path().join("cup.toml"), file).unwrap();
        let book = padded("4k3/8/8/8/8/8/8/R3K3 w - -\n", book_bytes);
        fs::write(folder.path().join("book.epd"), book).unwrap();
        Tournament::read(&folder.path().join("cup.toml")).err().map(|error| error.to_string())
    };
    assert_eq!(read(1 << 20, 64 << 20), None);
    assert!(read((1 << 20) + 1, 100).unwrap().ends_with("cup.toml is larger than 1 MB"));
    assert!(read(100, (64 << 20) + 1).unwrap().ends_with("book.epd is larger than 64 MB"));
}
