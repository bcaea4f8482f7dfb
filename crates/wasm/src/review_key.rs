//! Whether a stored review still holds, told without loading the engine.

use kibitzer_players::human::RATINGS;
use wasm_bindgen::prelude::*;

use crate::boundary::Fallible;
use crate::shared::first_game;

/// `Review::VERSION`. The page's module is built without the coach.
const VERSION: &str = include_str!("../../coach/src/review/version.txt");

/// All that a review depends on: this version, the game's start, its main line, and each side's
/// rating, which is the learner's where the tags give none.
#[wasm_bindgen(js_name = reviewKey)]
pub fn review_key(pgn: &str, rating: Option<u16>) -> Fallible<String> {
    let record = first_game(pgn)?;
    let start = record.start().position();
    let variant = if start.is_chess960() { "chess960" } else { "standard" };
    let moves = record.turns().map(|(at, node)| node.mv().map_or("--".into(), |mv| at.uci(mv)));
    let moves = Vec::from_iter(moves).join(" ");
    let tagged = |tag| record.tag(tag)?.parse().ok().filter(|it| RATINGS.contains(it));
    let [white, black] = ["WhiteElo", "BlackElo"].map(|tag| tagged(tag).or(rating).unwrap_or(0));
    Ok(format!("{VERSION} {white} {black} {variant} {} {moves}", start.fen()))
}
