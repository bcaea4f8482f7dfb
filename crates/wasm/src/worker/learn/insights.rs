//! The insights, from digests that arrive a few at a time.

use kibitzer_learn::{Attempt, Digest, Insights, PracticeLog, Tally, TallyOptions};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::readable;
use crate::boundary::to_js;

#[wasm_bindgen]
#[derive(Debug)]
pub struct RunningTally {
    tally: Tally,
    games: u32,
}

#[wasm_bindgen]
impl RunningTally {
    /// `rating` is for games that give none.
    #[wasm_bindgen(constructor)]
    pub fn new(player: String, rating: Option<u16>, attempts: Vec<Ts<Attempt>>) -> Self {
        let practised_since = PracticeLog::new(readable(&attempts)).since();
        Self { tally: Tally::new(TallyOptions { player, rating, practised_since }), games: 0 }
    }

    /// The newest first, and none newer than those before.
    pub fn add(&mut self, digests: Vec<Ts<Digest>>) {
        for digest in readable(&digests) {
            self.games += 1;
            self.tally.add(self.games, &digest);
        }
    }

    pub fn insights(&self) -> Ts<Insights> {
        to_js(&self.tally.insights())
    }
}
