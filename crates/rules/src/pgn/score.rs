//! The spellings of a result, and the scores that arbiters give besides the usual three.

use super::text::{ZEROS, is_hyphen, is_space, score_end, strip_any, word_end};
use crate::GameResult;
use crate::notation::is_blank;

const HALVES: &[&str] = &["1/2", "½", "1⁄2", "0.5", "0,5"];
const FRACTIONS: &[&str] = HALVES.split_at(3).0;
const ONE: &[&str] = &["1"];

/// The result that `text` starts with, and the text after it. An irregular score is `None`, like
/// `*`. `0-0` is left to castling.
pub fn result(text: &str) -> Option<(Option<GameResult>, &str)> {
    if let Some(rest) = text.strip_prefix('*') {
        return Some((None, rest));
    }
    // A half goes before the 1 that it starts with.
    let scores = [
        (HALVES, HALVES, Some(GameResult::Draw)),
        (HALVES, &["0", "1"], None),
        (&["0", "1"], FRACTIONS, None),
        (ONE, ZEROS, Some(GameResult::WhiteWins)),
        (ZEROS, ONE, Some(GameResult::BlackWins)),
    ];
    let mut found = scores.into_iter().filter_map(|(white, black, result)| {
        Some((result, score_end(strip_any(after_separator(strip_any(text, white)?)?, black)?)?))
    });
    (found.next())
        .or_else(|| Some((None, word_end(text.strip_prefix("0:0")?)?)))
        .or_else(|| Some((Some(GameResult::Draw), word_end(strip_any(text, FRACTIONS)?)?)))
}

fn after_separator(text: &str) -> Option<&str> {
    let rest = text.trim_start_matches(is_space);
    let rest = rest.strip_prefix(|letter| is_hyphen(letter) || letter == ':')?;
    Some(rest.trim_start_matches(is_hyphen).trim_start_matches(is_space))
}

/// The value of a Result tag.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    /// A win, a draw or `*`, which export spells in the standard's way.
    Usual(Option<GameResult>),
    /// A forfeit such as `+/-` or `0-0`, or a score such as `1/2-0`. Export keeps it as it is.
    Irregular(Option<GameResult>),
}

impl Score {
    pub fn read(text: &str) -> Option<Self> {
        let text = text.trim_matches(is_blank);
        if let Some((result, "")) = result(text) {
            let is_usual = result.is_some() || text == "*";
            return Some(if is_usual { Self::Usual(result) } else { Self::Irregular(None) });
        }
        let plain = text.replace(is_blank, "").replace(|it| is_hyphen(it) || it == ':', "-");
        Some(Self::Irregular(match plain.to_uppercase().as_str() {
            "+/-" | "+--" | "+-" | "1F-0F" | "1-0F" => Some(GameResult::WhiteWins),
            "-/+" | "--+" | "-+" | "0F-1F" | "0F-1" => Some(GameResult::BlackWins),
            "0-0" | "0F-0F" | "-/-" | "---" | "1-1" | "0-0.5" | "0-0,5" => None,
            _ => return None,
        }))
    }

    pub fn result(self) -> Option<GameResult> {
        let (Self::Usual(result) | Self::Irregular(result)) = self;
        result
    }
}
