//! The names of openings. Their list is fetched, so that the first board does not wait for it.

use kibitzer_locales::{BINDINGS, message};
use wasm_bindgen::prelude::*;

use crate::boundary::{Fallible, invalid};

#[wasm_bindgen]
#[derive(Debug)]
pub struct Openings(pub(super) kibitzer_rules::Openings);

#[wasm_bindgen]
impl Openings {
    /// Reads the text of `openings.tsv`, which the binary adds to the page's files.
    #[wasm_bindgen(constructor)]
    pub fn new(list: &str) -> Fallible<Self> {
        let openings = kibitzer_rules::Openings::from_list(list);
        openings.map(Self).ok_or_else(|| invalid(message!(BINDINGS, "read-wrong-openings")))
    }
}

/// An opening's English name, in the player's language.
#[wasm_bindgen(js_name = openingName)]
pub fn opening_name(english: &str) -> String {
    kibitzer_rules::opening_name(english)
}
