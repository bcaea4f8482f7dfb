//! What the coach's commands share.

use std::fmt::Debug;

use kibitzer_coach::{Statement, Topic};
use kibitzer_rules::{Position, shown};

use crate::output::DIM;

/// A variant of one word, as the key by which a message selects.
pub fn key(variant: impl Debug) -> String {
    format!("{variant:?}").to_lowercase()
}

/// A sentence, with its line under it if that says more.
pub fn bullet(position: &Position, reason: &Statement) -> String {
    let is_worth_showing = reason.line.len() > 2 && reason.kind != Topic::Plan;
    let line =
        is_worth_showing.then(|| format!("    {DIM}{}{DIM:#}\n", numbered(position, &reason.line)));
    format!("  {}\n{}", reason.text, line.unwrap_or_default())
}

/// In the player's letters. The coach's lines are legal, so nothing is dropped.
pub fn numbered(start: &Position, line: &[String]) -> String {
    shown(&start.numbered(line.iter().scan(*start, |position, san| {
        let mv = position.parse_move(san).ok()?;
        position.play(mv);
        Some(mv)
    })))
}
