//! Starting positions.

use kibitzer_locales::{BINDINGS, message};
use kibitzer_rules::Position;
use wasm_bindgen::prelude::*;

use crate::boundary::{Fallible, invalid};

pub fn is_set_up(start: &Position) -> bool {
    !start.repeats(&Position::initial()) && start.chess960_number().is_none()
}

#[wasm_bindgen(js_name = initialFen)]
pub fn initial_fen() -> String {
    Position::initial().fen()
}

#[wasm_bindgen(js_name = chess960Fen)]
pub fn chess960_fen(number: u16) -> Fallible<String> {
    let start =
        Position::chess960(number).ok_or_else(|| invalid(message!(BINDINGS, "asked-no-start")))?;
    Ok(start.fen())
}
