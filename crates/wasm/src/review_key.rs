//! Whether a stored review still holds, told without loading the engine.

use wasm_bindgen::prelude::*;

use crate::boundary::Fallible;
use crate::shared::first_game;

/// `Review::VERSION`. The page's module is built without the coach.
const VERSION: &str = include_str!("../../coach/src/review/version.txt");

/// All that a review depends on: this version, the game's start, and its main line.
#[wasm_bindgen(js_name = reviewKey)]
pub fn review_key(pgn: &str) -> Fallible<String> {
    let record = first_game(pgn)?;
    let start = record.start().position();
    let variant = if start.is_chess960() { "chess960" } else { "standard" };
    let moves = record.turns().map(|(at, node)| node.mv().map_or("--".into(), |mv| at.uci(mv)));
    Ok(format!("{VERSION} {variant} {} {}", start.fen(), Vec::from_iter(moves).join(" ")))
}
