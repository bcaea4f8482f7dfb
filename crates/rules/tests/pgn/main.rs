//! Reading and writing PGN.

mod cases;
mod editing;
mod errors;
mod export;
mod files;
mod limits;
mod notes;
mod oracles;
mod properties;
mod random;
mod recovery;
mod untidy;

use kibitzer_rules::pgn::{PgnError, Reader, Record};

/// Every game, after checking that summaries and the fast path tell the same.
#[track_caller]
fn read_all(text: impl AsRef<[u8]>) -> Vec<Result<Record, PgnError>> {
    let games: Vec<_> = Reader::new(text.as_ref()).collect();
    let in_full = games.iter().map(|game| {
        let game = game.as_ref().map_err(PgnError::clone)?;
        let end = game.position(game.mainline().last().unwrap_or(game.root()).id());
        let warnings = game.warnings().to_vec();
        Ok((game.tags().clone(), game.mainline().count(), end, game.result(), warnings))
    });
    let in_brief = Reader::new(text.as_ref()).summaries().map(|game| {
        game.map(|game| (game.tags, game.plies, game.final_position, game.result, game.warnings))
    });
    assert_eq!(in_brief.collect::<Vec<_>>(), in_full.collect::<Vec<_>>());
    // The fast path leaves the end of the input alone, and so all of a short game.
    let padded = [text.as_ref(), &[b' '; 128]].concat();
    assert!(Reader::new(&padded[..]).eq(games.iter().cloned()), "{:?}", outline(&games));
    games
}

/// The only game.
#[track_caller]
fn read(text: &str) -> Record {
    match &read_all(text)[..] {
        [Ok(record)] => record.clone(),
        games => panic!("{:?} gave {:?}", excerpt(text), outline(games)),
    }
}

/// The exported movetext, on one line.
fn movetext(record: &Record) -> String {
    let export = record.to_string();
    export.split_once("\n\n").unwrap().1.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Each game's movetext, or where and at which word it was refused.
fn outline(games: &[Result<Record, PgnError>]) -> Vec<String> {
    let refusal =
        |error: &PgnError| format!("line {}, game {}: {}", error.line, error.game, error.word);
    games.iter().map(|game| excerpt(&game.as_ref().map_or_else(refusal, movetext))).collect()
}

fn excerpt(text: &str) -> String {
    text.chars().take(300).collect()
}

#[track_caller]
fn assert_reads_back(record: &Record) {
    let export = record.to_string();
    let again = read(&export);
    assert!(again == *record, "another game was read from {}", excerpt(&export));
    assert!(again.to_string() == export, "another text was written for {}", excerpt(&export));
}
