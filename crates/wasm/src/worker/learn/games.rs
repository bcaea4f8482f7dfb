//! One player's games in a file, and their review.

use std::cmp::Reverse;

use kibitzer_learn::{Digest, GameHead, Names};
use kibitzer_rules::pgn::Reader;
use kibitzer_rules::{Color, Letters, Refusal};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{LeftOut, with_tutor};
use crate::boundary::{Fallible, from_js, to_js, to_value};
use crate::shared::{first_game, letters_of};

/// The player chooses among no more names than this.
const NAMES_OFFERED: usize = 6;

#[derive(Debug, Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct FoundGames {
    /// `null` where no name is in more games than every other.
    #[tsify(type = "string | null")]
    player: Option<String>,
    /// The commonest names, to choose from then.
    names: Vec<String>,
    /// The newest first.
    games: Vec<FoundGame>,
    /// Whether older ones were dropped.
    is_cut: bool,
    /// How many games were between other people.
    others: usize,
    left_out: LeftOut,
}

#[derive(Debug, Serialize, Tsify)]
pub struct FoundGame {
    id: String,
    color: Color,
    #[tsify(type = "number | null")]
    when: Option<i64>,
    /// In the standard letters.
    pgn: String,
}

/// The `most` newest games of `player`, or else of the name that is in most games.
#[wasm_bindgen(js_name = findOwnGames)]
pub fn find_own_games(
    utf8: &[u8],
    player: Option<String>,
    most: usize,
    letters: Option<Ts<Letters>>,
) -> Fallible<Ts<FoundGames>> {
    let (mut found, mut names, mut read) = (FoundGames::default(), Names::default(), Vec::new());
    for record in Reader::new(utf8).with_letters(letters_of(letters)?) {
        let record = record.map_err(Refusal::from);
        match record.and_then(|it| Ok((GameHead::of(&it)?, it.to_string()))) {
            Ok((head, pgn)) => {
                names.add(&head);
                read.push((head, pgn));
            }
            Err(refusal) => found.left_out.add(refusal.message),
        }
    }
    found.names = names.commonest(NAMES_OFFERED);
    found.player = player.or_else(|| names.likeliest());

    // Games of one day, or without a date, are taken to follow the order of their file.
    let dates = || read.iter().filter_map(|(head, _)| head.when);
    if dates().next() <= dates().next_back() {
        read.reverse();
    }
    read.sort_by_key(|(head, _)| Reverse(head.when));
    for (head, pgn) in read {
        match found.player.as_ref().and_then(|name| head.color_of(name)) {
            Some(color) => found.games.push(FoundGame { id: head.id, color, when: head.when, pgn }),
            None => found.others += 1,
        }
    }
    found.is_cut = found.games.len() > most;
    found.games.truncate(most);
    Ok(to_js(&found))
}

/// Stored digests of another version are made again.
#[wasm_bindgen(js_name = digestVersion)]
pub fn digest_version() -> u32 {
    Digest::VERSION
}

/// `null` for a game that can never be reviewed.
#[wasm_bindgen(js_name = digestGame, unchecked_return_type = "Digest | null")]
pub fn digest_game(pgn: &str, color: &Ts<Color>) -> Fallible<JsValue> {
    let (record, color) = (first_game(pgn).ok(), from_js(color)?);
    Ok(to_value(&record.and_then(|it| with_tutor(|tutor| tutor.digest(&it, color).ok()))))
}

#[wasm_bindgen(js_name = findExercises, unchecked_return_type = "Exercise[]")]
pub fn find_exercises(digest: &Ts<Digest>) -> Fallible<JsValue> {
    let digest = from_js(digest)?;
    Ok(to_value(&with_tutor(|tutor| tutor.exercises(&digest))))
}
