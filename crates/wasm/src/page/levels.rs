//! The levels, as the page offers them.

use kibitzer_players::Level;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::boundary::to_value;

#[derive(Debug, Serialize, Tsify)]
pub struct NamedLevel {
    level: u8,
    name: String,
    rating: u16,
}

#[wasm_bindgen(unchecked_return_type = "NamedLevel[]")]
pub fn levels() -> JsValue {
    let named =
        |it: Level| NamedLevel { level: it.number(), name: it.name().into(), rating: it.rating() };
    to_value(&Vec::from_iter(Level::all().map(named)))
}
