//! Lists inside a sentence.

use std::fmt::Display;

use crate::catalogue::Catalogue;
use crate::message;

/// The words that join a list, and the signs in a number.
pub static LISTS: Catalogue = Catalogue::new(&[include_str!("../en/lists.ftl")]);

/// "a", "a and b", "a, b and c".
pub fn all_of(items: impl IntoIterator<Item: Display>) -> String {
    joined(texts(items), "list-comma", "list-and")
}

/// "a", "a or b", "a, b or c".
pub fn one_of(items: impl IntoIterator<Item: Display>) -> String {
    joined(texts(items), "list-comma", "list-or")
}

/// "a; b; c".
pub fn clauses(items: impl IntoIterator<Item: Display>) -> String {
    joined(texts(items), "list-clauses", "list-clauses")
}

/// Whole sentences, one after another.
pub fn sentences(items: impl IntoIterator<Item: Display>) -> String {
    joined(texts(items), "list-sentences", "list-sentences")
}

fn texts(items: impl IntoIterator<Item: Display>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}

fn joined(items: Vec<String>, between: &str, before_last: &str) -> String {
    let mut left = items.len().saturating_sub(1);
    let join = |earlier: String, next: String| {
        left -= 1;
        message!(LISTS, if left > 0 { between } else { before_last }, earlier, next)
    };
    items.into_iter().reduce(join).unwrap_or_default()
}
