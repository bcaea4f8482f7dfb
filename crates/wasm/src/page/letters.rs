//! Moves in the player's letters.

use kibitzer_rules::{Letters, shown};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::boundary::{Fallible, from_js};

/// Moves in SAN, with any numbers and signs, as the player is shown them.
#[wasm_bindgen(js_name = showMoves)]
pub fn show_moves(san: &str) -> String {
    shown(san)
}

/// A move that was typed in these letters, as `play` takes it.
#[wasm_bindgen(js_name = readMove)]
pub fn read_move(typed: &str, letters: &Ts<Letters>) -> Fallible<String> {
    Ok(from_js(letters)?.read(typed)?)
}
