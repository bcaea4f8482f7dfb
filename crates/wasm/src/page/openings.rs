//! The names of openings, looked up by position so that transpositions find them too.

use std::collections::HashMap;

use kibitzer_rules::{Position, split_moves};
use wasm_bindgen::prelude::*;

use crate::boundary::{Fallible, invalid};

#[wasm_bindgen]
#[derive(Debug)]
pub struct Openings {
    by_key: HashMap<u64, String>,
}

#[wasm_bindgen]
impl Openings {
    /// Reads a heading, then rows of ECO code, name and moves, with tabs between them.
    #[wasm_bindgen(constructor)]
    pub fn new(table: &str) -> Fallible<Self> {
        let (initial, mut by_key) = (Position::initial(), HashMap::new());
        for row in table.lines().skip(1) {
            let &[code, name, moves] = &Vec::from_iter(row.split('\t'))[..] else {
                return Err(invalid(format!("The opening {row:?} does not have three columns.")));
            };
            let mut position = initial;
            for text in split_moves(moves) {
                position.play(position.parse_move(text)?);
            }
            by_key.insert(position.key(), format!("{code} {name}"));
        }
        Ok(Self { by_key })
    }
}

impl Openings {
    /// The name of the latest named position of a line, or a Chess960 game's number.
    pub fn name(&self, line: &[Position]) -> Option<String> {
        let named = line.iter().rev().find_map(|position| self.by_key.get(&position.key()));
        let start = line.first().filter(|start| start.is_chess960());
        let number = start.and_then(Position::chess960_number);
        named.cloned().or_else(|| number.map(|number| format!("Chess960, start {number}")))
    }
}
