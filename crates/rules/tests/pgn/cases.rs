//! Files of the kinds that break PGN readers. They are model-written, and checked with python-chess.

use std::path::Path;

use kibitzer_rules::pgn::Record;
use serde_json::{Value, json};

use crate::{assert_reads_back, read_all};

/// Each file's name, text and right answer.
pub fn cases() -> Vec<(String, String, Value)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases/pgn");
    let expected: serde_json::Map<_, _> =
        serde_json::from_str(include_str!("../cases/pgn/expected.json")).unwrap();
    assert_eq!(folder.read_dir().unwrap().count(), expected.len() + 1, "a file has no answer");
    let load = |(name, case): (String, Value)| {
        let bytes = std::fs::read(folder.join(&name)).unwrap();
        let text = match case["encoding"].as_str() {
            Some("latin1") => bytes.into_iter().map(char::from).collect(),
            _ => String::from_utf8(bytes).unwrap(),
        };
        (name, text, case)
    };
    expected.into_iter().map(load).collect()
}

pub fn good_games() -> Vec<Record> {
    cases().iter().flat_map(|(_, text, _)| read_all(text)).flatten().collect()
}

#[test]
fn every_case_gives_its_games_and_its_error() {
    for (name, text, case) in cases() {
        let games = read_all(&text);
        let good: Vec<&Record> = games.iter().flatten().collect();
        let expected = case["games"].as_array().unwrap();
        assert_eq!(good.len(), expected.len(), "{name}");
        for (game, expected) in good.iter().zip(expected) {
            let end = game.position(game.mainline().last().unwrap_or(game.root()).id());
            assert_eq!(end.fen(), expected["final_fen"], "{name}");
            assert_eq!(game.mainline().count(), expected["plies"], "{name}");
            for (tag, value) in expected["tags"].as_object().into_iter().flatten() {
                assert_eq!(game.tag(tag), value.as_str(), "{name}");
            }
        }
        let errors = games.iter().filter_map(|game| game.as_ref().err());
        let errors = errors.map(|it| json!({ "game": it.game, "line": it.line, "token": it.word }));
        assert_eq!(
            errors.collect::<Vec<_>>(),
            Vec::from_iter(case.get("error").cloned()),
            "{name}"
        );
    }
}

#[test]
fn only_what_was_skipped_or_mended_is_warned_of() {
    let warns =
        |text: &str| read_all(text).iter().flatten().any(|game| !game.warnings().is_empty());
    let warned: Vec<_> =
        cases().into_iter().filter(|(_, text, _)| warns(text)).map(|it| it.0).collect();
    assert_eq!(warned, ["stray_punctuation.pgn", "tag_unclosed_quote.pgn"]);
}

#[test]
fn every_game_reads_back() {
    good_games().iter().for_each(assert_reads_back);
}

#[test]
fn the_cases_read_alike_as_one_file() {
    let whole: String = cases().into_iter().map(|(_, text, _)| text + "\n\n").collect();
    assert_eq!(read_all(whole).into_iter().flatten().collect::<Vec<_>>(), good_games());
}
