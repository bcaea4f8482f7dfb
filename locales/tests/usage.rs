//! The coach's catalogues, against the source that uses them.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use kibitzer_locales::{BINDINGS, COACH, LEARN, REPORTS};

fn files(path: PathBuf) -> Vec<PathBuf> {
    match fs::read_dir(&path) {
        Ok(entries) => entries.flat_map(|entry| files(entry.unwrap().path())).collect(),
        Err(_) => vec![path],
    }
}

/// The files in `folder` whose names start with `prefix`, joined. The page's messages are a set of
/// their own, which `tests/browser/messages.test.js` checks.
fn read(folder: &str, prefix: &str) -> String {
    let mut paths = files(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder));
    paths.retain(|path| !path.parent().unwrap().ends_with("en/page"));
    paths.retain(|path| path.file_name().unwrap().to_string_lossy().starts_with(prefix));
    paths
        .iter()
        .map(|path| String::from_utf8_lossy(&fs::read(path).unwrap()).into_owned())
        .collect()
}

fn ids_after<'a>(text: &'a str, opening: &'a str) -> impl Iterator<Item = &'a str> {
    let is_end = |letter: char| !letter.is_ascii_lowercase() && letter != '-';
    let ids = text.split(opening).skip(1).filter_map(move |rest| rest.split(is_end).next());
    ids.filter(|id| !id.is_empty())
}

#[test]
fn every_message_is_used_and_every_used_message_exists() {
    for (catalogue, name, prefix, source) in [
        (&COACH, "COACH,\"", "coach-", &["../crates/coach/src"][..]),
        (&LEARN, "LEARN,\"", "learn", &["../crates/learn/src"]),
        (&BINDINGS, "BINDINGS,\"", "bindings", &["../crates/wasm/src"]),
        (
            &REPORTS,
            "REPORTS,\"",
            "reports",
            &[
                "../src",
                "../crates/files/src",
                "../crates/arena/src/ratings",
                "../crates/arena/src/tournament/results",
            ],
        ),
    ] {
        // Without its spaces, since rustfmt may break a call over lines.
        let code = String::from_iter(source.iter().map(|folder| read(folder, "")));
        let code = String::from_iter(code.split_whitespace());
        let messages = read("en", prefix);
        let calls = ids_after(&code, "say(\"").chain(ids_after(&code, name));
        let used = BTreeSet::from_iter(calls.chain(ids_after(&messages, "{ ")));
        let defined = BTreeSet::from_iter(catalogue.ids());
        let missing = Vec::from_iter(used.difference(&defined));
        let unused = Vec::from_iter(defined.difference(&used));
        assert!(missing.is_empty() && unused.is_empty(), "missing {missing:?}, unused {unused:?}");
    }
}

/// A translation is one set of messages, whichever catalogues they come from.
#[test]
fn no_two_messages_have_one_id() {
    let messages = read("en", "");
    let starts = messages.lines().filter(|line| line.starts_with(char::is_alphabetic));
    let mut ids = Vec::from_iter(starts.filter_map(|line| line.split(' ').next()));
    ids.sort_unstable();
    assert_eq!(ids.windows(2).find(|pair| pair[0] == pair[1]), None);
}
