//! The places where a reply marks a move: a label, a tag, `\boxed`, or a field of JSON.

use std::ops::Range;

use kibitzer_rules::Color;
use serde_json::{Deserializer, Value};

const LABELS: [&str; 2] = ["move", "answer"];
const TAGS: [&str; 4] = ["answer", "move", "final_answer", "final_move"];
const BOXED: &str = "\\boxed{";
/// In small letters and nothing else, so that `best_move` and `bestMove` are one.
const FIELDS: [&str; 8] =
    ["move", "finalmove", "mymove", "chosenmove", "bestmove", "answer", "finalanswer", "type"];
/// A label gives the model's choice if its clause has only these before it, or its colour.
const OWN_WORDS: [&str; 18] = [
    "my",
    "final",
    "the",
    "best",
    "strongest",
    "chosen",
    "selected",
    "recommended",
    "correct",
    "next",
    "so",
    "thus",
    "therefore",
    "here",
    "is",
    "for",
    "as",
    "s",
];
/// With one of these, or the opponent's colour, a label speaks of another turn.
const OTHER_WORDS: [&str; 7] =
    ["last", "previous", "opponent", "their", "your", "likely", "expected"];
/// With one of these it may.
const CONDITIONS: [&str; 4] = ["if", "then", "later", "once"];
/// How far a mark's sentence and its content are read, which keeps the time linear.
const REACH_BYTES: usize = 400;

#[derive(Debug)]
pub struct Mark {
    /// With its content.
    pub span: Range<usize>,
    pub content: String,
    pub owner: Owner,
}

/// Whose move a mark gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    Model,
    /// As in "Black's likely move:".
    Other,
    /// As in "A safer move:", which may or may not replace an earlier choice.
    Unclear,
}

/// In the order in which they begin. `color` is the model's.
pub fn find(said: &str, color: Color) -> Vec<Mark> {
    let (mut marks, lowered) = in_json(said);
    marks.extend(LABELS.iter().flat_map(|label| labelled(said, &lowered, label, color)));
    for tag in TAGS {
        let close = format!("</{tag}>");
        let closing_tag = |text: &str| text.find(&close).map(|at| at..at + close.len());
        marks.extend(enclosed(said, &lowered, &format!("<{tag}>"), closing_tag));
    }
    marks.extend(enclosed(said, &lowered, BOXED, closing_brace));
    marks.sort_by_key(|mark| mark.span.start);
    marks
}

/// Also returns the text in small letters with its JSON blanked, as a string there marks nothing.
fn in_json(said: &str) -> (Vec<Mark>, String) {
    let (mut marks, mut lowered) = (Vec::new(), String::new());
    for (at, opener) in said.match_indices(['{', '[']) {
        let first = if opener == "{" { '"' } else { '{' };
        let begins = at >= lowered.len() && said[at + 1..].trim_start().starts_with(first);
        // A field's value, in JSON that is broken further out, is not the reply's own answer.
        if !begins || said[..at].trim_end().ends_with("\":") {
            continue;
        }
        let mut values = Deserializer::from_str(&said[at..]).into_iter::<Value>();
        let Some(Ok(value)) = values.next() else { continue };
        lowered += &said[lowered.len()..at].to_ascii_lowercase();
        lowered += &" ".repeat(values.byte_offset());
        let mark = |content| Mark { span: at..lowered.len(), content, owner: Owner::Model };
        marks.extend(field_of(&value).map(mark));
    }
    lowered += &said[lowered.len()..].to_ascii_lowercase();
    (marks, lowered)
}

fn field_of(value: &Value) -> Option<String> {
    let letters = |key: &str| key.to_lowercase().replace(|it: char| !it.is_alphabetic(), "");
    let fields = value.as_object()?;
    let named = |name| fields.iter().find(|(key, _)| letters(key) == name)?.1.as_str();
    FIELDS.into_iter().find_map(named).map(String::from)
}

/// The content is the rest of the label's line, or the next line if that is empty.
fn labelled(said: &str, lowered: &str, label: &str, color: Color) -> Vec<Mark> {
    let mark = |(at, _): (usize, _)| {
        let after = reach(said, at + label.len());
        let rest = after.strip_prefix(" is").unwrap_or(after).trim_start_matches([' ', '_']);
        let rest = rest.strip_prefix([':', '：'])?.trim_start();
        let content = rest.lines().next().unwrap_or_default();
        let end = at + label.len() + after.len() - rest.len() + content.len();
        let before = &lowered[lowered.ceil_char_boundary(at.saturating_sub(REACH_BYTES))..at];
        Some(Mark { span: at..end, content: content.into(), owner: owner_of(before, color) })
    };
    lowered.match_indices(label).filter_map(mark).collect()
}

fn owner_of(before: &str, color: Color) -> Owner {
    let sentence = before.rsplit(['\n', '.', '!', '?', '>', '{', '。']).next().unwrap_or_default();
    let clause = sentence.rsplit([',', ':', ';']).next().unwrap_or_default();
    let [own, other] = [color, !color].map(|color| color.to_string().to_lowercase());
    let has = |text, list: &[&str]| words(text).any(|word| list.contains(&word));
    let is_own =
        words(clause).all(|it| OWN_WORDS.contains(&it) || LABELS.contains(&it) || it == own);
    let is_others = has(sentence, &OTHER_WORDS) || has(sentence, &[&other]);
    match (is_own, has(sentence, &CONDITIONS)) {
        (true, _) if has(clause, &["final"]) => Owner::Model,
        (true, false) if !is_others || has(clause, &["my"]) => Owner::Model,
        _ if is_others && !has(clause, &["my"]) => Owner::Other,
        _ => Owner::Unclear,
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty())
}

/// `close` finds the end of the mark in the text that follows `open`.
fn enclosed(
    said: &str,
    lowered: &str,
    open: &str,
    close: impl Fn(&str) -> Option<Range<usize>>,
) -> Vec<Mark> {
    let mark = |(at, _): (usize, _)| {
        let from = at + open.len();
        let end = close(reach(lowered, from))?;
        let content = said[from..from + end.start].into();
        Some(Mark { span: at..from + end.end, content, owner: Owner::Model })
    };
    lowered.match_indices(open).filter_map(mark).collect()
}

fn closing_brace(text: &str) -> Option<Range<usize>> {
    let mut depth = 1;
    let closes = |byte| {
        depth += i32::from(byte == b'{') - i32::from(byte == b'}');
        depth == 0
    };
    text.bytes().position(closes).map(|at| at..at + 1)
}

fn reach(text: &str, from: usize) -> &str {
    &text[from..text.floor_char_boundary(from + REACH_BYTES)]
}
