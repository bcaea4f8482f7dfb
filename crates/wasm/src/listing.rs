//! Games in brief, for a file's contents and the library.

use std::collections::BTreeMap;

use kibitzer_rules::pgn::{Reader, Tags};
use kibitzer_rules::{GameResult, Refusal};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::boundary::to_value;

const LISTED_TAGS: [&str; 4] = ["White", "Black", "Event", "Date"];

#[derive(Debug, Serialize, Tsify)]
pub struct Summary {
    #[tsify(type = "Partial<Record<string, string>>")]
    tags: BTreeMap<&'static str, String>,
    plies: usize,
    /// As PGN writes it.
    result: String,
}

impl Summary {
    pub fn new(tags: &Tags, plies: usize, result: Option<GameResult>) -> Self {
        let tags = LISTED_TAGS.into_iter().filter_map(|name| Some((name, tags.get(name)?.into())));
        let result = result.map_or("*".into(), |result| result.to_string());
        Self { tags: tags.collect(), plies, result }
    }
}

/// One game of a file: where its bytes are, or why it cannot be read.
#[derive(Debug, Serialize, Tsify)]
#[serde(untagged)]
pub enum Listing {
    Game { summary: Summary, start: u64, end: u64 },
    Fault { error: String },
}

#[wasm_bindgen(js_name = listGames, unchecked_return_type = "Listing[]")]
pub fn list_games(utf8: &[u8]) -> JsValue {
    let listings = Reader::new(utf8).summaries().map(|read| match read {
        Ok(game) => Listing::Game {
            summary: Summary::new(&game.tags, game.plies, game.result),
            start: game.span.start,
            end: game.span.end,
        },
        Err(error) => Listing::Fault { error: Refusal::from(error).message },
    });
    to_value(&Vec::from_iter(listings))
}
