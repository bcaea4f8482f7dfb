//! What both modules read and write.

use kibitzer_locales::{BINDINGS, message};
use std::collections::BTreeMap;

use kibitzer_rules::pgn::{Reader, Record, Tags};
use kibitzer_rules::{Game, GameResult, Letters, Move, Refusal, RefusalCode, SavedGame, Square};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::boundary::{Fallible, from_js, invalid};

const LISTED_TAGS: [&str; 4] = ["White", "Black", "Event", "Date"];
const NO_UNUSUAL_SCORE: [&str; 5] = ["1-0", "0-1", "1/2-1/2", "", "?"];

#[derive(Debug, Serialize, Tsify)]
pub struct Summary {
    #[tsify(type = "Partial<Record<string, string>>")]
    tags: BTreeMap<&'static str, String>,
    plies: usize,
    /// As PGN writes it, or an arbiter's score without a winner, such as `0-0` or `1/2-0`.
    result: String,
}

impl Summary {
    pub fn new(tags: &Tags, plies: usize, result: Option<GameResult>) -> Self {
        let unusual = tags.get("Result").filter(|tag| !NO_UNUSUAL_SCORE.contains(tag));
        let result = result.map_or_else(|| unusual.unwrap_or("*").into(), |it| it.to_string());
        let tags = LISTED_TAGS.into_iter().filter_map(|name| Some((name, tags.get(name)?.into())));
        Self { tags: tags.collect(), plies, result }
    }
}

#[derive(Debug, Serialize, Tsify)]
pub struct MovePath {
    from: Square,
    to: Square,
}

impl From<Move> for MovePath {
    fn from(mv: Move) -> Self {
        Self { from: mv.from(), to: mv.landing() }
    }
}

pub fn restore(saved: &str) -> Fallible<Game> {
    let damaged = |error: serde_json::Error| {
        invalid(message!(BINDINGS, "read-damaged-save", cause = error.to_string()))
    };
    Ok(serde_json::from_str::<SavedGame>(saved).map_err(damaged)?.restore()?)
}

pub fn first_game(pgn: &str) -> Fallible<Record> {
    first_game_in(pgn, Letters::English)
}

pub fn first_game_in(pgn: &str, letters: Letters) -> Fallible<Record> {
    let no_game = || Refusal::new(RefusalCode::InvalidPgn, message!(BINDINGS, "read-no-game"));
    Ok(Reader::new(pgn.as_bytes()).with_letters(letters).next().ok_or_else(no_game)??)
}

/// The English ones, unless others are given.
pub fn letters_of(letters: Option<Ts<Letters>>) -> Fallible<Letters> {
    letters.map_or(Ok(Letters::English), |letters| from_js(&letters))
}

/// From now on, this module's sentences and labels write moves in these letters.
#[wasm_bindgen(js_name = showLetters)]
pub fn show_letters(letters: &Ts<Letters>) -> Fallible {
    from_js(letters).map(Letters::show)
}

/// From now on, this module speaks the language of these `.ftl` files.
#[wasm_bindgen(js_name = setLanguage)]
pub fn set_language(language: &str, files: Vec<String>) -> Fallible {
    let files = Vec::from_iter(files.iter().map(String::as_str));
    kibitzer_locales::set_language(language, &files).map_err(invalid)
}
