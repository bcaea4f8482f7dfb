//! A file's games in brief.

use kibitzer_rules::Refusal;
use kibitzer_rules::pgn::Reader;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::boundary::to_value;
use crate::shared::Summary;

/// One game of a file: where its bytes are, or why it cannot be read.
#[derive(Debug, Serialize, Tsify)]
#[serde(untagged)]
pub enum Listing {
    Game { summary: Summary, start: u64, end: u64 },
    Refused { error: String },
}

/// No more than `most`, since a listing takes far more memory than the shortest game.
#[wasm_bindgen(js_name = listGames, unchecked_return_type = "Listing[]")]
pub fn list_games(utf8: &[u8], most: usize) -> JsValue {
    let listings = Reader::new(utf8).summaries().take(most).map(|read| match read {
        Ok(game) => Listing::Game {
            summary: Summary::new(&game.tags, game.plies, game.result),
            start: game.span.start,
            end: game.span.end,
        },
        Err(error) => Listing::Refused { error: Refusal::from(error).message },
    });
    to_value(&Vec::from_iter(listings))
}
