//! Pieces of sentences, shared with the coach. They are no stable interface.

use std::fmt::Display;

/// "a", "a and b", "a, b and c".
pub fn listed(items: impl IntoIterator<Item: Display>) -> String {
    joined(items, "and")
}

/// "a", "a or b", "a, b or c".
pub(crate) fn alternatives(items: impl IntoIterator<Item: Display>) -> String {
    joined(items, "or")
}

fn joined(items: impl IntoIterator<Item: Display>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.as_slice() {
        [earlier @ .., last] if !earlier.is_empty() => {
            format!("{} {conjunction} {last}", earlier.join(", "))
        }
        _ => items.concat(),
    }
}

/// A user's text in quotes, cut short and without control characters, so that a message stays one
/// readable line.
pub fn quoted(text: &str) -> String {
    const LONGEST: usize = 40;
    let printable = |letter: char| if letter.is_control() { '\u{FFFD}' } else { letter };
    let shown: String = text.chars().take(LONGEST).map(printable).collect();
    let cut = if text.chars().nth(LONGEST).is_some() { "…" } else { "" };
    format!("\"{shown}{cut}\"")
}
