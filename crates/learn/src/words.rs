//! How numbers, moves and dates stand in the sentences.

use std::fmt::Debug;

use chrono::{DateTime, Datelike};
use kibitzer_locales::{LEARN, message, number};
use kibitzer_rules::{Move, Position, Refusal, RefusalCode, shown};

/// A variant without fields, as a selector's key: `HangingPiece` is `hanging-piece`.
pub fn key(variant: impl Debug) -> String {
    let mut key = String::new();
    for letter in format!("{variant:?}").chars() {
        if letter.is_uppercase() && !key.is_empty() {
            key.push('-');
        }
        key.push(letter.to_ascii_lowercase());
    }
    key
}

pub fn shown_move(position: &Position, mv: Move) -> String {
    shown(&position.san(mv))
}

/// With the moves' numbers.
pub fn shown_line(position: &Position, moves: &[Move]) -> String {
    shown(&position.numbered(moves.iter().copied()))
}

/// One move with its number, which no line break parts from it.
pub fn numbered_move(position: &Position, mv: Move) -> String {
    shown_line(position, &[mv]).replace(' ', "\u{A0}")
}

pub fn whole(number: f64) -> u32 {
    number.round() as u32
}

/// With one decimal place.
pub fn decimal(value: f64) -> String {
    number(format_args!("{value:.1}"))
}

pub fn percent(number: f64) -> String {
    message!(LEARN, "learn-percent", percent = whole(number))
}

/// With the month as a word, which no reader takes for the day.
pub fn date(ms: i64) -> Option<String> {
    let it = DateTime::from_timestamp_millis(ms)?;
    let date = message!(LEARN, "learn-date", day = it.day(), month = it.month(), year = it.year());
    Some(date.replace(' ', "\u{A0}"))
}

/// Which game it was: against whom, and when.
pub fn game_label(opponent: Option<&str>, when: Option<i64>) -> Option<String> {
    Some(match (opponent, when.and_then(date)) {
        (Some(opponent), Some(date)) => message!(LEARN, "learn-game-against-on", opponent, date),
        (Some(opponent), None) => message!(LEARN, "learn-game-against", opponent),
        (None, date) => message!(LEARN, "learn-game-on", date = date?),
    })
}

pub fn invalid(message: String) -> Refusal {
    Refusal::new(RefusalCode::InvalidInput, message)
}
