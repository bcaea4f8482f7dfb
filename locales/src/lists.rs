//! Lists inside a sentence.

use std::fmt::Display;

use crate::catalogue::Catalogue;
use crate::message;

/// The words that join a list.
pub static LISTS: Catalogue = Catalogue::new(&[include_str!("../en/lists.ftl")]);

/// "a", "a and b", "a, b and c".
pub fn all_of(items: impl IntoIterator<Item: Display>) -> String {
    joined(items.into_iter().map(|item| item.to_string()).collect(), "list-and")
}

/// "a", "a or b", "a, b or c".
pub fn one_of(items: impl IntoIterator<Item: Display>) -> String {
    joined(items.into_iter().map(|item| item.to_string()).collect(), "list-or")
}

fn joined(mut items: Vec<String>, ending: &str) -> String {
    let last = items.pop().unwrap_or_default();
    let comma = |earlier: String, next: String| message!(LISTS, "list-comma", earlier, next);
    match items.into_iter().reduce(comma) {
        Some(earlier) => message!(LISTS, ending, earlier, last),
        None => last,
    }
}
