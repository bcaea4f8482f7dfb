//! No command destroys a file.

use std::fs::{self, File};
use std::path::Path;

use crate::{Run, finish, kibitzer};

const GAME: &str = "[Event \"A\"]\n\n1. e4 e5 *\n";
const REPORT: &str = "<!doctype html>\nThe last report";

fn folder() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [("a.pgn", GAME), ("b.pgn", GAME), ("old.html", REPORT)] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    folder
}

fn review(folder: &Path, args: &[&str]) -> std::process::Command {
    let mut command = kibitzer(&["review", "--nodes", "100"]);
    command.args(args).current_dir(folder);
    command
}

#[track_caller]
fn assert_untouched(folder: &Path, run: &Run, cause: &str) {
    assert_eq!(run.status, Some(1), "{}", run.stderr);
    assert!(run.stderr.contains(cause), "{}", run.stderr);
    let texts =
        ["a.pgn", "b.pgn", "old.html"].map(|it| fs::read_to_string(folder.join(it)).unwrap());
    assert_eq!(texts, [GAME, GAME, REPORT]);
    assert_eq!(fs::read_dir(folder).unwrap().count(), 3);
}

#[test]
fn a_wildcard_after_the_html_flag_is_refused_before_any_work() {
    let folder = folder();
    let run = finish(&mut review(folder.path(), &["--html", "a.pgn", "b.pgn"]));
    assert_untouched(folder.path(), &run, "a.pgn cannot be written: the file there is not HTML");
    assert_eq!(run.stdout, "");
}

#[test]
fn redirected_streams_are_known_as_their_files() {
    let folder = folder();
    let (folder, games) = (folder.path(), folder.path().join("a.pgn"));
    let piped = File::open(&games).unwrap();
    let run = finish(review(folder, &["--html", "a.pgn", "-"]).stdin(piped));
    assert_untouched(folder, &run, "would overwrite <stdin>, which is read");
    for command in ["pgn", "review"] {
        let appended = File::options().append(true).open(&games).unwrap();
        let run = finish(kibitzer(&[command, "a.pgn"]).current_dir(folder).stdout(appended));
        assert_untouched(folder, &run, "the output goes to a.pgn, which is read");
    }
}

#[test]
fn a_review_of_no_game_keeps_the_last_report() {
    let (folder, bad) = (folder(), tempfile::NamedTempFile::new().unwrap());
    fs::write(&bad, "1. e5 *").unwrap();
    let run = finish(review(folder.path(), &["--html", "old.html"]).arg(bad.path()));
    assert_untouched(folder.path(), &run, "is illegal");
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_midway_leaves_the_old_report() {
    let folder = folder();
    let script = r#"trap '' XFSZ; ulimit -f 2; exec "$0" review --nodes 100 --html old.html a.pgn"#;
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_kibitzer")]).current_dir(&folder);
    assert_untouched(folder.path(), &finish(&mut shell), "old.html cannot be written");
}

#[cfg(unix)]
#[test]
fn standard_output_takes_a_report_after_the_games_even_as_a_file() {
    let folder = folder();
    let args = ["--html", "/dev/stdout", "a.pgn"];
    let piped = finish(&mut review(folder.path(), &args)).stdout;
    assert!(piped.starts_with("[Event") && piped.trim_end().ends_with("</html>"), "{piped}");
    let out = folder.path().join("out");
    finish(review(folder.path(), &args).stdout(File::create(&out).unwrap()));
    assert_eq!(fs::read_to_string(out).unwrap(), piped);
}

#[test]
fn the_manual_replaces_its_own_pages_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let write = || finish(kibitzer(&["manual", "."]).current_dir(&folder));
    assert_eq!([write().status, write().status], [Some(0); 2]);
    let notes = folder.path().join("kibitzer.1");
    fs::write(&notes, "My notes").unwrap();
    assert!(write().stderr.contains("is not a man page"));
    assert_eq!(fs::read_to_string(notes).unwrap(), "My notes");
}

#[test]
fn compressed_games_are_read_by_name_and_from_standard_input() {
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("crates/files/tests/compressed");
    for name in ["two.gz", "two.zst", "two.bz2", "two.zip"] {
        let piped = File::open(samples.join(name)).unwrap();
        let run =
            finish(kibitzer(&["pgn", "--check", name, "-"]).current_dir(&samples).stdin(piped));
        assert_eq!(run.stdout, "4 games read, with 12 half-moves; 0 refused\n", "{}", run.stderr);
    }
}
