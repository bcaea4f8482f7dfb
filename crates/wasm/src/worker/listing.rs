//! A file's games in brief.

use kibitzer_rules::pgn::Reader;
use kibitzer_rules::{Letters, Refusal};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::boundary::{Fallible, to_value};
use crate::shared::{Summary, letters_of};

/// One game of a file: where its bytes are, or why it cannot be read.
#[derive(Debug, Serialize, Tsify)]
#[serde(untagged)]
pub enum Listing {
    Game { summary: Summary, start: u64, end: u64 },
    Refused { error: String },
}

/// No more than `most`, since a listing takes far more memory than the shortest game.
#[wasm_bindgen(js_name = listGames, unchecked_return_type = "Listing[]")]
pub fn list_games(utf8: &[u8], most: usize, letters: Option<Ts<Letters>>) -> Fallible<JsValue> {
    let reader = Reader::new(utf8).with_letters(letters_of(letters)?);
    let listings = reader.summaries().take(most).map(|read| match read {
        Ok(game) => Listing::Game {
            summary: Summary::new(&game.tags, game.plies, game.result),
            start: game.span.start,
            end: game.span.end,
        },
        Err(error) => Listing::Refused { error: Refusal::from(error).message },
    });
    Ok(to_value(&Vec::from_iter(listings)))
}
