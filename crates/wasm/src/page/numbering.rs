//! Moves with their numbers, as the page prints them in running text.

use kibitzer_rules::{Color, Start, shown};
use wasm_bindgen::prelude::*;

use crate::boundary::Fallible;

/// "12. Nf3" or "12… Nf6", joined by a space that does not break.
pub fn numbered(number: u32, color: Color, text: &str) -> String {
    format!("{number}{}\u{a0}{text}", if color == Color::White { '.' } else { '…' })
}

/// The moves of a line from `fen`, in the player's letters. The first and each of White's get their number.
#[wasm_bindgen(js_name = numberLine)]
pub fn number_line(fen: &str, moves: Vec<String>) -> Fallible<Vec<String>> {
    let start = Start::from_unlabelled_fen(fen)?;
    let (mut number, mut color) = (start.position().fullmove_number(), start.position().turn());
    let label = |(ply, text): (usize, String)| {
        let (is_white, text) = (color == Color::White, shown(&text));
        let label = if ply == 0 || is_white { numbered(number, color, &text) } else { text };
        (number, color) = (number + u32::from(!is_white), !color);
        label
    };
    Ok(moves.into_iter().enumerate().map(label).collect())
}
